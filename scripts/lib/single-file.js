// Packs the built site, but for the voice's engine, into one page that works when opened from a disk.

import { readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { bundlePage, IN_MEMORY } from "./bundle.js";
import { escapeHtml, replacePart } from "./html.js";
import { dist } from "./paths.js";
import { Failure } from "./run.js";
import { TYPES } from "./serve.js";
import { shell } from "./shell.js";
import { isDev } from "./wasm.js";

export const SINGLE_FILE = "custodian.html";

/** What the page asks `addressOf` for. */
const PACKED = [
  "page.js",
  "custodian.wasm",
  "import.wasm",
  "lab-worker.js",
  "charts.js",
  "gl.js",
  "voice.js",
  "icon.svg",
];
/** In characters. The loader sees each part arrive, and so can show its progress. */
const PART_LENGTH = 100_000;

const built = (name) => readFileSync(join(dist, name));

export async function writeSingleFile() {
  const parts = PACKED.flatMap(pack);
  const bytes = parts.reduce((sum, { data }) => sum + data.length, 0);
  const html = await selfContained(await shell({ loader: "web/loading/single-file.ts", bytes }));
  const tail = [
    `<template data-file="licences.txt">\n${escapeHtml(String(built("licences.txt")))}</template>`,
    ...parts.map(elementOf),
    '<template id="end-of-file"></template>',
  ];
  writeFileSync(join(dist, SINGLE_FILE), replacePart(html, /<\/body>/, `${tail.join("\n")}\n</body>`));
}

/** The file gzipped, as parts of one base64 text. */
function pack(name) {
  const text = gzipSync(built(name), { level: isDev ? 1 : 6 }).toString("base64");
  const parts = [];
  for (let start = 0; start < text.length; start += PART_LENGTH) {
    parts.push({ name, data: text.slice(start, start + PART_LENGTH) });
  }
  return parts;
}

function elementOf({ name, data }) {
  return `<script type="application/gzip" data-file="${name}" data-type="${TYPES[extname(name)]}">${data}</script>`;
}

/** The page, with nothing left to fetch. */
async function selfContained(page) {
  const { outputFiles } = await bundlePage("dataurl", IN_MEMORY);
  const styles = outputFiles.find(({ path }) => path.endsWith(".css")).text;
  const changes = [
    [/href="icon\.svg"/, `href="data:image/svg+xml;base64,${built("icon.svg").toString("base64")}"`],
    [/<link rel="stylesheet" href="page\.css" \/>/, `<style>${styles}</style>`],
  ];
  const html = changes.reduce((text, change) => replacePart(text, ...change), page);
  const left = html.match(/<(?:link|script|img)\b[^>]*\b(?:href|src)="(?!data:)[^>]*>/);
  if (left) throw new Failure(`The single file cannot fetch what index.html asks for here: ${left[0]}`);
  return html;
}
