import type * as Plot from "@observablehq/plot";
import type { Effect, Metric } from "#types";
import { showMetric, withUnit } from "#wasm";
import { Chart, type Marks, pressable } from "../charts/figure";
import { INK } from "../charts/scales";
import { MetricPicker } from "../forms/fields";
import { Card, type Shown } from "./parts";

const HINT =
  "A bar shows what raising the slider does. If its line crosses zero, it could be luck. Click a bar to open a run at the higher value.";

const span = ({ key, values }: Effect) => values.map((value) => withUnit(key, value)).join(" to ");

function outcome({ estimates: [low, high], difference }: Effect): string {
  const figures = `${low.text} to ${high.text}`;
  if (difference.value === null) return `${figures}, not measured in both`;
  if (difference.low === null) return `${figures}, too little to tell`;
  if (difference.value === 0) return "no change";
  return difference.beyond_noise ? figures : `${figures}, which could be luck`;
}

export function RankResults({ lab, inquiry, report: { metric, effects } }: Shown<"rank">) {
  const { label, help } = lab.info(metric);
  const press = pressable(
    effects,
    (it) => `${it.title}, from ${span(it)}: ${outcome(it)}`,
    ({ arms }) => lab.openTypical(inquiry, arms[1], metric),
  );
  const tools = <MetricPicker lab={lab} label="Metric" value={metric} onPick={(it) => lab.choose(it)} />;
  return (
    <Card title={`What moves “${label}”`} about={help} tools={tools}>
      <Chart
        label={`Sliders by their effect on ${label}`}
        hint={HINT}
        options={(marks) => bars(marks, effects, metric, press)}
      />
    </Card>
  );
}

function bars(marks: Marks, effects: Effect[], metric: Metric, render: Plot.RenderFunction): Plot.PlotOptions {
  // A wide range runs off the chart, sooner than dwarf every bar.
  const reach = 1.6 * Math.max(...effects.map(({ difference }) => Math.abs(difference.value ?? 0))) || 1;
  const ink = ({ difference }: Effect) => (difference.beyond_noise ? INK.mean : INK.dull);
  const name = { y: "key", frameAnchor: "left", textAnchor: "end", dx: -16 } as const;
  return {
    height: 30 + effects.length * 38,
    marginTop: 0,
    marginLeft: 240,
    marginRight: 250,
    x: {
      domain: [-reach, reach],
      nice: true,
      clamp: true,
      grid: true,
      ticks: 6,
      tickSize: 0,
      tickFormat: (it: number) => (it > 0 ? "+" : "") + showMetric(metric, it),
    },
    y: { domain: effects.map(({ key }) => key), axis: null, padding: 0.4 },
    marks: [
      marks.text(effects, { ...name, text: "title", dy: -6, fill: INK.mean }),
      marks.text(effects, { ...name, text: span, dy: 8, fill: INK.dull }),
      marks.text(effects, { y: "key", text: outcome, frameAnchor: "right", textAnchor: "start", dx: 16, fill: ink }),
      marks.ruleX([0], { stroke: "var(--edge)" }),
      marks.barX(effects, {
        y: "key",
        x1: 0,
        x2: (it: Effect) => it.difference.value,
        fill: (it: Effect) => (it.difference.beyond_noise ? INK.main : "var(--edge)"),
        insetLeft: -1,
        insetRight: -1,
        r: 2,
        render,
      }),
      marks.ruleY(effects, {
        y: "key",
        x1: (it: Effect) => it.difference.low,
        x2: (it: Effect) => it.difference.high,
        stroke: ink,
        pointerEvents: "none",
      }),
    ],
  };
}
