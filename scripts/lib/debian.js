// Installs the browsers that the tests need, on Debian and Ubuntu. Other systems have their own ways; see browser.js.

import { readFileSync } from "node:fs";
import { announce, isFile, run, which } from "./run.js";

/** Each package, and a program that shows that it is there. */
const CHROMIUM = {
  chromium: "chromium",
  "chromium-headless-shell": "chromium-headless-shell",
  "chromium-driver": "chromedriver",
};
const FIREFOX = { "firefox-esr": "firefox-esr" };
const WEBKIT = { "webkit2gtk-driver": "WebKitWebDriver" };
const SCREEN = { xvfb: "xvfb-run", xauth: "xauth" };
/** WebGL on that screen. It has no program to look for, so it comes with any of the others. */
const MESA = "libgl1-mesa-dri";

/** By the system's id. Ubuntu has Chromium and Firefox only as snaps, so those are left to whoever set it up. */
const WANTED = {
  debian: { ...CHROMIUM, ...FIREFOX, ...WEBKIT, ...SCREEN },
  ubuntu: { ...WEBKIT, ...SCREEN },
};

function systemId() {
  return isFile("/etc/os-release") ? readFileSync("/etc/os-release", "utf8").match(/^ID=(\w+)$/m)?.[1] : undefined;
}

export async function installBrowsers() {
  const wanted = WANTED[systemId()] ?? {};
  const missing = Object.keys(wanted).filter((name) => !which(wanted[name]));
  if (missing.length === 0) return;
  announce(`Installing ${missing.join(", ")}`);
  await apt("update");
  await apt("install", "--yes", "--no-install-recommends", ...missing, MESA);
}

function apt(...args) {
  const sudo = process.getuid() === 0 ? [] : ["sudo"];
  const [program, ...rest] = [...sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-q", ...args];
  return run(program, rest);
}
