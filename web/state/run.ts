import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { About, Driver, MarkerRow } from "#types";
import type { Sandbox } from "#wasm";
import { clock } from "../panels/clock";
import { Beats, type Part } from "./beats";
import { attempt, tell } from "./notices";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
/** After a longer gap, such as a hidden tab, the run goes on from where it was. */
const LONGEST_FRAME_MS = 250;
/** A long replay is spread over frames. It gets more of each while the page is waiting for it. */
const WORK_MS = { waiting: 45, idle: 10 };
const WORK_TICKS = 10;

/** The run on show, and its clock. */
export class Run {
  readonly about: Signal<About>;
  readonly paused = signal(false);
  readonly speed = signal(1);
  /** The machine that the panels describe, as an index into the level's machines. */
  readonly selected = signal(0);
  /** Whose moment was last gone to: a machine's, or with none, the player's. */
  readonly lastVisit = signal<{ machine: number | null } | null>(null);
  readonly moment = computed(() => this.read().moment());
  readonly progress = computed(() => this.read("timeline").progress());
  /** Nothing is left to replay. */
  readonly settled = computed(() => this.progress.value.backlog === 0);
  readonly edition = computed(() => this.progress.value.edition);
  /** Goes up with everything that is done to the sandbox, but not as it plays. */
  readonly changes = signal(0);
  readonly steered = computed(() => this.moment.value.steered);
  readonly driver = computed(() => this.moment.value.driver);
  readonly machine = computed(() => this.moment.value.machines[this.selected.value]);
  /** Indices in the order of the list and the number keys: BOBs last. */
  readonly listed = computed(() => {
    const isBob = this.moment.value.machines.map(({ kind }) => Number(kind === "bob"));
    return [...isBob.keys()].sort((a, b) => (isBob[a] ?? 0) - (isBob[b] ?? 0));
  });
  readonly usesMarkers = computed(() => this.machine.value?.uses_markers ?? false);
  /** Its markers have no gates or terms. For those, see `marker`. */
  readonly inspection = computed(() => this.read("mind").briefInspection(this.selected.value));
  readonly plight = computed(() => this.readEachTick().restraint());
  private readonly tickOnShow = signal(0);
  private readonly beats = new Beats(() => this.sandbox.beginBriefInspection(this.selected.peek()));

  private serial: number;

  constructor(readonly sandbox: Sandbox) {
    this.about = signal(sandbox.about());
    this.serial = sandbox.runSerial();
  }

  /** The sandbox, for a reader that wants to be run again on every beat of that part. */
  read(part: Part = "moment"): Sandbox {
    this.beats.follow(part);
    return this.sandbox;
  }

  /** The same, for what must keep up with the plan. */
  readEachTick(): Sandbox {
    this.tickOnShow.value;
    return this.read();
  }

  /** All that the selected machine weighs for one marker. */
  marker(index: number): MarkerRow | null {
    return this.read("mind").inspectMarker(this.selected.value, index);
  }

  /** What `read` gives after each change. It stays the same object for as long as it says the same. */
  watch<T>(read: (sandbox: Sandbox) => T): ReadonlySignal<T> {
    const text = computed(() => {
      this.changes.value;
      return JSON.stringify(read(this.sandbox));
    });
    return computed(() => JSON.parse(text.value));
  }

  restart(): void {
    attempt("This level cannot be played", () => this.change((sandbox) => sandbox.restart()));
  }

  advance(elapsedMs: number): void {
    const [worked, playing] = [this.work(), !this.paused.peek()];
    const seconds = (Math.min(elapsedMs, LONGEST_FRAME_MS) / 1000) * this.speed.peek();
    if (playing && !this.sandbox.advance(seconds)) this.stopAtLimit();
    this.tickOnShow.value = this.sandbox.tick();
    if (worked && this.sandbox.backlog() === 0) this.touch();
    else if (worked || playing) this.beats.pass(elapsedMs);
  }

  pause(): void {
    this.paused.value = true;
    this.touch();
  }

  togglePause(): void {
    this.paused.value = !this.paused.value;
    this.touch();
  }

  /** Pauses, then goes exactly this many ticks on, or back. */
  step(ticks = 1): void {
    this.seek(Math.max(0, this.sandbox.tick() + ticks));
  }

  /** Pauses at any tick, at once, playing on past the end if need be. */
  seek(tick: number): void {
    if (this.sandbox.seek(tick)) this.pause();
    else this.stopAtLimit();
  }

  /** Pauses at a tick that has been played, or at the nearer end. */
  goTo(tick: number): void {
    this.sandbox.goTo(Math.max(0, tick));
    this.pause();
  }

  visit(tick: number, machine: number | null): void {
    batch(() => {
      this.goTo(tick);
      if (machine !== null) this.select(machine);
    });
    this.lastVisit.value = { machine };
  }

  /** The page follows whatever was done, even if the rest was refused. */
  change<T>(edit: (sandbox: Sandbox) => T): T {
    let result: T;
    try {
      result = edit(this.sandbox);
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) this.touch();
      throw error;
    }
    this.touch();
    return result;
  }

  /** Leaves the probe, the what-if or the past. */
  leaveView(): void {
    this.change((sandbox) => sandbox.leaveView());
  }

  useValuesOnShow(): void {
    this.change((sandbox) => sandbox.useValuesOnShow());
    const later =
      this.progress.peek().view === "rewound" ? "They hold from the end of this run, and on a restart. " : "";
    tell({ tone: "good", title: "These values are now in use", detail: `${later}Undo takes them back.` });
  }

  /** A tick as minutes and seconds. */
  clock(tick: number): string {
    return clock(tick / this.progress.peek().ticks_per_second);
  }

  /** An index that the level lacks changes nothing. */
  select(machine: number): void {
    if (machine < this.about.peek().machines.length) this.selected.value = machine;
  }

  selectListed(place: number): void {
    this.selected.value = this.listed.peek()[place] ?? this.selected.peek();
  }

  selectNext(): void {
    const listed = this.listed.peek();
    this.selectListed((listed.indexOf(this.selected.peek()) + 1) % listed.length);
  }

  /** For this run only. The Player list changes the document. */
  handTo(driver: Driver): void {
    this.change((sandbox) => sandbox.handTo(driver));
    this.explainFollower(driver);
  }

  explainFollower(driver: Driver): void {
    if (driver !== "follower" || this.about.peek().routed) return;
    const detail = "Until you draw one for the player in Edit mode, it explores.";
    tell({ tone: "note", title: "The follower has no route in this level", detail });
  }

  /** Has the page read the sandbox again. The run's readers come first, and then the document's. */
  touch(): void {
    this.sandbox.beginBriefInspection();
    batch(() => {
      if (this.sandbox.runSerial() !== this.serial) this.begin();
      this.beats.all();
    });
    this.changes.value = this.changes.peek() + 1;
  }

  /** Whether there was anything to replay. */
  private work(): boolean {
    if (this.sandbox.backlog() === 0) return false;
    const deadline = performance.now() + (this.progress.peek().ready ? WORK_MS.idle : WORK_MS.waiting);
    do this.sandbox.work(WORK_TICKS);
    while (this.sandbox.backlog() > 0 && performance.now() < deadline);
    return true;
  }

  private stopAtLimit(): void {
    this.pause();
    tell({
      tone: "warning",
      title: `A run lasts at most ${this.clock(this.progress.peek().limit)}`,
      detail: "This one has reached that limit. You can still rewind it, branch it and share it, or restart.",
    });
  }

  private begin(): void {
    const about = this.sandbox.about();
    this.serial = this.sandbox.runSerial();
    this.about.value = about;
    if (this.selected.peek() >= about.machines.length) this.selected.value = 0;
  }
}
