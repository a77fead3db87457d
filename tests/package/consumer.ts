// Everything that the package has promised. If this stops type-checking, a user's code has broken. Add to it; never
// change or remove a line.

import type {
  Action,
  Activity,
  Alert,
  BotKind,
  Cause,
  Controls,
  Disposition,
  EvidenceSource,
  Frame,
  FramedMachine,
  FramedPlayer,
  Gate,
  Options,
  Outcome,
  Parameter,
  Point,
  Problem,
  Reasons,
  Run,
  Source,
  Status,
  TracedGate,
  TraceEvent,
  Tuning,
} from "custodian-core";
import { CustodianError, check, open, parameters, run } from "custodian-core";

/** It fails for `any` too, which would fit every type. */
const is =
  <T>() =>
  <Given extends T>(_: 0 extends 1 & Given ? never : Given) => {};

const source: Source = Math.random() < 0.5 ? "hospital" : { format: "custodian-level" };
const tuning: Tuning = { "sight.range": 12, "engage.combat_allowed": false };
const bot: BotKind = "sneaker";
const options: Options = { seed: 7, seconds: 60, bot, tuning, frames: 30 };
const controls: Controls = { direction: [1, 0], gait: "run", facing: 90, uses: true, throws: [4, 4] };
const action: Action = { do: "walk", to: [4, 4] };

const outcome: Outcome = run(source, options);
is<{ hash: string; passed: boolean; failures: string[]; warnings: Problem[] }>()(outcome);
is<{ events: TraceEvent[]; frames: Frame[] }>()(run(source));
is<Problem[]>()(check(source));
is<Parameter[]>()(parameters());

const game: Run = open(source, { seed: 7, bot, tuning });
is<{ tick: number; hash: string; warnings: Problem[] }>()(open(source));
is<TraceEvent[]>()([...game.step(), ...game.step(30), ...game.events()]);
is<Frame>()(game.frame());
is<Reasons>()(game.reasons("c1"));
is<Cause[]>()(game.why(1));
is<string[]>()([game.link(), game.link("https://example.org/")]);
game.control(controls);
game.control({});
game.setBot(bot);
game.setBot(null);
game.act(action);
game.act({ do: "place", to: [1, 1] });
game.tune(tuning);
game.tune(tuning, "c1");
game.close();

export function fields(problem: Problem, slider: Parameter, reasons: Reasons, gate: Gate, cause: Cause, frame: Frame) {
  is<{ severity: string; file: string; line: number | null; column: number | null }>()(problem);
  is<{ message: string; text: string }>()(problem);
  is<{ key: keyof Tuning; unit: string; help: string; group: string; label: string; step: number }>()(slider);
  is<Record<"default" | "min" | "max", number | boolean>>()(slider);
  is<{ alert: Alert; activity: Activity; disposition: Disposition; doing: string; because: string }>()(reasons);
  is<Gate[]>()(reasons.relocation);
  is<{ name: string; chosen: boolean; score: number | null; refusals: Gate[] }[]>()(reasons.tactics);
  is<{ id: string; chosen: boolean; score: number; refusals: Gate[] }[]>()(reasons.markers);
  is<{ gate: string; passed: boolean; text: string; param: string | null; passes_at: number | null }>()(gate);
  is<{ event: number; t: number; who: string; text: string }>()(cause);
  is<{ tick: number; t: number; open_doors: string[] }>()(frame);
  is<{ at: Point; facing: number; fade: number; can_move: boolean; can_look: boolean }>()(frame.player);
  is<{ id: string; at: Point; alert: Alert; activity: Activity; sees_player: boolean }[]>()(frame.machines);
}

export function narrowing(event: TraceEvent, error: unknown) {
  is<{ id: number; tick: number; t: number; event: string; cause: number[] }>()(event);
  if (event.event === "relocated") is<{ from: Point; to: Point; marker: string }>()(event);
  if (event.event === "alert") is<{ from: Alert; to: Alert; reason: string }>()(event);
  if (event.event === "end") is<{ hash: string; violations: number }>()(event);
  if (error instanceof CustodianError) is<Error & { problems: Problem[] }>()(error);
}

export function parts(event: TraceEvent, frame: Frame) {
  is<{ player: FramedPlayer; machines: FramedMachine[] }>()(frame);
  if (event.event === "evidence") is<EvidenceSource>()(event.source);
  if (event.event === "relocation_refused") is<{ gates: TracedGate[]; markers: { gates: TracedGate[] }[] }>()(event);
  if (event.event === "marker_chosen") is<Record<string, number>>()(event.terms);
  if (event.event !== "end") is<{ who?: string; text: string }>()(event);
}

export function levelAsGame(played: Run, event: TraceEvent, frame: Frame) {
  const status: Status = played.status();
  is<Status>()(run(source).status);
  is<{ outcome: "escaped" | "lost" | null; lives: number | null; captures: number; items: string[] }>()(status);
  is<{ id: string; text: string; done: boolean }[]>()(status.objectives);
  is<{ torch: boolean }>()(frame.player);
  played.control({ torch: true });
  played.act({ do: "activate", who: "c1" });
  played.act({ do: "disposition", who: "c1", to: "hostile" });
  played.act({ do: "tune", tuning: { "sight.range": 20 } });
  played.act({ do: "light", id: "hall", level: 0 });
  played.act({ do: "stage", who: "c1", marker: "door", within: 10 });
  if (event.event === "entered") is<{ room: string }>()(event);
  if (event.event === "beat") is<{ beat: string; outcome: "fired" | "landed" | "missed" }>()(event);
  if (event.event === "end") is<{ outcome: "escaped" | "lost" | "timed_out" }>()(event);
}

// @ts-expect-error A misspelt parameter.
game.tune({ "sight.rnage": 12 });
// @ts-expect-error A switch is no number.
game.tune({ "engage.combat_allowed": 1 });
// @ts-expect-error A noise needs a range.
game.act({ do: "noise", at: [4, 4] });
// @ts-expect-error No such bot.
run(source, { bot: 3 });
// @ts-expect-error The check on `any` can fail.
is<string>()(JSON.parse(""));
