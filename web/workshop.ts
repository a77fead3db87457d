// The second wasm module, which a page that only plays never fetches.

import init, { catchPanics } from "#workshop";

let loading: Promise<void> | undefined;

/** Await it before calling anything from `#workshop`. A failed fetch is tried again on the next call. */
export function loadWorkshop(): Promise<void> {
  loading ??= init({ module_or_path: "workshop.wasm" }).then(catchPanics, (error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
