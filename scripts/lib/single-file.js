// Packs the built site, but for the voice's engine, into one page that works when opened from a disk.

import { readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { bundle, bundlePage } from "./bundle.js";
import { escapeHtml, replacePart } from "./html.js";
import { dist } from "./paths.js";
import { Failure } from "./run.js";
import { TYPES } from "./serve.js";

export const SINGLE_FILE = "custodian.html";
/** What the page asks `addressOf` for. */
const PACKED = ["custodian.wasm", "lab-worker.js", "gl.js", "voice.js", "icon.svg"];
const IN_MEMORY = { write: false, sourcemap: false };

const built = (name) => readFileSync(join(dist, name));
const textOf = ({ outputFiles }, ending) => outputFiles.find(({ path }) => path.endsWith(ending)).text;

export async function writeSingleFile(dev) {
  // With no splitting, whatever the page loads by `import()` is in its one script.
  const page = await bundlePage(dev, "dataurl", IN_MEMORY);
  const loader = await bundle(["web/unpack.ts"], dev, { ...IN_MEMORY, format: "iife" });
  const files = [["page.js", textOf(page, ".js")], ...PACKED.map((name) => [name, built(name)])];
  const tail = [
    `<script>${textOf(loader, ".js")}</script>`,
    `<template data-file="licences.txt">\n${escapeHtml(String(built("licences.txt")))}</template>`,
    ...files.map(([name, contents]) => packed(name, contents, dev)),
    '<template id="end-of-file"></template>',
  ];
  const html = replacePart(shell(textOf(page, ".css")), /<\/body>/, `${tail.join("\n")}\n</body>`);
  writeFileSync(join(dist, SINGLE_FILE), html);
}

function packed(name, contents, dev) {
  const data = gzipSync(contents, { level: dev ? 1 : 6 }).toString("base64");
  return `<script type="application/gzip" data-file="${name}" data-type="${TYPES[extname(name)]}">${data}</script>`;
}

/** The site's page, with nothing left to fetch. */
function shell(styles) {
  const changes = [
    [/href="icon\.svg"/, `href="data:image/svg+xml;base64,${built("icon.svg").toString("base64")}"`],
    [/\s*<link rel="preload"[^>]*>/g, ""],
    [/\s*<script type="module" src="page\.js"><\/script>/, ""],
    [/<p id="status">.*?<\/p>/s, '<p id="status">Loading…</p>'],
    [/<link rel="stylesheet" href="page\.css" \/>/, `<style>${styles}</style>`],
  ];
  const html = changes.reduce((text, change) => replacePart(text, ...change), String(built("index.html")));
  const left = html.match(/<(?:link|script|img)\b[^>]*\b(?:href|src)="(?!data:)[^>]*>/);
  if (left) throw new Failure(`The single file cannot fetch what index.html asks for here: ${left[0]}`);
  return html;
}
