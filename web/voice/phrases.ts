// Turns whatever a designer typed into short phrases that the engine can read.

/** The engine takes one phrase at a time, so this bounds how long it can keep other lines waiting. */
const LONGEST_PHRASE = 100;
const PHRASE = new RegExp(`\\S.{0,${LONGEST_PHRASE - 1}}(?= |$)|\\S{${LONGEST_PHRASE}}`, "g");

const REPLACEMENTS: [RegExp, string][] = [
  [/\p{M}/gu, ""],
  [/[‘’]/g, "'"],
  [/[–—]|--+/g, ", "],
  [/ß/g, "ss"],
  [/æ/gi, "ae"],
  [/[øœ]/gi, "o"],
  [/£(\d+(?:[.,]\d+)*)/g, "$1 pounds"],
  [/€(\d+(?:[.,]\d+)*)/g, "$1 euros"],
  [/°/g, " degrees "],
  [/&/g, " and "],
  [/\+/g, " plus "],
  [/=/g, " equals "],
  [/@/g, " at "],
  [/#(?=\d)/g, " number "],
  // The engine reads bytes, and has sounds for English only.
  [/[^a-z\d.,:;!?'%$-]+/gi, " "],
];

export function phrases(text: string): string[] {
  const plain = REPLACEMENTS.reduce((rest, [from, to]) => rest.replace(from, to), text.normalize("NFKD"));
  return plain
    .split(/(?<=[.!?])(?<!\b(?:dr|mrs?|ms|st|[a-z])\.) /i)
    .flatMap((sentence) => sentence.trim().match(PHRASE) ?? [])
    .filter((phrase) => /[a-z\d]/i.test(phrase));
}
