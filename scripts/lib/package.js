// Packs the headless core for npm. It is the wasm module without the page, behind the API in `package/`.

import { copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crateNotices } from "./licences.js";
import { command, installPackages, readJson } from "./packages.js";
import { generated, root } from "./paths.js";
import { announce, Failure, read, run } from "./run.js";
import { installRust, nativeProgram } from "./rust.js";
import { buildPackageModule, cargoSelection, PACKAGE, wasmFile } from "./wasm.js";

const [source, folder] = [join(root, "package"), join(generated, "package")];

/** Resolves to the path of the tarball. */
export async function packCore() {
  await installPackages();
  await installRust();
  await buildPackageModule();
  announce("Packing the npm package");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  await writeTypes();
  await bundle();
  copyFileSync(wasmFile(PACKAGE), join(folder, "custodian.wasm"));
  for (const name of ["README.md", "example.js"]) copyFileSync(join(source, name), join(folder, name));
  for (const name of ["LICENSE-MIT", "LICENSE-APACHE"]) copyFileSync(join(root, name), join(folder, name));
  writeFileSync(join(folder, "third-party-notices.txt"), crateNotices(cargoSelection(PACKAGE)));
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest(), null, 2)}\n`);
  const packed = read(process.execPath, [npm(), "pack", folder, "--json", "--pack-destination", generated]);
  return join(generated, JSON.parse(packed)[0].filename);
}

/** The script that Node runs as npm. It avoids Windows' .cmd shims. */
export function npm() {
  if (!process.env.npm_execpath) throw new Failure("Run this through npm: npm run pack");
  return process.env.npm_execpath;
}

function manifest() {
  const { version, license, engines } = readJson(join(root, "package.json"));
  return {
    name: "custodian-core",
    version,
    description: "Runs Custodian's levels, scenarios and links without a page",
    license,
    engines,
    type: "module",
    exports: { ".": { types: "./index.d.ts", default: "./index.js" }, "./package.json": "./package.json" },
    types: "./index.d.ts",
  };
}

async function writeTypes() {
  // The same selection of crates as the native suite, so that cargo reuses its work.
  await run("cargo", ["build", "--workspace", "--example", "package_types"]);
  writeFileSync(join(folder, "types.d.ts"), `${read(nativeProgram("examples", "package_types"), [])}\n`);
  await run(process.execPath, [command("typescript", "tsc"), "--project", source]);
  rmSync(join(folder, "source.d.ts"));
}

async function bundle() {
  const esbuild = await import("esbuild");
  await esbuild.build({
    absWorkingDir: root,
    entryPoints: ["package/index.ts"],
    inject: ["package/panic.js"],
    outfile: join(folder, "index.js"),
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
  });
}
