import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Metric, SliderSpan } from "#types";
import { Tool } from "../../panels/icon";
import { NumberBox } from "../../panels/number-box";
import type { Lab } from "../lab";
import { titleOf, unitOf } from "../words";

export function Row({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="lab-row">
      <span>{label}</span>
      <div>{children}</div>
    </div>
  );
}

interface MetricProps {
  lab: Lab;
  label: string;
  value: Metric;
  onPick: (metric: Metric) => void;
}

export function MetricPicker({ lab, label, value, onPick }: MetricProps) {
  return (
    <select aria-label={label} value={value} onChange={(event) => onPick(event.currentTarget.value as Metric)}>
      {lab.metrics.map((it) => (
        <option key={it.key} value={it.key} title={it.help}>
          {it.label}
        </option>
      ))}
    </select>
  );
}

interface SliderProps {
  lab: Lab;
  label: string;
  /** With none, it shows its label and is for adding one. */
  value?: string;
  /** Those that are in use. */
  taken: string[];
  onPick: (key: string) => void;
}

export function SliderPicker({ lab, label, value = "", taken, onPick }: SliderProps) {
  // A fit that moved the tension curve's sliders would meet its target by changing the ruler.
  const suits = (key: string) => lab.kind.value !== "fit" || !key.startsWith("tension.");
  const offered = lab.host.parameters.filter(({ key }) => key === value || (suits(key) && !taken.includes(key)));
  return (
    <select
      class={value ? "lab-slider" : "lab-add"}
      aria-label={label}
      title={value && lab.param(value).help}
      value={value}
      onChange={(event) => onPick(event.currentTarget.value)}
    >
      {!value && <option value="">+ {label}</option>}
      {offered.map((it) => (
        <option key={it.key} value={it.key}>
          {titleOf(it)}
        </option>
      ))}
    </select>
  );
}

/** Edits the list in a signal. With no item, it removes that one. */
export function replace<T>(list: Signal<T[]>, index: number, ...item: T[]): void {
  list.value = list.value.toSpliced(index, 1, ...item);
}

interface SpanProps {
  lab: Lab;
  list: Signal<SliderSpan[]>;
  span: SliderSpan;
  index: number;
  /** The span for a slider that has just been picked. */
  fresh: (key: string) => SliderSpan;
}

/** A slider and the part of it to try. */
export function SpanFields({ lab, list, span, index, fresh }: SpanProps) {
  const info = lab.param(span.key);
  const [name, taken] = [`Slider ${index + 1}`, list.value.map(({ key }) => key)];
  const set = (change: Partial<SliderSpan>) => replace(list, index, { ...span, ...change });
  const range = { min: info.min, max: info.max, step: info.step, whole: info.unit === "count" };
  return (
    <div class="line">
      <SliderPicker
        lab={lab}
        label={name}
        value={span.key}
        taken={taken}
        onPick={(it) => replace(list, index, fresh(it))}
      />
      {info.unit === "on/off" ? (
        "off and on"
      ) : (
        <>
          from{" "}
          <NumberBox
            label={`${name} from`}
            {...range}
            value={span.from ?? info.min}
            onCommit={(from) => set({ from })}
          />
          to <NumberBox label={`${name} to`} {...range} value={span.to ?? info.max} onCommit={(to) => set({ to })} />
          <span class="lab-unit">{unitOf(info)}</span>
          {span.steps && (
            <>
              in{" "}
              <NumberBox
                label={`${name} steps`}
                min={2}
                max={25}
                step={1}
                whole
                value={span.steps}
                onCommit={(steps) => set({ steps })}
              />
              steps
            </>
          )}
        </>
      )}
      {list.value.length > 1 && (
        <Tool icon="fail" label={`Remove ${titleOf(info)}`} onClick={() => replace(list, index)} />
      )}
    </div>
  );
}
