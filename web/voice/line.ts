// Speaks one line into a channel, a phrase at a time, so that it starts before all of it is synthesised.

import { type Clip, duration, echoed } from "./clip";
import { damaged } from "./damage";
import type { Engine } from "./engine";
import { type Channel, clamp } from "./mixer";
import { phrases } from "./phrases";
import { type Voice, type VoiceName, voiceOf } from "./voices";

export interface Line {
  text: string;
  voice: VoiceName;
  /** A small integer that tells two machines of a kind apart. */
  variant: number;
  /** How long the simulation allows it. */
  seconds: number;
}

const PRESENCE_HERTZ = 1500;
const PAUSE_SECONDS = 0.22;
/** A line may run this far past its time before it is faded out. */
const GRACE_SECONDS = 1;
const LONGEST_SECONDS = 120;
/** More than can be said in the longest time. */
const LONGEST_TEXT = 3000;

/** The longest that a line can sound for. */
export function timeLimit({ seconds }: Line): number {
  return clamp(seconds, 0, LONGEST_SECONDS) + GRACE_SECONDS;
}

/** Resolves when all of the line is scheduled, to the time at which it ends. */
export async function speak(engine: Engine, channel: Channel, line: Line, damage: number): Promise<number> {
  const { context } = channel;
  const voice = voiceOf(line.voice, line.variant);
  const input = loudspeaker(channel, voice);
  const deadline = context.currentTime + timeLimit(line);
  channel.endAt(deadline);
  let next = context.currentTime;
  for (const text of phrases(line.text.slice(0, LONGEST_TEXT))) {
    const seconds = (line.seconds * (text.length + 1)) / (line.text.length + 1);
    const clean = await engine.synthesise({ text, voice, seconds }, () => channel.isOpen && next < deadline);
    if (!clean || !channel.isOpen || next >= deadline) break;
    const clip = damaged(clean, damage, voice.ring, `${line.voice} ${line.variant} ${text}`);
    const start = Math.max(next, context.currentTime);
    play(input, echoed(clip, voice.echo), voice.rate, start);
    next = start + duration(clip) / voice.rate + PAUSE_SECONDS;
  }
  return Math.min(next, deadline);
}

function loudspeaker({ context, input }: Channel, { band: [low, high], presence = 0 }: Voice): AudioNode {
  const first = new BiquadFilterNode(context, { type: "highpass", frequency: low });
  const lift = new BiquadFilterNode(context, { type: "highshelf", frequency: PRESENCE_HERTZ, gain: presence });
  const last = new BiquadFilterNode(context, { type: "lowpass", frequency: high });
  first.connect(lift).connect(last).connect(input);
  return first;
}

function play(into: AudioNode, { samples, rate }: Clip, playbackRate: number, start: number): void {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(into.context, { buffer, playbackRate });
  source.connect(into);
  source.start(start);
}
