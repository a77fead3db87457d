// Builds the wasm module and its JavaScript glue.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { command } from "./packages.js";
import { generated } from "./paths.js";
import { announce, run } from "./run.js";
import { cargoMetadata, WASM_TARGET } from "./rust.js";
import { installWasmBindgen } from "./tools.js";

export const wasmFile = join(generated, "custodian_bg.wasm");
export const envModule = join(generated, "env.js");

export async function buildWasm({ dev = false } = {}) {
  await installWasmBindgen();
  announce("Building the wasm module");
  const build = ["build", "-p", "custodian-wasm", "--features", "view", "--target", WASM_TARGET];
  await run("cargo", [...build, "--profile", dev ? "dev" : "wasm"]);
  const built = join(cargoMetadata().target_directory, WASM_TARGET, dev ? "debug" : "wasm", "custodian_wasm.wasm");
  const output = ["--target", "web", "--out-dir", generated, "--out-name", "custodian"];
  await run("wasm-bindgen", [built, ...output]);
  writeEnvModule();
}

/**
 * Sorts the functions by name, so that the copies of each generic lie within gzip's reach of each other.
 * binaryen's own optimiser is not run: it takes a minute, and its output compresses worse.
 */
export async function packWasm(to) {
  announce("Packing the wasm module");
  const passes = ["--duplicate-function-elimination", "--reorder-functions-by-name", "--strip-debug"];
  const features = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int"];
  await run(process.execPath, [command("binaryen", "wasm-opt"), wasmFile, ...features, ...passes, "--output", to]);
}

/** macroquad imports `env`, which miniquad's script keeps in a global. This forwards each call there. */
function writeEnvModule() {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(wasmFile)));
  const names = new Set(imports.filter(({ module }) => module === "env").map(({ name }) => name));
  const forward = (name) => `export const ${name} = (...args) => globalThis.importObject.env.${name}(...args);\n`;
  writeFileSync(envModule, [...names].map(forward).join(""));
}
