import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkLicences } from "./lib/licences.js";
import { command, installPackages } from "./lib/packages.js";
import { generated } from "./lib/paths.js";
import { announce, Failure, main, probe, read, run, together } from "./lib/run.js";
import { installRust } from "./lib/rust.js";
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
  // It runs for an instant, so even the crates that the tests optimise are not worth it here.
  const plain = ["space", "mind", "sim", "lab"].flatMap((name) => [
    "--config",
    `profile.dev.package.custodian-${name}.opt-level=0`,
  ]);
  const example = ["-p", "custodian-wasm", "--features", "view", "--example", "types", ...plain];
  await run("cargo", ["build", ...example]);
  mkdirSync(generated, { recursive: true });
  writeFileSync(join(generated, "types.d.ts"), read("cargo", ["run", ...example]));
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
