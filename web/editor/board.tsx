import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { FloorPlan } from "../floor-plan/floor-plan";
import type { Camera } from "./camera";
import type { Desk } from "./desk";
import { Marks, SightMarks, WarningMarks } from "./marks";
import { PictureLayer, ScaleLine } from "./picture-panel";
import { watchBoard } from "./pointing";
import { LeadsTo } from "./storey-list";
import { BeatMarks, Ties } from "./ties";

/** Grid lines any closer than this, in pixels, are thinned out. */
const FINEST_GRID = 9;

export function Board({ desk }: { desk: Desk }) {
  const board = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => (board.current ? watchBoard(board.current, desk) : undefined), [desk]);
  return (
    <div class="plan">
      <svg
        ref={board}
        class="board"
        // SVG's attributes are case-sensitive.
        tabindex={0}
        role="application"
        aria-label="The level. [ and ] select each piece in turn, and the arrows move it."
      >
        <World desk={desk}>
          <Level desk={desk} />
        </World>
        <Cursor desk={desk} />
      </svg>
      <LeadsTo desk={desk} />
    </div>
  );
}

/** Its children are in metres, and are not drawn again when the camera pans. */
function World({ desk: { camera }, children }: { desk: Desk; children: ComponentChildren }) {
  const [x, y] = camera.toScreen([0, 0]);
  const scale = camera.scale.value;
  return (
    <g class="world" transform={`matrix(${scale} 0 0 ${scale} ${x} ${y})`}>
      {children}
    </g>
  );
}

function Level({ desk }: { desk: Desk }) {
  const { camera, tracing } = desk;
  const byKey = desk.pieces.value;
  const pieces = useMemo(() => [...byKey.values()], [byKey]);
  return (
    <FloorPlan
      pieces={pieces}
      scale={camera.scale.value}
      ghost={desk.ghost.value}
      picture={tracing.picture.value && <PictureLayer tracing={tracing} />}
      onFloor={
        <>
          <Grid desk={desk} />
          <SightMarks desk={desk} />
          <Ties desk={desk} />
        </>
      }
    >
      <BeatMarks desk={desk} />
      <WarningMarks desk={desk} />
      <Marks desk={desk} />
      <ScaleLine tracing={tracing} />
    </FloorPlan>
  );
}

function Cursor({ desk }: { desk: Desk }) {
  const { tool, on_grip, picking } = desk.marks.value;
  const cursor =
    on_grip || desk.tracing.doing.value === "move"
      ? "move"
      : tool === "select" && !picking && !desk.tracing.doing.value
        ? "default"
        : "crosshair";
  return <rect width="100%" height="100%" fill="transparent" style={{ cursor }} />;
}

function Grid({ desk }: { desk: Desk }) {
  const { camera } = desk;
  const fine =
    [desk.grid.value, 0.5, 1, 5, 25, 100].find(
      (size) => size >= desk.grid.value && size * camera.scale.value >= FINEST_GRID,
    ) ?? 100;
  return (
    <>
      <path class="grid" d={gridLines(camera, fine)} />
      <path class="grid major" d={gridLines(camera, fine < 0.5 ? 1 : fine <= 1 ? 5 : 5 * fine)} />
    </>
  );
}

function gridLines(camera: Camera, step: number): string {
  const [[left, top], [right, bottom]] = [camera.toWorld([0, 0]), camera.toWorld(camera.size.value)];
  const between = (from: number, to: number) =>
    Array.from({ length: Math.ceil((to - from) / step) }, (_, i) => (Math.ceil(from / step) + i) * step);
  const down = between(left, right).map((x) => `M${x} ${top}V${bottom}`);
  return [...down, ...between(top, bottom).map((y) => `M${left} ${y}H${right}`)].join("");
}
