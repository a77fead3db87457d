import { render } from "preact";
import { Importer } from "#wasm-import";
import type { OpenDocument } from "../state/document";
import { Again } from "./again";
import { ImportDialog } from "./dialog";
import { Draft, type Imported } from "./draft";
import { startImporters } from "./module";

export type { Imported };

/** Whether any is a map, or a map's companion. */
export async function takesAny(files: File[]): Promise<boolean> {
  if (files.length > 0) await startImporters();
  for (const file of files) if (Importer.takes(new Uint8Array(await file.arrayBuffer()))) return true;
  return false;
}

/** Asks how to read a map and its companion files. Null if the user cancels. */
export async function askAboutMap(files: File[], doc: OpenDocument): Promise<Imported | null> {
  await startImporters();
  const draft = new Draft();
  const host = document.body.appendChild(document.createElement("div"));
  try {
    return await new Promise((done) => {
      render(<ImportDialog draft={draft} again={new Again(draft, doc)} onClose={done} />, host);
      void draft.add(files);
    });
  } finally {
    render(null, host);
    host.remove();
    draft.close();
  }
}
