// The editor's keys, and the clipboard.

import type { EditCommand, EditTool } from "#types";
import { ZOOM_STEP } from "../canvas/pointer";
import { belongsToControl, isInText } from "../keys/focus";
import { type Binding, handle, type KeyTable } from "../keys/table";
import type { Desk } from "./desk";
import { TOOLS } from "./tools";

const WAYS: [x: number, y: number][] = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const FINE_NUDGE = 0.05;
const PAN_PIXELS = 60;

const obey = (command: EditCommand) => (desk: Desk) => desk.obey(command);

function toolKey(tool: EditTool): Binding<Desk>[] {
  const { key, label } = TOOLS[tool];
  return key ? [[key, label, obey({ use: tool })]] : [];
}

export const KEYS: KeyTable<Desk>[] = [
  ["Tools", (Object.keys(TOOLS) as EditTool[]).flatMap(toolKey)],
  [
    "Editing",
    [
      ["[ ]", "Select the previous or next piece", (desk, next) => desk.obey({ select_next: next > 0 }), "repeats"],
      ["Ctrl+A", "Select all", obey("select_all")],
      ["← → ↑ ↓", "Nudge, finely with Shift; or else pan", move, "repeats"],
      ["Q E", "Turn, by a right angle with Shift", turn, "repeats"],
      ["Delete Backspace", "Delete", obey("delete")],
      ["Enter", "Finish the outline or route", obey("finish")],
      ["Escape", "Cancel", (desk) => desk.tracing.stop() || desk.obey("cancel")],
      ["Ctrl+C Ctrl+X Ctrl+V", "Copy, cut, paste"],
      ["Ctrl+D", "Duplicate", obey("duplicate")],
      ["Ctrl+Z", "Undo", (desk) => desk.undo(), "repeats"],
      ["Ctrl+Y Ctrl+Shift+Z", "Redo", ({ doc }) => doc.redo(), "repeats"],
    ],
  ],
  [
    "The board",
    [
      ["B", "Play the level", ({ modes }) => modes.go("play")],
      ["PageUp PageDown", "Show the storey above or below", (desk, down) => desk.climb(down === 0)],
      ["Space", "Held: drag to pan"],
      ["+ =", "Zoom in", ({ camera }) => camera.zoom(ZOOM_STEP), "repeats"],
      ["-", "Zoom out", ({ camera }) => camera.zoom(1 / ZOOM_STEP), "repeats"],
      ["0", "Fit to view", (desk) => desk.fit()],
    ],
  ],
];

export function watchKeys(desk: Desk): void {
  const isEditing = () => desk.modes.current.peek() === "edit";
  const isOurs = (event: Event) => isEditing() && !isInText(event);
  addEventListener("keydown", (event) => {
    if (isEditing() && !event.defaultPrevented && !belongsToControl(event)) handle(event, KEYS, desk);
  });
  const copy = (event: ClipboardEvent) => {
    const text = isOurs(event) && getSelection()?.isCollapsed !== false ? desk.copy() : undefined;
    if (text === undefined) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
    if (event.type === "cut") desk.obey("cut");
  };
  document.addEventListener("copy", copy);
  document.addEventListener("cut", copy);
  document.addEventListener("paste", (event) => {
    if (!isOurs(event) || !event.clipboardData) return;
    const image = [...event.clipboardData.files].find((file) => file.type.startsWith("image/"));
    if (image) desk.trace({ image });
    else desk.obey({ paste: event.clipboardData.getData("text/plain") });
  });
}

/** The selection, or with none the view. */
function move(desk: Desk, which: number, fine: boolean): void {
  const [[x, y] = [0, 0], step] = [WAYS[which], fine ? FINE_NUDGE : desk.marks.peek().grid];
  if (desk.selected.peek() === 0) desk.camera.pan([-x * PAN_PIXELS, -y * PAN_PIXELS]);
  else desk.obey({ nudge: [x * step, y * step] });
}

function turn(desk: Desk, clockwise: number, square: boolean): void {
  desk.obey({ turn: (clockwise ? 1 : -1) * (square ? 90 : 15) });
}
