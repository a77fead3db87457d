import type { ProbeState } from "#types";
import type { Parts } from "../../state/app";
import { Tool } from "../icon";
import { type Pronouns, pronouns } from "../pronouns";

const LONGEST_WAIT = 600;

/** Each with its label and its help. */
function sources({ she, She, Her }: Pronouns): [ProbeState["source"], string, string][] {
  return [
    [null, `${Her} own`, `${She} knows what ${she} knew at this moment`],
    ["sight", "Sight", `${She} has just seen the player. Click the plan to say where`],
    ["sound", "Sound", `${She} has just heard a loud footstep. Click the plan to say where`],
  ];
}

/** What is supposed. It lies over the plan, so that a drag that starts the probe does not shift what is dragged. */
export function ProbeToolbar({ run, probe }: Parts<"run" | "probe">) {
  const state = probe.state.value;
  if (!state) return null;
  const { source, follows, evidence, timers_run, wait, coverage, machine } = state;
  const words = pronouns(run.machine.value?.kind);
  const { she, her } = words;
  const follow = () =>
    follows && evidence
      ? probe.put("evidence", evidence.at, undefined, evidence.storey)
      : probe.change((it) => it.probeFollow());
  const cover = () => (coverage ? probe.change((it) => it.probeCoverage(false)) : probe.showCoverage());
  return (
    <section class="probe-bar" aria-label="Probe">
      <b class="supposing" title="None of this changes the run">
        Supposing
      </b>
      <fieldset class="probe-choices" aria-label="Evidence" disabled={!machine}>
        <span>Evidence</span>
        {sources(words).map(([it, label, help]) => (
          <button
            key={label}
            type="button"
            class="button"
            title={help}
            aria-pressed={it === source}
            onClick={() => probe.change((sandbox) => sandbox.probePlant(it))}
          >
            {label}
          </button>
        ))}
      </fieldset>
      <label title="Planted evidence goes wherever the player is put">
        <input type="checkbox" checked={follows} disabled={!evidence} onChange={follow} />
        At the player
      </label>
      <label title={`As if ${she} had waited out all three timers, and had used no marker lately`}>
        <input
          type="checkbox"
          checked={timers_run}
          disabled={!machine}
          onChange={() => probe.change((it) => it.probeTimers(!timers_run))}
        />
        Assume the timers have run
      </label>
      <label
        title={`How long ${she} has been unseen, which bounds how far ${she} could have gone. Clear it for the longest of ${her} timers`}
      >
        <input
          type="number"
          class="field"
          aria-label="Seconds unseen"
          value={wait}
          min={0}
          max={LONGEST_WAIT}
          step="any"
          disabled={!timers_run}
          onChange={({ currentTarget: box }) => {
            probe.change((it) => it.probeWait(box.value ? Math.min(box.valueAsNumber, LONGEST_WAIT) : null));
            box.value = String(probe.state.peek()?.wait ?? "");
          }}
        />
        s unseen
      </label>
      <button
        type="button"
        class="button"
        title="How many markers would be usable, for each place where the player could stand"
        aria-pressed={coverage !== null}
        disabled={!machine}
        onClick={cover}
      >
        Coverage
      </button>
      {run.progress.value.other_values && (
        <button
          type="button"
          class="button primary"
          title="The sliders that you have moved are only supposed. This makes them your tuning"
          onClick={() => run.useValuesOnShow()}
        >
          Use these values
        </button>
      )}
      <Tool icon="fail" label="Drop the supposition" shortcut="Esc" onClick={() => probe.stop()} />
    </section>
  );
}
