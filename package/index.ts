// The npm package's API. It passes values to the Rust core, and decides nothing.

import { readFileSync } from "node:fs";
import { catchPanics, HeadlessRun, HeadlessSetup, headlessParameters, initSync } from "#wasm";
import { answer, CustodianError, json, refusing } from "./errors.js";
import { locate } from "./source.js";
import type {
  Action,
  BotKind,
  Cause,
  Controls,
  Frame,
  Options,
  Outcome,
  Parameter,
  Problem,
  Reasons,
  Status,
  TraceEvent,
  Tuning,
} from "./types.js";

export type * from "./types.js";
export { CustodianError };

initSync({ module: readFileSync(new URL("custodian.wasm", import.meta.url)) });
catchPanics();

/** A shipped level's name, a link, the path of a level or scenario, or the object that such a file holds. */
export type Source = string | object;

function withSetup<T>(source: Source, options: Options, use: (setup: HeadlessSetup) => T): T {
  const { name, bytes, folder } = locate(source);
  const setup = refusing(() => new HeadlessSetup(name, bytes, folder, json("options", options)));
  const result = refusing(() => use(setup));
  setup.free();
  return result;
}

/** Plays it to its end, as `custodian run` does. */
export function run(source: Source, options: Options = {}): Outcome {
  return withSetup(source, options, (setup) => JSON.parse(setup.run()));
}

/** Opens it to be stepped: at its start, or at the moment that a link was made. */
export function open(source: Source, options: Omit<Options, "seconds" | "frames"> = {}): Run {
  return withSetup(source, options, (setup) => new Stepped(new HeadlessRun(setup)));
}

/** Every error and warning in it, as `custodian check` finds them. */
export function check(source: Source): Problem[] {
  try {
    return withSetup(source, {}, (setup) => JSON.parse(setup.warnings()));
  } catch (error) {
    if (error instanceof CustodianError) return error.problems;
    throw error;
  }
}

/** Every slider, as `custodian params --json` lists them. */
export function parameters(): Parameter[] {
  return JSON.parse(headlessParameters());
}

/**
 * A run that goes on when it is stepped, for up to 30 minutes. An input acts from the next tick, and drops whatever a
 * link had recorded beyond it. A call that throws a `CustodianError` changes nothing.
 */
export interface Run {
  /** There are thirty in a second. */
  readonly tick: number;
  /** Of the run so far. */
  readonly hash: string;
  readonly warnings: Problem[];
  /** Plays one tick, or this many, and returns their events. */
  step(ticks?: number): TraceEvent[];
  /** Takes the player over. The controls hold until the next call. */
  control(controls: Controls): void;
  /** Hands the player to a bot, or with `null` to the script alone. */
  setBot(bot: BotKind | null): void;
  /** Does what a scenario's script could. */
  act(action: Action): void;
  /** Moves sliders, for all machines or for the one with this id. */
  tune(values: Tuning, machine?: string): void;
  /** All so far. */
  events(): TraceEvent[];
  /** Where everyone is now. */
  frame(): Frame;
  /** Whether the player has escaped or lost, and their lives, items and objectives. */
  status(): Status;
  /** What the machine with this id is doing, and what stops each tactic, marker and relocation. */
  reasons(machine: string): Reasons;
  /** The chain of causes behind the event with this id, oldest first. */
  why(event: number): Cause[];
  /** A link that opens this moment in the page at `base`, with every input that led to it. */
  link(base?: string): string;
  /** Gives its memory back now, not when it is collected. */
  close(): void;
}

class Stepped implements Run {
  #open: HeadlessRun | undefined;

  constructor(core: HeadlessRun) {
    this.#open = core;
  }

  get #core(): HeadlessRun {
    if (!this.#open) throw CustodianError.about("run", "it has been closed");
    return this.#open;
  }

  get tick() {
    return this.#core.tick();
  }

  get hash() {
    return this.#core.hash();
  }

  get warnings() {
    return answer<Problem[]>(() => this.#core.warnings());
  }

  step(ticks = 1) {
    return answer<TraceEvent[]>(() => this.#core.step(json("ticks", ticks)));
  }

  control(controls: Controls) {
    refusing(() => this.#core.control(json("controls", controls)));
  }

  setBot(bot: BotKind | null) {
    refusing(() => this.#core.setBot(json("bot", bot)));
  }

  act(action: Action) {
    refusing(() => this.#core.act(json("action", action)));
  }

  tune(values: Tuning, machine?: string) {
    refusing(() => this.#core.tune(json("tuning", values), json("machine", machine)));
  }

  events() {
    return answer<TraceEvent[]>(() => this.#core.events(0));
  }

  frame() {
    return answer<Frame>(() => this.#core.frame());
  }

  status() {
    return answer<Status>(() => this.#core.status());
  }

  reasons(machine: string) {
    return answer<Reasons>(() => this.#core.reasons(json("machine", machine)));
  }

  why(event: number) {
    return answer<Cause[]>(() => this.#core.why(json("event", event)));
  }

  link(base?: string) {
    return refusing(() => this.#core.link(json("base", base)));
  }

  close() {
    this.#open?.free();
    this.#open = undefined;
  }
}
