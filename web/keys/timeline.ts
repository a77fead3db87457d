// The keys of the panels that look back over the run: the timeline, the list of events and Why.

import type { Run } from "../state/run";
import type { KeyTable } from "./table";

const PANELS = ".timeline, .panel.why, [role=log]";
const STEP_OF_WHY = ".why .steps button";
const PAGE_SECONDS = 10;

function moveBy(run: Run, ticks: number): void {
  run.goTo(run.sandbox.tick() + ticks);
}

function step(run: Run, on: number, far: boolean): void {
  moveBy(run, (on ? 1 : -1) * (far ? run.progress.peek().ticks_per_second : 1));
}

function page(run: Run, on: number): void {
  moveBy(run, (on ? 1 : -1) * PAGE_SECONDS * run.progress.peek().ticks_per_second);
}

export const TIMELINE: KeyTable<Run> = [
  "On the timeline, or in Why",
  [
    ["← →", "Step one tick, or a second with Shift", step, "repeats"],
    ["↓ ↑", "The same; in Why, go to the next or previous step", step, "repeats"],
    ["PageDown PageUp", `Go ${PAGE_SECONDS} s back, or on`, page, "repeats"],
    ["Home End", "Go to the start, or the end", (run, end) => run.goTo(end ? run.progress.peek().length : 0)],
  ],
];

/**
 * Knows whether the user was last in one of those panels. The focus alone cannot say: a lane takes none, Safari gives
 * none to a button that is clicked, and an event's mark is gone once the timeline is drawn anew.
 */
export class TimelinePanels {
  private visited: Element | null = null;
  private stepOfWhy: Element | null = null;

  constructor() {
    const note = ({ target }: Event) => {
      if (!(target instanceof Element)) return;
      this.visited = target.closest(PANELS);
      this.stepOfWhy = target.closest(STEP_OF_WHY);
    };
    addEventListener("pointerdown", note, { capture: true });
    addEventListener("focusin", note, { capture: true });
  }

  areInUse(): boolean {
    return this.visited?.isConnected === true;
  }

  /** In a list the up and down arrows go through it. Returns whether this key did. */
  goThroughList(event: KeyboardEvent): boolean {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return false;
    // The browser scrolls this one.
    if (this.visited?.matches("[role=log]")) return true;
    const steps = [...(this.visited?.querySelectorAll<HTMLElement>(STEP_OF_WHY) ?? [])];
    if (steps.length === 0) return false;
    const now = steps.indexOf(this.stepOfWhy as HTMLElement);
    const next = steps[now < 0 ? 0 : now + (event.key === "ArrowDown" ? 1 : -1)];
    event.preventDefault();
    next?.focus();
    // A step is visited at once. The button that unfolds more of them waits for Enter.
    if (next?.hasAttribute("aria-current")) next.click();
    return true;
  }
}
