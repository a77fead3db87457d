// Times work by the processor time that it takes, so that other programs on the machine count for little.

import { Failure } from "../scripts/lib/run.js";

/** In microseconds. */
export function cpuTime(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

/**
 * Gives each side a turn in every round, and returns the mean microseconds that each one's `work` took.
 * A side's `prepare` runs before its turn, untimed. The first rounds only warm up.
 */
export function interleave(sides, { rounds, warmUp }) {
  const totals = sides.map(() => 0);
  for (let round = -warmUp; round < rounds; round++) {
    sides.forEach((side, index) => {
      side.prepare?.();
      const time = cpuTime(() => side.work());
      if (round >= 0) totals[index] += time;
    });
  }
  return totals.map((total) => total / rounds);
}

/** A time means nothing unless the work was done. */
export function demand(holds, fault) {
  if (!holds) throw new Failure(`The benchmark is void: ${fault}.`);
}

export function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}

export function showTime(microseconds) {
  if (microseconds >= 1e6) return `${digits(microseconds / 1e6)} s`;
  return microseconds >= 1e3 ? `${digits(microseconds / 1e3)} ms` : `${digits(microseconds)} µs`;
}

export function digits(value) {
  return Number(value.toPrecision(3)).toLocaleString("en");
}

/** `limit` is the most that the ratio of the two values should be. `show` is also told which of them it has. */
export function row(name, [ours, other], show, limit) {
  const ratio = ours / other;
  return [name, show(ours, 0), show(other, 1), ratio.toFixed(3), `${limit}${ratio <= limit ? "" : ", **missed**"}`];
}

export function table(rows) {
  const head = ["Work", "Ours", "Against", "Ratio", "At most"];
  const line = (cells) => `| ${cells.join(" | ")} |`;
  return [line(head), `|${"---|".repeat(head.length)}`, ...rows.map(line)].join("\n");
}
