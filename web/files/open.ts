// Files that are picked or dropped: levels, scenarios, other tools' maps, and pictures to trace.

import { Dropped, largestFile } from "#wasm";
import { askAboutMap, takesAny } from "../import";
import type { Merged } from "../import/again";
import type { OpenDocument } from "../state/document";
import type { Library } from "../state/library";
import type { Modes, Traced } from "../state/modes";
import { type Notice, notice, refusalOf, tell } from "../state/notices";
import type { Run } from "../state/run";

export interface OpenParts {
  run: Run;
  doc: OpenDocument;
  library: Library;
  modes: Modes;
}

/** A file, and enough of its text to tell what it is. */
interface Sniffed {
  file: File;
  text: string;
}

const OUR_TEXT = /"custodian-(level|scenario|tuning)"/i;
const SCENARIO_TEXT = /"custodian-scenario"/i;
const SNIFFED_BYTES = 1 << 20;
const WHAT_OPENS =
  "A level, a scenario, a glTF grey box, or a Tiled, LDtk or Universal VTT map opens here. A picture to trace is a PNG, JPEG, WebP or SVG file.";

const PICTURES_LEFT_OUT: Notice = {
  tone: "note",
  title: "The map's pictures were left out",
  detail: "To trace one, drop it by itself.",
};

/** Each file is opened, or else named with the reason. */
export async function openFiles(parts: OpenParts, dropped: File[] | Promise<File[]>): Promise<void> {
  const opened: string[] = [];
  const refusals: string[] = [];
  try {
    const all = await dropped;
    const pictures = all.filter((file) => file.type.startsWith("image/"));
    const sniffed = await Promise.all(all.filter((file) => !pictures.includes(file)).map(sniff));
    const strangers = sniffed.filter(({ text }) => !OUR_TEXT.test(text)).map(({ file }) => file);
    const hasMap = await takesAny(strangers);
    const ours = sniffed.filter((it) => (hasMap ? !strangers.includes(it.file) : mayBeOurs(it)));
    await openOurs(parts.library, ours, opened, refusals);
    if (hasMap) {
      // They are most often its tile sets.
      if ((await importMap(parts, strangers)) && pictures.length > 0) tell(PICTURES_LEFT_OUT);
      return report(opened, refusals);
    }
    for (const { file } of sniffed.filter((it) => !ours.includes(it))) refusals.push(`${file.name}: ${WHAT_OPENS}`);
    const [picture, ...others] = pictures;
    for (const { name } of others) refusals.push(`${name}: a level has one picture to trace.`);
    // Or it would land on whichever level was open before.
    if (picture && ours.length > 0 && opened.length === 0) refusals.push(`${picture.name}: its level did not open.`);
    else if (picture) await trace(parts.modes, { image: picture });
  } catch (error) {
    refusals.push(refusalOf(error));
  }
  report(opened, refusals);
}

function report(opened: string[], refusals: string[]): void {
  const list = new Intl.ListFormat("en").format(opened);
  if (refusals.length > 0) {
    const title = opened.length > 0 ? `${list} opened, but not every file did` : "That file could not be opened";
    tell({ tone: "error", title, detail: refusals.join("\n") });
  } else if (opened.length > 1) {
    const warnings = notice.peek()?.tone === "warning" ? `\n${notice.peek()?.detail}` : "";
    const detail = `${list} are in the list of levels. The last is open.${warnings}`;
    tell({ tone: "note", title: `${opened.length} levels were added`, detail });
  }
}

/** Without its zero bytes, UTF-16 reads like UTF-8. */
async function sniff(file: File): Promise<Sniffed> {
  return { file, text: (await file.slice(0, SNIFFED_BYTES).text()).replaceAll("\0", "") };
}

/** A level with a fault may not say what it is. The loader has the better words for that. */
function mayBeOurs({ file, text }: Sniffed): boolean {
  return OUR_TEXT.test(text) || /\.jsonc?$/i.test(file.name) || text.trimStart().startsWith("{");
}

/** A level that a scenario among them names is opened as part of that scenario. */
async function openOurs(library: Library, all: Sniffed[], opened: string[], refusals: string[]): Promise<void> {
  const scenarios = all.filter(({ text }) => SCENARIO_TEXT.test(text));
  const isNamed = ({ file }: Sniffed) => {
    const name = file.name.split("/").at(-1);
    return scenarios.some(({ text }) => text.includes(`"${name}"`) || text.includes(`/${name}"`));
  };
  const files = new Dropped();
  const readable: Sniffed[] = [];
  for (const it of all) {
    try {
      // One byte past the limit is enough to refuse it.
      files.add(it.file.name, new Uint8Array(await it.file.slice(0, largestFile() + 1).arrayBuffer()));
      readable.push(it);
    } catch (error) {
      refusals.push(refusalOf(error));
    }
  }
  for (const it of readable.filter((it) => scenarios.includes(it) || !isNamed(it))) {
    try {
      library.addFile(files, it.file.name, !scenarios.includes(it));
      opened.push(it.file.name);
    } catch (error) {
      refusals.push(refusalOf(error));
    }
  }
  files.free();
}

/** False if the designer cancels. */
async function importMap(parts: OpenParts, files: File[]): Promise<boolean> {
  const { run, doc, library, modes } = parts;
  run.pause();
  const imported = await askAboutMap(files, doc);
  if (!imported) return false;
  if (imported.merged) {
    await importAgain(parts, imported.merged, imported.picture);
    return true;
  }
  library.addLevel(imported.name, imported.level);
  if (imported.picture) await trace(modes, imported.picture);
  else modes.go("edit");
  return true;
}

/** One step to undo. The level's pictures move with the plan, and the map may bring one of its own. */
async function importAgain({ run, doc, modes }: OpenParts, { scenario, shift }: Merged, own?: Traced): Promise<void> {
  modes.go("edit");
  run.change((sandbox) => sandbox.takeMap(scenario));
  const { pictures } = doc.status.peek();
  const isTurned = shift.turn !== 0 || shift.is_mirrored;
  for (const picture of isTurned ? [] : pictures) {
    const moved = (axis: 0 | 1) => picture.at[axis] * shift.scale + shift.offset[axis];
    const width = picture.width * shift.scale;
    run.change((sandbox) => sandbox.setPicture({ ...picture, at: [moved(0), moved(1)], width }));
  }
  if (own) await modes.editor()?.trace(own);
  doc.endStep();
  const undo = { label: "Undo", run: () => doc.undo() };
  const isPictureLeft = isTurned && pictures.length > (own ? 1 : 0);
  const detail = isPictureLeft ? "A traced picture cannot be turned with the building, so it stays as it was." : "";
  tell({ tone: "good", title: "The map was imported again", detail, actions: [undo] });
}

async function trace(modes: Modes, picture: Traced): Promise<void> {
  modes.go("edit");
  await modes.editor()?.trace(picture);
}
