// How the run ended. It takes no focus and stops nothing, so a bot can be watched and a run rewound behind it.

import type { RunEnding } from "#types";
import type { Parts } from "../state/app";
import { Icon, type IconName, Tool } from "./icon";
import { pronouns } from "./pronouns";
import { askHowFound } from "./why";

export const OUTCOMES: Record<RunEnding["outcome"], [title: string, icon: IconName]> = {
  escaped: ["Escaped", "pass"],
  lost: ["Lost", "heart"],
  timed_out: ["Timed out", "wait"],
};

type Props = Parts<"run" | "display" | "why" | "ending" | "plan">;

export function EndCard(props: Props) {
  const summary = props.ending.summary.value;
  // The live region is always there, or a screen reader would miss the card's coming.
  return (
    <div class="ending" aria-live="polite">
      {summary && props.ending.isOnShow.value && <Card {...props} summary={summary} />}
    </div>
  );
}

function Card({ run, display, why, ending, plan, summary }: Props & { summary: RunEnding }) {
  const { outcome, tick, detail, captures, finding } = summary;
  const [title, icon] = OUTCOMES[outcome];
  const finder = run.moment.value.machines[finding?.machine ?? 0];
  const playAgain = () => {
    run.restart();
    run.paused.value = false;
    plan.focus();
  };
  const close = () => {
    ending.dismiss();
    plan.focus();
  };
  return (
    <section class="card" aria-label="End of the run" data-outcome={outcome} data-own={run.steered.value}>
      <header>
        <Icon name={icon} />
        <h2>{title}</h2>
        <Tool icon="fail" label="Close, and look back over the run" shortcut="Escape" onClick={close} />
      </header>
      <p>{detail}</p>
      <dl>
        <dt>Time</dt>
        <dd>{run.clock(tick)}</dd>
        <dt>Captures</dt>
        <dd>{captures}</dd>
      </dl>
      {!finding && finder && <p>She never found you.</p>}
      <footer>
        {finding && (
          <button type="button" class="button" onClick={() => askHowFound({ display, why }, finding)}>
            <Icon name="why" />
            How did {pronouns(finder?.kind).she} find me?
          </button>
        )}
        <button type="button" class="button primary" onClick={playAgain}>
          {run.driver.value === "you" ? "Play again" : "Watch again"}
        </button>
      </footer>
    </section>
  );
}
