// Builds the static site. Every address in it is relative, so it works under any path.

import { copyFileSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bundleCharts, bundleLabWorker, bundlePage } from "./bundle.js";
import { weighFirstLoad } from "./first-load.js";
import { notices } from "./licences.js";
import { installPackages } from "./packages.js";
import { dist, root } from "./paths.js";
import { announce, together } from "./run.js";
import { findCrate, installRust } from "./rust.js";
import { shareBase } from "./share-base.js";
import { shell } from "./shell.js";
import { writeSingleFile } from "./single-file.js";
import { bundleVoice } from "./voice.js";
import { buildImportModule, buildPageModule, IMPORT, isDev, PAGE, wasmFile } from "./wasm.js";

/** `--dev` is quicker and larger. `--web` skips cargo, and keeps the modules as they were last built. */
export const BUILD_FLAGS = ["--dev", "--web"];

export async function buildSite() {
  // A bad address is refused now, and not after minutes of compiling.
  shareBase();
  await installPackages();
  await installRust();
  if (!process.argv.includes("--web")) await together([buildPageModule(), buildImportModule()]);
  announce("Bundling the page");
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  await together([
    bundlePage("file"),
    bundleLabWorker(),
    bundleCharts(),
    bundleVoice(),
    placeMiniquad(),
    placeModuleAndIndex(),
  ]);
  copyFileSync(wasmFile(IMPORT), join(dist, "import.wasm"));
  copyFileSync(join(root, "web", "icon.svg"), join(dist, "icon.svg"));
  writeFileSync(join(dist, "licences.txt"), notices());
  await writeSingleFile();
  if (!isDev) console.log(weighFirstLoad(dist));
}

async function placeModuleAndIndex() {
  copyFileSync(wasmFile(PAGE), join(dist, "custodian.wasm"));
  const index = await shell({ loader: "web/loading/server.ts", bytes: statSync(wasmFile(PAGE)).size });
  writeFileSync(join(dist, "index.html"), index);
}

/** Its script declares globals, so it stays a classic script outside the bundle. */
async function placeMiniquad() {
  const esbuild = await import("esbuild");
  const script = readFileSync(join(dirname(findCrate("miniquad").manifest_path), "js", "gl.js"), "utf8");
  // It raises an alert for any extension that a browser lacks, even one that the plan never uses, as in WebKit.
  const define = { alert: "console.warn" };
  writeFileSync(join(dist, "gl.js"), (await esbuild.transform(script, { minify: !isDev, define })).code);
}
