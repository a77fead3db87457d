// The editor's keys, and the clipboard.

import type { EditCommand, EditTool } from "#types";
import { ZOOM_STEP } from "../keyboard";
import type { Desk } from "./desk";
import { TOOLS } from "./tools";

type Action = EditCommand | ((desk: Desk) => void);

const ARROWS: Record<string, [number, number]> = {
  arrowleft: [-1, 0],
  arrowright: [1, 0],
  arrowup: [0, -1],
  arrowdown: [0, 1],
};
const FINE_NUDGE = 0.05;
const PAN_PIXELS = 60;

const PLAIN: Record<string, Action> = {
  delete: "delete",
  backspace: "delete",
  enter: "finish",
  "[": { select_next: false },
  "]": { select_next: true },
  b: ({ app }) => app.modes.go("play"),
  "+": ({ camera }) => camera.zoom(ZOOM_STEP),
  "=": ({ camera }) => camera.zoom(ZOOM_STEP),
  "-": ({ camera }) => camera.zoom(1 / ZOOM_STEP),
  "0": (desk) => desk.fit(),
  escape: (desk) => desk.tracing.stop() || desk.obey("cancel"),
};

const WITH_CONTROL: Record<string, Action> = { z: "undo", y: "redo", a: "select_all", d: "duplicate" };

export function watchKeys(desk: Desk): void {
  const isOurs = ({ target }: Event) =>
    desk.app.modes.current.peek() === "edit" &&
    !document.querySelector("dialog[open]") &&
    !(target instanceof Element && target.matches("input:not([type=range]), textarea"));
  addEventListener("keydown", (event) => {
    const action = isOurs(event) && !event.defaultPrevented && actionFor(event, desk);
    if (!action) return;
    event.preventDefault();
    if (typeof action === "function") action(desk);
    else desk.obey(action);
  });
  const copy = (event: ClipboardEvent) => {
    const text = isOurs(event) && getSelection()?.isCollapsed !== false ? desk.copy() : undefined;
    if (text === undefined) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
    if (event.type === "cut") desk.obey("delete");
  };
  document.addEventListener("copy", copy);
  document.addEventListener("cut", copy);
  document.addEventListener("paste", (event) => {
    if (!isOurs(event) || !event.clipboardData) return;
    const image = [...event.clipboardData.files].find((file) => file.type.startsWith("image/"));
    if (image) desk.tracing.place({ image });
    else desk.obey({ paste: event.clipboardData.getData("text/plain") });
  });
}

function actionFor(event: KeyboardEvent, desk: Desk): Action | undefined {
  const [key, { shiftKey, target }] = [event.key.toLowerCase(), event];
  if (event.ctrlKey || event.metaKey) return key === "z" && shiftKey ? "redo" : WITH_CONTROL[key];
  const on = (selector: string) => target instanceof Element && target.matches(selector);
  if (event.altKey || (key === "enter" && on("button, select, summary"))) return undefined;
  const arrow = ARROWS[key];
  if (arrow) return on("select, input") ? undefined : move(arrow, shiftKey, desk);
  if (key === "q" || key === "e") return { turn: (key === "e" ? 1 : -1) * (shiftKey ? 90 : 15) };
  const tool = (Object.keys(TOOLS) as EditTool[]).find((it) => TOOLS[it].key?.toLowerCase() === key);
  return tool ? { use: tool } : PLAIN[key];
}

/** The selection, or with none the view. */
function move([x, y]: [number, number], fine: boolean, desk: Desk): Action {
  if (desk.selected.peek() === 0) return ({ camera }) => camera.pan([-x * PAN_PIXELS, -y * PAN_PIXELS]);
  const step = fine ? FINE_NUDGE : desk.marks.peek().grid;
  return { nudge: [x * step, y * step] };
}
