// How each piece of a level is drawn, in metres.

import type { ComponentChildren, VNode } from "preact";
import type { Drawn, PieceList } from "#types";
import { Connector } from "./connectors";
import { GLYPHS } from "./glyphs";
import { RoomFloor } from "./rooms";
import { RouteLine } from "./routes";

/** A machine is missing, since its glyph goes by its kind. */
const GLYPH_OF_LIST: Partial<Record<PieceList, string>> = {
  markers: GLYPHS.marker,
  wake_points: GLYPHS.wake_point,
  stations: GLYPHS.station,
  items: GLYPHS.item,
  exits: GLYPHS.exit,
  props: GLYPHS.prop,
  player: GLYPHS.player,
};

const PADLOCK = "M4 7.5h8v6H4zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5";

/** Preact skips a node that it has seen, so a drag redraws only what it moves. */
const nodes = new WeakMap<Drawn, VNode>();

export function drawPiece(piece: Drawn): VNode {
  const { key, list, kind, style, access, dormant } = piece;
  const made = nodes.get(piece) ?? (
    <g
      key={key}
      data-list={list}
      data-kind={kind}
      data-style={style}
      data-access={access}
      data-dormant={dormant || null}
    >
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
      return <RoomFloor room={piece} />;
    case "obstacles":
      return <polygon points={points} />;
    case "walls":
      return <polyline points={points} />;
    case "routes":
      return <RouteLine points={piece.points} pauses={piece.pauses} elsewhere={piece.elsewhere} closed />;
    case "connectors":
      return <Connector piece={piece} />;
    case "openings":
      return <Opening piece={piece} />;
    default:
      return <Glyph piece={piece} />;
  }
}

function Opening({ piece: { points, faces, kind, style, access } }: { piece: Drawn }) {
  const [[x0, y0] = [0, 0], [x1, y1] = [0, 0]] = points;
  const [length, degrees] = [Math.hypot(x1 - x0, y1 - y0), (Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI];
  const isOpen = kind === "door" && style === "open";
  const [near, far] = faces;
  return (
    <g transform={`translate(${x0} ${y0}) rotate(${degrees})`}>
      <path class="gap" d={near === far ? `M0 0H${length}` : `M0 ${near}H${length}M0 ${far}H${length}`} />
      {near !== far && <path class="threshold" d={`M0 ${near}H${length}V${far}H0z`} />}
      <path class="leaf" d={isOpen ? `M0 0V${length / 2}M${length} 0v${length / 2}` : `M0 0H${length}`} />
      <path class="jambs" d={`M0 ${near - 0.2}V${far + 0.2}M${length} ${near - 0.2}V${far + 0.2}`} />
      {access && <path class="bars" d={`M0-.3H${length}M0 .3H${length}`} />}
      {style === "locked" && kind === "door" && (
        <g transform={`translate(${length / 2} 0) rotate(${-degrees})`}>
          <path class="glyph lock" d={PADLOCK} />
        </g>
      )}
    </g>
  );
}

function Glyph({ piece: { list, kind, points, facing } }: { piece: Drawn }) {
  const [x, y] = points[0] ?? [0, 0];
  const placed = `translate(${x} ${y}) rotate(${list === "wake_points" || kind === "switch" ? 0 : (facing ?? 0)})`;
  if (list === "lockers") return <path transform={placed} d="M-.4-.4h.8v.8h-.8zM.26-.28v.56" />;
  const hasOwn = kind === "bob" || kind === "pacifier" || kind === "switch";
  const glyph = hasOwn ? GLYPHS[kind] : (GLYPH_OF_LIST[list] ?? GLYPHS.custodian);
  return (
    <g transform={placed}>
      <path class="glyph" d={glyph} />
    </g>
  );
}
