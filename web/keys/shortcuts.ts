// The page's own keys. The editor has more, in `editor/keys.ts`.

import { ZOOM_STEP } from "../canvas/pointer";
import { pickFiles } from "../files/drop";
import type { Parts } from "../state/app";
import { flip } from "../state/display";
import type { Mode } from "../state/modes";
import { enterTypedValue } from "./focus";
import type { KeyTable } from "./table";

export type KeyParts = Parts<
  | "run"
  | "doc"
  | "modes"
  | "display"
  | "timeline"
  | "why"
  | "probe"
  | "plan"
  | "head"
  | "storeys"
  | "tuning"
  | "lines"
  | "help"
  | "sharing"
  | "ending"
>;

const RUN: KeyTable<KeyParts> = [
  "The run",
  [
    ["Space", "Pause, or play", ({ run }) => run.togglePause()],
    [", .", "Step one tick back, or on", ({ run }, on) => run.step(on ? 1 : -1), "repeats"],
    [
      "[ ]",
      "Go to the previous or next event, and ask why",
      ({ why, timeline }, next) => why.visitNeighbour(timeline.topics.peek(), next > 0),
      "repeats",
    ],
    ["1 2 3 4 5 6 7 8 9", "Select that machine", ({ run }, place) => run.selectListed(place)],
    ["M", "Select the next machine", ({ run }) => run.selectNext()],
    ["P", "Start or drop a probe", ({ probe }) => probe.toggle()],
    ["X", "Faults", ({ display }) => flip(display.faultsShown)],
    ["L", "Lines", ({ lines }) => lines.show()],
    ["B", "Edit the level", ({ modes }) => modes.go("edit")],
  ],
];

const PLAN: KeyTable<KeyParts> = [
  "The plan",
  [
    ["V", "Player's eyes", ({ display }) => display.toggleEyes()],
    ["I", "First person", ({ display }) => display.stepIn(false)],
    ["O", "First person, as an inset", ({ display }) => display.stepIn(true)],
    ["H", "Her side of this moment, or the player's", ({ display }) => display.changeSides()],
    ["+ =", "Zoom in", ({ plan }) => plan.zoom(ZOOM_STEP), "repeats"],
    ["-", "Zoom out", ({ plan }) => plan.zoom(1 / ZOOM_STEP), "repeats"],
    ["0", "Fit to view", ({ plan }) => plan.fit()],
  ],
];

const STOREYS: KeyTable<KeyParts> = [
  "Storeys",
  [
    [
      "PageUp PageDown",
      "Show the storey above or below, and stay there",
      ({ storeys }, down) => storeys.climb(down === 0),
    ],
    ["G", "Follow again; then the player and the machine in turn", ({ storeys }) => storeys.followNext()],
  ],
];

const TUNING: KeyTable<KeyParts> = [
  "Tuning",
  [
    ["Z Ctrl+Z", "Undo", ({ doc }) => doc.undo(), "repeats"],
    ["Y Ctrl+Y Ctrl+Shift+Z", "Redo", ({ doc }) => doc.redo(), "repeats"],
  ],
];

function afterTyping(act: (parts: KeyParts) => void): (parts: KeyParts) => void {
  return (parts) => {
    enterTypedValue();
    act(parts);
  };
}

/** These work even while text is being typed. */
export const FILES: KeyTable<KeyParts> = [
  "Files",
  [
    ["Ctrl+O", "Open a file", afterTyping(pickFiles)],
    ["Ctrl+S", "Download the level", afterTyping(({ sharing }) => sharing.downloadLevel())],
  ],
];

export const HELP: KeyTable<KeyParts> = [
  "Help",
  [
    ["?", "List the keys", ({ help }) => help.show("keys")],
    ["Escape", "Close a message, card, menu, dialog or the tour"],
  ],
];

/** With one storey, Page Up and Page Down are left to scroll the panels. */
export function shortcuts(mode: Mode, hasStoreys: boolean): KeyTable<KeyParts>[] {
  return { play: [RUN, PLAN, ...(hasStoreys ? [STOREYS] : []), TUNING], edit: [], lab: [TUNING] }[mode];
}
