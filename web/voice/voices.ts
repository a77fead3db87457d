// What each kind of speaker sounds like.

export type VoiceName = "custodian" | "bob" | "pacifier" | "tannoy" | "vending" | "lever";

export interface Voice {
  /** One of Flite's recorded speakers. */
  speaker: "slt" | "rms" | "awb" | "kal16" | "kal";
  /** Mean pitch and its spread, in hertz. A small spread is a monotone. */
  pitch: [mean: number, spread: number];
  /** Above 1 is slower than the speaker's own pace. */
  stretch: number;
  /** Playback rate. Below 1 lowers the formants too, which makes the body sound larger. */
  rate: number;
  /** What its loudspeaker passes, in hertz. */
  band: [low: number, high: number];
  /** A lift of the consonants' range, in decibels, for a speaker who is dull without it. */
  presence?: number;
  /** The ring modulator's frequency, in hertz. */
  ring: number;
  /** The level of a second loudspeaker further down the corridor. */
  echo: number;
}

export const VOICES: Record<VoiceName, Voice> = {
  custodian: {
    speaker: "slt",
    pitch: [168, 11],
    stretch: 1.1,
    rate: 0.98,
    band: [220, 6500],
    presence: 8,
    ring: 47,
    echo: 0.08,
  },
  bob: { speaker: "kal16", pitch: [88, 2], stretch: 1.12, rate: 0.9, band: [60, 5500], ring: 29, echo: 0 },
  pacifier: { speaker: "rms", pitch: [100, 8], stretch: 0.95, rate: 1, band: [90, 7000], ring: 71, echo: 0 },
  tannoy: { speaker: "awb", pitch: [128, 16], stretch: 1.1, rate: 1, band: [350, 4500], ring: 50, echo: 0.22 },
  vending: {
    speaker: "slt",
    pitch: [205, 32],
    stretch: 1.1,
    rate: 1.12,
    band: [300, 7000],
    presence: 10,
    ring: 113,
    echo: 0,
  },
  lever: { speaker: "kal16", pitch: [135, 0], stretch: 1.05, rate: 1.06, band: [300, 4500], ring: 89, echo: 0 },
};

/** Neighbours in this list are far apart, because neighbouring variants are the ones heard together. */
const VARIANT_SEMITONES = [0, -1.2, 1.2, -0.6, 1.8, 0.6, -1.8];

export function voiceOf(name: VoiceName, variant: number): Voice {
  const voice = VOICES[name];
  const shift = 2 ** ((VARIANT_SEMITONES.at(variant % VARIANT_SEMITONES.length) ?? 0) / 12);
  // The stretch undoes the change of pace, so that a chant stays in step.
  return { ...voice, rate: voice.rate * shift, stretch: voice.stretch * shift, ring: voice.ring * shift ** 2 };
}
