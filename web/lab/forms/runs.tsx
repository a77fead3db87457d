import { useRef } from "preact/hooks";
import type { BotKind } from "#types";
import { Icon } from "../../panels/icon";
import { NumberBox } from "../../panels/number-box";
import type { StudyKind } from "../inquiry";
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

/** What every study is played on, and the button that asks it. */
export function RunsForm({ lab, kind }: { lab: Lab; kind: StudyKind }) {
  const setSeeds = (seeds: number) => {
    lab.draft.seeds.value = { ...lab.draft.seeds.value, [kind]: seeds };
  };
  const setSeconds = (seconds: number) => {
    lab.draft.seconds.value = seconds;
  };
  const playedBy = lab.draft.playedBy(lab.subject.value);
  return (
    <Row label="Play">
      <div class="line lab-runs">
        <NumberBox
          label="Runs"
          min={1}
          max={MOST_SEEDS}
          step={1}
          whole
          value={lab.draft.seeds.value[kind]}
          onCommit={setSeeds}
        />
        runs{EACH[kind]}, of
        <NumberBox
          label="Length of a run"
          min={1}
          max={lab.host.longestRun}
          step={1}
          value={lab.draft.seconds.value}
          onCommit={setSeconds}
        />
        s, by
        <select
          aria-label="Played by"
          value={playedBy}
          onChange={(event) => {
            lab.draft.player.value = event.currentTarget.value;
          }}
        >
          <option value="all">Several bots in turn</option>
          {lab.bots.value.map((bot) => (
            <option key={bot} value={bot}>
              {capital(bot)}
            </option>
          ))}
          <option value="none">{lab.subject.value.scripted ? "The script" : "A player who stands still"}</option>
        </select>
        <span class="lab-hint">from seed {lab.subject.value.seed}</span>
        <RunButtons lab={lab} />
      </div>
      {playedBy === "all" && <BotTicks lab={lab} />}
    </Row>
  );
}

/** The last one cannot be unticked, since somebody must play. */
function BotTicks({ lab }: { lab: Lab }) {
  const playing = lab.draft.players(lab.subject.value);
  const toggle = (bot: BotKind) => {
    lab.draft.ticked.value = playing.includes(bot) ? playing.filter((it) => it !== bot) : [...playing, bot];
  };
  return (
    <fieldset class="line lab-ticks" aria-label="Bots that take the runs in turn">
      {lab.bots.value.map((bot) => (
        <label key={bot}>
          <input
            type="checkbox"
            checked={playing.includes(bot)}
            disabled={playing.length === 1 && playing.includes(bot)}
            onChange={() => toggle(bot)}
          />
          {capital(bot)}
        </label>
      ))}
    </fieldset>
  );
}

/** Cancel never takes Run's place, where a second press meant for Run would land on it. */
export function RunButtons({ lab }: { lab: Lab }) {
  const runButton = useRef<HTMLButtonElement>(null);
  const underWay = lab.shelf.underWay(lab.kind.value);
  const cancel = () => {
    underWay?.stop();
    runButton.current?.focus();
  };
  return (
    <span class="lab-buttons">
      {underWay && (
        <button type="button" class="button" onClick={firstClick(cancel)}>
          <Icon name="fail" /> Cancel
        </button>
      )}
      <button
        type="button"
        class="button primary"
        ref={runButton}
        aria-disabled={underWay !== undefined}
        onClick={firstClick(() => lab.run())}
      >
        <Icon name="play" /> Run
      </button>
    </span>
  );
}

/** A handler that ignores the second click of a double click. */
function firstClick(act: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail < 2) act();
  };
}
