// Every run as a dot, in a row for each bot or tuning.

import type * as Plot from "@observablehq/plot";
import type { Estimate, MetricInfo, StudyDot } from "#types";
import type { Inquiry } from "../inquiry";
import type { Lab } from "../lab";
import { describe } from "../words";
import { Chart, type Marks, pressable } from "./figure";
import { INK, metricAxis, scatter } from "./scales";

/** More could not be told apart, and would slow the page. The figures still count every run. */
export const MOST_DOTS = 300;

interface Strip {
  name: string;
  ink: string;
  dots: StudyDot[];
  estimate: Estimate | undefined;
}

type Placed = StudyDot & { row: number; place: number; ink: string };
type Press = Plot.RenderFunction;

export function RunsChart({ lab, inquiry, strips }: { lab: Lab; inquiry: Inquiry; strips: Strip[] }) {
  const info = lab.info(lab.metric.value);
  const dots = strips.flatMap(({ dots, ink }, row) =>
    dots.slice(0, MOST_DOTS).map((dot, place) => ({ ...dot, row, place, ink })),
  );
  if (dots.length === 0) return <p class="empty">This did not happen in any run, so there is nothing to measure.</p>;
  const press = pressable(dots, describe, ({ spot }) => lab.open(inquiry, spot));
  const cut = strips.some((it) => it.dots.length > MOST_DOTS) ? ` Each row shows its first ${MOST_DOTS}.` : "";
  const hollow = dots.some((it) => it.unfinished) ? " A hollow one ran out of time first." : "";
  const [draw, hint] =
    info.kind === "rate"
      ? [squares, "Each square is a run, filled if it happened. Click one to open it."]
      : [spread, `Each dot is a run; click one to open it.${hollow} The bar is the average, in its likely range.`];
  return (
    <Chart
      label={`${info.label}, run by run`}
      hint={hint + cut}
      options={(marks, width) => draw(marks, strips, dots, press, width, info)}
    />
  );
}

function names(marks: Marks, strips: Strip[], y: (row: number) => number) {
  const text = ({ name, estimate }: Strip) => `${name}\n${estimate?.text ?? ""}`;
  const place = { y: (_: Strip, row: number) => y(row), frameAnchor: "left", textAnchor: "end", dx: -14 } as const;
  return marks.text(strips, { ...place, text, fill: INK.mean, lineHeight: 1.35 });
}

function spread(
  marks: Marks,
  strips: Strip[],
  dots: Placed[],
  render: Press,
  _: number,
  info: MetricInfo,
): Plot.PlotOptions {
  const rows = strips.map(({ estimate }, row) => ({ ...estimate, top: row - 0.36, bottom: row + 0.36 }));
  return {
    height: 34 + strips.length * (strips.length > 1 ? 84 : 160),
    marginLeft: 84,
    marginTop: 4,
    x: metricAxis(info, [...dots.map((it) => it.value), ...rows.map((it) => it.high)]),
    y: { domain: [strips.length - 0.5, -0.5], axis: null },
    marks: [
      names(marks, strips, (row) => row),
      marks.rect(rows, { x1: "low", x2: "high", y1: "top", y2: "bottom", fill: INK.mean, fillOpacity: 0.1, r: 3 }),
      marks.ruleX(rows, { x: "value", y1: "top", y2: "bottom", stroke: INK.mean, strokeWidth: 2 }),
      marks.dot(dots, {
        x: "value",
        y: (it: Placed) => it.row + 0.58 * scatter(it.place),
        r: 4,
        fill: (it: Placed) => it.ink,
        stroke: (it: Placed) => it.ink,
        fillOpacity: (it: Placed) => (it.unfinished ? 0 : 0.55),
        strokeWidth: 1,
        render,
      }),
    ],
  };
}

function squares(marks: Marks, strips: Strip[], dots: Placed[], render: Press, width: number): Plot.PlotOptions {
  const most = Math.max(...dots.map((it) => it.place + 1));
  const side = most > 100 ? 14 : 26;
  const columns = Math.max(1, Math.floor((width - 84) / side));
  const lines = Math.max(2, Math.ceil(most / columns));
  const x = ({ place }: Placed) => place % columns;
  const y = ({ row, place }: Placed) => row * (lines + 1) + Math.floor(place / columns);
  const height = strips.length * (lines + 1) - 0.5;
  return {
    height: height * side + 12,
    margin: 0,
    marginTop: 12,
    marginLeft: 84,
    x: { domain: [0, (width - 84) / side], axis: null },
    y: { domain: [height, 0], axis: null },
    marks: [
      names(marks, strips, (row) => row * (lines + 1) + 0.6),
      marks.rect(dots, {
        x1: x,
        x2: (it) => x(it) + 1,
        y1: y,
        y2: (it) => y(it) + 1,
        inset: 2,
        r: 3,
        fill: (it: Placed) => it.ink,
        fillOpacity: "value",
        stroke: (it: Placed) => (it.value ? it.ink : "var(--edge)"),
        render,
      }),
    ],
  };
}
