// Short sounds: of a rise in alert, and of steps, doors and vents. They need no speech engine.

import type { Sting as Heard } from "#types";
import type { Channel } from "./mixer";

export type StingKind = Heard["kind"];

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
  // An iron point on tiles: a weight, and a ring of partials that are in no key.
  heel: { wave: "triangle", notes: [82, 131, 1370, 2210, 3530], slide: 0.8, level: 0.22, attack: 0.002, length: 0.2 },
  // A small motor. It is quiet, since a kitchen holds a dozen.
  whirr: { wave: "sawtooth", notes: [196, 203], slide: 1.25, level: 0.025, attack: 0.08, length: 0.35 },
  // The player's own soft step.
  sole: { wave: "sine", notes: [70, 113, 181], slide: 0.6, level: 0.2, attack: 0.006, length: 0.14 },
  // A latch, and the groan of a hinge.
  door: { wave: "sawtooth", notes: [58, 243, 251, 730], slide: 0.72, level: 0.08, attack: 0.004, length: 0.6 },
  // Something hard that lands, or a mechanism that trips.
  clatter: { wave: "square", notes: [523, 811, 1277, 1913], slide: 0.9, level: 0.08, attack: 0.002, length: 0.4 },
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
