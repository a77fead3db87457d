import type * as Plot from "@observablehq/plot";
import type { Estimate, StudyDot } from "#types";
import { withUnit } from "#wasm";
import { Chart, type Marks, pressable } from "../charts/figure";
import { MOST_DOTS } from "../charts/runs";
import { INK, metricAxis, RAMP, scatter } from "../charts/scales";
import { LINE_HEIGHT, thinned, widthOf } from "../charts/ticks";
import { MetricPicker } from "../forms/fields";
import { capital, describe, titleOf } from "../words";
import { SweptBeats } from "./beats";
import { Card, LIKELY, type Shown } from "./parts";

/** The chosen metric at one setting. */
type Point = Estimate & { arm: number; played: number; x: number; y: number; setting: string };
type Props = Shown<"sweep"> & { points: Point[]; press: Plot.RenderFunction };

/** In pixels. */
const CURVE_MARGINS = { marginLeft: 48, marginRight: 20, marginBottom: 44 };
const CURVE_INSET = 16;
const GRID_MARGINS = { marginLeft: 76, marginRight: 20, marginBottom: 44, marginTop: 4 };
const heightAt = (width: number) => Math.min(520, width * 0.56);

export function SweepResults(props: Shown<"sweep">) {
  const { lab, inquiry, report } = props;
  const { key, label, help } = lab.info(lab.metric.value);
  const settingOf = ({ values }: { values: number[] }) =>
    report.sliders.map((slider, i) => withUnit(slider, values[i] ?? 0)).join(" and ");
  const points = report.points.flatMap(({ arm, values, runs, metrics }) => {
    const setting = settingOf({ values });
    const estimate = metrics[key];
    return estimate ? [{ ...estimate, arm, played: runs, x: values[0] ?? 0, y: values[1] ?? 0, setting }] : [];
  });
  const words = ({ setting, text, range }: Point) => `At ${setting}: ${text}${range && `, likely ${range}`}`;
  const press = pressable(points, words, ({ arm }) => lab.openTypical(inquiry, arm, key));
  const Drawing = report.sliders.length > 1 ? Grid : Curve;
  const tools = <MetricPicker lab={lab} label="Metric" value={key} onPick={(it) => lab.choose(it)} />;
  return (
    <>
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
      <SweptBeats lab={lab} inquiry={inquiry} points={report.points} setting={settingOf} />
    </>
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
  const options = (marks: Marks, width: number): Plot.PlotOptions => ({
    height: heightAt(width),
    ...CURVE_MARGINS,
    x: {
      ...sliderAxis(slider),
      label: titleOf(lab.param(slider)),
      ticks: curveTicks(slider, points, width),
      inset: CURVE_INSET,
    },
    y: metricAxis(info, [...dots.map((it) => it.value), ...points.map((it) => it.high ?? it.value)]),
    marks: [
      marks.areaY(points, { x: "x", y1: "low", y2: "high", fill: INK.main, fillOpacity: 0.14 }),
      marks.dot(dots, {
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
      marks.lineY(points, { x: "x", y: "value", stroke: INK.main, strokeWidth: 2, pointerEvents: "none" }),
      marks.dot(points, {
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
  const columns = [...new Set(points.map(({ x }) => x))];
  const rows = [...new Set(points.map(({ y }) => y))];
  const { marginLeft, marginRight, marginTop, marginBottom } = GRID_MARGINS;
  const cellWidth = (width: number) => (width - marginLeft - marginRight) / columns.length;
  const cellHeight = (width: number) => (heightAt(width) - marginTop - marginBottom) / rows.length;
  const fitsInCell = (width: number) =>
    cellWidth(width) >= widthOf(points.map(({ text }) => text)) && cellHeight(width) >= LINE_HEIGHT;
  const options = (marks: Marks, width: number): Plot.PlotOptions => ({
    height: heightAt(width),
    ...GRID_MARGINS,
    padding: 0.04,
    x: {
      ...sliderAxis(across),
      type: "band",
      label: titleOf(lab.param(across)),
      ticks: bandTicks(columns, cellWidth(width), labelWidth(across, columns)),
    },
    y: {
      ...sliderAxis(up),
      type: "band",
      label: titleOf(lab.param(up)),
      reverse: true,
      ticks: bandTicks(rows, cellHeight(width), LINE_HEIGHT),
    },
    color: { type: "linear", domain: [0, 1], range: RAMP },
    marks: [
      marks.cell(points, { x: "x", y: "y", fill: heat, r: 4, render: press }),
      // A mark for each ink, since colours that vary by datum would go through the ramp.
      ["white", "var(--ground)"].map((fill, light) => {
        const labelled = fitsInCell(width) ? points.filter((it) => Number(heat(it) > 0.62) === light) : [];
        return marks.text(labelled, { x: "x", y: "y", text: "text", fill, fontWeight: 600, pointerEvents: "none" });
      }),
    ],
  });
  return (
    <Chart label="The sweep's grid" hint="Lighter is more. Click a square to open a typical run." options={options} />
  );
}

function labelWidth(key: string, values: number[]): number {
  return widthOf(values.map((value) => withUnit(key, value)));
}

/** The swept values that have room for a label. They need not be evenly spaced. */
function curveTicks(key: string, points: Point[], width: number): number[] {
  const values = points.map(({ x }) => x);
  const length = width - CURVE_MARGINS.marginLeft - CURVE_MARGINS.marginRight - 2 * CURVE_INSET;
  const span = Math.max(...values) - Math.min(...values) || 1;
  const places = values.map((value) => (value * length) / span);
  return thinned(values, places, labelWidth(key, values));
}

/** The same along a grid, where each value has a cell of this size. */
function bandTicks(values: number[], cell: number, room: number): number[] {
  const places = values.map((_, index) => index * cell);
  return thinned(values, places, room);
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
          <th scope="col">Runs</th>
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
            <td>{point.played}</td>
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
