// The few sliders that one machine has for herself, or that a beat sets.

import { useSignal } from "@preact/signals";
import type { Overrides, ParamInfo } from "#types";
import { Tool } from "../panels/icon";
import { NumberBox } from "../panels/number-box";
import { Adder } from "./adder";

interface Props {
  label: string;
  tuning: Overrides;
  /** Those that it may set. */
  parameters: ParamInfo[];
  set: (tuning: Overrides) => void;
}

/** Units that say nothing after a number. */
const UNSPOKEN = ["0–1", "count", "on/off", "dial"];

export function OwnSliders({ label, tuning, parameters, set }: Props) {
  const put = ({ key, unit }: ParamInfo, value: number) =>
    set({ ...tuning, [key]: unit === "on/off" ? value !== 0 : value });
  const remove = (key: string) => set(Object.fromEntries(Object.entries(tuning).filter(([other]) => other !== key)));
  const add = (key: string) => {
    const param = parameters.find((it) => it.key === key);
    if (param) put(param, param.default);
  };
  const unused = parameters.filter(({ key }) => !(key in tuning));
  return (
    <div class="several own-sliders">
      {parameters
        .filter(({ key }) => key in tuning)
        .map((param) => (
          <div key={param.key} title={`${param.key}: ${param.help}`}>
            <span class="line">
              <span class="words">
                {param.label} <small>{param.group}</small>
              </span>
              <Tool icon="fail" label={`Remove ${param.label}`} onClick={() => remove(param.key)} />
            </span>
            <Setting param={param} value={Number(tuning[param.key])} set={(value) => put(param, value)} />
          </div>
        ))}
      <Adder
        label={`Add to ${label}`}
        prompt="Add a slider…"
        options={unused.map(({ key, label, group }) => ({ value: key, label, group, disabled: false }))}
        add={add}
      />
    </div>
  );
}

/** A drag is one edit, which is made when the slider is let go. */
function Setting({ param, value, set }: { param: ParamInfo; value: number; set: (value: number) => void }) {
  const dragged = useSignal<number | null>(null);
  const { label, min, max, step, unit } = param;
  if (unit === "on/off") {
    return (
      <label class="line">
        <input type="checkbox" aria-label={label} checked={value !== 0} onChange={() => set(value ? 0 : 1)} />
        {value ? "on" : "off"}
      </label>
    );
  }
  const range = { min, max, step, value: dragged.value ?? value };
  return (
    <span class="line">
      <input
        type="range"
        aria-label={label}
        {...range}
        onInput={(event) => {
          dragged.value = event.currentTarget.valueAsNumber;
        }}
        onChange={(event) => {
          set(event.currentTarget.valueAsNumber);
          dragged.value = null;
        }}
      />
      <NumberBox label={`${label}, as a number`} {...range} whole={unit === "count"} onCommit={set} />
      {!UNSPOKEN.includes(unit) && <small>{unit}</small>}
    </span>
  );
}
