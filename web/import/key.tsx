// The key under the import preview: one example of each kind of piece that the level has.

import type { Drawn, PieceList } from "#types";
import type { Point } from "../canvas/pointer";
import { FloorPlan } from "../floor-plan/floor-plan";

const NAMES: Partial<Record<PieceList, string>> = {
  routes: "Route",
  markers: "Marker",
  wake_points: "Wake point",
  stations: "Station",
  lockers: "Locker",
  items: "Item",
  exits: "Exit",
  props: "Prop",
  player: "Player",
};

/** The names of the pieces that go by their kind: openings, connectors and machines. */
const KINDS: Record<string, string> = {
  door: "Door",
  archway: "Archway",
  window: "Window",
  stairs: "Stairs",
  ladder: "Ladder",
  vent: "Vent",
  custodian: "Custodian",
  bob: "BOB",
  pacifier: "Pacifier",
};

/** An example is drawn in a box of 1.5 by 1.2 m. */
const SCALE = 17;
const ACROSS: Point[] = [
  [-0.6, 0],
  [0.6, 0],
];

export function PlanKey({ pieces }: { pieces: Drawn[] }) {
  const examples = new Map(pieces.map((piece) => [nameOf(piece), piece]));
  return (
    <ul class="import-key" aria-label="Key">
      {[...examples].map(
        ([name, piece]) =>
          name && (
            <li key={name} class="line">
              <svg viewBox="-.75 -.6 1.5 1.2" width={1.5 * SCALE} height={1.2 * SCALE} aria-hidden="true">
                <FloorPlan pieces={[centred(piece)]} scale={SCALE} />
              </svg>
              {name}
            </li>
          ),
      )}
    </ul>
  );
}

/** Rooms, walls and obstacles need none. */
function nameOf({ list, kind, style }: Drawn): string | undefined {
  if (kind === "door" && style === "locked") return "Locked door";
  if (kind === "door" && style === "open") return "Open door";
  if (kind === "switch") return "Switch";
  return ["openings", "connectors", "machines"].includes(list) ? KINDS[kind ?? ""] : NAMES[list];
}

function centred(piece: Drawn): Drawn {
  return {
    ...piece,
    points: piece.points.length > 1 && piece.list !== "connectors" ? ACROSS : [[0, 0]],
    faces: [0, 0],
    elsewhere: [],
    facing: 0,
    pauses: [],
    note: "",
  };
}
