// The overlay toggles double as a legend: each shows the sign that it draws.

import type { MarkerStatus, Overlays } from "#types";
import { CROUCH, THROW, TORCH, USE } from "../keys/player";
import { nameOf } from "../keys/table";
import type { Display } from "../state/display";
import { Icon, type IconName } from "./icon";
import { type KeyedOverlay, MapKey } from "./map-key";
import { STATUS_WORDS } from "./part";

type BarOverlay = Exclude<keyof Overlays, KeyedOverlay>;

const OVERLAYS: Record<BarOverlay, [label: string, icon: IconName, help: string]> = {
  cones: ["Sight", "cone", "Each machine's focus and widest cone in full light, coloured by alert"],
  view: ["View", "cone", "What counts as in the player's view, where she may never relocate"],
  sounds: ["Sounds", "sound", "A ripple for each sound, the way that it took to a machine, and who is speaking"],
  evidence: ["Evidence", "evidence", "What she perceived or was told, lights that she is wrong about, and reports"],
  belief: ["Belief", "belief", "Where she thinks that the player may be now"],
  route: ["Route", "route", "The rest of her path, the trace of a relocation, and posts for an ambush or a search"],
  markers: [
    "Markers",
    "chosen",
    "Where she could relocate, and why not. Until she stalks, markers off her shortlist are dots",
  ],
  mesh: ["Mesh", "mesh", "The floor that a body can walk on"],
};

export const MARKER_ICONS: Record<MarkerStatus, IconName> = { chosen: "chosen", valid: "valid", rejected: "fail" };

export function OverlayToggles({
  display,
  markers,
  isStacked,
}: {
  display: Display;
  markers: boolean;
  isStacked: boolean;
}) {
  const offered = (Object.keys(OVERLAYS) as BarOverlay[]).filter((it) => markers || it !== "markers");
  return (
    <fieldset class="overlays" aria-label="Overlays">
      {offered.map((overlay) => {
        const [label, icon, help] = OVERLAYS[overlay];
        return (
          <button
            key={overlay}
            type="button"
            title={help}
            data-overlay={overlay}
            aria-pressed={display.overlays.value[overlay]}
            onClick={() => display.toggle(overlay)}
          >
            <Icon name={icon} />
            {label}
          </button>
        );
      })}
      <MapKey display={display} isStacked={isStacked} />
    </fieldset>
  );
}

export function Legend({ markers }: { markers: boolean }) {
  return (
    <ul class="legend" aria-label="Legend">
      {markers &&
        Object.entries(MARKER_ICONS).map(([status, icon]) => (
          <li key={status} data-status={status}>
            <Icon name={icon} /> {status === "chosen" ? "chosen marker" : STATUS_WORDS[status as MarkerStatus]}
          </li>
        ))}
      <li class="invitation">
        Press <kbd>W</kbd>
        <kbd>A</kbd>
        <kbd>S</kbd>
        <kbd>D</kbd> to take over the player
      </li>
    </ul>
  );
}

const KEYS = {
  WASD: "move",
  Mouse: "face",
  Shift: "run",
  [nameOf(CROUCH)]: "crouch",
  [nameOf(USE)]: "use",
  [nameOf(THROW)]: "throw",
  [nameOf(TORCH)]: "torch",
  "?": "all keys",
};

export function KeyHints() {
  return (
    <ul class="legend" aria-label="Keys">
      {Object.entries(KEYS).map(([key, action]) => (
        <li key={key}>
          <kbd>{key}</kbd> {action}
        </li>
      ))}
    </ul>
  );
}
