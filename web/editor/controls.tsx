// The control for one field, in a form or in a beat's sentence.

import { useSignal } from "@preact/signals";
import type { EditField, EditOffer } from "#types";
import { Tool } from "../panels/icon";
import { NumberBox } from "../panels/number-box";
import { Adder } from "./adder";
import type { Desk } from "./desk";
import { OwnSliders } from "./own-sliders";

type Setter = (value: unknown) => void;

interface ListProps {
  label: string;
  value: string[];
  options: EditOffer[];
  set: Setter;
}

/** Far enough for any level. Rust holds the real limit. */
const COORDINATE = { min: -10_000, max: 10_000, step: 0.5 };

interface ControlProps {
  desk: Desk;
  field: EditField;
  /** Without it, the field is the selection's. */
  setField?: (key: string, value: unknown) => void;
}

export function Control({ desk, field, setField }: ControlProps) {
  const { key, label, control, mixed } = field;
  const set: Setter = (value) => (setField ? setField(key, value) : desk.obey({ set: [key, value] }));
  const pick = field.can_pick && <PickButton desk={desk} field={field} />;
  switch (control.type) {
    case "text":
      return <TextBox label={label} value={mixed ? "" : control.value} offers={control.offers} set={set} />;
    case "number":
      return (
        <span class="line">
          <NumberBox label={label} {...control} onCommit={set} />
          {control.unit && <small>{control.unit}</small>}
        </span>
      );
    case "tick":
      return (
        <input
          type="checkbox"
          aria-label={label}
          checked={control.value && !mixed}
          indeterminate={mixed}
          onChange={(event) => set(event.currentTarget.checked)}
        />
      );
    case "choice":
      return (
        <span class="line choice">
          <Choice label={label} value={mixed ? null : control.value} options={control.options} set={set} />
          {pick}
        </span>
      );
    case "several":
      return (
        <div class="several">
          <Chosen label={label} {...control} set={set} />
          <span class="line choice">
            <Adder
              label={`Add to ${label}`}
              options={control.options.filter(({ value }) => !control.value.includes(value))}
              add={(name) => set([...control.value, name])}
            />
            {pick}
          </span>
        </div>
      );
    case "ticks":
      return <Ticks label={label} {...control} set={set} />;
    case "spot": {
      const [x, y] = control.value;
      return (
        <span class="line">
          <NumberBox label={`${label} x`} value={x} {...COORDINATE} onCommit={(to) => set([to, y])} />
          <NumberBox label={`${label} y`} value={y} {...COORDINATE} onCommit={(to) => set([x, to])} />
          {pick}
        </span>
      );
    }
    case "tuning": {
      const parameters = desk.parameters.filter((it) => control.keys.includes(it.key));
      return <OwnSliders label={label} tuning={control.value} parameters={parameters} set={set} />;
    }
  }
}

function PickButton({ desk, field: { key, label } }: { desk: Desk; field: EditField }) {
  const isPicking = desk.pickedField.value === key;
  return (
    <Tool
      icon="probe"
      label={`Pick the ${label.toLowerCase()} on the plan`}
      pressed={isPicking}
      onClick={() => desk.obey(isPicking ? "cancel" : { pick: key })}
    />
  );
}

/** A `value` of null shows none of the options. If a choice is refused, the old one shows again. */
function Choice({ label, value, options, set }: Omit<ListProps, "value"> & { value: string | null }) {
  const shown = value === null ? "" : `=${value}`;
  const choose = (select: HTMLSelectElement) => {
    const chosen = select.value.slice(1);
    select.value = shown;
    set(chosen);
  };
  return (
    <select aria-label={label} value={shown} onChange={(event) => choose(event.currentTarget)}>
      {value === null && <option value="" hidden />}
      {options.map((option) => (
        <option key={option.value} value={`=${option.value}`} disabled={option.disabled}>
          {option.label}
        </option>
      ))}
    </select>
  );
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

function Chosen({ value, options, set }: ListProps) {
  const labels = value.map((name) => options.find((option) => option.value === name)?.label ?? name);
  return (
    <>
      {labels.map((label, i) => (
        <span key={i} class="line">
          <span class="words">{label}</span>
          <Tool icon="fail" label={`Remove ${label}`} onClick={() => set(value.toSpliced(i, 1))} />
        </span>
      ))}
    </>
  );
}

function Ticks({ label, value, options, set }: ListProps) {
  const names = options.map((option) => option.value);
  const flip = (flipped: string) => set(names.filter((name) => value.includes(name) !== (name === flipped)));
  return (
    <fieldset class="ticks" aria-label={label}>
      {options.map((option) => (
        <label key={option.value} class="line">
          <input type="checkbox" checked={value.includes(option.value)} onChange={() => flip(option.value)} />
          <span>{option.label}</span>
        </label>
      ))}
    </fieldset>
  );
}
