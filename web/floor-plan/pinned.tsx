import type { ComponentChildren } from "preact";
import type { Elsewhere } from "#types";
import type { Point } from "../canvas/pointer";

/** Its children are in pixels, round a point of the level. */
export function Pinned({ at: [x, y], children }: { at: Point; children: ComponentChildren }) {
  return (
    <g transform={`translate(${x} ${y})`}>
      <g class="pinned">{children}</g>
    </g>
  );
}

/** Says where a way goes on from a point: in words, and by a triangle that points up or down. */
export function Leads({ at, to, isOver }: { at: Point; to: Elsewhere; isOver?: boolean }) {
  const side = isOver ? -1 : 1;
  return (
    <Pinned at={at}>
      <g class="leads">
        <path transform={`translate(0 ${11 * side})`} d={to.is_above ? "M-5 3.5h10L0-4z" : "M-5-3.5h10L0 4z"} />
        <text y={23 * side}>
          {to.is_above ? "up" : "down"} to {to.label}
        </text>
      </g>
    </Pinned>
  );
}
