// Short sounds: of a rise in alert, and of a machine on another storey or in a vent. They need no speech engine.

import type { Channel } from "./mixer";

export type StingKind = "suspicious" | "engaged" | "step" | "crawl" | "rattle";

interface Sting {
  wave: OscillatorType;
  /** The notes of the chord, in hertz. */
  notes: number[];
  /** The factor by which they slide over its length. */
  slide: number;
  level: number;
  /** In seconds, as is `length`. */
  attack: number;
  length: number;
}

export const STINGS: Record<StingKind, Sting> = {
  // A swell that beats against itself and rises like a question.
  suspicious: { wave: "triangle", notes: [330, 333, 466], slide: 1.12, level: 0.04, attack: 0.3, length: 1.4 },
  // Semitones and tritones, struck at once over a low note.
  engaged: { wave: "sawtooth", notes: [73, 622, 659, 880, 1245], slide: 0.94, level: 0.16, attack: 0.005, length: 1.1 },
  // A thud that drops in pitch. It is low enough to pass the filter that muffles it.
  step: { wave: "triangle", notes: [96, 150, 233], slide: 0.55, level: 0.3, attack: 0.004, length: 0.26 },
  // Sheet metal that gives under a weight.
  crawl: { wave: "sawtooth", notes: [131, 139, 311, 587], slide: 0.8, level: 0.09, attack: 0.06, length: 0.45 },
  // Pairs of notes that beat against each other a dozen times a second, as a loose grille does.
  rattle: { wave: "square", notes: [410, 423, 1130, 1143], slide: 1, level: 0.1, attack: 0.01, length: 1.6 },
};

/** Returns the time at which it ends. */
export function playSting({ context, input }: Channel, kind: StingKind): number {
  const { wave, notes, slide, level, attack, length } = STINGS[kind];
  const start = context.currentTime;
  const end = start + length;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(level, start + attack);
  envelope.gain.exponentialRampToValueAtTime(level / 300, end);
  envelope.connect(input);
  for (const note of notes) {
    const oscillator = new OscillatorNode(context, { type: wave });
    oscillator.frequency.setValueAtTime(note, start).exponentialRampToValueAtTime(note * slide, end);
    oscillator.connect(envelope);
    oscillator.start(start);
    oscillator.stop(end);
  }
  return end;
}
