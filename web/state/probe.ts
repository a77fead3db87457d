import { batch, computed, effect, signal } from "@preact/signals";
import type { Sandbox } from "#wasm";
import type { Drag, Point } from "../canvas/pointer";
import { TURNS, WAYS } from "../keys/player";
import type { Display } from "./display";
import type { Run } from "./run";
import type { Storeys } from "./storeys";

export type Thing = "player" | "machine" | "evidence";

/** In pixels: how near a press must be to take hold, and how far ahead of a body its turning knob is. */
export const [GRIP, KNOB] = [13, 38];
/** One press of a key moves a thing this many metres, or turns it this many radians. */
const [STEP, TURN] = [0.5, Math.PI / 12];
/** Coverage is counted for this long in each frame. Where drawing is slow, it gets up to the second figure. */
const COUNT_MS = [12, 40] as const;

/** A supposition about the paused moment. The sandbox holds it, and drops it when the moment changes. */
export class Probe {
  /** Changes as more of the coverage is counted. */
  readonly counted = signal(0);
  readonly state = computed(() => {
    this.counted.value;
    return this.run.read().probe();
  });
  readonly active = computed(() => this.state.value !== null);
  /** What the keys move. */
  readonly picked = signal<Thing>("player");
  readonly dragging = signal(false);
  /** Where the keys have led the picked thing, which may be inside furniture that it is crossing. */
  private led: Point | null = null;

  constructor(
    private readonly run: Run,
    private readonly display: Display,
    private readonly storeys: Storeys,
  ) {
    effect(() => {
      if (!run.paused.value || display.eyes.value || display.hidesPlan.value) this.stop();
    });
    run.selected.subscribe((machine) => {
      if (run.sandbox.probe()) this.change((sandbox) => sandbox.probeMachine(machine));
    });
  }

  /** Pauses, and turns to a machine that stalks if the selected one does not. */
  start(): void {
    const { run, display } = this;
    if (run.sandbox.probe()) return;
    const { machines, tick } = run.sandbox.moment();
    const stalker = machines.findIndex((it) => it.uses_markers);
    batch(() => {
      run.pause();
      display.showPlan();
      display.inspectorView.value = "machine";
      if (stalker >= 0 && !machines[run.selected.peek()]?.uses_markers) run.select(stalker);
      this.pick("player");
      this.change((sandbox) => sandbox.probeMachine(run.selected.peek()));
      // Before the first tick she knows nothing and no time has passed, so every marker would be refused.
      if (tick === 0) this.assumeAStalk();
    });
  }

  stop(): void {
    if (this.run.sandbox.probe()) this.change((sandbox) => sandbox.probeStop());
  }

  toggle(): void {
    if (this.active.peek()) this.stop();
    else this.start();
  }

  showCoverage(): void {
    batch(() => {
      this.start();
      this.assumeAStalk();
      this.change((sandbox) => sandbox.probeCoverage(true));
    });
  }

  change(edit: (sandbox: Sandbox) => void): void {
    this.run.change(edit);
  }

  pick(thing: Thing): void {
    this.picked.value = thing;
    this.led = null;
  }

  /** Unless it is told otherwise, a place is on the storey on show. */
  put(thing: Thing, at: Point | null, facing?: number, storey = this.storeys.shown.peek()): void {
    this.change((sandbox) => sandbox.probePut(thing, storey, at?.[0], at?.[1], facing));
  }

  /** Brings a thing to the storey on show. */
  bring(thing: Thing): void {
    this.led = null;
    this.change((sandbox) => sandbox.probeBring(thing, this.storeys.shown.peek()));
  }

  /** What a drag from this point of the canvas would do, if it takes hold of anything. */
  grab(at: Point, machine: number | undefined, toScreen: (at: Point) => Point | null): Drag | null {
    const { run, display } = this;
    if (!run.paused.peek() || display.eyes.peek()) return null;
    const [state, moment] = [this.state.peek(), run.moment.peek()];
    const isAt = (place: Point, facing?: number) => {
      const [x, y] = toScreen(place) ?? [NaN, NaN];
      const [dx, dy] = facing === undefined ? [0, 0] : [Math.cos(facing), Math.sin(facing)];
      return Math.hypot(x + KNOB * dx - at[0], y + KNOB * dy - at[1]) <= GRIP;
    };
    for (const thing of ["player", "machine"] as const) {
      const body = state?.[thing];
      if (!body || !isAt(body.at, body.facing)) continue;
      return this.drag(thing, ([x, y]) => this.put(thing, null, Math.atan2(y - body.at[1], x - body.at[0])));
    }
    const move = (thing: Thing, who?: number) => this.drag(thing, (to) => this.put(thing, to), who);
    if (state?.evidence && !state.follows && isAt(state.evidence.at)) return move("evidence");
    if (isAt(moment.player_at)) return move("player");
    return machine !== undefined && moment.machines[machine]?.kind === "custodian" ? move("machine", machine) : null;
  }

  /** Moves planted evidence there. False if there is none. */
  clickFloor(at: Point): boolean {
    if (!this.state.peek()?.evidence) return false;
    this.pick("evidence");
    this.put("evidence", at);
    return true;
  }

  /** Whether the key was the probe's. It must come before the player's keys, which would change the run. */
  press(code: string): boolean {
    const [state, way, turn] = [this.state.peek(), WAYS[code], TURNS[code]];
    if (!state || !(way || turn)) return false;
    const thing = state[this.picked.peek()] ? this.picked.peek() : "player";
    const { at, facing, storey } = state[thing] ?? { at: [0, 0], facing: 0, storey: 0 };
    const near = this.led && Math.hypot(this.led[0] - at[0], this.led[1] - at[1]) < 4 * STEP;
    const [x, y] = (near && this.led) || at;
    this.led = way ? [x + way[0] * STEP, y + way[1] * STEP] : [x, y];
    if (!turn) this.put(thing, this.led, undefined, storey);
    else if (thing !== "evidence") this.put(thing, null, facing + turn * TURN);
    return true;
  }

  /** Counts a slice of the coverage. */
  work(elapsedMs: number): void {
    const { run } = this;
    if (!this.active.peek() || !run.sandbox.probeCount()) return;
    const deadline = performance.now() + Math.min(Math.max(elapsedMs / 2, COUNT_MS[0]), COUNT_MS[1]);
    while (performance.now() < deadline && run.sandbox.probeCount());
    this.counted.value = this.counted.peek() + 1;
  }

  private assumeAStalk(): void {
    this.change((sandbox) => {
      sandbox.probeTimers(true);
      if (!sandbox.probe()?.source) sandbox.probePlant("sight");
    });
  }

  private drag(thing: Thing, act: (to: Point) => void, machine?: number): Drag {
    const storey = this.storeys.shown.peek();
    return {
      move: (to) => {
        // Once Escape has dropped it, the rest of the drag does nothing.
        if (this.dragging.peek() && !this.active.peek()) return;
        this.start();
        if (machine !== undefined) this.run.select(machine);
        // Selecting a machine would turn the plan to her storey, from under the pointer.
        if (this.storeys.shown.peek() !== storey) this.storeys.visit(storey);
        this.dragging.value = true;
        this.pick(thing);
        act(to);
      },
      end: () => {
        this.dragging.value = false;
      },
    };
  }
}
