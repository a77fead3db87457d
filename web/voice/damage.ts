// What years without maintenance do to a voice. The same seed always gives the same faults.

import { type Clip, duration, peak } from "./clip";

type Random = () => number;

export const DEFAULT_DAMAGE = 0.35;

/** Short enough to keep the edge of a cut, and long enough not to click. */
const EDGE_SECONDS = 0.003;

/** `amount` runs from 0, which changes nothing, to 1. `ring` is the modulator's frequency in hertz. */
export function damaged(clip: Clip, amount: number, ring: number, seed: string): Clip {
  if (amount === 0) return clip;
  const broken = withDropouts(withStutter(clip, amount, seeded(`stutter ${seed}`)), amount, seeded(`drop ${seed}`));
  return crushed(ringModulated(broken, amount, ring), amount);
}

/** FNV-1a, feeding Mulberry32. */
function seeded(seed: string): Random {
  let state = [...seed].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Rounds up or down by chance, so that short phrases get their share of faults too. */
function faultCount(clip: Clip, perSecond: number, random: Random): number {
  return Math.floor(duration(clip) * perSecond + random());
}

/** The gain at a sample of a piece whose two ends are faded. */
function edgeGain(at: number, length: number, rate: number): number {
  return Math.min(1, Math.min(at, length - 1 - at) / (EDGE_SECONDS * rate));
}

/** Catches on the first sound of the phrase, as a stammer does, and when badly damaged in mid-word too. */
function withStutter(clip: Clip, amount: number, random: Random): Clip {
  const { samples, rate } = clip;
  const inside = Array.from({ length: faultCount(clip, 0.7 * amount ** 2, random) }, () => random() * samples.length);
  const catches = [...(random() < amount ? [0] : []), ...inside.map(Math.floor).sort((a, b) => a - b)];
  const pieces = catches.flatMap((at, index) => {
    const grain = samples.subarray(at, at + Math.round((0.07 + 0.04 * random()) * rate));
    const repeats = 1 + Math.floor(random() * (1 + 2 * amount));
    return [samples.subarray(catches[index - 1] ?? 0, at), ...Array.from({ length: repeats }, () => grain)];
  });
  return spliced([...pieces, samples.subarray(catches.at(-1) ?? 0)], rate);
}

function spliced(pieces: Float32Array[], rate: number): Clip {
  const samples = new Float32Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let start = 0;
  for (const piece of pieces) {
    const faded = piece.map((sample, at) => sample * edgeGain(at, piece.length, rate));
    samples.set(faded, start);
    start += piece.length;
  }
  return { samples, rate };
}

function withDropouts(clip: Clip, amount: number, random: Random): Clip {
  const samples = clip.samples.slice();
  for (let left = faultCount(clip, 2 * amount, random); left > 0; left--) {
    const start = Math.floor(random() * samples.length);
    const gap = samples.subarray(start, start + Math.round((0.015 + 0.09 * amount * random()) * clip.rate));
    gap.set(gap.map((sample, at) => sample * (1 - edgeGain(at, gap.length, clip.rate))));
  }
  return { samples, rate: clip.rate };
}

function ringModulated({ samples, rate }: Clip, amount: number, hertz: number): Clip {
  const wet = 0.85 * amount;
  const keepLoudness = 1 / Math.hypot(1 - wet, wet * Math.SQRT1_2);
  const gain = (at: number) => keepLoudness * (1 - wet + wet * Math.sin((2 * Math.PI * hertz * at) / rate));
  return { samples: samples.map((sample, at) => sample * gain(at)), rate };
}

/** Mixes in a copy with fewer bits and a quarter of the samples. */
function crushed(clip: Clip, amount: number): Clip {
  const { samples, rate } = clip;
  const step = (peak(clip) || 1) / 2 ** (7 - 4 * amount);
  const wet = 0.8 * amount ** 1.5;
  const coarse = (at: number) => Math.round((samples[at - (at % 4)] ?? 0) / step) * step;
  return { samples: samples.map((sample, at) => sample * (1 - wet) + coarse(at) * wet), rate };
}
