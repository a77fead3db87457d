// A room's floor: its light, its surface, and a band inside the walls of one that is closed to anyone.

import { useId } from "preact/hooks";
import type { Drawn } from "#types";

/** Each surface's texture, as a path in a square of 1 m. Tile is bare. */
const TEXTURES: Record<string, string> = {
  carpet: "M.15.25h.2M.25.15v.2M.65.75h.2M.75.65v.2",
  water: "M0 .5q.25-.25.5 0t.5 0",
  glass: "m.15.35.15-.25.1.3zM.6.65l.3.05-.2.2z",
};

export function RoomFloor({ room: { points, light, surface, access } }: { room: Drawn }) {
  const id = useId();
  const outline = points.join(" ");
  return (
    <>
      <polygon points={outline} style={{ "--light": light }} />
      {surface && (
        <g class="surface" data-surface={surface}>
          <pattern id={`${id}-surface`} width="1" height="1" patternUnits="userSpaceOnUse">
            <path d={TEXTURES[surface]} />
          </pattern>
          <polygon points={outline} fill={`url(#${id}-surface)`} />
        </g>
      )}
      {access && (
        <g>
          <clipPath id={`${id}-inside`}>
            <polygon points={outline} />
          </clipPath>
          <polygon class="access-band" points={outline} clip-path={`url(#${id}-inside)`} />
        </g>
      )}
    </>
  );
}
