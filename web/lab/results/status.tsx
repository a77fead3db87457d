import { Icon } from "../../panels/icon";
import { download } from "../../state/download";
import type { Inquiry } from "../inquiry";
import { plural } from "../words";

/** An estimate of the time left needs this much to go on. */
const SETTLING_SECONDS = 2;

export function Status({ inquiry }: { inquiry: Inquiry }) {
  const { done, total, finished } = inquiry.headway.value;
  const { kind, violations, measured } = inquiry.report.value;
  const { study } = inquiry;
  const name = finished ? kind : `${kind}-cut-short`;
  const save = (label: string, ending: string, text: () => string) => (
    <button type="button" class="button" disabled={done === 0} onClick={() => download(name + ending, text())}>
      {label}
    </button>
  );
  return (
    <div class="lab-status line">
      {inquiry.underWay.value && <progress aria-label="Runs played" value={done} max={total} />}
      <b role="status" aria-live={finished ? "polite" : "off"}>
        {headline(inquiry)}
      </b>
      <span class="lab-verdict" data-tone={violations ? "bad" : "good"}>
        <Icon name="shield" /> Rules broken: {violations}
      </span>
      <span class="words lab-hint">“She” is {measured.join(", ") || "nobody: the level has no machine"}</span>
      <span class="lab-hint">Export</span>
      {save("CSV", ".csv", () => study.csv(false))}
      {save("CSV of each run", "-runs.csv", () => study.csv(true))}
      {save("JSON", ".json", () => `${study.json()}\n`)}
    </div>
  );
}

function headline(inquiry: Inquiry): string {
  const [{ done, total, stage, finished }, elapsed] = [inquiry.headway.value, inquiry.elapsed.value];
  if (finished) return `Finished: ${plural(done, "run")} in ${elapsed.toFixed(elapsed < 10 ? 1 : 0)} s`;
  if (inquiry.state.value === "waiting") return "Waiting for another study to finish";
  if (inquiry.state.value === "stopped") {
    // A fit does not know how many runs it will need.
    return `Stopped after ${stage ? plural(done, "run") : `${done} of ${plural(total, "run")}`}`;
  }
  if (stage) return `${stage}: ${plural(done, "run")} so far`;
  const left =
    done > 0 && elapsed > SETTLING_SECONDS ? `, ${Math.ceil((elapsed * (total - done)) / done)} s to go` : "";
  return `${done} of ${plural(total, "run")}${left}`;
}
