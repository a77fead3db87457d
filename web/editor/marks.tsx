// What lies over the pieces: the selection, its grips, what is being drawn, sight and warnings.

import type { Drawn, EditWarning } from "#types";
import { Pinned } from "../floor-plan/pinned";
import { legs, RouteLine } from "../floor-plan/routes";
import type { Desk } from "./desk";

export function Marks({ desk }: { desk: Desk }) {
  const [pieces, marks] = [desk.pieces.value, desk.marks.value];
  const { selection, grips, outline, marquee, snapped, measure, dragging, picking } = marks;
  const hovered = marks.hovered === null ? undefined : pieces.get(marks.hovered);
  const selected = selection.flatMap((key) => pieces.get(key) ?? []);
  const candidates = picking?.candidates.flatMap((key) => pieces.get(key) ?? []);
  const measured = outline.at(-1) ?? selected[0]?.heart;
  return (
    <g class="marks" data-picking={Boolean(picking)}>
      {candidates && <path class="candidates" d={candidates.map(halo).join("")} />}
      {hovered && <path class="hovered" d={halo(hovered)} />}
      <path class="selected" d={selected.map(halo).join("")} />
      {outline.length > 0 && <RouteLine points={outline} pauses={marks.pauses} elsewhere={marks.elsewhere} />}
      {marquee && <path class="marquee" d={`M${marquee[0]}H${marquee[1][0]}V${marquee[1][1]}H${marquee[0][0]}z`} />}
      {grips.map(([kind, at], i) => (
        <Pinned key={i} at={at}>
          {kind === "corner" || kind === "far" ? (
            <rect class={`grip ${kind}`} x="-4" y="-4" width="8" height="8" />
          ) : (
            <circle class={`grip ${kind}`} r={kind === "turn" ? 5 : 3.5} />
          )}
        </Pinned>
      ))}
      {snapped && (
        <Pinned at={snapped}>
          <circle class="snapped" r="4" />
        </Pinned>
      )}
      {hovered && hovered.list !== "rooms" && !dragging && (
        <Pinned at={hovered.heart}>
          <text y="-20">{hovered.label}</text>
        </Pinned>
      )}
      {measure && measured && (
        <Pinned at={measured}>
          <text class="measure" y="22">
            {measure}
          </text>
        </Pinned>
      )}
    </g>
  );
}

/** Its outline, or a ring round its point. */
export function halo({ list, points, elsewhere }: Drawn): string {
  const rings = () =>
    points.map((at, i) => (elsewhere[i] ? "" : `M${at}m-.65 0a.65.65 0 1 0 1.3 0a.65.65 0 1 0-1.3 0`)).join("");
  if (list === "connectors") return `${rings()}M${points.join("L")}`;
  return points.length === 1 ? rings() : legs(points, elsewhere, list !== "walls" && list !== "openings");
}

export function SightMarks({ desk }: { desk: Desk }) {
  const sight = desk.sight.value;
  return (
    sight && (
      <g class="sight">
        <polygon class="around" points={sight.around.join(" ")} />
        <polygon class="cone" points={sight.cone.join(" ")} />
      </g>
    )
  );
}

export function WarningMarks({ desk }: { desk: Desk }) {
  const mark = ({ at, storey }: EditWarning, i: number) =>
    at &&
    storey === desk.storey.value && (
      <Pinned key={i} at={at}>
        <path class="warning" d="M13-25l8 14H5zM13-20v4.5m0 2v.5" />
      </Pinned>
    );
  return <>{desk.warnings.value.map(mark)}</>;
}
