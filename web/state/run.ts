import { batch, computed, type Signal, signal } from "@preact/signals";
import type { About, Driver } from "#types";
import type { Sandbox } from "#wasm";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** After a longer gap, such as a hidden tab, the run goes on from where it was. */
const LONGEST_FRAME_MS = 250;
/** Panels refresh this often: quickly enough to follow, slowly enough to read. */
const BEAT_MS = 200;

/** The run on show, and its clock. */
export class Run {
  readonly about: Signal<About>;
  readonly paused = signal(false);
  readonly speed = signal(1);
  /** The machine that the panels describe, as an index into the level's machines. */
  readonly selected = signal(0);
  /** Changes whenever panels should read the run again. */
  readonly beat = signal(0);
  readonly moment = computed(() => this.read().moment());
  readonly driver = computed(() => this.moment.value.driver);
  readonly machine = computed(() => this.moment.value.machines[this.selected.value]);
  readonly usesMarkers = computed(() => this.machine.value?.uses_markers ?? false);
  readonly inspection = computed(() => this.read().inspect(this.selected.value));
  private sinceBeat = 0;

  constructor(public sandbox: Sandbox) {
    this.about = signal(sandbox.about());
  }

  /** The sandbox, for a reader that wants to be run again on every beat. */
  read(): Sandbox {
    this.beat.value;
    return this.sandbox;
  }

  open(sandbox: Sandbox): void {
    const old = this.sandbox;
    this.sandbox = sandbox;
    this.begin();
    old.free();
  }

  /** Throws if the seed is not a whole number. */
  restart(seed = this.about.value.seed): void {
    this.sandbox.restart(seed);
    this.begin();
  }

  advance(elapsedMs: number): void {
    if (this.paused.peek()) return;
    this.sandbox.advance((Math.min(elapsedMs, LONGEST_FRAME_MS) / 1000) * this.speed.peek());
    this.sinceBeat += elapsedMs;
    if (this.sinceBeat >= BEAT_MS) this.touch();
  }

  togglePause(): void {
    this.paused.value = !this.paused.value;
    this.touch();
  }

  /** Pauses, then runs exactly this many ticks. */
  step(ticks = 1): void {
    this.paused.value = true;
    this.sandbox.step(ticks);
    this.touch();
  }

  /** An index that the level lacks changes nothing. */
  select(machine: number): void {
    if (machine < this.about.peek().machines.length) this.selected.value = machine;
  }

  selectNext(): void {
    this.select((this.selected.peek() + 1) % this.about.peek().machines.length);
  }

  handTo(driver: Driver): void {
    this.sandbox.handTo(driver);
    this.touch();
  }

  touch(): void {
    this.sinceBeat = 0;
    this.beat.value = this.beat.peek() + 1;
  }

  private begin(): void {
    const about = this.sandbox.about();
    batch(() => {
      this.about.value = about;
      if (this.selected.peek() >= about.machines.length) this.selected.value = 0;
      this.touch();
    });
  }
}
