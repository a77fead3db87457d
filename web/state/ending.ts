import { computed, signal } from "@preact/signals";
import type { Run } from "./run";

/** How the run on show has ended, if it has by this moment, and whether its card is up. */
export class Ending {
  readonly summary = computed(() => this.run.moment.value.ending);
  /** The tick of the ending whose card was put away. Rewinding over it leaves it away. */
  private readonly dismissedAt = signal<number | null>(null);
  readonly isOnShow = computed(() => {
    const summary = this.summary.value;
    const { ready, view } = this.run.progress.value;
    return summary !== null && summary.tick !== this.dismissedAt.value && ready && view !== "probe";
  });

  constructor(private readonly run: Run) {
    for (const cause of [run.about, run.edition]) cause.subscribe(() => this.show());
  }

  show(): void {
    this.dismissedAt.value = null;
  }

  dismiss(): void {
    if (this.isOnShow.peek()) this.dismissedAt.value = this.summary.peek()?.tick ?? null;
  }
}
