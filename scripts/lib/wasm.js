// Builds each wasm module and its JavaScript glue: the page's, the importers' and the npm package's.

import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generated } from "./paths.js";
import { announce, isFile, once, run } from "./run.js";
import { cargoMetadata, WASM_TARGET } from "./rust.js";
import { installWasmBindgen } from "./tools.js";

/** Each build's name in `.build/`, and the crate and features that make it. */
export const PAGE = { name: "custodian", crate: "custodian-wasm", features: ["view"] };
export const IMPORT = { name: "import", crate: "custodian-wasm-import", features: [] };
export const PACKAGE = { name: "core", crate: "custodian-wasm", features: ["package"] };

export const wasmFile = ({ name }) => join(generated, `${name}_bg.wasm`);
export const glueFile = ({ name }) => join(generated, `${name}.js`);

/** What tells cargo to take that build's crates and features. */
export function cargoSelection({ crate, features }) {
  return ["-p", crate, "--no-default-features", ...features.map((feature) => `--features=${feature}`)];
}

export const isDev = process.argv.includes("--dev");

export const buildPageModule = once(() => queue(PAGE));
export const buildImportModule = once(() => queue(IMPORT));
export const buildPackageModule = once(() => queue(PACKAGE));

let lastBuild = Promise.resolve();

/** Cargo writes a crate's builds to one file, so each must be bound before the next starts. */
function queue(build) {
  lastBuild = lastBuild.then(() => compile(build)).then((built) => bind(build, built));
  return lastBuild;
}

/** Resolves to the path of what cargo wrote. */
async function compile(build) {
  await installWasmBindgen();
  announce(`Building the wasm module "${build.name}"`);
  const output = ["--lib", "--crate-type", "cdylib", "--target", WASM_TARGET, "--profile", isDev ? "dev" : "wasm"];
  await run("cargo", ["rustc", ...cargoSelection(build), ...output]);
  const file = `${build.crate.replaceAll("-", "_")}.wasm`;
  return join(cargoMetadata().target_directory, WASM_TARGET, isDev ? "debug" : "wasm", file);
}

/** Writes the glue, unless it was written from this very build. */
async function bind(build, built) {
  const stampFile = join(generated, `${build.name}.stamp`);
  const stamp = `${built} ${statSync(built).mtimeMs}`;
  if (isFile(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  const names = isDev ? [] : ["--remove-name-section"];
  await run("wasm-bindgen", [built, "--target", "web", "--out-dir", generated, "--out-name", build.name, ...names]);
  if (build === PAGE) forwardEnvImports();
  writeFileSync(stampFile, stamp);
}

/**
 * macroquad imports `env`, which miniquad's script keeps in a global. Each call looks there only as it is made, so a
 * worker or a benchmark, which draws nothing, needs no such script.
 */
function forwardEnvImports() {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(wasmFile(PAGE))));
  const names = new Set(imports.filter(({ module }) => module === "env").map(({ name }) => name));
  const forward = (name) => `export const ${name} = (...args) => globalThis.importObject.env.${name}(...args);\n`;
  writeFileSync(join(generated, "env.js"), [...names].map(forward).join(""));
  writeFileSync(glueFile(PAGE), readFileSync(glueFile(PAGE), "utf8").replaceAll('from "env"', 'from "./env.js"'));
}
