// Finds or installs the tools that npm does not bring, and puts them on PATH.

import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fromConda } from "./conda.js";
import { cache, root } from "./paths.js";
import { announce, attempt, executable, Failure, isFile, once, probe, putFirstOnPath, which } from "./run.js";
import { findCrate } from "./rust.js";

const ACTIONLINT = "1.7.12";
const WASM_PACK = "0.14.0";
/** A crate that builds wasm-bindgen's commands from a lock. */
const WASM_BINDGEN = join(root, "scripts", "wasm-bindgen");

export const installWasmBindgen = once(async () => {
  // The tool reads only what the same version of the crate wrote.
  const { version } = findCrate("wasm-bindgen");
  const manifest = join(WASM_BINDGEN, "Cargo.toml");
  if (!readFileSync(manifest, "utf8").includes(`version = "=${version}"`)) {
    throw new Failure(`The project now uses wasm-bindgen ${version}. Bring ${manifest} up to it, as its top says.`);
  }
  if (probe("wasm-bindgen", ["--version"])?.split(" ")[1] === version) return;
  putFirstOnPath(await fromCargo("wasm-bindgen", version, ["--path", WASM_BINDGEN]));
});

export async function installWasmPack() {
  if (which("wasm-pack")) return;
  const prebuilt = await fromConda(`conda-wasm-pack-${WASM_PACK}`, [`wasm-pack=${WASM_PACK}`], "wasm-pack");
  putFirstOnPath(prebuilt ?? (await fromCargo("wasm-pack", WASM_PACK, ["wasm-pack", "--version", WASM_PACK])));
}

/** Resolves to whether it is there. */
export async function installActionlint() {
  if (which("actionlint")) return true;
  const folder = await fromConda(`conda-actionlint-${ACTIONLINT}`, [`actionlint=${ACTIONLINT}`], "actionlint");
  if (folder) putFirstOnPath(folder);
  return folder !== undefined;
}

/** Builds from the crate's lock, since any newer dependency may need a newer Rust. */
async function fromCargo(program, version, source) {
  const prefix = join(cache, `${program}-${version}`);
  const folder = join(prefix, "bin");
  if (isFile(join(folder, executable(program)))) return folder;
  announce(`Compiling ${program} ${version}. This takes a few minutes, once`);
  const scratch = join(prefix, "target");
  const args = ["install", "--locked", ...source, "--root", prefix, "--target-dir", scratch];
  const installed = await attempt("cargo", args, { env: { CARGO_PROFILE_RELEASE_OPT_LEVEL: "0" } });
  rmSync(scratch, { recursive: true, force: true });
  if (installed) return folder;
  throw new Failure(`${program} ${version} could not be installed; cargo's reason is above.
It needs the network and a C compiler. Once you have both, run this command again, or put that version on PATH.`);
}
