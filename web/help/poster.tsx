// A scenario's picture in the gallery: one moment of it, with the ways by which the player and she came there.

import type { Poster, PosterBody } from "#types";
import type { Point } from "../canvas/pointer";
import { type Bounds, boundsOf, withMargin } from "../floor-plan/bounds";
import { FittedPlan } from "../floor-plan/fitted";
import { GLYPHS } from "../floor-plan/glyphs";
import type { Exhibit } from "./exhibits";

/** In metres: the floor that is shown round the action, and the least that a picture spans. */
const MARGIN = 2.5;
const LEAST_WIDTH = 20;
/** As `help.css` has it. */
const ASPECT = 2;
/** A body is drawn this share of the picture's width, however much floor that holds. */
const BODY_SHARE = 0.065;

export function PosterPicture({ poster, exhibit }: { poster: Poster; exhibit: Exhibit }) {
  const { pieces, player, machines, sight } = poster;
  const belief = exhibit.overlays.includes("belief") ? poster.belief : [];
  const bodies = [...machines.toReversed(), player];
  const bounds = framed([player, ...machines.slice(0, 1)]);
  const onFloor = (
    <>
      <polygon class="sight" points={sight.join(" ")} />
      {belief.map(([[x, y], heat], index) => (
        <rect key={index} class="belief" x={x - 0.3} y={y - 0.3} width="0.6" height="0.6" opacity={0.7 * heat} />
      ))}
    </>
  );
  return (
    <FittedPlan
      bounds={bounds}
      class="poster"
      role="img"
      label={exhibit.scenario.name}
      pieces={pieces}
      onFloor={onFloor}
    >
      {bodies.map((body, index) => (
        <Body key={index} body={body} size={BODY_SHARE * bounds.width} />
      ))}
    </FittedPlan>
  );
}

/** Holds these bodies and their trails. */
function framed(bodies: PosterBody[]): Bounds {
  const points = bodies.flatMap(({ at, trail }): Point[] => [at, ...trail.map(({ from }) => from)]);
  const action = withMargin(boundsOf(points), MARGIN);
  const width = Math.max(action.width, action.height * ASPECT, LEAST_WIDTH);
  const height = width / ASPECT;
  return { x: action.x - (width - action.width) / 2, y: action.y - (height - action.height) / 2, width, height };
}

function Body({ body: { kind, at, facing, out_of_sight, trail }, size }: { body: PosterBody; size: number }) {
  const path = (unseen: boolean) =>
    trail.flatMap((leg) => (leg.unseen === unseen ? `M${leg.from}L${leg.to}` : [])).join("");
  const scale = (kind === "bob" ? 0.6 : 1) * (size / 16);
  return (
    <g data-body={kind ?? "player"} data-out-of-sight={out_of_sight}>
      <path class="trail" d={path(false)} />
      <path class="trail unwalked" d={path(true)} />
      <path
        class="body"
        d={GLYPHS[kind ?? "player"]}
        transform={`translate(${at}) rotate(${facing}) scale(${scale}) translate(-8 -8)`}
      />
    </g>
  );
}
