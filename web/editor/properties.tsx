// The form for the selection. Rust says which fields there are, and judges each new value.

import { useSignal } from "@preact/signals";
import type { EditField, Overrides, ParamInfo } from "#types";
import { Tool } from "../panels/icon";
import { NumberBox } from "../panels/number-box";
import type { Desk } from "./desk";

type Setter = (value: unknown) => void;

export function PropertiesPanel({ desk }: { desk: Desk }) {
  const { title, fields } = desk.properties.value;
  return (
    <section class="properties" aria-label="Properties">
      <h2>{title}</h2>
      {fields.map((field) => (
        <div key={field.key} class="property" title={field.help} data-control={field.control.type}>
          <span>
            {field.label} {field.mixed && <small>mixed</small>}
          </span>
          <Control field={field} parameters={desk.parameters} set={(value) => desk.obey({ set: [field.key, value] })} />
        </div>
      ))}
      {desk.sight.value && <p>Bright: what it sees, facing this way. Faint: every place from which it is in view.</p>}
    </section>
  );
}

function Control({ field, parameters, set }: { field: EditField; parameters: ParamInfo[]; set: Setter }) {
  const { label, control, mixed } = field;
  switch (control.type) {
    case "text":
      return <TextBox label={label} value={mixed ? "" : control.value} offers={control.offers} set={set} />;
    case "number":
      return (
        <span class="line">
          <NumberBox label={label} {...control} onCommit={set} />
          <small>{control.unit}</small>
        </span>
      );
    case "choice":
      return (
        <select
          aria-label={label}
          value={mixed ? "" : `=${control.value}`}
          onChange={(event) => set(event.currentTarget.value.slice(1))}
        >
          {mixed && <option value="" hidden />}
          {control.options.map((option) => (
            <option key={option} value={`=${option}`}>
              {option || "none"}
            </option>
          ))}
        </select>
      );
    case "several":
      return <Several label={label} {...control} set={set} />;
    case "tuning":
      return <OwnTuning tuning={control.value} parameters={parameters} set={set} />;
  }
}

/** Keeps what is being typed until it is entered. If that is refused, the old value shows again. */
function TextBox({ label, value, offers, set }: { label: string; value: string; offers: string[]; set: Setter }) {
  const typed = useSignal<string | null>(null);
  return (
    <>
      <input
        class="field"
        aria-label={label}
        list={`offers-${label}`}
        value={typed.value ?? value}
        onInput={(event) => {
          typed.value = event.currentTarget.value;
        }}
        onChange={(event) => {
          set(event.currentTarget.value);
          typed.value = null;
        }}
      />
      <datalist id={`offers-${label}`}>
        {offers.map((offer) => (
          <option key={offer} value={offer} />
        ))}
      </datalist>
    </>
  );
}

function Several({ label, value, options, set }: { label: string; value: string[]; options: string[]; set: Setter }) {
  return (
    <div class="several">
      {value.map((name, i) => (
        <span key={i} class="line">
          <span class="words">{name}</span>
          <Tool icon="fail" label={`Remove ${name}`} onClick={() => set(value.toSpliced(i, 1))} />
        </span>
      ))}
      <Adder
        label={label}
        options={options.filter((name) => !value.includes(name))}
        add={(name) => set([...value, name])}
      />
    </div>
  );
}

function OwnTuning({ tuning, parameters, set }: { tuning: Overrides; parameters: ParamInfo[]; set: Setter }) {
  const own = parameters.filter(({ key }) => key in tuning);
  const add = (key: string) => set({ ...tuning, [key]: parameters.find((it) => it.key === key)?.default });
  const remove = (key: string) => set(Object.fromEntries(Object.entries(tuning).filter(([other]) => other !== key)));
  return (
    <div class="several">
      {own.map(({ key, min, max, step, help }) => (
        <span key={key} class="line" title={help}>
          <span class="words">{key}</span>
          {typeof tuning[key] === "boolean" ? (
            <input
              type="checkbox"
              aria-label={key}
              checked={tuning[key]}
              onChange={() => set({ ...tuning, [key]: !tuning[key] })}
            />
          ) : (
            <NumberBox
              label={key}
              value={Number(tuning[key])}
              min={min}
              max={max}
              step={step}
              onCommit={(value) => set({ ...tuning, [key]: value })}
            />
          )}
          <Tool icon="fail" label={`Remove ${key}`} onClick={() => remove(key)} />
        </span>
      ))}
      <Adder label="Tuning" options={parameters.map(({ key }) => key).filter((key) => !(key in tuning))} add={add} />
    </div>
  );
}

function Adder({ label, options, add }: { label: string; options: string[]; add: (name: string) => void }) {
  const choose = (select: HTMLSelectElement) => {
    add(select.value);
    select.selectedIndex = 0;
  };
  return (
    <select
      aria-label={`Add to ${label}`}
      disabled={options.length === 0}
      onChange={(event) => choose(event.currentTarget)}
    >
      <option value="">{options.length > 0 ? "Add…" : "None to add"}</option>
      {options.map((name) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </select>
  );
}
