import { render } from "preact";
import { Importer } from "#wasm";
import { ImportDialog } from "./dialog";
import { Draft, type Imported } from "./draft";

export type { Imported };

/** Whether any is a map, or a map's companion. */
export async function takesAny(files: File[]): Promise<boolean> {
  for (const file of files) if (Importer.takes(new Uint8Array(await file.arrayBuffer()))) return true;
  return false;
}

/** Asks how to read a map and its companion files. Null if the user cancels. */
export async function askAboutMap(files: File[]): Promise<Imported | null> {
  const draft = new Draft();
  const host = document.body.appendChild(document.createElement("div"));
  try {
    return await new Promise((done) => {
      render(<ImportDialog draft={draft} onClose={done} />, host);
      void draft.add(files);
    });
  } finally {
    render(null, host);
    host.remove();
    draft.close();
  }
}
