import type { Point } from "../canvas/pointer";

export interface Bounds {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The smallest box round one point or more. */
export function boundsOf(points: Point[]): Bounds {
  const [x, width] = spanOf(points.map(([x]) => x));
  const [y, height] = spanOf(points.map(([, y]) => y));
  return { x, y, width, height };
}

/** A large level has more points than `Math.min` can take at once. */
function spanOf(values: number[]): [least: number, length: number] {
  const least = values.reduce((a, b) => Math.min(a, b));
  const most = values.reduce((a, b) => Math.max(a, b));
  return [least, most - least];
}

export function withMargin({ x, y, width, height }: Bounds, margin: number): Bounds {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}
