// The bars above and below the board.

import { ZOOM_STEP } from "../canvas/pointer";
import { Icon, Tool } from "../panels/icon";
import type { Probe } from "../state/probe";
import type { Desk } from "./desk";
import { ShownStorey } from "./storey-list";
import { TOOLS } from "./tools";

const GRIDS = [0.05, 0.1, 0.25, 0.5, 1, 2];
const RESHAPE =
  "Drag a corner or a wall to reshape; double-click to add or remove a corner. Ctrl leaves neighbours and contents; Alt does not snap.";

const ENDS =
  "Drag either end; a diamond is one on another storey. Each end belongs on a floor, half a metre from the walls.";

export function EditBar({ desk, probe }: { desk: Desk; probe: Probe }) {
  const { undo, redo } = desk.doc.status.value;
  const none = desk.selected.value === 0;
  return (
    <div class="bar edit-bar">
      <div class="line">
        <Tool icon="undo" label="Undo" shortcut="Ctrl+Z" disabled={!undo} onClick={() => desk.undo()} />
        <Tool icon="redo" label="Redo" shortcut="Ctrl+Y" disabled={!redo} onClick={() => desk.doc.redo()} />
        <Tool
          icon="turn"
          label="Turn a quarter"
          shortcut="Shift+E; Q and E turn by 15°"
          disabled={none || desk.properties.value.sentence !== null}
          onClick={() => desk.obey({ turn: 90 })}
        />
        <Tool icon="copy" label="Duplicate" shortcut="Ctrl+D" disabled={none} onClick={() => desk.obey("duplicate")} />
        <Tool icon="bin" label="Delete" shortcut="Delete" disabled={none} onClick={() => desk.obey("delete")} />
        <GridPicker desk={desk} />
      </div>
      <ShownStorey desk={desk} />
      <MarkerButtons desk={desk} probe={probe} />
    </div>
  );
}

function GridPicker({ desk }: { desk: Desk }) {
  return (
    <label class="line">
      Grid
      <select value={desk.grid.value} onChange={(event) => desk.obey({ grid: Number(event.currentTarget.value) })}>
        {GRIDS.map((size) => (
          <option key={size} value={size}>
            {size} m
          </option>
        ))}
      </select>
    </label>
  );
}

function MarkerButtons({ desk, probe }: { desk: Desk; probe: Probe }) {
  const playAnd = (then: "start" | "showCoverage") => {
    desk.modes.go("play");
    if (desk.modes.current.peek() === "play") probe[then]();
  };
  return (
    <div class="line">
      <button
        type="button"
        class="button"
        title="Add door, corner, alcove and sightline markers from the geometry"
        onClick={() => desk.obey("suggest_markers")}
      >
        <Icon name="chosen" />
        Suggest markers
      </button>
      <button
        type="button"
        class="button"
        title="Drag the player and her about, and watch every gate"
        onClick={() => playAnd("start")}
      >
        Probe
      </button>
      <button
        type="button"
        class="button"
        title="How many markers would pass, wherever the player stands"
        onClick={() => playAnd("showCoverage")}
      >
        Coverage
      </button>
    </div>
  );
}

export function StatusBar({ desk }: { desk: Desk }) {
  const { camera, tracing, news } = desk;
  const hint = desk.marks.value.picking?.hint ?? tracing.hint.value ?? gripHint(desk) ?? TOOLS[desk.tool.value].hint;
  return (
    <div class="bar status-bar">
      <p role="status" data-refused={news.value?.refused}>
        {news.value?.text ?? hint}
      </p>
      <div class="camera">
        <Saved desk={desk} />
        <Tool icon="minus" label="Zoom out" shortcut="−" onClick={() => camera.zoom(1 / ZOOM_STEP)} />
        <Tool icon="plus" label="Zoom in" shortcut="+" onClick={() => camera.zoom(ZOOM_STEP)} />
        <Tool icon="fit" label="Fit to view" shortcut="0" onClick={() => desk.fit()} />
      </div>
    </div>
  );
}

function gripHint(desk: Desk): string | undefined {
  const { grips, selection } = desk.marks.value;
  if (!grips.some(([kind]) => kind === "corner" || kind === "far")) return undefined;
  return desk.pieces.value.get(selection[0] ?? -1)?.list === "connectors" ? ENDS : RESHAPE;
}

function Saved({ desk }: { desk: Desk }) {
  const { saving, visits } = desk.doc.status.value;
  if (saving === "untouched" || visits.length > 0) return null;
  const isSaved = saving === "saved";
  return (
    <span class="saved" data-refused={!isSaved}>
      <Icon name={isSaved ? "pass" : "fail"} />
      {isSaved ? "Saved in this browser" : "Not saved"}
    </span>
  );
}
