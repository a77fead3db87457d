// Gates and score terms. Each that has a slider is a button that reveals it.

import type { ComponentChildren } from "preact";
import type { GateRow, MarkerRow } from "#types";
import type { GateLinks } from "../state/gate-links";
import type { Revealed } from "../state/tuning";
import { Icon } from "./icon";

interface ReasonProps {
  /** Left out where nothing can be clicked. */
  links?: GateLinks;
  slider: Revealed | null;
  title: string;
  children: ComponentChildren;
}

export function Reason({ links, slider, title, children }: ReasonProps) {
  if (!links || !slider) {
    return (
      <div class="reason" title={title}>
        {children}
      </div>
    );
  }
  return (
    <button type="button" class="reason" title={`${title}. Click for its slider`} onClick={() => links.reveal(slider)}>
      {children}
      <Icon name="slider" />
    </button>
  );
}

export function Gates({ links, gates }: { links?: GateLinks; gates: GateRow[] }) {
  return (
    <ul>
      {gates.map((row, index) => (
        <li key={`${row.gate} ${index}`} data-gate={row.gate} data-passed={row.passed}>
          <Gate links={links} row={row} />
        </li>
      ))}
    </ul>
  );
}

/** It leads to its cause: the marker that it blames, or else its slider. */
function Gate({ links, row }: { links?: GateLinks; row: GateRow }) {
  const { passed, text, blames } = row;
  const title = `${row.title}: ${text}`;
  const face = (
    <>
      <Icon name={passed ? "pass" : "fail"} />
      <span class="unseen">{passed ? "Passed: " : "Failed: "}</span>
      <span class="words">{text}</span>
    </>
  );
  if (links && blames !== null) {
    return (
      <button
        type="button"
        class="reason"
        title={`${title}. Click for that marker's gates`}
        onClick={() => links.showMarker(blames)}
      >
        {face}
      </button>
    );
  }
  return (
    <Reason links={links} title={title} slider={links?.sliderOf(row) ?? null}>
      {face}
    </Reason>
  );
}

export function Meter({ value, full }: { value: number; full: number }) {
  return (
    <>
      <span class="meter" data-negative={value < 0} style={{ "--share": Math.min(Math.abs(value) / full, 1) }} />
      <span class="number">{value.toFixed(2).replace("-0.00", "0.00")}</span>
    </>
  );
}

/** All that was weighed for one marker. */
export function MarkerDetail({ links, marker }: { links?: GateLinks; marker: MarkerRow }) {
  const full = Math.max(1, ...marker.terms.map(({ value }) => Math.abs(value)));
  return (
    <div class="detail">
      <h4>To relocate here</h4>
      <Gates links={links} gates={marker.gates} />
      <h4>
        It scores {marker.score.toFixed(2)}
        {marker.shortlisted && ", and is on the shortlist"}
      </h4>
      {marker.terms.map(({ name, value, param }) => (
        <Reason
          key={name}
          links={links}
          title={name}
          slider={{ key: param, reason: `Adds ${value.toFixed(2)} to the score of ${marker.name}` }}
        >
          <span class="words">{name}</span>
          <Meter value={value} full={full} />
        </Reason>
      ))}
    </div>
  );
}
