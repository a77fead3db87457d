import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkLicences } from "./lib/licences.js";
import { command, installPackages } from "./lib/packages.js";
import { generated } from "./lib/paths.js";
import { announce, executable, Failure, main, probe, read, run, together } from "./lib/run.js";
import { cargoMetadata, installRust } from "./lib/rust.js";
import { buildWasm } from "./lib/wasm.js";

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
  const example = join(cargoMetadata().target_directory, "debug", "examples", executable("types"));
  mkdirSync(generated, { recursive: true });
  writeFileSync(join(generated, "types.d.ts"), read(example, []));
}

async function checkTypes() {
  announce("tsc");
  for (const project of [".", "tests/browser"]) {
    await run(process.execPath, [command("typescript", "tsc"), "--project", project]);
  }
}

main(async () => {
  await installPackages();
  await installRust();
  announce("Biome");
  await run(process.execPath, [command("@biomejs/biome", "biome"), "check", "--error-on-warnings"]);
  announce("Licences");
  await checkLicences();
  // Much of the module's build is on one core, so the rest goes on beside it.
  await together([buildWasm(), lintRust().then(generateTypes)]);
  await checkTypes();
  announce("No findings");
});
