import { useEffect } from "preact/hooks";
import { tell } from "../state/notices";
import type { Run } from "../state/run";
import { clock } from "./clock";
import { Icon } from "./icon";

/** What the player is there to do. It has a row of its own, so that it covers nothing on the plan. */
export function GoalLine({ run }: { run: Run }) {
  const { goal, seconds } = run.moment.value;
  const escaped = goal?.escaped ?? false;
  useEffect(() => {
    if (escaped)
      tell({ tone: "good", title: "The player escaped", detail: `Out by ${clock(seconds)}. Restart to go again.` });
  }, [escaped]);
  if (!goal) return null;
  return (
    <p class="goal" data-escaped={escaped}>
      <Icon name="star" />
      {goal.tally && <b>{goal.tally}</b>}
      <span class="words">{goal.text}</span>
    </p>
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
