import type { Lives } from "#types";
import type { Parts } from "../state/app";
import type { Run } from "../state/run";
import { OUTCOMES } from "./end-card";
import { Icon } from "./icon";

/** More lives than this are given only as a number. */
const MOST_HEARTS = 5;

/** What the player is there to do. It has a row of its own, so that it covers nothing on the plan. */
export function GoalLine({ run, ending }: Parts<"run" | "ending">) {
  const { goal } = run.moment.value;
  const summary = ending.summary.value;
  if (!goal && !summary) return null;
  return (
    <p class="goal">
      {goal?.lives && <LivesLeft {...goal.lives} />}
      {(goal?.tally || goal?.text) && <Icon name="star" />}
      {goal?.tally && <b>{goal.tally}</b>}
      {goal?.text && (
        <span class="words" title={goal.text}>
          {goal.text}
        </span>
      )}
      {summary && (
        <button type="button" title="Show how the run ended" onClick={() => ending.show()}>
          {OUTCOMES[summary.outcome][0]} at {run.clock(summary.tick)}
        </button>
      )}
    </p>
  );
}

function LivesLeft({ left, of }: Lives) {
  const hearts = of > MOST_HEARTS ? [left > 0] : Array.from({ length: of }, (_, place) => place < left);
  const words = `Lives: ${left} of ${of}`;
  return (
    <span class="lives" role="img" aria-label={words} title={words}>
      {hearts.map((full, place) => (
        <span key={place} data-full={full}>
          <Icon name="heart" />
        </span>
      ))}
      {of > MOST_HEARTS && left}
    </span>
  );
}

/** The level's own objectives, as a game would list them. */
export function Objectives({ run }: { run: Run }) {
  const objectives = run.moment.value.goal?.objectives ?? [];
  if (objectives.length === 0) return null;
  return (
    <ul class="objectives" aria-label="Objectives">
      {objectives.map(({ text, done }, index) => (
        <li key={index} data-done={done}>
          <Icon name={done ? "pass" : "todo"} />
          {done && <span class="unseen">Done: </span>}
          <bdi>{text}</bdi>
        </li>
      ))}
    </ul>
  );
}

/** The plan draws the prompt. This says it to a screen reader. */
export function SpokenPrompt({ run }: { run: Run }) {
  return (
    <p class="unseen prompt" aria-live="polite">
      {run.moment.value.prompt}
    </p>
  );
}
