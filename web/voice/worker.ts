// The speech engine's own thread. It answers each request with one reply.

import { type Clip, duration, levelled, trimmed } from "./clip";
import { loadFlite, runFlite } from "./flite";
import type { Voice } from "./voices";

export interface Phrase {
  text: string;
  voice: Voice;
  /** How long it may last when played. */
  seconds: number;
}

export type Reply = { clip: Clip } | { error: string };

/** Hurrying takes a second run of the engine, which a slight overrun is not worth. */
const TOLERATED_OVERRUN = 1.15;
const GREATEST_HURRY = 1.6;

const flite = loadFlite(new URL("speech-engine.bin", import.meta.url));
// A failure to load is reported with the first request, which may come later.
flite.catch(() => {});

async function synthesise({ text, voice, seconds }: Phrase): Promise<Clip> {
  const hurried = async (by: number) =>
    levelled(trimmed(await runFlite(await flite, text, { ...voice, stretch: voice.stretch / by })));
  const clip = await hurried(1);
  const overrun = duration(clip) / voice.rate / seconds;
  return overrun > TOLERATED_OVERRUN ? hurried(Math.min(overrun, GREATEST_HURRY)) : clip;
}

addEventListener("message", async ({ data }: MessageEvent<Phrase>) => {
  const reply: Reply = await synthesise(data).then(
    (clip) => ({ clip }),
    (error) => ({ error: error instanceof Error ? error.message : String(error) }),
  );
  postMessage(reply);
});
