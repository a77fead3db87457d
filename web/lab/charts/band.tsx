// The tension curve of many runs: their median, within the bands that hold half and most of them.

import type { BandPoint } from "#types";
import { clock } from "../../panels/clock";
import type { Inquiry } from "../inquiry";
import type { Lab } from "../lab";
import { plural } from "../words";
import { Chart, pressable } from "./figure";

export interface TensionBand {
  /** Only a comparison's two have names. */
  name?: string;
  ink: string;
  points: BandPoint[];
}

const HINT =
  "The line is the median run. The inner band holds half of the runs, and the outer four in five. A dot opens the run at the top of the band.";
/** One point in so many has a dot, or the dots would hide the band. */
const DOT_EVERY = 3;

export function BandChart({ lab, inquiry, bands }: { lab: Lab; inquiry: Inquiry; bands: TensionBand[] }) {
  const dots = bands.flatMap(({ name, ink, points }) =>
    points.filter((_, index) => index % DOT_EVERY === 1).map((point) => ({ ...point, name, ink })),
  );
  const describe = ({ name, t, median, high, runs }: (typeof dots)[number]) =>
    `${name ? `${name} at` : "At"} ${clock(t)}, of ${plural(runs, "run")}: median ${median.toFixed(2)}, top of the band ${high.toFixed(2)}`;
  const render = pressable(dots, describe, ({ spot }) => lab.open(inquiry, spot));
  return (
    <Chart
      label="Tension through a run"
      hint={HINT}
      options={(marks) => ({
        height: 200,
        marginLeft: 32,
        marginTop: 10,
        x: { label: null, ticks: 6, tickSize: 0, tickFormat: clock, zero: true },
        y: { domain: [0, 1], label: null, grid: true, ticks: 4, tickSize: 0 },
        marks: [
          ...bands.flatMap(({ ink, points }, index) => [
            marks.areaY(points, { x: "t", y1: "low", y2: "high", fill: ink, fillOpacity: 0.14 }),
            marks.areaY(points, { x: "t", y1: "lower_quartile", y2: "upper_quartile", fill: ink, fillOpacity: 0.24 }),
            marks.lineY(points, {
              x: "t",
              y: "median",
              stroke: ink,
              strokeWidth: 2,
              strokeDasharray: index > 0 ? "5 3" : undefined,
            }),
          ]),
          marks.dot(dots, { x: "t", y: "high", r: 3, fill: (it) => it.ink, fillOpacity: 0.6, render }),
        ],
      })}
    />
  );
}
