// The test suites, and the order in which they run.

import { installPackages } from "../lib/packages.js";
import { announce, Failure, together } from "../lib/run.js";
import { installRust } from "../lib/rust.js";
import { SHARE_BASE } from "../lib/share-base.js";
import { BUILD_FLAGS } from "../lib/site.js";
import { npmPackage } from "./package.js";
import { browser, firefox, install, webkit } from "./page.js";
import { native, wasm } from "./rust.js";
import { builtCommand, builtSite, nodeTests } from "./shared.js";

const docs = async () => nodeTests("tests/docs/docs.test.js", { CUSTODIAN_CLI: await builtCommand() });

/**
 * `test` resolves to the number of tests that passed. A suite with `site` waits on a page in real time, so those run
 * one at a time, once the compilers are done. One that is `onRequest` runs only if it is named.
 */
export const SUITES = {
  native: { test: native },
  wasm: { test: wasm, browser: true },
  docs: { test: docs },
  package: { test: npmPackage },
  browser: { test: browser, browser: true, site: true },
  firefox: { test: firefox, browser: true, site: true, onRequest: true },
  webkit: { test: webkit, browser: true, site: true, onRequest: true },
  install: { test: install, browser: true, site: true, onRequest: true },
};

export const USUAL = Object.keys(SUITES).filter((name) => !SUITES[name].onRequest);

/** Those on the command line. */
export function namedSuites() {
  const names = process.argv.slice(2).filter((name) => !BUILD_FLAGS.includes(name));
  const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
  if (unknown) throw new Failure(`There is no suite "${unknown}". There are: ${Object.keys(SUITES).join(", ")}.`);
  return names;
}

/** `browsers` settles once they are installed. `beside` is work for the time that the page's suites leave idle. */
export async function runSuites(names, { browsers, beside } = {}) {
  // The tests expect links to point at the page that made them.
  delete process.env[SHARE_BASE];
  await installPackages();
  await installRust();
  const summary = [];
  const test = async (name) => {
    if (SUITES[name].browser) await browsers;
    announce(`Running the ${name} tests`);
    const passed = await SUITES[name].test();
    if (passed === 0) throw new Failure(`The ${name} suite ran no tests.`);
    summary.push(`${passed} ${name}`);
  };
  const [early, late] = [names.filter((name) => !SUITES[name].site), names.filter((name) => SUITES[name].site)];
  await together([...early.map(test), late.length > 0 && builtSite()]);
  await together([late.reduce((before, name) => before.then(() => test(name)), Promise.resolve()), beside?.()]);
  announce(`Tests passed: ${summary.join(", ")}`);
}
