// Every linter, from the quickest to the slowest.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkLicences } from "./licences.js";
import { command, installPackages } from "./packages.js";
import { generated } from "./paths.js";
import { announce, Failure, probe, read, run, together } from "./run.js";
import { installRust, nativeProgram } from "./rust.js";
import { installActionlint } from "./tools.js";
import { buildImportModule, buildPageModule } from "./wasm.js";

export async function lint() {
  await installPackages();
  await installRust();
  announce("Biome");
  await run(process.execPath, [command("@biomejs/biome", "biome"), "check", "--error-on-warnings"]);
  announce("Licences");
  await checkLicences();
  await lintWorkflows();
  // Much of a module's build is on one core, so the rest goes on beside it.
  await together([buildPageModule(), buildImportModule(), lintRust().then(generateTypes)]);
  await checkTypes();
  announce("No findings");
}

async function lintWorkflows() {
  const isInstalled = await installActionlint();
  announce("actionlint");
  if (isInstalled) return run("actionlint", []);
  const advice = "actionlint is missing. Put it on PATH, or micromamba, which fetches it from conda-forge.";
  if (process.env.CI) throw new Failure(advice);
  console.log(`The workflow was NOT checked: ${advice}`);
}

async function lintRust() {
  if (!probe("cargo", ["fmt", "--version"]) || !probe("cargo", ["clippy", "--version"])) {
    throw new Failure("rustfmt or clippy is missing. Run: rustup component add rustfmt clippy");
  }
  announce("rustfmt");
  await run("cargo", ["fmt", "--all", "--check"]);
  announce("clippy");
  await run("cargo", ["clippy", "--workspace", "--all-targets", "--all-features", "--", "-D", "warnings"]);
}

async function generateTypes() {
  announce("Generating TypeScript types from the Rust types");
  // The same selection of crates as the native suite, so that cargo reuses its work.
  await run("cargo", ["build", "--workspace", "--features", "custodian-wasm/view", "--example", "types"]);
  mkdirSync(generated, { recursive: true });
  writeFileSync(join(generated, "types.d.ts"), read(nativeProgram("examples", "types"), []));
}

async function checkTypes() {
  announce("tsc");
  await run(process.execPath, [command("typescript", "tsc"), "--project", "."]);
}
