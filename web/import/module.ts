// The importers' wasm module. Most visits import nothing, so it is no part of the first load.

import init, { catchPanics } from "#wasm-import";
import { fetchFile } from "../site";
import { dismiss, messageOf, type Notice, notice, tell } from "../state/notices";

const FETCHING: Notice = { tone: "note", title: "Fetching the importers", detail: "Your file opens when they arrive." };
/** A shorter wait needs no notice. */
const PATIENCE_MS = 1000;

let started: Promise<void> | undefined;

/** Await it before calling anything from `#wasm-import`. After a failure, the next call tries again. */
export function startImporters(): Promise<void> {
  started ??= start().catch((error) => {
    started = undefined;
    throw new Error(`The importers could not be loaded (${messageOf(error)}). Check the connection, and try again.`);
  });
  return started;
}

async function start(): Promise<void> {
  const timer = setTimeout(() => tell(FETCHING), PATIENCE_MS);
  try {
    const response = await fetchFile("import.wasm");
    await init({ module_or_path: await response.arrayBuffer() });
    catchPanics();
  } finally {
    clearTimeout(timer);
    if (notice.peek() === FETCHING) dismiss();
  }
}
