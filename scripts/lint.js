import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkLicences } from "./lib/licences.js";
import { command, installPackages } from "./lib/packages.js";
import { generated } from "./lib/paths.js";
import { announce, Failure, main, probe, read, run } from "./lib/run.js";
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

async function checkTypes() {
  await buildWasm();
  announce("Generating TypeScript types from the Rust types");
  writeFileSync(
    join(generated, "types.d.ts"),
    read("cargo", ["run", "-p", "custodian-wasm", "--features", "view", "--example", "types"]),
  );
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
  await lintRust();
  await checkTypes();
  announce("No findings");
});
