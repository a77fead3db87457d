import { useLayoutEffect, useRef } from "preact/hooks";
import type { Parts } from "../state/app";
import { MarkerDetail } from "./gates";
import { Icon } from "./icon";
import { MARKER_ICONS } from "./legend";
import { STATUS_WORDS } from "./part";

const GAP = 18;

/** Every gate of the marker under the pointer. */
export function MarkerCard({ run, display, plan }: Parts<"run" | "display" | "plan">) {
  const card = useRef<HTMLDivElement>(null);
  const index = display.pointedMarker.value;
  // In play the pointer is for aiming, and a card would cover the chase.
  const playing = display.eyes.value || display.hidesPlan.value || (run.driver.value === "you" && !run.paused.value);
  const marker = index !== null && !playing && plan.pointer.value ? run.marker(index) : null;
  useLayoutEffect(() => {
    const at = marker && plan.toScreen(marker.at);
    if (at && card.current) placeBeside(card.current, ...at);
  });
  if (!marker) return null;
  return (
    <div ref={card} class="marker-card card" role="tooltip">
      <h3 class="line" data-status={marker.status}>
        <Icon name={MARKER_ICONS[marker.status]} />
        <span class="words">{marker.name}</span>
        <span class="tally">
          {marker.kind}, {STATUS_WORDS[marker.status]}
        </span>
      </h3>
      <MarkerDetail marker={marker} />
    </div>
  );
}

export function placeBeside(card: HTMLElement, x: number, y: number): void {
  const { clientWidth = 0, clientHeight = 0 } = card.parentElement ?? {};
  const left = x + GAP + card.offsetWidth < clientWidth ? x + GAP : x - GAP - card.offsetWidth;
  const top = Math.min(y - GAP, clientHeight - card.offsetHeight - 4);
  card.style.translate = `${Math.round(Math.max(left, 0))}px ${Math.round(Math.max(top, 4))}px`;
}
