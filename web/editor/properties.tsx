// The form for the selection. Rust says which fields there are, and judges each new value.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { EditField } from "#types";
import { Control } from "./controls";
import type { Desk } from "./desk";

export function PropertiesPanel({ desk }: { desk: Desk }) {
  const { title, fields } = desk.properties.value;
  const first = desk.first.value;
  const section = useRef<HTMLElement>(null);
  // The panel may have been scrolled down to a beat.
  useLayoutEffect(() => {
    if (first !== undefined) section.current?.parentElement?.scrollTo({ top: 0 });
  }, [first]);
  return (
    <section ref={section} class="properties" aria-label="Properties">
      <h2>{title}</h2>
      <FieldRows desk={desk} fields={fields} />
      {desk.sight.value && <p>Bright: what it sees, facing this way. Faint: every place from which it is in view.</p>}
    </section>
  );
}

interface RowsProps {
  desk: Desk;
  fields: EditField[];
  /** For a form that is not the selection's: how a field is set, and what to call its owner. */
  set?: (key: string, value: unknown) => void;
  of?: string;
}

export function FieldRows({ desk, fields, set, of }: RowsProps) {
  return (
    <>
      {fields.map((field) => (
        <div key={field.key} class="property" title={field.help} data-control={field.control.type}>
          <span>
            {field.label} {field.mixed && <small>mixed</small>}
          </span>
          <Control
            desk={desk}
            field={of ? { ...field, label: `${of} ${field.label.toLowerCase()}` } : field}
            setField={set}
          />
        </div>
      ))}
    </>
  );
}
