import type { Entry } from "#types";
import type { Parts } from "../../state/app";
import { clock } from "../clock";

/** The story up to the moment on show, newest first. */
export function Events({ run, timeline, why }: Parts<"run" | "timeline" | "why">) {
  const entries = run.read("events").events(timeline.topics.value);
  return (
    <div class="scroll entries" role="log" aria-live="off" aria-label="Events, newest first">
      {entries.length === 0 && <p class="empty">Nothing has happened yet.</p>}
      {entries.map((entry) => (
        <Row key={entry.id} why={why} {...entry} />
      ))}
    </div>
  );
}

/** Its props are plain values, so it is not rendered again until one changes. */
function Row({ why, ...entry }: Entry & Parts<"why">) {
  return (
    <button
      type="button"
      data-topic={entry.topic}
      data-sign={entry.sign}
      aria-current={entry.id === why.event.value}
      title={`${entry.text}. Click to go there and ask why`}
      onClick={() => why.visit(entry)}
    >
      <time>{clock(entry.t)}</time> <b class="words">{entry.who}</b> <span class="words">{entry.text}</span>
    </button>
  );
}
