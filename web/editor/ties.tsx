// What joins pieces on the plan: keys to locks, switches to rooms, and the selected beat to all that it names.

import type { EditBeatMark, EditTie, Elsewhere } from "#types";
import type { Point } from "../canvas/pointer";
import { Pinned } from "../floor-plan/pinned";
import type { Desk } from "./desk";
import { halo } from "./marks";

/** In pixels. */
const LINE_HEIGHT = 13;

export function Ties({ desk }: { desk: Desk }) {
  return (
    <g>
      {desk.ties.value.lines.map((tie, i) => (
        <Tie key={i} tie={tie} />
      ))}
    </g>
  );
}

function Tie({ tie: { field, from, to, selected, far_end } }: { tie: EditTie }) {
  return (
    <g class="tie" data-tie={field} data-selected={selected}>
      <path class="thread" d={`M${from}L${to}`} />
      {selected && (
        <Pinned at={between(from, to)}>
          <text>{field}</text>
        </Pinned>
      )}
      {far_end && (
        <FarPlace
          at={far_end.at}
          storey={far_end.storey}
          words={selected ? `${far_end.label}, on ${far_end.storey.label}` : null}
        />
      )}
    </g>
  );
}

/** A place on another storey, as a triangle that points towards it. */
function FarPlace({ at, storey, words }: { at: Point; storey: Elsewhere; words: string | null }) {
  return (
    <Pinned at={at}>
      <path class="far-place" d={storey.is_above ? "M0-6 6 4H-6z" : "M0 6 6-4H-6z"} />
      {words && <text y="19">{words}</text>}
    </Pinned>
  );
}

export function BeatMarks({ desk }: { desk: Desk }) {
  const marks = desk.ties.value.beat;
  const cause = marks.find((mark) => mark.is_trigger);
  const pieces = desk.pieces.value;
  return (
    <g class="beat-marks">
      {cause && marks.map((mark, i) => !mark.is_trigger && <Arrow key={i} from={cause.at} to={mark.at} />)}
      {/* The trigger comes first, and must lie on top. */}
      {marks.toReversed().map((mark, i) => {
        const piece = mark.key === null ? undefined : pieces.get(mark.key);
        return (
          <g key={i} data-trigger={mark.is_trigger}>
            {mark.elsewhere && <FarPlace at={mark.at} storey={mark.elsewhere} words={mark.elsewhere.label} />}
            {!mark.elsewhere && (piece ? <path class="ring" d={halo(piece)} /> : <Spot mark={mark} />)}
            <Pinned at={mark.at}>
              {mark.captions.map((caption, line) => (
                <text key={line} y={(mark.elsewhere ? -12 : -22) - (mark.captions.length - 1 - line) * LINE_HEIGHT}>
                  {caption}
                </text>
              ))}
            </Pinned>
          </g>
        );
      })}
    </g>
  );
}

function Spot({ mark: { at, radius } }: { mark: EditBeatMark }) {
  return (
    <>
      {radius > 0 && <circle class="ring" cx={at[0]} cy={at[1]} r={radius} />}
      <Pinned at={at}>
        <path class="cross" d="M-6 0H6M0-6V6" />
      </Pinned>
    </>
  );
}

function Arrow({ from, to }: { from: Point; to: Point }) {
  const degrees = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  return (
    <>
      <path class="thread" d={`M${from}L${to}`} />
      <Pinned at={between(from, to)}>
        <path class="cross" d="M-4-4 2 0l-6 4" transform={`rotate(${degrees})`} />
      </Pinned>
    </>
  );
}

function between([x0, y0]: Point, [x1, y1]: Point): Point {
  return [(x0 + x1) / 2, (y0 + y1) / 2];
}
