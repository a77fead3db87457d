// The ruler and the playhead. A child of `.tracks` is placed by giving it a tick as `--at`.
// The ruler's keys are those of the whole timeline, in `keys/timeline.ts`.

import type { RefObject } from "preact";
import type { Parts } from "../../state/app";
import type { Run } from "../../state/run";
import { Icon } from "../icon";

/** Seconds between two labels. */
const GAPS = [1, 5, 10, 15, 30, 60, 120, 300];
const MOST_LABELS = 10;

export function Axis({
  run,
  timeline,
  element,
}: Parts<"run" | "timeline"> & { element: RefObject<HTMLDivElement | null> }) {
  const { tick, length, ticks_per_second: second } = run.progress.value;
  const [from, to] = timeline.range.value;
  const gap = second * (GAPS.find((seconds) => (to - from) / (seconds * second) <= MOST_LABELS) ?? 600);
  const labels = Array.from({ length: MOST_LABELS + 1 }, (_, i) => (Math.ceil(from / gap) + i) * gap);
  return (
    <div
      ref={element}
      class="strip axis"
      role="slider"
      tabIndex={0}
      aria-label="Moment"
      aria-valuemin={0}
      aria-valuemax={length}
      aria-valuenow={tick}
      aria-valuetext={`${run.clock(tick)}, tick ${tick}`}
    >
      {labels
        .filter((at) => at < to)
        .map((at) => (
          <time key={at} style={{ "--at": at }}>
            {run.clock(at)}
          </time>
        ))}
    </div>
  );
}

export function Playhead({ run }: { run: Run }) {
  const { tick, breaches, what_if } = run.progress.value;
  return (
    <div class="needles" aria-hidden="true">
      {breaches.map((breach, index) => (
        <span key={index} class="needle breach" style={{ "--at": breach.tick }}>
          <Icon name="fail" />
        </span>
      ))}
      {what_if?.parting && (
        <span class="needle parted" style={{ "--at": what_if.parting.tick }}>
          <Icon name="fork" />
        </span>
      )}
      <span class="needle playhead" style={{ "--at": tick }} />
    </div>
  );
}

export function tickUnder({ clientX }: MouseEvent, axis: Element, from: number, to: number): number {
  const { left, width } = axis.getBoundingClientRect();
  return Math.round(from + (to - from) * Math.min(Math.max((clientX - left) / width, 0), 1));
}
