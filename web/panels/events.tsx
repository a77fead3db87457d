import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { About, StoryLine } from "#types";
import { flip } from "../state/display";
import type { Run } from "../state/run";
import { clock } from "./clock";

const KEPT = 100;

interface Feed {
  /** A new one means a new run. */
  about: About;
  lastId: number;
  /** Newest first, with and without refusals. */
  all: StoryLine[];
  deeds: StoryLine[];
}

function catchUp(old: Feed | null, run: Run): Feed {
  const about = run.about.value;
  const feed = old?.about === about ? old : { about, lastId: 0, all: [], deeds: [] };
  const news = run.read().story(feed.lastId).reverse();
  return {
    about,
    lastId: news[0]?.id ?? feed.lastId,
    all: [...news, ...feed.all].slice(0, KEPT),
    deeds: [...news.filter(({ tone }) => tone !== "refusal"), ...feed.deeds].slice(0, KEPT),
  };
}

export function Events({ run }: { run: Run }) {
  const feed = useRef<Feed | null>(null);
  // They come as often as once a second, and would drown the story.
  const refusals = useSignal(false);
  feed.current = catchUp(feed.current, run);
  const lines = refusals.value ? feed.current.all : feed.current.deeds;
  return (
    <section class="events">
      <header>
        <h2>Events</h2>
        <label class="line">
          <input type="checkbox" checked={refusals.value} onChange={() => flip(refusals)} />
          Refusals
        </label>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="scroll" role="log" aria-live="off" aria-label="Events, newest first" tabIndex={0}>
        {lines.length === 0 && <p>Nothing has happened yet.</p>}
        {lines.map(({ id, t, who, text, tone }) => (
          <p key={id} data-tone={tone}>
            <time>{clock(t)}</time> <b class="words">{who}</b> <span>{text}</span>
          </p>
        ))}
      </div>
    </section>
  );
}
