import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Topic } from "#types";
import { preventFling } from "../../canvas/fling";
import type { Parts } from "../../state/app";
import { Tool } from "../icon";
import { Axis, Playhead, tickUnder } from "./axis";
import { Branches } from "./branches";
import { LaneRow } from "./lane";

/** The room that one event needs, in pixels. */
const MARK_WIDTH = 10;
const SPANS = [120, 30, 5];
const TOPICS: Record<Topic, [label: string, help: string]> = {
  inputs: ["Inputs", "What the player did, and what the script or a slider changed"],
  evidence: ["Perceived", "What a machine saw, heard or was told"],
  decisions: ["Decisions", "Patrols, searches and other everyday choices"],
  speech: ["Speech", "Spoken lines, without the small talk"],
  stalking: ["Stalking", "Stalking, markers and relocations"],
  danger: ["Danger", "Alarms, pursuits and captures"],
  game: ["Game", "Beats, lights, keys, lives and objectives"],
  refusals: ["Refusals", "Times that she could not relocate, did not believe a report, or could not get somewhere"],
};

export function TimelinePanel({
  run,
  doc,
  display,
  timeline,
  why,
  visits,
}: Parts<"run" | "doc" | "display" | "timeline" | "why" | "visits">) {
  const [axis, width] = useWidth();
  const touches = useSidewaysTouches();
  const [from, to] = timeline.range.value;
  const [topics, unfolded] = [timeline.topics.value, timeline.unfolded.value];
  const lanes = run.read("timeline").timeline({ from, to, columns: Math.floor(width / MARK_WIDTH), topics, unfolded });
  const scrub = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    const starts = event.type === "pointerdown" && event.button === 0 && isOnTrack(event);
    if (starts) event.currentTarget.setPointerCapture(event.pointerId);
    if (axis.current && event.currentTarget.hasPointerCapture(event.pointerId)) {
      run.goTo(tickUnder(event, axis.current, from, to));
    }
  };
  return (
    <section class="timeline" aria-label="Timeline">
      <Toolbar run={run} doc={doc} timeline={timeline} why={why} visits={visits} />
      <div
        class="tracks"
        style={{ "--from": from, "--to": to }}
        onPointerDown={scrub}
        onPointerMove={scrub}
        {...touches}
      >
        <div class="rows">
          <div class="row ruler">
            <SpanPicker timeline={timeline} />
            <Axis run={run} timeline={timeline} element={axis} />
          </div>
          {lanes.map((lane) => (
            <LaneRow
              key={lane.machines.join() || lane.name}
              run={run}
              display={display}
              timeline={timeline}
              why={why}
              lane={lane}
            />
          ))}
          <Playhead run={run} />
        </div>
      </div>
    </section>
  );
}

function isOnTrack({ target }: Event): boolean {
  return target instanceof Element && target.closest(".strip") !== null && target.closest("button") === null;
}

/** A finger that goes along a track scrubs. One that goes across is left to scroll the lanes. */
function useSidewaysTouches() {
  const start = useRef<Touch | undefined>(undefined);
  return {
    onTouchStart(event: TouchEvent) {
      start.current = isOnTrack(event) ? event.touches[0] : undefined;
    },
    onTouchMove(event: TouchEvent) {
      const [from, to] = [start.current, event.touches[0]];
      if (from && to && Math.abs(to.clientX - from.clientX) > Math.abs(to.clientY - from.clientY)) preventFling(event);
    },
  };
}

function useWidth() {
  const [element, width] = [useRef<HTMLDivElement>(null), useSignal(600)];
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      width.value = entry?.contentRect.width ?? width.value;
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, width.value] as const;
}

function Toolbar({ run, doc, timeline, why, visits }: Parts<"run" | "doc" | "timeline" | "why" | "visits">) {
  const visitNeighbour = (later: boolean) => why.visitNeighbour(timeline.topics.peek(), later);
  return (
    <header>
      <Tool icon="earlier" label="Previous event" shortcut="[" onClick={() => visitNeighbour(false)} />
      <Tool icon="later" label="Next event" shortcut="]" onClick={() => visitNeighbour(true)} />
      <fieldset class="topics" aria-label="Events to show">
        {(Object.keys(TOPICS) as Topic[]).map((topic) => (
          <button
            key={topic}
            type="button"
            title={TOPICS[topic][1]}
            data-topic={topic}
            aria-pressed={timeline.topics.value.includes(topic)}
            onClick={() => timeline.toggle(topic)}
          >
            <i class="glyph" />
            {TOPICS[topic][0]}
          </button>
        ))}
      </fieldset>
      <Status run={run} />
      <Branches run={run} doc={doc} visits={visits} />
    </header>
  );
}

function Status({ run }: Parts<"run">) {
  const { length, limit, backlog } = run.progress.value;
  const text = `${run.clock(length)} of at most ${run.clock(limit)}`;
  return <span class="words status">{backlog > 0 ? `Replaying: ${run.clock(backlog)} to go` : text}</span>;
}

function SpanPicker({ timeline }: Parts<"timeline">) {
  return (
    <select
      aria-label="Time on show"
      value={timeline.span.value ?? ""}
      onChange={(event) => {
        timeline.span.value = Number(event.currentTarget.value) || null;
      }}
    >
      <option value="">Whole run</option>
      {SPANS.map((seconds) => (
        <option key={seconds} value={seconds}>
          {seconds < 60 ? `${seconds} seconds` : `${seconds / 60} minutes`}
        </option>
      ))}
    </select>
  );
}
