import { Icon } from "../../panels/icon";
import { shareBase } from "../../site";
import { download } from "../../state/download";
import { type AnyInquiry, isSearch } from "../inquiry";
import { plural } from "../words";

/** An estimate of the time left needs this much to go on. */
const SETTLING_SECONDS = 2;

export function Status({ inquiry }: { inquiry: AnyInquiry }) {
  const { done, total, finished } = inquiry.headway.value;
  const name = finished ? inquiry.kind : `${inquiry.kind}-cut-short`;
  const her = isSearch(inquiry) ? inquiry.report.value.attackers : inquiry.report.value.measured;
  const nobody = isSearch(inquiry) ? "nobody: no machine may attack" : "nobody: the level has no machine";
  const counted = isSearch(inquiry) ? "Strategies tried" : "Runs played";
  return (
    <div class="lab-status line">
      {inquiry.underWay.value && <progress aria-label={counted} value={done} max={total} />}
      <b role="status" aria-live={finished ? "polite" : "off"}>
        {headline(inquiry)}
      </b>
      {!isSearch(inquiry) && <Violations count={inquiry.report.value.violations} />}
      <span class="words lab-hint">“She” is {her.join(", ") || nobody}</span>
      <span class="lab-hint">Export</span>
      {exportsOf(inquiry).map(({ label, ending, text }) => (
        <button
          key={label}
          type="button"
          class="button"
          disabled={done === 0}
          onClick={() => download(name + ending, text())}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

function Violations({ count }: { count: number }) {
  return (
    <span class="lab-verdict" data-tone={count ? "bad" : "good"}>
      <Icon name="shield" /> Rules broken: {count}
    </span>
  );
}

function exportsOf(inquiry: AnyInquiry) {
  if (isSearch(inquiry)) {
    return [{ label: "JSON", ending: ".json", text: () => `${inquiry.study.jsonWithLinks(shareBase())}\n` }];
  }
  const { study } = inquiry;
  return [
    { label: "CSV", ending: ".csv", text: () => study.csv(false) },
    { label: "CSV of each run", ending: "-runs.csv", text: () => study.csv(true) },
    { label: "JSON", ending: ".json", text: () => `${study.json()}\n` },
  ];
}

function headline(inquiry: AnyInquiry): string {
  const [{ done, total, stage, finished }, elapsed] = [inquiry.headway.value, inquiry.elapsed.value];
  const jobs = (count: number) => (isSearch(inquiry) ? plural(count, "strategy", "strategies") : plural(count, "run"));
  if (finished) return `Finished: ${jobs(done)} in ${elapsed.toFixed(elapsed < 10 ? 1 : 0)} s`;
  if (inquiry.state.value === "waiting") return "Waiting for another study to finish";
  if (inquiry.state.value === "stopped") {
    // A fit does not know how many runs it will need.
    return `Stopped after ${stage ? jobs(done) : `${done} of ${jobs(total)}`}`;
  }
  if (stage) return `${stage}: ${jobs(done)} so far`;
  const left =
    done > 0 && elapsed > SETTLING_SECONDS ? `, ${Math.ceil((elapsed * (total - done)) / done)} s to go` : "";
  return `${done} of ${jobs(total)}${left}`;
}
