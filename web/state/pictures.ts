// The pixels of traced pictures, in IndexedDB. A document holds only a picture's key and its place.

import { createStore, del, entries, get, set } from "idb-keyval";
import type { Picture } from "#types";
import { messageOf, tell } from "./notices";
import { documentStore, newId } from "./storage";

/** A version 1 save has its picture's place here too, under the level's id. */
interface Kept extends Partial<Omit<Picture, "image">> {
  image: Blob;
  /** When no save was first found to have it. */
  unusedSince?: number;
}

/** An undo in a tab that has stayed open may still bring a picture back. */
const KEPT_UNUSED_MS = 30 * 24 * 60 * 60 * 1000;

/** It opens at its first use. */
const store = createStore("custodian", "pictures");
/** So that a picture works until the tab closes, even where it cannot be stored. */
const inThisTab = new Map<string, Blob>();

/** Resolves to its key. */
export async function keepImage(image: Blob): Promise<string> {
  const key = newId();
  inThisTab.set(key, image);
  try {
    await set(key, { image } satisfies Kept, store);
  } catch (error) {
    tell({ tone: "warning", title: "This browser will not keep the picture", detail: messageOf(error) });
  }
  return key;
}

export async function imageOf(key: string): Promise<Blob | undefined> {
  return inThisTab.get(key) ?? (await unlessOff(() => get<Kept>(key, store)))?.image;
}

/** Those of version 1 saves, by the level's id. */
export async function firstPictures(): Promise<Record<string, Picture>> {
  const pictures: Record<string, Picture> = {};
  for (const [key, { at, width, shape, opacity }] of await all()) {
    if (at && width && shape && opacity) pictures[key] = { image: key, at, width, shape, opacity };
  }
  return pictures;
}

export async function dropUnusedImages(used: Set<string>): Promise<void> {
  for (const [key, { unusedSince, ...kept }] of await all()) {
    if (inThisTab.has(key)) continue;
    await unlessOff(async () => {
      if (used.has(key)) {
        if (unusedSince) await set(key, kept, store);
      } else if (!unusedSince) await set(key, { ...kept, unusedSince: Date.now() }, store);
      else if (Date.now() - unusedSince > KEPT_UNUSED_MS) await del(key, store);
    });
  }
}

/** A visitor who has saved nothing is spared the wait for a database. */
async function all(): Promise<[string, Kept][]> {
  const hasSaves = documentStore.keys().some((key) => /^custodian\.(level|bin)\./.test(key));
  return (hasSaves && (await unlessOff(() => entries<string, Kept>(store)))) || [];
}

/** Storage that is off throws at once; storage that is full, later. */
async function unlessOff<T>(use: () => Promise<T>): Promise<T | undefined> {
  try {
    return await use();
  } catch {
    return undefined;
  }
}
