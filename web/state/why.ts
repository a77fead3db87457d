import { batch, computed, signal } from "@preact/signals";
import type { Topic, Waymark } from "#types";
import type { Run } from "./run";

/** The question on show: why one event happened, and why not some tactic or marker. */
export class Why {
  readonly open = signal(false);
  readonly event = signal<number | null>(null);
  /** Every step is shown, and not only the ends of a long chain. */
  readonly whole = signal(false);
  /** The number of the step under the pointer. */
  readonly pointed = signal<number | null>(null);
  readonly chain = computed(() => {
    // A link can ask about an event that has yet to be replayed.
    this.run.settled.value;
    return this.event.value === null ? null : this.run.sandbox.why(this.event.value);
  });
  /** Those on show, each with how many were left out before it. */
  readonly steps = computed(() => {
    const all = (this.chain.value?.steps ?? []).map((step, index) => ({ ...step, index }));
    const shown = all.filter(({ key }) => key || this.whole.value);
    return shown.map((step, i) => ({ ...step, number: i + 1, skipped: step.index - (shown[i - 1]?.index ?? -1) - 1 }));
  });
  readonly trail = computed<Waymark[]>(() =>
    this.steps.value.map(({ number, machine, at, way }) => ({
      number,
      machine,
      at,
      way,
      picked: number === this.pointed.value,
    })),
  );

  constructor(private readonly run: Run) {
    for (const cause of [run.about, run.edition]) cause.subscribe(() => this.close());
  }

  /** With no event, only "why not?" is offered. */
  ask(event: number | null): void {
    batch(() => {
      this.open.value = true;
      this.event.value = event;
      this.whole.value = false;
      this.pointed.value = null;
    });
  }

  /** Goes to an event's moment, and asks about it. */
  visit({ id, tick, machine }: { id: number; tick: number; machine: number | null }): void {
    this.run.visit(tick, machine);
    this.ask(id);
  }

  /** The nearest event of these topics after, or before, the tick on show. */
  visitNeighbour(topics: Topic[], later: boolean): void {
    const entry = this.run.sandbox.neighbour(topics, later);
    if (entry) this.visit(entry);
  }

  close(): void {
    this.open.value = false;
    this.event.value = null;
  }
}
