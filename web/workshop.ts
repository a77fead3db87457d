// The second wasm module and the styles that go with it. A page that only plays never fetches them.

import init, { catchPanics } from "#workshop";

let loading: Promise<unknown> | undefined;

/** Await it before calling anything from `#workshop`. A failed fetch is tried again on the next call. */
export function loadWorkshop(): Promise<unknown> {
  loading ??= Promise.all([loadModule(), loadStyles()]).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** All that a worker needs. */
export function loadModule(): Promise<void> {
  return init({ module_or_path: "workshop.wasm" }).then(catchPanics);
}

function loadStyles(): Promise<unknown> {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error("workshop.css did not arrive"));
    const link = { rel: "stylesheet", href: "workshop.css", onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}
