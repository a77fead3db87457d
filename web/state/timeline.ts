import { computed, signal } from "@preact/signals";
import type { Topic } from "#types";
import type { Run } from "./run";

/** In seconds. The whole run is shown on the first that holds it, so the scale seldom changes. */
const SCALES = [60, 120, 180, 300, 600, 900, 1200, 1800];

/** Which part of the run the timeline shows, and which events. None of it can change a run. */
export class Timeline {
  /** Refusals come as often as once a second, and would drown the story. */
  readonly topics = signal<Topic[]>(["inputs", "evidence", "decisions", "speech", "stalking", "danger", "game"]);
  /** In seconds, or `null` for the whole run. */
  readonly span = signal<number | null>(null);
  readonly unfolded = signal(false);
  /** The first and last tick on show. */
  readonly range = computed(() => this.findRange());
  private from = 0;

  constructor(private readonly run: Run) {}

  toggle(topic: Topic): void {
    const topics = this.topics.value;
    this.topics.value = topics.includes(topic) ? topics.filter((it) => it !== topic) : [...topics, topic];
  }

  /** A close view holds still until the playhead leaves it, or dragging would chase it. */
  private findRange(): [from: number, to: number] {
    const { tick, longest, limit, ticks_per_second } = this.run.progress.value;
    if (this.span.value === null) {
      return [0, SCALES.map((seconds) => seconds * ticks_per_second).find((ticks) => ticks > longest) ?? limit];
    }
    const ticks = this.span.value * ticks_per_second;
    if (tick < this.from || tick > this.from + ticks) this.from = Math.max(0, tick - ticks / 2);
    return [this.from, this.from + ticks];
  }
}
