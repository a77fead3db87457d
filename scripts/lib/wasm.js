// Builds the wasm module and its JavaScript glue.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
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
  await run("wasm-bindgen", [built, ...output, ...(dev ? [] : ["--remove-name-section"])]);
  writeEnvModule();
}

/** macroquad imports `env`, which miniquad's script keeps in a global. This forwards each call there. */
function writeEnvModule() {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(wasmFile)));
  const names = new Set(imports.filter(({ module }) => module === "env").map(({ name }) => name));
  const forward = (name) => `export const ${name} = (...args) => globalThis.importObject.env.${name}(...args);\n`;
  writeFileSync(envModule, [...names].map(forward).join(""));
}
