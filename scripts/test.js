// `npm test` runs every suite; `npm test -- native wasm` runs those named.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findBrowser, findDriver } from "./lib/browser.js";
import { command, installPackages, readJson } from "./lib/packages.js";
import { generated, root } from "./lib/paths.js";
import { announce, executable, Failure, main, run, together } from "./lib/run.js";
import { cargoMetadata, installRust } from "./lib/rust.js";
import { serve } from "./lib/serve.js";
import { buildSite } from "./lib/site.js";
import { installWasmBindgen, installWasmPack } from "./lib/tools.js";

/** Each resolves to the number of tests that passed. */
const SUITES = { native, wasm, browser };

function countPassed(output) {
  const results = [...output.matchAll(/^test result: ok\. (\d+) passed/gm)];
  return results.reduce((sum, [, count]) => sum + Number(count), 0);
}

async function native() {
  return countPassed(await run("cargo", ["test", "--workspace", "--", "--color", "never"], { keep: true }));
}

/** The committed capabilities, plus the place of this machine's browser. */
function writeCapabilities(binary) {
  const capabilities = readJson(join(root, "tests", "webdriver.json"));
  capabilities["goog:chromeOptions"].binary = binary;
  const path = join(generated, "webdriver.json");
  mkdirSync(generated, { recursive: true });
  writeFileSync(path, JSON.stringify(capabilities));
  return path;
}

async function wasm() {
  const chrome = await findBrowser();
  const driver = await findDriver(chrome);
  await installWasmBindgen();
  await installWasmPack();
  const env = { WASM_BINDGEN_TEST_WEBDRIVER_JSON: writeCapabilities(chrome) };
  const args = ["test", "--headless", "--chrome", "--chromedriver", driver, "--mode", "no-install", "tests"];
  return countPassed(await run("wasm-pack", args, { env, keep: true }));
}

async function browser() {
  const chrome = await findBrowser();
  // The same selection of crates as the native suite, so that cargo reuses its work.
  await run("cargo", ["build", "--workspace", "--all-targets"]);
  // A sub-path, to prove that the site works under one.
  const server = await serve(0, "/some/folder/");
  const env = {
    CUSTODIAN_CHROME: chrome,
    CUSTODIAN_URL: server.address,
    CUSTODIAN_CLI: join(cargoMetadata().target_directory, "debug", executable("custodian")),
  };
  const args = [command("@playwright/test", "playwright"), "test", "--config", "tests/browser"];
  await run(process.execPath, args, { env }).finally(server.close);
  return readJson(join(generated, "browser-tests.json")).stats.expected;
}

function chosenSuites() {
  const names = process.argv.slice(2).filter((name) => name !== "--dev");
  const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
  if (unknown) throw new Failure(`There is no suite "${unknown}". There are: ${Object.keys(SUITES).join(", ")}.`);
  return names.length > 0 ? names : Object.keys(SUITES);
}

main(async () => {
  const names = chosenSuites();
  await installPackages();
  await installRust();
  const summary = [];
  const test = async (name) => {
    announce(`Running the ${name} tests`);
    const passed = await SUITES[name]();
    if (passed === 0) throw new Failure(`The ${name} suite ran no tests.`);
    summary.push(`${passed} ${name}`);
  };
  // The wasm suite and the site's build keep to one core each, so they share their time with the native suite.
  await together(names.map((name) => (name === "browser" ? buildSite() : test(name))));
  if (names.includes("browser")) await test("browser");
  announce(`Tests passed: ${summary.join(", ")}`);
});
