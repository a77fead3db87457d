import { Backticks } from "../../panels/backticks";
import { Icon } from "../../panels/icon";
import { NumberBox } from "../../panels/number-box";
import type { Lab } from "../lab";
import { capital } from "../words";
import { Row } from "./fields";

const MOST_SEEDS = 10_000;
const EACH = {
  batch: "",
  sweep: " at each value",
  compare: " with each",
  rank: " at each value",
  fit: " for each try",
};

/** What every question is played on, and the button that asks it. */
export function RunsForm({ lab }: { lab: Lab }) {
  const [kind, inquiry, refusal] = [lab.kind.value, lab.inquiry.value, lab.refusal.value];
  const running = inquiry?.running.value;
  const setSeeds = (seeds: number) => {
    lab.seeds.value = { ...lab.seeds.value, [kind]: seeds };
  };
  const setSeconds = (seconds: number) => {
    lab.seconds.value = seconds;
  };
  return (
    <>
      <Row label="Play">
        <div class="line lab-runs">
          <NumberBox
            label="Runs"
            min={1}
            max={MOST_SEEDS}
            step={1}
            whole
            value={lab.seeds.value[kind]}
            onCommit={setSeeds}
          />
          runs{EACH[kind]}, of
          <NumberBox
            label="Length of a run"
            min={1}
            max={lab.host.longestRun}
            step={1}
            value={lab.seconds.value}
            onCommit={setSeconds}
          />
          s, by
          <select
            aria-label="Played by"
            value={lab.player.value}
            onChange={(event) => {
              lab.player.value = event.currentTarget.value;
            }}
          >
            <option value="all">Each bot in turn</option>
            {lab.bots.value.map((bot) => (
              <option key={bot} value={bot}>
                {capital(bot)}
              </option>
            ))}
            <option value="none">{lab.subject.value.scripted ? "The script" : "A player who stands still"}</option>
          </select>
          <span class="lab-hint">from seed {lab.subject.value.seed}</span>
          <button
            type="button"
            class={running ? "button" : "button primary"}
            onClick={() => (running ? inquiry.stop() : lab.run())}
          >
            <Icon name={running ? "fail" : "play"} /> {running ? "Cancel" : "Run"}
          </button>
        </div>
      </Row>
      {refusal && (
        <p class="lab-remark" data-tone="bad" role="alert">
          <Backticks text={capital(refusal)} />.
        </p>
      )}
    </>
  );
}
