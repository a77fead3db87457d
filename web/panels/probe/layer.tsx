// What the probe lays over the plan: a frame, handles on what can be dragged, and a place's card.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { Parts } from "../../state/app";
import { GRIP, KNOB, type Thing } from "../../state/probe";
import { Icon } from "../icon";
import { placeBeside } from "../marker-card";
import { pronouns } from "../pronouns";
import { markers } from "./notes";

type Props = Parts<"run" | "display" | "probe" | "plan" | "storeys">;

export function ProbeLayer({ run, display, probe, plan, storeys }: Props) {
  return (
    <>
      <svg class="probe-layer" aria-hidden="true">
        <Handle probe={probe} plan={plan} thing="machine" />
        <Handle probe={probe} plan={plan} thing="evidence" />
        <Handle probe={probe} plan={plan} thing="player" />
      </svg>
      <PlaceCard run={run} display={display} probe={probe} plan={plan} storeys={storeys} />
    </>
  );
}

function Handle({ probe, plan, thing }: Parts<"probe" | "plan"> & { thing: Thing }) {
  plan.drawn.value;
  const state = probe.state.value;
  const stance = thing === "evidence" && state?.follows ? null : state?.[thing];
  const at = stance && plan.toScreen(stance.at);
  if (!stance || !at) return null;
  return (
    <g
      data-thing={thing}
      data-picked={probe.picked.value === thing}
      transform={`translate(${at[0]} ${at[1]}) rotate(${(stance.facing * 180) / Math.PI})`}
    >
      <circle class="ring" r={GRIP + 3} />
      {thing === "evidence" ? (
        <text y={-GRIP - 9}>planted {state?.source}</text>
      ) : (
        <>
          <path d={`M${GRIP + 3} 0H${KNOB}`} />
          <circle class="knob" cx={KNOB} r={5} />
        </>
      )}
    </g>
  );
}

/** The count for the place under the pointer, unless a marker's card is there. */
function PlaceCard({ run, display, probe, plan, storeys }: Props) {
  const card = useRef<HTMLDivElement>(null);
  const pointer = plan.pointer.value;
  const shown = probe.state.value?.coverage && !probe.dragging.value && display.pointedMarker.value === null;
  const aim = shown ? plan.aim() : null;
  const place = aim && run.sandbox.probePlace(storeys.shown.value, ...aim);
  useLayoutEffect(() => {
    if (pointer && card.current) placeBeside(card.current, ...pointer);
  });
  if (!place) return null;
  const { room, passing, shortlisted, enough, blockers, held_by } = place;
  const { she, She, her } = pronouns(run.machine.value?.kind);
  return (
    <div ref={card} class="marker-card place-card card" role="tooltip">
      <h3 class="line" data-status={enough ? "valid" : "rejected"}>
        <Icon name={enough ? "pass" : "fail"} />
        <span class="words">{room}</span>
        <span class="tally">{markers(passing)}</span>
      </h3>
      <p>
        {She} has {shortlisted} of them on {her} shortlist, and needs two.
      </p>
      {held_by.length > 0 && (
        <p class="held">
          {She} could not go from where {she} is: {held_by.join(", ")}.
        </p>
      )}
      {blockers.length > 0 && <h4>Why the other markers are rejected</h4>}
      <ul>
        {blockers.map((it) => (
          <li key={it}>{it}</li>
        ))}
      </ul>
    </div>
  );
}
