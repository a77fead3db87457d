// The built page: in Chromium, in Firefox, in WebKit, and away from the checkout.

import { join } from "node:path";
import { findFirefox, findLightBrowser, findWebKitDriver } from "../lib/browser.js";
import { command, readJson } from "../lib/packages.js";
import { generated } from "../lib/paths.js";
import { Failure, run, which } from "../lib/run.js";
import { builtCommand, nodeTests, withSite } from "./shared.js";

export async function browser() {
  const env = { CUSTODIAN_CHROME: await findLightBrowser(), CUSTODIAN_CLI: await builtCommand() };
  const args = [command("@playwright/test", "playwright"), "test", "--config", "tests/browser"];
  await withSite((CUSTODIAN_URL) => run(process.execPath, args, { env: { ...env, CUSTODIAN_URL } }));
  return readJson(join(generated, "browser-tests.json")).stats.expected;
}

export async function firefox() {
  const env = { CUSTODIAN_FIREFOX: findFirefox(), CUSTODIAN_CLI: await builtCommand() };
  return withSite((CUSTODIAN_URL) => nodeTests("tests/firefox/page.test.js", { ...env, CUSTODIAN_URL }, screen()));
}

export async function webkit() {
  const env = { CUSTODIAN_WEBKIT_DRIVER: findWebKitDriver(), CUSTODIAN_CLI: await builtCommand() };
  return withSite((CUSTODIAN_URL) => nodeTests("tests/webkit/page.test.js", { ...env, CUSTODIAN_URL }, screen()));
}

export async function install() {
  return nodeTests("tests/install/outside.test.js", { CUSTODIAN_CHROME: await findLightBrowser() });
}

/** On Linux, Firefox has WebGL only on a screen, and WebKit does not start without one. */
function screen() {
  if (process.platform !== "linux" || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return [];
  if (!which("xvfb-run")) throw new Failure("This browser needs a screen. Install xvfb, or set DISPLAY.");
  return ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1000x24"];
}
