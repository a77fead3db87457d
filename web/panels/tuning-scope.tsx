// Whom the sliders are for, and the selected machine's disposition.

import type { SelectedMachine } from "#types";
import { dispositionLabel } from "#wasm";
import type { Tuning } from "../state/tuning";
import { Icon, Tool } from "./icon";

export function TuningScope({ tuning }: { tuning: Tuning }) {
  const { machine, layers } = tuning.state.value;
  if (!machine) return null;
  const name = tuning.machineName.value;
  const choice = (alone: boolean, label: string, help: string, changes: number) => (
    <button
      type="button"
      class="button"
      title={help}
      data-scope={alone ? "one" : "all"}
      aria-pressed={tuning.alone.value === alone}
      onClick={() => {
        tuning.alone.value = alone;
      }}
    >
      <span class="words">{label}</span>
      {changes > 0 && <span class="changed" role="img" aria-label="changed" />}
    </button>
  );
  return (
    <>
      <fieldset class="scope" aria-label="The sliders are for">
        {choice(false, "All machines", "The sliders are for every machine", Object.keys(layers.shared).length)}
        {choice(true, name, `The sliders are for ${name} alone`, machine.changes)}
      </fieldset>
      <DispositionPicker tuning={tuning} name={name} machine={machine} />
      {machine.imposed && (
        <p class="note taken-over">
          <Icon name="flag" /> In this run, a beat or the script has made {name}{" "}
          <b>{dispositionLabel(machine.imposed)}</b>.
        </p>
      )}
    </>
  );
}

function DispositionPicker({ tuning, name, machine }: { tuning: Tuning; name: string; machine: SelectedMachine }) {
  const { nature, base } = machine;
  const now = tuning.disposition.value;
  return (
    <div class="line nature" title={`The disposition that ${name} starts with and returns to`}>
      <label class="words" for="disposition">
        {nature !== base && <span class="changed" role="img" aria-label="changed" />}
        {name} is
      </label>
      {nature !== base && (
        <Tool
          icon="restart"
          label={`Reset the disposition to ${dispositionLabel(base)}`}
          onClick={() => tuning.setDisposition(base)}
        />
      )}
      <select
        id="disposition"
        aria-label="Disposition"
        value={nature}
        onChange={(event) => tuning.setDisposition(tuning.dispositions[event.currentTarget.selectedIndex] ?? nature)}
      >
        {tuning.dispositions.map((it) => (
          <option key={it} value={it}>
            {dispositionLabel(it)}
            {it === nature && now && now !== nature && `, now ${dispositionLabel(now)}`}
          </option>
        ))}
      </select>
    </div>
  );
}
