// Studies in IndexedDB, so that results outlast a reload. Every function rejects if storage refuses.
//
// A study has one entry under `[id]`, and its records follow in lots under `[id, count, writer]`.
// Rust writes the text of both, with a version, and refuses what another version saved.

import { createStore, delMany, entries, keys, setMany } from "idb-keyval";

/** What the page knows of a study beside its question and its records. */
export interface Label {
  id: string;
  /** When it was asked, in milliseconds since 1970. */
  asked: number;
  /** A comparison's A and B. */
  names: string[];
}

export interface Entry extends Label {
  /** How long it has run, in seconds. */
  elapsed: number;
  /** It is a search for exploits. */
  searches?: boolean;
  /** From `Study.save` or `Search.save`. */
  saved: string;
}

export interface KeptStudy extends Entry {
  records: string[];
}

type Key = [id: string] | [id: string, count: number, writer: number];

/** It opens at its first use. */
const store = createStore("custodian-lab", "studies");
/** Two browser tabs may go on with the same study, and must not write over each other's records. */
const writer = Math.random();

/** `count` is how many records the study has with these, and keeps the lots in order. */
export async function keepStudy(entry: Entry, records: string[], count: number): Promise<void> {
  const writes: [Key, Entry | string[]][] = [[[entry.id], entry]];
  if (records.length > 0) writes.push([[entry.id, count, writer], records]);
  await setMany(writes, store);
}

export async function keptStudies(): Promise<KeptStudy[]> {
  const studies = new Map<string, KeptStudy>();
  // They come in the order of their keys, so each entry is ahead of its lots.
  for (const [[id], value] of await entries<Key, Entry | string[]>(store)) {
    if (Array.isArray(value)) studies.get(id)?.records.push(...value);
    else studies.set(id, { ...value, records: [] });
  }
  return [...studies.values()];
}

export async function forgetStudy(id: string): Promise<void> {
  const all = await keys<Key>(store);
  const its = all.filter((key) => key[0] === id);
  await delMany(its, store);
}
