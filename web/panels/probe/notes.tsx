// Under the plan: the probe's keys, its answer in words, and the key to coverage.

import type { CoverageState, Inspection, MachineKind, ProbeState } from "#types";
import type { Parts } from "../../state/app";
import type { Thing } from "../../state/probe";
import { pronouns } from "../pronouns";

function things(kind: MachineKind | undefined): [Thing, string][] {
  return [
    ["player", "Player"],
    ["machine", kind === "custodian" ? "Her" : "Machine"],
    ["evidence", "Evidence"],
  ];
}

export function markers(passing: number): string {
  return passing === 1 ? "1 marker is usable" : `${passing} markers are usable`;
}

export function ProbeNotes({ run, probe, storeys }: Parts<"run" | "probe" | "storeys">) {
  const [state, mind] = [probe.state.value, run.inspection.value];
  if (!state) return null;
  const picked = state[probe.picked.value] ? probe.picked.value : "player";
  return (
    <div class="probe-notes">
      <div class="line">
        <fieldset
          class="probe-choices"
          aria-label="What the keys move"
          title="Drag a ring to move it, and its knob to turn it"
        >
          <span>
            <kbd>Arrows</kbd> move, <kbd>Q</kbd> <kbd>E</kbd> turn
          </span>
          {things(mind?.kind)
            .filter(([thing]) => state[thing])
            .map(([thing, label]) => (
              <button
                key={thing}
                type="button"
                class="button"
                aria-pressed={picked === thing}
                onClick={() => probe.pick(thing)}
              >
                {label}
              </button>
            ))}
          {state[picked]?.storey !== storeys.shown.value && (
            <button
              type="button"
              class="button"
              title="Move it to the storey on show"
              onClick={() => probe.bring(picked)}
            >
              Bring here
            </button>
          )}
        </fieldset>
        <p class="words" role="status">
          {answer(state, mind, run.usesMarkers.value)}
        </p>
      </div>
      {state.coverage && mind && <CoverageKey state={state} coverage={state.coverage} mind={mind} />}
    </div>
  );
}

function answer({ source }: ProbeState, mind: Inspection | null, usesMarkers: boolean): string {
  if (!mind) return "This level has no machines.";
  if (mind.markers.length === 0) return "This level has no markers.";
  if (!usesMarkers) return `${mind.name} does not stalk.`;
  if (source === "sound" && !mind.relocation.gates[0]?.passed) return "A sound alone does not start a stalk.";
  const passing = mind.markers.filter(({ reasons }) => reasons.length === 0);
  const shortlisted = passing.filter((it) => it.shortlisted).length;
  return `${markers(passing.length)}, ${shortlisted} on ${pronouns(mind.kind).her} shortlist`;
}

function CoverageKey({ state, coverage, mind }: { state: ProbeState; coverage: CoverageState; mind: Inspection }) {
  const { her } = pronouns(mind.kind);
  const { places, counted, too_few, off_shortlist, most } = coverage;
  const share = (part: number) => `${Math.ceil((100 * part) / Math.max(places, 1))}%`;
  const facing = Math.round(((state.player?.facing ?? 0) * 180) / Math.PI);
  const perceived = state.source === "sound" ? "heard" : "seen";
  const evidence = state.source
    ? `has ${perceived} them ${state.follows ? "at each place" : "at the planted spot"}`
    : `has ${her} own evidence`;
  const timers = state.timers_run ? `has been unseen for ${state.wait} s` : `has ${her} timers as they stand`;
  return (
    <>
      <ul class="legend" aria-label="Coverage" aria-busy={counted < places}>
        <li>
          <i data-supply="enough" /> up to {most} usable markers
        </li>
        <li>
          <i data-supply="too-few" /> fewer than 2 ({share(too_few)} of the floor)
        </li>
        <li>
          <i data-supply="off-shortlist" /> fewer than 2 on {her} shortlist ({share(off_shortlist)})
        </li>
        {counted < places && <li>Counting… {share(counted)}</li>}
      </ul>
      <p class="assumed">
        The player faces {((facing % 360) + 360) % 360}° everywhere. {mind.name} stays put, {timers}, and {evidence}.
      </p>
    </>
  );
}
