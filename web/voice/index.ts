// Speech and stings. It is told what to play and where, and tells the simulation nothing.

export { DEFAULT_DAMAGE } from "./damage";
export type { Line } from "./line";
export type { Place } from "./mixer";
export { type RenderedLine, renderLine, renderLines, renderSting } from "./render";
export { createSound, DEFAULT_VOLUME, type LineId, type Sound, type SoundOptions } from "./sound";
export type { StingKind } from "./stings";
export { VOICES, type VoiceName } from "./voices";
