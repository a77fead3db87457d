// The player's tension in their lane: the curve, its named moments, and its value at the playhead.

import type { MomentMark, TensionTrack, ToldMoment } from "#types";
import type { Parts } from "../../state/app";
import { Icon, type IconName } from "../icon";

export const MOMENT_ICONS: Record<ToldMoment["kind"], IconName> = {
  heard: "sound",
  glimpse: "eye",
  long_lull: "wait",
  face_to_face: "cone",
  chase_survived: "arrow",
  caught: "fail",
  near_miss: "warn",
};

/** The points are hundredths, so this is the top of the lane. */
const TOP = 100;

export function TensionCurve({ track: { points, stride }, from }: { track: TensionTrack; from: number }) {
  if (points.length < 2) return null;
  const last = points.length - 1;
  const line = points.map((level, index) => `${index},${TOP - level}`).join(" ");
  return (
    <svg
      class="curve"
      viewBox={`0 0 ${last} ${TOP}`}
      preserveAspectRatio="none"
      role="img"
      aria-label={`The player's tension, at most ${(Math.max(...points) / TOP).toFixed(2)}`}
      style={{ "--at": from, "--until": from + last * stride }}
    >
      <polygon points={`0,${TOP} ${line} ${last},${TOP}`} />
      <polyline points={line} />
    </svg>
  );
}

interface MomentProps extends Parts<"run"> {
  mark: MomentMark;
  onVisit: (moment: ToldMoment) => void;
}

export function MomentButton({ run, mark: { moment, is_named }, onVisit }: MomentProps) {
  const words = `${moment.name} at ${run.clock(moment.tick)}, tension ${moment.tension.toFixed(2)}. ${moment.text}`;
  return (
    <>
      {moment.kind === "long_lull" && <span class="lull" style={{ "--at": moment.from, "--until": moment.until }} />}
      {/* The keyboard reaches moments through the list of the player's side. */}
      <button
        type="button"
        class="moment"
        tabIndex={-1}
        title={words}
        aria-label={words}
        data-moment={moment.kind}
        style={{ "--at": moment.tick }}
        onClick={() => onVisit(moment)}
      >
        <Icon name={MOMENT_ICONS[moment.kind]} />
        {is_named && moment.name}
      </button>
    </>
  );
}

/** It stands in place of the lane's name, and opens the player's side of the story. */
export function PlayersName({ run, display }: Parts<"run" | "display">) {
  const show = () => {
    display.dockTab.value = "players-side";
  };
  return (
    <button type="button" class="name player" title="Tell the story from the player's side" onClick={show}>
      Player
      <small>
        Tension <b>{run.read("timeline").tension().toFixed(2)}</b>
      </small>
    </button>
  );
}
