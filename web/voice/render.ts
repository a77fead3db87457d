// Renders through the page's own graph into a buffer, for tests and measurements. Failures reject.

import { DEFAULT_DAMAGE } from "./damage";
import { Engine } from "./engine";
import { type Line, speak, timeLimit } from "./line";
import { Channel, clamp, Output, type Place } from "./mixer";
import { playSting, STINGS, type StingKind } from "./stings";

export type RenderedLine = Line & Place & { damage?: number };

const SAMPLE_RATE = 48_000;
const TAIL_SECONDS = 0.2;

let loaded: Engine | undefined;

export function renderLine(line: RenderedLine): Promise<AudioBuffer> {
  return renderLines([line]);
}

/** All of them start together, as in a chant. */
export async function renderLines(lines: RenderedLine[]): Promise<AudioBuffer> {
  loaded ??= await Engine.load();
  const engine = loaded;
  return render(Math.max(0, ...lines.map(timeLimit)), (output) =>
    Promise.all(
      lines.map((line) => speak(engine, new Channel(output, line), line, clamp(line.damage ?? DEFAULT_DAMAGE))),
    ),
  );
}

export function renderSting(kind: StingKind, place: Place): Promise<AudioBuffer> {
  return render(STINGS[kind].length, (output) => playSting(new Channel(output, place), kind));
}

async function render(seconds: number, schedule: (output: Output) => unknown): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(2, Math.ceil((seconds + TAIL_SECONDS) * SAMPLE_RATE), SAMPLE_RATE);
  await schedule(new Output(context, 1));
  return context.startRendering();
}
