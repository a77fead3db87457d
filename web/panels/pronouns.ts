// A Custodian is "she". A BOB or the Pacifier is "it".

import type { MachineKind } from "#types";

const SHE = { she: "she", She: "She", her: "her", Her: "Her" };
const IT = { she: "it", She: "It", her: "its", Her: "Its" };

/** Each is named for the word that it stands in for. */
export type Pronouns = typeof SHE;

export function pronouns(kind: MachineKind | undefined): Pronouns {
  return kind === undefined || kind === "custodian" ? SHE : IT;
}

/** "Her" as an object: before the end of a clause, or before one of these words. */
const HER_AS_OBJECT = /\bher\b(?! (?!(?:when|up|makes|less|in)\b))/g;

/** A slider's label or help, which is written of a Custodian, for a machine that is not one. */
export function asIt(text: string): string {
  return text
    .replace(/\bherself\b/g, "itself")
    .replace(HER_AS_OBJECT, "it")
    .replace(/\b(she|her)\b/gi, (word) => IT[word as keyof Pronouns]);
}
