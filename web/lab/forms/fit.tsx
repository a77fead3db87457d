import type { BotKind, Bound, Metric } from "#types";
import { Tool } from "../../panels/icon";
import type { Lab } from "../lab";
import { MetricPicker, Row, replace, SliderPicker, SpanFields } from "./fields";

const UNITS = { rate: "%", share: "%", seconds: "s", count: "", level: "" };
const GREATEST = { rate: 100, share: 100, seconds: Number.MAX_VALUE, count: Number.MAX_VALUE, level: 1 };

export function FitForm({ lab }: { lab: Lab }) {
  const [targets, spans] = [lab.draft.targets.value, lab.draft.free.value];
  const fresh = (key: string) => lab.wholeSlider(key);
  const addTarget = () => replace(lab.draft.targets, targets.length, { metric: "time_to_calm", min: 20 });
  return (
    <>
      <Row label="Targets">
        {targets.map((target, index) => (
          <Target key={index} lab={lab} target={target} index={index} />
        ))}
        <button type="button" class="lab-add" onClick={addTarget}>
          + Add a target
        </button>
      </Row>
      <Row label="May move">
        {spans.map((span, index) => (
          <SpanFields key={index} lab={lab} list={lab.draft.free} span={span} index={index} fresh={fresh} />
        ))}
        <SliderPicker
          lab={lab}
          label="Add a slider"
          taken={spans.map(({ key }) => key)}
          onPick={(key) => replace(lab.draft.free, spans.length, fresh(key))}
        />
      </Row>
    </>
  );
}

function Target({ lab, target, index }: { lab: Lab; target: Bound; index: number }) {
  const [name, unit] = [`Target ${index + 1}`, UNITS[lab.info(target.metric).kind]];
  const scale = unit === "%" ? 100 : 1;
  const set = (change: Partial<Bound>) => replace(lab.draft.targets, index, { ...target, ...change });
  const { beats } = lab.subject.value;
  const pick = (metric: Metric) => {
    const { kind, topic } = lab.info(metric);
    const ends =
      UNITS[kind] === unit && GREATEST[kind] === GREATEST[lab.info(target.metric).kind]
        ? {}
        : { min: undefined, max: undefined };
    set({ metric, ...ends, beat: topic === "beats" ? target.beat : undefined });
  };
  const end = (which: "min" | "max", label: string) => (
    <input
      type="number"
      class="field"
      aria-label={`${name} ${label}`}
      placeholder="any"
      min={0}
      step="any"
      value={target[which] === undefined ? "" : Number((target[which] * scale).toPrecision(10))}
      onChange={({ currentTarget: { valueAsNumber } }) => {
        const within = Math.min(Math.max(valueAsNumber, 0), GREATEST[lab.info(target.metric).kind]);
        set({ [which]: Number.isNaN(valueAsNumber) ? undefined : within / scale });
      }}
    />
  );
  return (
    <div class="line">
      <MetricPicker lab={lab} label={name} value={target.metric} onPick={pick} />
      {lab.info(target.metric).topic === "beats" && (
        <select
          aria-label={`${name} beat`}
          value={target.beat ?? ""}
          onChange={(event) => set({ beat: event.currentTarget.value || undefined })}
        >
          <option value="">of all beats</option>
          {beats.map(([id, label]) => (
            <option key={id} value={id}>
              of {label}
            </option>
          ))}
          {target.beat && !beats.some(([id]) => id === target.beat) && (
            <option value={target.beat}>of {target.beat}, which is gone</option>
          )}
        </select>
      )}
      from {end("min", "at least")} to {end("max", "at most")} <span class="lab-unit">{unit}</span>
      <select
        aria-label={`${name} bot`}
        value={target.bot ?? ""}
        onChange={(event) => set({ bot: (event.currentTarget.value || undefined) as BotKind | undefined })}
      >
        <option value="">over all runs</option>
        {lab.bots.value.map((bot) => (
          <option key={bot} value={bot}>
            for the {bot}
          </option>
        ))}
      </select>
      {lab.draft.targets.value.length > 1 && (
        <Tool icon="fail" label={`Remove ${name}`} onClick={() => replace(lab.draft.targets, index)} />
      )}
    </div>
  );
}
