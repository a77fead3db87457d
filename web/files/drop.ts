// The ways to ask for work on files: a drop anywhere, and the picker.

import { type OpenParts, openFiles } from "./open";

export function pickFiles(): void {
  document.querySelector<HTMLInputElement>("input[data-open]")?.click();
}

export function watchForFiles(parts: OpenParts): void {
  // A dialog that takes files of its own has prevented the default by now.
  const isOurs = (event: DragEvent) => !event.defaultPrevented && event.dataTransfer?.types.includes("Files");
  const show = (dropping: boolean) => document.body.toggleAttribute("data-dropping", dropping);
  addEventListener("dragover", (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    show(true);
  });
  addEventListener("dragleave", (event) => event.relatedTarget === null && show(false));
  addEventListener("drop", (event) => {
    show(false);
    if (!isOurs(event) || !event.dataTransfer) return;
    event.preventDefault();
    if (document.querySelector("dialog[open]")) return;
    void openFiles(parts, filesOf(event.dataTransfer));
  });
}

/** More than any map has. A drop of a whole disk is refused before it has all been listed. */
const MOST_FILES = 2000;

/** With all that is in any folder, each named by its path. Call it during the event, after which a drop is emptied. */
export async function filesOf(drop: DataTransfer): Promise<File[]> {
  const entries = [...drop.items].map((item) => item.webkitGetAsEntry());
  if (!entries.some((entry) => entry?.isDirectory)) return [...drop.files];
  const files: File[] = [];
  for (const entry of entries) {
    if (entries.length > MOST_FILES) throw new Error(`that folder holds more than ${MOST_FILES} files`);
    if (entry?.isDirectory) entries.push(...(await contents(entry as FileSystemDirectoryEntry)));
    else if (entry && !entry.name.startsWith(".")) {
      const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
      files.push(new File([file], entry.fullPath.replace(/^\//, ""), { type: file.type }));
    }
  }
  return files;
}

/** A browser lists a folder some at a time, and ends with none. */
async function contents(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const all: FileSystemEntry[] = [];
  while (!folder.name.startsWith(".") && all.length <= MOST_FILES) {
    const some = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (some.length === 0) break;
    all.push(...some);
  }
  return all;
}
