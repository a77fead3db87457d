// Which of an axis's ticks have room for a label.

/** In pixels, for the charts' type: a generous character, the gap between labels, and a line. */
const CHARACTER = 7;
const GAP = 10;
export const LINE_HEIGHT = 16;

/** The room that the widest of these labels takes along a level axis. */
export function widthOf(labels: string[]): number {
  return Math.max(...labels.map((label) => label.length)) * CHARACTER + GAP;
}

/** Every tick, or every second, and so on: the most that stand `room` apart. `places` are their pixels, in order. */
export function thinned<T>(ticks: T[], places: number[], room: number): T[] {
  const fits = (stride: number) => places.slice(stride).every((place, i) => place - (places[i] ?? 0) >= room);
  let stride = 1;
  while (!fits(stride)) stride += 1;
  return ticks.filter((_, index) => index % stride === 0);
}
