import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { fromLowest } from "../floor-plan/storey-picker";
import type { Display } from "./display";
import type { Run } from "./run";
import type { Why } from "./why";

export type Body = "player" | "machine";

/** A machine in one of these states goes nowhere. */
const STILL = ["dormant", "unloaded", "destroyed"];

/** Which storey the plan shows. Each is known by its place in the level's list. None of it can change a run. */
export class Storeys {
  readonly all = computed(() => this.run.about.value.storeys);
  readonly areSeveral = computed(() => this.all.value.length > 1);
  /** The one that the designer has picked. It stays until they follow a body again. */
  readonly pinned = signal<number | null>(null);
  /** The body that the designer has asked to follow. */
  readonly chosen = signal<Body | null>(null);
  /** That of a marker, a step, a link or a body whose moment is being looked at. It gives way when the run goes on. */
  private readonly visited = signal<number | Body | null>(null);
  private readonly isBeingPlayed = computed(() => this.run.steered.value && !this.run.paused.value);
  private readonly body = computed<Body>(() => {
    const machine = this.run.machine.value;
    if (!machine) return "player";
    const isPersons = this.run.driver.value === "you";
    return this.chosen.value ?? (isPersons || STILL.includes(machine.alert) ? "player" : "machine");
  });
  private readonly wanted = computed(() => this.visited.value ?? this.pinned.value ?? this.body.value);
  /** `null` while the plan keeps to one storey. */
  readonly followed = computed(() => (typeof this.wanted.value === "number" ? null : this.wanted.value));
  readonly shown = computed(() => {
    if (!this.areSeveral.value) return 0;
    if (this.display.eyes.value) return this.of("player");
    const wanted = this.wanted.value;
    return typeof wanted === "number" ? wanted : this.of(wanted);
  });

  constructor(
    private readonly run: Run,
    private readonly display: Display,
    why: Why,
  ) {
    onChange(
      computed(() => JSON.stringify(this.all.value)),
      () => this.follow(null),
    );
    onChange(run.selected, () => this.followSelected());
    // The choice outlasts their play, so that a rewind keeps to the player too.
    onChange(this.isBeingPlayed, (isPlayed) => {
      if (isPlayed) this.follow("player");
    });
    onChange(run.lastVisit, (moment) => this.visit(moment?.machine === null ? "player" : "machine"));
    onChange(run.paused, (paused) => {
      if (!paused && display.openMarker.peek() === null) this.visit(null);
    });
    onChange(display.openMarker, (marker) =>
      this.visit(marker === null ? null : (run.sandbox.storeyOfMarker(marker) ?? null)),
    );
    onChange(
      computed(() => why.chain.value && why.event.value),
      () => this.visit(why.chain.peek()?.steps.at(-1)?.storey ?? null),
    );
  }

  /** Where a body is at this moment. */
  of(body: Body): number {
    return this.run.readEachTick().storeyOfBody(body === "machine" ? this.run.selected.value : undefined);
  }

  pin(storey: number): void {
    batch(() => {
      this.visited.value = null;
      this.pinned.value = storey;
    });
  }

  /** Pins the next one up, or down, if there is one. */
  climb(isUp: boolean): void {
    if (this.display.eyes.peek()) return;
    const order = fromLowest(this.all.peek()).map(([index]) => index);
    const next = order[order.indexOf(this.shown.peek()) + (isUp ? 1 : -1)];
    if (next !== undefined) this.pin(next);
  }

  /** With no body, it is the selected machine, unless she is still or a person has the player. */
  follow(body: Body | null): void {
    batch(() => {
      this.visited.value = null;
      this.pinned.value = null;
      this.chosen.value = body;
    });
  }

  /** Goes back to following, or if it is following already, turns to the other body. */
  followNext(): void {
    const followed = this.followed.peek();
    if (followed === null) this.follow(this.chosen.peek());
    else this.follow(followed === "player" ? "machine" : "player");
  }

  /** A pin holds, and a person who is playing must not lose sight of the player. */
  private followSelected(): void {
    if (this.isBeingPlayed.peek()) return;
    batch(() => {
      this.visited.value = null;
      this.chosen.value = "machine";
    });
  }

  /** Shows a storey, or that of a body, for now. With none, it goes back to what it showed before. */
  visit(storey: number | Body | null): void {
    this.visited.value = this.isBeingPlayed.peek() ? null : storey;
  }
}

/** Unlike `subscribe`, it passes over the present value. */
function onChange<T>(source: ReadonlySignal<T>, listener: (value: T) => void): void {
  let isFirst = true;
  source.subscribe((value) => {
    if (!isFirst) listener(value);
    isFirst = false;
  });
}
