// Builds the static site. Every address in it is relative, so it works under any path.

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { bundleLabWorker, bundlePage } from "./bundle.js";
import { escapeHtml, replacePart } from "./html.js";
import { notices } from "./licences.js";
import { installPackages } from "./packages.js";
import { dist, root } from "./paths.js";
import { announce, together } from "./run.js";
import { findCrate, installRust } from "./rust.js";
import { shareBase } from "./share-base.js";
import { writeSingleFile } from "./single-file.js";
import { bundleVoice } from "./voice.js";
import { buildPageModule, isDev, PAGE, wasmFile } from "./wasm.js";

/** `--dev` is quicker and larger. `--web` skips cargo, and keeps the module as it was last built. */
export const BUILD_FLAGS = ["--dev", "--web"];

/** Resolves to the names of the files that the page fetches before anything is asked of it. */
export async function buildSite() {
  const index = indexPage();
  await installPackages();
  await installRust();
  if (!process.argv.includes("--web")) await buildPageModule();
  announce("Bundling the page");
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  const [page] = await together([
    bundlePage(isDev, "file", { splitting: true, metafile: true }),
    bundleLabWorker(isDev),
    bundleVoice({ dev: isDev }),
    placeMiniquad(isDev),
  ]);
  copyFileSync(wasmFile(PAGE), join(dist, "custodian.wasm"));
  copyFileSync(join(root, "web", "icon.svg"), join(dist, "icon.svg"));
  writeFileSync(join(dist, "index.html"), index);
  writeFileSync(join(dist, "licences.txt"), notices());
  await writeSingleFile(isDev);
  return ["index.html", "icon.svg", "gl.js", "custodian.wasm", ...staticImports(page.metafile)];
}

function indexPage() {
  const meta = `<meta name="share-base" content="${escapeHtml(shareBase())}">`;
  return replacePart(readFileSync(join(root, "index.html"), "utf8"), /<title>/, `${meta}\n    <title>`);
}

/** Its script declares globals, so it stays a classic script outside the bundle. */
async function placeMiniquad(dev) {
  const esbuild = await import("esbuild");
  const script = readFileSync(join(dirname(findCrate("miniquad").manifest_path), "js", "gl.js"), "utf8");
  // It raises an alert for any extension that a browser lacks, even one that the plan never uses, as in WebKit.
  const define = { alert: "console.warn" };
  writeFileSync(join(dist, "gl.js"), (await esbuild.transform(script, { minify: !dev, define })).code);
}

function staticImports({ outputs }) {
  const needed = new Set(["dist/page.js", "dist/page.css"]);
  for (const file of needed) {
    for (const { path, kind, external } of outputs[file].imports) {
      if (kind !== "dynamic-import" && !external) needed.add(path);
    }
  }
  return [...needed].map((file) => basename(file));
}
