// `custodian`, in the browser's console: a handle on the page for scripts and tests.

import type { Inspection, Moment } from "#types";
import type { Point } from "./canvas/pointer";
import type { App } from "./state/app";

export interface Handle {
  /** Pauses at this tick, restarting first if it has gone by. */
  seek(tick: number): Moment;
  moment(): Moment;
  /** What the inspector shows. */
  inspect(): Inspection | null;
  /** Where a point of the world is on the canvas, in CSS pixels. */
  toScreen(at: Point): Point | null;
}

declare global {
  var custodian: Handle;
}

export function exposeHandle({ run, plan }: App): void {
  globalThis.custodian = {
    seek(tick) {
      if (!Number.isInteger(tick) || tick < 0) throw new RangeError("A tick is a whole number from 0.");
      if (tick < run.sandbox.moment().tick) run.restart();
      run.step(tick - run.sandbox.moment().tick);
      return run.moment.value;
    },
    moment: () => run.sandbox.moment(),
    inspect: () => run.sandbox.inspect(run.selected.value),
    toScreen: (at) => plan.toScreen(at),
  };
}
