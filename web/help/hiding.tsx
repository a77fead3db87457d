// The step of the tour in which the visitor hides from her. It is a visit, so their own level and run are untouched.

import { batch } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import scenario from "../../levels/tour/hide.json";
import { USE, WAYS } from "../keys/player";
import type { Parts } from "../state/app";
import { HIDING_STEP } from "../state/help";

export type HidingParts = Parts<"run" | "doc" | "visits" | "display" | "plan" | "help">;

type Stage = "away" | "ready" | "exposed" | "hidden" | "passed" | "caught";

const BY_KEYS: Record<Stage, string> = {
  away: "Hide from her once, in a level of the tour's own. Your work is not touched.",
  ready: "You are the blue dot, and she is coming. Hold D to walk to the locker, then press E. It starts when you do.",
  exposed: "She is coming. Walk to the locker with W, A, S and D, and press E when it says Hide.",
  hidden: "Now keep still. Press I to watch her in first person, through the slats, and I again to come back.",
  passed: "She walked right past you. She neither saw nor heard you, so she never knew that you were there.",
  caught: "She found you, and fairly: she had to see or hear you first. Try again, or go on.",
};

/** With no keys, the scenario's own script plays the player. */
const BY_TOUCH: Record<Stage, string> = {
  ...BY_KEYS,
  ready: "The blue dot is the player, and she is coming. Watch them hide in the locker.",
  exposed: "The blue dot is the player, and she is coming. Watch them hide in the locker.",
  hidden: "The player keeps still, and she comes in.",
  passed: "She walked right past. She neither saw nor heard the player, so she never knew that they were there.",
};

export interface Hiding {
  text: string;
  /** It has not been tried to its end. */
  isUnfinished: boolean;
  button: ComponentChildren;
}

export function useHiding(parts: HidingParts, isOn: boolean, hasKeys: boolean): Hiding {
  const { run, help } = parts;
  const isVisiting = help.isHiding.value;
  const begin = () => open(parts, hasKeys);
  useEffect(() => {
    if (isOn && !help.isHiding.peek()) begin();
  }, [isOn]);
  useEffect(() => {
    if (!isVisiting) return;
    const startOnKey = ({ code }: KeyboardEvent) => {
      if (run.sandbox.tick() === 0 && (code in WAYS || code === USE)) run.paused.value = false;
    };
    addEventListener("keydown", startOnKey);
    return () => removeEventListener("keydown", startOnKey);
  }, [isVisiting]);
  const stage = isVisiting ? stageOf(parts) : "away";
  const isOver = stage === "passed" || stage === "caught";
  const button = (isOver || stage === "away") && (
    <button type="button" class="button" onClick={begin}>
      {stage === "away" ? "Try it" : "Try again"}
    </button>
  );
  return { text: (hasKeys ? BY_KEYS : BY_TOUCH)[stage], isUnfinished: !isOver, button };
}

function open(parts: HidingParts, hasKeys: boolean): void {
  const { run, doc, visits, display, plan, help } = parts;
  const text = JSON.stringify(hasKeys ? { ...scenario, script: [] } : scenario);
  visits.openScenario("gallery", text, () => {
    open(parts, hasKeys);
    help.tourStep.value = HIDING_STEP;
  });
  batch(() => {
    help.hidingVisit.value = doc.serial.peek();
    display.showPanels();
    display.showOnly(["cones", "sounds", "evidence", "route"]);
    display.inspectorView.value = "machine";
    run.speed.value = 1;
    run.paused.value = hasKeys;
  });
  if (hasKeys) run.handTo("you");
  plan.fit();
  if (hasKeys) plan.focus();
}

/** The level's own objectives say when she has passed. */
function stageOf({ run }: HidingParts): Stage {
  const { tick, locker, goal, ending } = run.moment.value;
  const hasPassed = goal?.objectives.filter(({ done }) => done).length === scenario.level.objectives.length;
  if (ending || run.plight.value?.kind === "captured") return "caught";
  if (hasPassed) return "passed";
  if (locker !== null) return "hidden";
  return tick === 0 ? "ready" : "exposed";
}
