import * as Plot from "@observablehq/plot";
import type { Estimate, StudyDot } from "#types";
import { withUnit } from "#wasm";
import { Chart, pressable } from "../charts/figure";
import { MOST_DOTS } from "../charts/runs";
import { INK, metricAxis, RAMP, scatter } from "../charts/scales";
import { MetricPicker } from "../forms/fields";
import { capital, describe, titleOf } from "../words";
import { Card, LIKELY, type Shown } from "./parts";

/** The chosen metric at one setting. */
type Point = Estimate & { arm: number; x: number; y: number; setting: string };
type Props = Shown<"sweep"> & { points: Point[]; press: Plot.RenderFunction };

export function SweepResults(props: Shown<"sweep">) {
  const { lab, inquiry, report } = props;
  const { key, label, help } = lab.info(lab.metric.value);
  const points = report.points.flatMap(({ arm, values, metrics }) => {
    const setting = report.sliders.map((slider, i) => withUnit(slider, values[i] ?? 0)).join(" and ");
    const estimate = metrics[key];
    return estimate ? [{ ...estimate, arm, x: values[0] ?? 0, y: values[1] ?? 0, setting }] : [];
  });
  const words = ({ setting, text, range }: Point) => `At ${setting}: ${text}${range && `, likely ${range}`}`;
  const press = pressable(points, words, ({ arm }) => lab.openTypical(inquiry, arm, key));
  const Drawing = report.sliders.length > 1 ? Grid : Curve;
  const tools = <MetricPicker lab={lab} label="Metric" value={key} onPick={(it) => lab.choose(it)} />;
  return (
    <div class="lab-columns wide-first">
      <Card title={label} about={help} tools={tools}>
        <Drawing {...props} points={points} press={press} />
      </Card>
      <Card
        title="The figures"
        about="Where two likely ranges overlap, the difference may be luck. More runs narrow them."
      >
        <Figures {...props} points={points} press={press} />
      </Card>
    </div>
  );
}

function Curve({ lab, inquiry, report, points, press }: Props) {
  const [info, slider] = [lab.info(lab.metric.value), report.sliders[0] ?? ""];
  const gap = Math.min(...points.slice(1).map(({ x }, i) => x - (points[i]?.x ?? 0)));
  const runsAt = ({ arm, x, setting }: Point) =>
    inquiry.study
      .dots(arm, info.key)
      .slice(0, (2 * MOST_DOTS) / points.length)
      .map((dot) => ({ ...dot, setting, x: x + scatter(dot.spot.run) * 0.3 * (Number.isFinite(gap) ? gap : 0) }));
  const dots = info.kind === "rate" ? [] : points.flatMap(runsAt);
  const options = (width: number): Plot.PlotOptions => ({
    height: Math.min(520, width * 0.56),
    marginLeft: 48,
    marginBottom: 44,
    x: { ...sliderAxis(slider), label: titleOf(lab.param(slider)), ticks: points.map(({ x }) => x), inset: 16 },
    y: metricAxis(info, [...dots.map((it) => it.value), ...points.map((it) => it.high ?? it.value)]),
    marks: [
      Plot.areaY(points, { x: "x", y1: "low", y2: "high", fill: INK.main, fillOpacity: 0.14 }),
      Plot.dot(dots, {
        x: "x",
        y: "value",
        r: 3,
        stroke: INK.dull,
        strokeWidth: 1,
        fill: INK.dull,
        fillOpacity: (it: StudyDot) => (it.unfinished ? 0 : 0.45),
        render: pressable(
          dots,
          (it) => `${describe(it)}, at ${it.setting}`,
          ({ spot }) => lab.open(inquiry, spot),
        ),
      }),
      Plot.lineY(points, { x: "x", y: "value", stroke: INK.main, strokeWidth: 2, pointerEvents: "none" }),
      Plot.dot(points, {
        x: "x",
        y: "value",
        r: 6.5,
        fill: INK.main,
        stroke: "var(--panel)",
        strokeWidth: 2,
        render: press,
      }),
    ],
  });
  const runs = dots.length > 0 ? " Small dots are single runs, hollow if time ran out first." : "";
  return (
    <Chart
      label={`${info.label} along the sweep`}
      hint={`The line is the average, in its likely range.${runs} Click any point to open a run.`}
      options={options}
    />
  );
}

function Grid({ lab, report, points, press }: Props) {
  const [across = "", up = ""] = report.sliders;
  const values = points.flatMap(({ value }) => value ?? []);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const heat = ({ value }: Point) => (value === null ? 0 : (value - least) / (most - least || 1));
  const columns = new Set(points.map(({ x }) => x)).size;
  const options = (width: number): Plot.PlotOptions => ({
    height: Math.min(520, width * 0.56),
    marginLeft: 76,
    marginBottom: 44,
    marginTop: 4,
    padding: 0.04,
    x: { ...sliderAxis(across), type: "band", label: titleOf(lab.param(across)) },
    y: { ...sliderAxis(up), type: "band", label: titleOf(lab.param(up)), reverse: true },
    color: { type: "linear", domain: [0, 1], range: RAMP },
    marks: [
      Plot.cell(points, { x: "x", y: "y", fill: heat, r: 4, render: press }),
      // A mark for each ink, since colours that vary by datum would go through the ramp.
      ["white", "var(--ground)"].map((fill, light) => {
        const labelled = points.filter((it) => width / columns > 56 && Number(heat(it) > 0.62) === light);
        return Plot.text(labelled, { x: "x", y: "y", text: "text", fill, fontWeight: 600, pointerEvents: "none" });
      }),
    ],
  });
  return (
    <Chart label="The sweep's grid" hint="Lighter is more. Click a square to open a typical run." options={options} />
  );
}

function sliderAxis(key: string): Plot.ScaleOptions {
  return {
    tickSize: 0,
    labelAnchor: "center",
    labelArrow: "none",
    tickFormat: (value: number) => withUnit(key, value),
  };
}

function Figures({ lab, report, points }: Props) {
  const use = ({ x, y }: Point) => lab.apply(report.sliders.map((key, i) => ({ key, value: i === 0 ? x : y })));
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{report.sliders.map((key) => lab.param(key).label).join(" and ")}</th>
          <th scope="col">Result</th>
          <th scope="col" title={LIKELY}>
            Likely range
          </th>
          <td />
        </tr>
      </thead>
      <tbody>
        {points.map((point) => (
          <tr key={point.arm}>
            <th scope="row">{point.setting}</th>
            <td title={capital(point.basis)}>
              <b>{point.text}</b>
            </td>
            <td>{point.range}</td>
            <td>
              <button type="button" class="lab-add" aria-label={`Use ${point.setting}`} onClick={() => use(point)}>
                Use
              </button>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
