// What outlasts a reload. A browser may refuse storage, and the page must work without it.

import type { BrowserStore } from "#wasm";

type Key = "inverted" | "muted" | "sensitivity" | "tab" | "toured" | "volume";

/** Only `tab` is each tab's own. */
const storeOf = (key: Key) => (key === "tab" ? sessionStorage : localStorage);

export function recall(key: Key): string | undefined {
  return unlessOff(() => storeOf(key).getItem(`custodian.${key}`) ?? undefined);
}

export function remember(key: Key, value: string): void {
  unlessOff(() => storeOf(key).setItem(`custodian.${key}`, value));
}

/** Where the documents are kept. What goes under which key is decided in Rust. */
export const documentStore: BrowserStore = {
  get: (key) => unlessOff(() => localStorage.getItem(key) ?? undefined),
  set(key, text) {
    try {
      localStorage.setItem(key, text);
      return undefined;
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "off";
    }
  },
  remove: (key) => unlessOff(() => localStorage.removeItem(key)),
  keys: () => unlessOff(() => Object.keys(localStorage)) ?? [],
  now: () => Date.now(),
  newId,
};

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

function unlessOff<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
