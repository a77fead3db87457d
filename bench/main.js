// `npm run bench` measures the core, and prints Markdown. Name parts to run only those; `page` runs only if named.

import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import { installPackages } from "../scripts/lib/packages.js";
import { announce, Failure, main } from "../scripts/lib/run.js";
import { installRust } from "../scripts/lib/rust.js";
import { buildSite } from "../scripts/lib/site.js";
import { buildPageModule, glueFile, PAGE, wasmFile } from "../scripts/lib/wasm.js";
import { table } from "./measure.js";
import { benchPage } from "./page.js";

/** The very module that the page runs. */
async function loadCore() {
  await installRust();
  await buildPageModule();
  const core = await import(pathToFileURL(glueFile(PAGE)));
  core.initSync({ module: readFileSync(wasmFile(PAGE)) });
  return core;
}

main(async () => {
  await installPackages();
  // Both sides are optimised before they run, so that no time goes to compiling in the background.
  setFlagsFromString("--no-liftoff");
  const { PARTS } = await import("./core.js");
  const [asked, known] = [process.argv.slice(2), [...Object.keys(PARTS), "page"]];
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown) throw new Failure(`There is no benchmark "${unknown}". Choose from: ${known.join(", ")}.`);
  const names = asked.length > 0 ? asked : Object.keys(PARTS);
  if (names.includes("page")) await buildSite();
  const core = names.some((name) => name !== "page") && (await loadCore());
  const rows = [];
  for (const name of names) {
    announce(`Measuring: ${name}`);
    rows.push(...(name === "page" ? await benchPage() : PARTS[name](core)));
  }
  console.log(`\n${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}.\n\n${table(rows)}`);
});
