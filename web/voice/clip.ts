// Mono sound in memory, and the plain things that are done to it.

export interface Clip {
  samples: Float32Array<ArrayBuffer>;
  /** Samples a second. */
  rate: number;
}

const SILENCE = 0.004;
const MARGIN_SECONDS = 0.02;
const LOUDNESS = 0.11;
const HIGHEST_PEAK = 0.7;
const ECHO_SECONDS = 0.13;

export function duration({ samples, rate }: Clip): number {
  return samples.length / rate;
}

export function peak({ samples }: Clip): number {
  return samples.reduce((highest, sample) => Math.max(highest, Math.abs(sample)), 0);
}

export function trimmed({ samples, rate }: Clip): Clip {
  const isSound = (sample: number) => Math.abs(sample) > SILENCE;
  const margin = Math.round(MARGIN_SECONDS * rate);
  const start = Math.max(0, samples.findIndex(isSound) - margin);
  return { samples: samples.slice(start, samples.findLastIndex(isSound) + margin), rate };
}

/** Brings every clip to one loudness, so that loudness tells the player only of distance. */
export function levelled(clip: Clip): Clip {
  const { samples, rate } = clip;
  const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
  const gain = power > 0 ? Math.min(LOUDNESS / Math.sqrt(power), HIGHEST_PEAK / peak(clip)) : 0;
  return { samples: samples.map((sample) => sample * gain), rate };
}

export function echoed(clip: Clip, level: number): Clip {
  if (level === 0) return clip;
  const delay = Math.round(ECHO_SECONDS * clip.rate);
  const samples = new Float32Array(clip.samples.length + 2 * delay);
  samples.set(clip.samples);
  for (let at = delay; at < samples.length; at++) samples[at] = (samples[at] ?? 0) + level * (samples[at - delay] ?? 0);
  return { samples, rate: clip.rate };
}
