// A Custodian is "she". A BOB or the Pacifier is "it".

import type { MachineKind } from "#types";

const SHE = { she: "she", She: "She", her: "her", Her: "Her" };
const IT = { she: "it", She: "It", her: "its", Her: "Its" };

/** Each is named for the word that it stands in for. */
export type Pronouns = typeof SHE;

export function pronouns(kind: MachineKind | undefined): Pronouns {
  return kind === undefined || kind === "custodian" ? SHE : IT;
}
