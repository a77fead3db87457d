// index.html, made ready for the site or for the single file.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, IN_MEMORY } from "./bundle.js";
import { escapeHtml, replacePart } from "./html.js";
import { root } from "./paths.js";
import { shareBase } from "./share-base.js";

/** `loader` is the script that starts the page, and `bytes` is how much it must count for its bar to be full. */
export async function shell({ loader, bytes }) {
  const { outputFiles } = await bundle([loader], { ...IN_MEMORY, format: "iife" });
  const changes = [
    [/<title>/, `<meta name="share-base" content="${escapeHtml(shareBase())}">\n    <title>`],
    [/<progress /, `<progress max="${bytes}" `],
    [/<p id="status">.*?<\/p>/s, '<p id="status">Loading…</p>'],
    [/<\/body>/, `<script>${outputFiles[0].text}</script>\n</body>`],
  ];
  return changes.reduce((html, change) => replacePart(html, ...change), readFileSync(join(root, "index.html"), "utf8"));
}
