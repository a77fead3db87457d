// Stairs, ladders and vents: the way between their ends, and a sign at each end that is on this storey.

import type { Drawn } from "#types";
import type { Point } from "../canvas/pointer";
import { GLYPHS } from "./glyphs";
import { Leads } from "./pinned";

/** In metres. */
const STAIRS_WIDTH = 1.75;
const TREAD = 0.35;
/** From the middle of a sign to its edge. */
const RIM = 0.4;
/** A longer flight has deeper treads. */
const MOST_TREADS = 100;

export function Connector({ piece: { points, elsewhere, kind } }: { piece: Drawn }) {
  const [here = [0, 0], there = here] = elsewhere[0] ? points.toReversed() : points;
  const beyond = elsewhere[0] ?? elsewhere[1];
  const length = Math.hypot(there[0] - here[0], there[1] - here[1]);
  const degrees = (Math.atan2(there[1] - here[1], there[0] - here[0]) * 180) / Math.PI;
  const glyph = kind === "vent" || kind === "ladder" ? GLYPHS[kind] : GLYPHS.stairs;
  // The words go on the side that the way does not.
  const isOver = there[1] > here[1];
  const mouth = (at: Point) => (
    <g transform={`translate(${at})`}>
      <path class="glyph" d={glyph} />
    </g>
  );
  return (
    <>
      {length > 0 && (
        <g transform={`translate(${here}) rotate(${degrees})`}>
          {kind === "stairs" && <path class="flight" d={flight(length)} />}
          <path class="way" d={`M0 0H${length}${beyond ? "m-.4-.3.4.3-.4.3" : ""}`} />
        </g>
      )}
      {mouth(here)}
      {beyond ? <Leads at={[here[0], here[1] + (isOver ? -RIM : RIM)]} to={beyond} isOver={isOver} /> : mouth(there)}
    </>
  );
}

/** Its outline and its treads, along the x axis. */
function flight(length: number): string {
  const side = STAIRS_WIDTH / 2;
  const count = Math.min(Math.ceil(length / TREAD), MOST_TREADS);
  const treads = Array.from({ length: count }, (_, i) => `M${(i * length) / count} ${-side}V${side}`);
  return `M0 ${-side}H${length}V${side}H0z${treads.join("")}`;
}
