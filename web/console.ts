// `custodian`, in the browser's console: a handle on the page for scripts and tests.

import type { Inspection, Moment } from "#types";
import type { Plan } from "./canvas/plan";
import type { Point } from "./canvas/pointer";
import type { Run } from "./state/run";

export interface Handle {
  /** Pauses at this tick: rewinds if it has gone by, and plays on if it has not. */
  seek(tick: number): Moment;
  moment(): Moment;
  /** Does what a script could, on the next tick. */
  act(action: object): void;
  /** What the inspector shows. */
  inspect(): Inspection | null;
  /** Where a point of the plan is on the canvas, in CSS pixels. */
  toScreen(at: Point): Point | null;
}

declare global {
  var custodian: Handle;
}

export function exposeHandle(run: Run, plan: Plan): void {
  const caughtUp = () => {
    if (!run.progress.peek().ready) run.change((sandbox) => sandbox.seek(sandbox.tick()));
    return run.sandbox;
  };
  globalThis.custodian = {
    seek(tick) {
      const { limit } = run.progress.peek();
      if (!Number.isInteger(tick) || tick < 0 || tick > limit) {
        throw new RangeError(`A tick is a whole number from 0 to ${limit}.`);
      }
      run.seek(tick);
      return run.moment.value;
    },
    moment: () => caughtUp().moment(),
    act: (action) => run.change((sandbox) => sandbox.act(action)),
    inspect: () => caughtUp().inspect(run.selected.value),
    toScreen: (at) => plan.toScreen(at),
  };
}
