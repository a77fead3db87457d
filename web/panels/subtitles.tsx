import { useRef } from "preact/hooks";
import type { Subtitle } from "#types";
import type { Parts } from "../state/app";
import { Icon } from "./icon";

/** How far down the plan the player must go to send subtitles to its top, and how far up to bring them back. */
const [LOW, HIGH] = [0.8, 0.65];

/** In pixels: the height of the plan's foot that subtitles may take, and the room that they leave an exit. */
const [FOOT, CLEARANCE] = [70, 28];

/** Keeps subtitles to the wider side of an exit that they would cover. */
function besideExit({ run, plan }: Parts<"run" | "plan">, stage: HTMLElement | null | undefined) {
  const { clientWidth = 0, clientHeight = 0 } = stage ?? {};
  // Before its first picture the plan has no scale. Reading that also follows a zoom.
  if (plan.scale.value === 0) return undefined;
  for (const exit of run.about.value.exits) {
    const [x, y] = plan.toScreen(exit) ?? [0, 0];
    if (y < clientHeight - FOOT || y > clientHeight || x < 0 || x > clientWidth) continue;
    return x <= clientWidth / 2 ? { left: `${x + CLEARANCE}px` } : { right: `${clientWidth - x + CLEARANCE}px` };
  }
  return undefined;
}

export function Subtitles({ run, display, speech, plan }: Parts<"run" | "display" | "speech" | "plan">) {
  const list = useRef<HTMLUListElement>(null);
  const [onTop, depth] = [useRef(false), plan.playerDepth()];
  // The player's eyes keep them in the middle, and have objectives at the top.
  onTop.current = !display.eyes.value && depth > (onTop.current ? HIGH : LOW);
  const shown = speech.subtitles.value.filter((line) => line.heard || !(display.keepsSecrets.value || line.small_talk));
  return (
    <ul
      ref={list}
      class="subtitles"
      style={
        onTop.current || display.eyes.value || display.hidesPlan.value
          ? undefined
          : besideExit({ run, plan }, list.current?.parentElement)
      }
      data-on-top={onTop.current}
      aria-label="Subtitles"
      aria-live="polite"
      aria-relevant="additions"
    >
      {speech.captions.value.map(({ text, bearing, direction, muffled }) => (
        <li key={text}>
          <Bearing degrees={bearing} />
          <i>{text}</i> <small>{muffled ? `${direction}, muffled` : direction}</small>
        </li>
      ))}
      {shown.map((line) => (
        <Row key={line.id} line={line} />
      ))}
    </ul>
  );
}

/** Small talk that the player cannot hear. It stays off the plan. */
export function FarTalk({ display, speech }: Parts<"display" | "speech">) {
  const shown = speech.subtitles.value.filter((line) => !line.heard && line.small_talk && !display.keepsSecrets.value);
  return (
    <ul class="far-talk" aria-label="Small talk out of earshot">
      {shown.map(({ id, name, text, bearing, direction, height }) => (
        <li key={id} title={`${name}, ${height ?? direction}, out of earshot: ${text}`}>
          <Bearing degrees={bearing} />
          <b>{name}</b> <bdi>{text}</bdi>
        </li>
      ))}
    </ul>
  );
}

function Row({ line: { name, voice, text, cut, bearing, direction, height, heard } }: { line: Subtitle }) {
  const manner = heard ? heard.muffled && "muffled" : "out of earshot";
  return (
    <li data-speaker={voice} data-heard={heard !== null}>
      <Bearing degrees={bearing} />
      <b>{name}</b> <small>{[height, direction, manner, cut && "cut off"].filter(Boolean).join(", ")}</small>{" "}
      <bdi>{text}</bdi>
    </li>
  );
}

function Bearing({ degrees }: { degrees: number }) {
  return (
    <span class="bearing" style={{ rotate: `${degrees}deg` }}>
      <Icon name="arrow" />
    </span>
  );
}
