// How each piece of a level is drawn on the board, in metres.

import type { ComponentChildren, VNode } from "preact";
import type { Drawn, EditTool, PieceList } from "#types";
import type { Point } from "../canvas/pointer";
import type { Desk } from "./desk";
import { TOOLS } from "./tools";

/** Those over the floor, from the lowest. The rest lie over all of these. */
const LAYERS: PieceList[] = ["obstacles", "routes", "walls", "openings"];

/** A point wears the picture of the tool that makes it. */
const GLYPHS: Partial<Record<PieceList, EditTool>> = {
  markers: "marker",
  wake_points: "wake_point",
  stations: "station",
  items: "item",
  exits: "exit",
  props: "prop",
  player: "player",
};

/** Preact skips a node that it has seen, so a drag redraws only what it moves. */
const nodes = new WeakMap<Drawn, VNode>();

export function Pieces({ desk, floor }: { desk: Desk; floor: boolean }) {
  const layer = ({ list }: Drawn) => (LAYERS.includes(list) ? LAYERS.indexOf(list) : LAYERS.length);
  const pieces = [...desk.pieces.value.values()].filter(({ list }) => (list === "rooms") === floor);
  // A room within a room lies over it.
  return <>{pieces.sort((a, b) => layer(a) - layer(b) || (floor ? width(b) - width(a) : 0)).map(node)}</>;
}

function node(piece: Drawn): VNode {
  const { key, list, kind, style } = piece;
  const made = nodes.get(piece) ?? (
    <g key={key} data-list={list} data-kind={kind} data-style={style}>
      {shape(piece)}
    </g>
  );
  nodes.set(piece, made);
  return made;
}

function shape(piece: Drawn): ComponentChildren {
  const points = piece.points.join(" ");
  switch (piece.list) {
    case "rooms":
      return <polygon points={points} style={{ "--light": piece.light }} />;
    case "obstacles":
      return <polygon points={points} />;
    case "walls":
      return <polyline points={points} />;
    case "routes":
      return <RouteLine points={piece.points} pauses={piece.pauses} closed />;
    case "openings":
      return <Opening piece={piece} />;
    default:
      return <Glyph piece={piece} />;
  }
}

function Opening({ piece: { points, kind, style } }: { piece: Drawn }) {
  const [[x0, y0] = [0, 0], [x1, y1] = [0, 0]] = points;
  const [length, degrees] = [Math.hypot(x1 - x0, y1 - y0), (Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI];
  const isOpen = kind === "door" && style === "open";
  return (
    <g transform={`translate(${x0} ${y0}) rotate(${degrees})`}>
      <path class="gap" d={`M0 0H${length}`} />
      <path class="leaf" d={isOpen ? `M0 0V${length / 2}M${length} 0v${length / 2}` : `M0 0H${length}`} />
      <path class="jambs" d={`M0-.2v.4M${length}-.2v.4`} />
      {style === "locked" && kind === "door" && <path class="lock" d={`M${length / 2 - 0.25}-.25l.5.5m0-.5-.5.5`} />}
    </g>
  );
}

function Glyph({ piece: { list, kind, points, facing } }: { piece: Drawn }) {
  const [x, y] = points[0] ?? [0, 0];
  const placed = `translate(${x} ${y}) rotate(${list === "wake_points" ? 0 : (facing ?? 0)})`;
  if (list === "lockers") return <path transform={placed} d="M-.4-.4h.8v.8h-.8zM.26-.28v.56" />;
  const tool = GLYPHS[list] ?? (kind === "bob" || kind === "pacifier" ? kind : "custodian");
  return (
    <g transform={placed}>
      <path class="glyph" d={TOOLS[tool].icon} />
    </g>
  );
}

export function RouteLine({ points, pauses, closed }: { points: Point[]; pauses: number[]; closed?: boolean }) {
  return (
    <>
      <path class="round" d={`M${points.join("L")}${closed ? "z" : ""}`} />
      {points.map((at, i) => (
        <Pinned key={i} at={at}>
          <circle class="stop" r="2.5" />
          {(pauses[i] ?? 0) > 0 && <text y="-9">wait {pauses[i]} s</text>}
        </Pinned>
      ))}
    </>
  );
}

/** Its children are in pixels, round a point of the level. */
export function Pinned({ at: [x, y], children }: { at: Point; children: ComponentChildren }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <g class="pinned">{children}</g>
    </g>
  );
}

/** A name is shown only where it fits, upright or along a corridor. */
export function RoomNames({ desk }: { desk: Desk }) {
  const [rooms, scale] = [
    [...desk.pieces.value.values()].filter(({ list }) => list === "rooms"),
    desk.camera.scale.value,
  ];
  const name = (room: Drawn) => {
    const needed = (room.label.length * 5.8) / scale;
    const turn = needed <= width(room) ? 0 : needed <= width(room, 1) ? -90 : null;
    return (
      turn !== null && (
        <Pinned key={room.key} at={room.heart}>
          <text class="room-name" transform={`rotate(${turn})`}>
            {room.label}
          </text>
        </Pinned>
      )
    );
  };
  return <>{rooms.map(name)}</>;
}

function width({ points }: Drawn, axis: 0 | 1 = 0): number {
  const values = points.map((point) => point[axis]);
  return Math.max(...values) - Math.min(...values);
}
