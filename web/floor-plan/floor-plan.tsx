// A level from above, in SVG. The editor, the import preview and the Lab all draw it with this.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Drawn, PieceList } from "#types";
import type { Point } from "../canvas/pointer";
import { boundsOf } from "./bounds";
import { drawPiece } from "./pieces";
import { Pinned } from "./pinned";

/** Those over the floor, from the lowest. The rest lie over all of these. */
const LAYERS: PieceList[] = ["obstacles", "connectors", "routes", "walls", "openings"];
/** A body is never drawn smaller than it is at this many pixels to the metre. */
const LEAST_GLYPH_SCALE = 17;
const MOST_GLYPH_GROWTH = 3;
/** Any smaller, and notes would hide the pieces that they are for. */
const LEAST_NOTE_SCALE = 10;
/** Of a room's name, in pixels. */
const LETTER_WIDTH = 5.8;
const LINE_HEIGHT = 12;

/** All that it is given to draw is in metres. */
export interface FloorPlanProps {
  /** Give the same array for as long as they are the same, and they are not drawn again. */
  pieces: Drawn[];
  /** Pixels to the metre. Lines and words keep their size on the screen by it. */
  scale: number;
  /** The pieces of another storey, whose walls show faintly. */
  ghost?: Drawn[];
  /** A picture that lies under the level. The floor lets it show through. */
  picture?: ComponentChildren;
  /** What lies on the floor, under all that stands on it. */
  onFloor?: ComponentChildren;
  /** What lies over everything. */
  children?: ComponentChildren;
}

export function FloorPlan({ pieces, scale, ghost, picture, onFloor, children }: FloorPlanProps) {
  const rooms = useMemo(() => roomsOf(pieces), [pieces]);
  const floor = useMemo(() => <g class="pieces">{rooms.map(drawPiece)}</g>, [rooms]);
  const standing = useMemo(() => <g class="pieces">{standingOf(pieces).map(drawPiece)}</g>, [pieces]);
  const names = useMemo(() => <g class="pieces">{rooms.map((room) => drawName(room, scale))}</g>, [rooms, scale]);
  const ghosted = useMemo(() => ghost && <path class="ghost" d={ghost.map(wallsOf).join("")} />, [ghost]);
  const noted = useMemo(() => pieces.filter(({ note }) => note), [pieces]);
  const glyphGrowth = Math.max(1, Math.min(LEAST_GLYPH_SCALE / scale, MOST_GLYPH_GROWTH));
  return (
    <g
      class="floor-plan"
      style={{ "--pixel": 1 / scale, "--glyph": glyphGrowth }}
      data-pictured={Boolean(picture)}
      data-small={scale < LEAST_NOTE_SCALE}
    >
      {picture}
      {floor}
      {ghosted}
      {onFloor}
      {standing}
      {names}
      {scale >= LEAST_NOTE_SCALE && noted.map(drawNote)}
      {children}
    </g>
  );
}

function wallsOf({ list, points }: Drawn): string {
  if (list === "rooms") return `M${points.join("L")}z`;
  return list === "walls" ? `M${points.join("L")}` : "";
}

/** The widest first, so that a room within a room lies over it. */
function roomsOf(pieces: Drawn[]): Drawn[] {
  const width = (room: Drawn) => boundsOf(room.points).width;
  return pieces.filter(({ list }) => list === "rooms").sort((a, b) => width(b) - width(a));
}

function standingOf(pieces: Drawn[]): Drawn[] {
  const layer = ({ list }: Drawn) => (LAYERS.includes(list) ? LAYERS.indexOf(list) : LAYERS.length);
  return pieces.filter(({ list }) => list !== "rooms").sort((a, b) => layer(a) - layer(b));
}

/** A name is shown only where it fits: upright, along a corridor, or else a word to a line. */
function drawName(room: Drawn, scale: number): ComponentChildren {
  const { width, height } = boundsOf(room.points);
  const lengthOf = (text: string) => (text.length * LETTER_WIDTH) / scale;
  const length = lengthOf(room.label);
  if (length > Math.max(width, height)) {
    const words = room.label.split(" ");
    const fits = words.every((word) => lengthOf(word) <= width) && (words.length * LINE_HEIGHT) / scale <= height;
    return fits ? <StackedName key={room.key} at={room.heart} words={words} /> : null;
  }
  return (
    <Pinned key={room.key} at={room.heart}>
      <text class="room-name" transform={`rotate(${length > width ? -90 : 0})`}>
        {room.label}
      </text>
    </Pinned>
  );
}

/** Under a room's name, or under any other piece. */
function drawNote({ key, list, heart, note }: Drawn): ComponentChildren {
  return (
    <Pinned key={key} at={heart}>
      <text class="piece-note" y={list === "rooms" ? LINE_HEIGHT + 1 : 2 * LINE_HEIGHT}>
        {note}
      </text>
    </Pinned>
  );
}

function StackedName({ at, words }: { at: Point; words: string[] }) {
  const middle = (words.length - 1) / 2;
  return (
    <Pinned at={at}>
      <text class="room-name">
        {words.map((word, line) => (
          <tspan key={line} x="0" y={(line - middle) * LINE_HEIGHT}>
            {word}{" "}
          </tspan>
        ))}
      </text>
    </Pinned>
  );
}
