import type { ScaleOptions } from "@observablehq/plot";
import type { MetricInfo } from "#types";
import { showMetric } from "#wasm";

export const INK = { main: "var(--accent)", other: "var(--stalk)", mean: "var(--text)", dull: "var(--faint)" };

/** From little to much. It grows lighter all the way, so it reads without colour too. */
export const RAMP = ["#22304a", "#5b3f8c", "#b5497d", "#f07b55", "#ffd98a"];

/** An axis that starts at zero, or a difference would look larger than it is. */
export function metricAxis({ key, kind }: MetricInfo, values: (number | null | undefined)[]): ScaleOptions {
  const most = kind === "rate" ? 1 : values.reduce<number>((most, it) => Math.max(most, it ?? 0), 0) || 1;
  const tickFormat = (value: number) => showMetric(key, value);
  return { domain: [0, most], nice: true, grid: true, ticks: 5, tickSize: 0, label: null, tickFormat };
}

/** From -0.5 to 0.5, and the same for a run every time, so that dots neither pile up nor jump. */
export const scatter = (run: number) => ((run * 0.618_034) % 1) - 0.5;
