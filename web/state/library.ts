// Which level is open: choosing, adding, copying and deleting.

import { signal } from "@preact/signals";
import { Dropped, levels, type Sandbox } from "#wasm";
import type { OpenDocument } from "./document";
import { download, fileName } from "./download";
import { attempt, dismiss, tell, tellWarnings } from "./notices";
import type { Run } from "./run";

export class Library {
  readonly shipped = levels();
  readonly binShown = signal(false);

  constructor(
    private readonly run: Run,
    private readonly doc: OpenDocument,
  ) {
    addEventListener("storage", () => this.open((sandbox) => sandbox.lookAtStorage()));
    addEventListener("beforeunload", (event) => {
      const { saving } = doc.status.peek();
      if (saving === "full" || saving === "off") event.preventDefault();
    });
  }

  openShipped(name: string): void {
    dismiss();
    this.open((sandbox) => sandbox.openShipped(name));
  }

  openSaved(id: string): void {
    dismiss();
    this.open((sandbox) => sandbox.openSaved(id), id);
  }

  /** Throws if the file is refused. A level, unlike a scenario, is given the designer's lines. */
  addFile(files: Dropped, name: string, isLevel: boolean): void {
    dismiss();
    tellWarnings(this.run.change((sandbox) => sandbox.addFile(files, name, isLevel)));
  }

  addLevel(name: string, text: string): void {
    dismiss();
    const files = new Dropped();
    try {
      files.add(name, new TextEncoder().encode(text));
      this.run.change((sandbox) => sandbox.addFile(files, name, true));
    } finally {
      files.free();
    }
  }

  /** Saves what is on show as a new level. */
  duplicate(): void {
    const news = this.doc.visit.peek()
      ? { title: "It is now one of your levels", detail: "Every change is saved." }
      : { title: "You are now working on a copy", detail: "The original is in the list of levels." };
    tell({ tone: "good", ...news });
    this.run.change((sandbox) => sandbox.duplicate());
  }

  delete(): void {
    this.open((sandbox) => sandbox.delete());
  }

  restore(id: string): void {
    this.binShown.value = false;
    dismiss();
    this.open((sandbox) => sandbox.restore(id), id);
  }

  destroy(id: string): void {
    this.run.change((sandbox) => sandbox.destroy(id));
  }

  /** For a save that cannot be opened: a notice's action that hands it over all the same. */
  offerDownload(id: string) {
    const text = this.run.sandbox.savedText(id);
    const name = this.doc.entries.peek().find((entry) => entry.id === id)?.name ?? "";
    return text === undefined ? undefined : { label: "Download it", run: () => download(fileName(name), text) };
  }

  private open(how: (sandbox: Sandbox) => void, id?: string): void {
    const rescue = id === undefined ? undefined : this.offerDownload(id);
    attempt("That level could not be opened", () => this.run.change(how), rescue);
  }
}
