// What the page fetches before anything is asked of it, and the most that it may weigh.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Failure } from "./run.js";

/** In gzipped bytes. */
const BUDGET = 2_500_000;

export const inKilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

/** Their names, in a built site. */
export function firstLoadFiles(site) {
  const fonts = readdirSync(site).filter((name) => name.endsWith(".woff2"));
  return ["index.html", "icon.svg", "page.css", "page.js", "gl.js", "custodian.wasm", ...fonts];
}

/** Says what it weighs, or fails if that is over the budget. */
export function weighFirstLoad(site) {
  const sizes = firstLoadFiles(site).map((name) => ({ name, bytes: gzipSync(readFileSync(join(site, name))).length }));
  const total = sizes.reduce((sum, { bytes }) => sum + bytes, 0);
  const weight = `A first load is ${inKilobytes(total)} gzipped`;
  if (total <= BUDGET) return `${weight}, of the ${inKilobytes(BUDGET)} allowed.`;
  const list = sizes.map(({ name, bytes }) => `  ${name}: ${inKilobytes(bytes)}`);
  throw new Failure(`${weight}, which is over the ${inKilobytes(BUDGET)} allowed:\n${list.join("\n")}`);
}
