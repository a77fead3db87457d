import { useRef } from "preact/hooks";
import type { Subtitle } from "#types";
import type { Parts } from "../state/app";
import { Icon } from "./icon";

/** How far down the plan the player must go to send subtitles to its top, and how far up to bring them back. */
const [LOW, HIGH] = [0.8, 0.65];

export function Subtitles({ display, speech, plan }: Parts<"display" | "speech" | "plan">) {
  const [onTop, depth] = [useRef(false), plan.playerDepth()];
  // The player's eyes keep them in the middle, and have objectives at the top.
  onTop.current = !display.eyes.value && depth > (onTop.current ? HIGH : LOW);
  const shown = speech.subtitles.value.filter((line) => line.heard || !(display.eyes.value || line.small_talk));
  return (
    <ul
      class="subtitles"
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
  const shown = speech.subtitles.value.filter((line) => !line.heard && line.small_talk && !display.eyes.value);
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
