import type { ParamInfo, StudyDot } from "#types";

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const titleOf = ({ group, label }: ParamInfo) => `${group}: ${label}`;

/** What to write after a number. */
export const unitOf = ({ unit }: ParamInfo) => (["count", "0–1", "on/off", "dial"].includes(unit) ? "" : unit);

export const plural = (count: number, noun: string, nouns = `${noun}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? noun : nouns}`;

export const tenths = (seconds: number) => `${seconds.toFixed(1)} s`;

export const describe = ({ seed, bot, text }: StudyDot) => `Seed ${seed}${bot ? `, ${bot}` : ""}: ${text}`;
