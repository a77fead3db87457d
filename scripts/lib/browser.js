// Finds or installs Chromium and its driver, and finds Firefox and WebKit's driver.

import { join } from "node:path";
import { command } from "./packages.js";
import { cache } from "./paths.js";
import { announce, attempt, Failure, isFile, which } from "./run.js";

export const BROWSER_FLAGS = [
  // WebGL on a machine with no graphics card.
  "--enable-unsafe-swiftshader",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const ADVICE = `Do one of these, then run the command again:
  - Debian: sudo apt-get install chromium chromium-driver
  - macOS: brew install --cask google-chrome
  - Windows: winget install Google.Chrome
  - Set CUSTODIAN_CHROME to a Chrome or Chromium program.
A driver of the same version is downloaded if none is on PATH. To use your own, take it from
https://googlechromelabs.github.io/chrome-for-testing/ and set CHROMEDRIVER to it.`;

function fromSetting(name) {
  const path = process.env[name];
  if (path && !isFile(path)) throw new Failure(`${name} is "${path}", but there is no such file.`);
  return path || undefined;
}

function installedBrowser() {
  const onPath = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"].map(which);
  const mac = ["Google Chrome", "Chromium"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
  const windows = ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"]
    .map((name) => process.env[name])
    .map((folder) => folder && join(folder, "Google", "Chrome", "Application", "chrome.exe"));
  return [...onPath, ...mac, ...windows].find((path) => path && isFile(path));
}

async function downloadBrowser() {
  const { chromium } = await import("@playwright/test");
  if (!isFile(chromium.executablePath())) {
    announce("Downloading Chromium");
    await attempt(process.execPath, [command("@playwright/test", "playwright"), "install", "chromium", "--no-shell"]);
  }
  if (isFile(chromium.executablePath())) return chromium.executablePath();
  throw new Failure(`No Chrome or Chromium was found, and none could be downloaded.\n${ADVICE}`);
}

export async function findBrowser() {
  return fromSetting("CUSTODIAN_CHROME") ?? installedBrowser() ?? (await downloadBrowser());
}

/** The same engine with no window round it, where it is installed. It opens a page in about half the time. */
export async function findLightBrowser() {
  return fromSetting("CUSTODIAN_CHROME") ?? which("chromium-headless-shell") ?? (await findBrowser());
}

export function findFirefox() {
  const usual = [
    ...["firefox-esr", "firefox"].map(which),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    join(process.env.PROGRAMFILES ?? "", "Mozilla Firefox", "firefox.exe"),
  ];
  const found = fromSetting("CUSTODIAN_FIREFOX") ?? usual.find((path) => path && isFile(path));
  if (found) return found;
  throw new Failure("No Firefox was found. Install it (Debian: firefox-esr), or set CUSTODIAN_FIREFOX to its program.");
}

export function findWebKitDriver() {
  const found = fromSetting("CUSTODIAN_WEBKIT_DRIVER") ?? which("WebKitWebDriver");
  if (found) return found;
  throw new Failure(
    "No WebKitWebDriver was found. Install it (Debian: webkit2gtk-driver), or set CUSTODIAN_WEBKIT_DRIVER to its program.",
  );
}

export async function launch(executablePath) {
  const { chromium } = await import("@playwright/test");
  return chromium.launch({ executablePath, args: BROWSER_FLAGS });
}

async function downloadDriver(browserPath) {
  const running = await launch(browserPath);
  const major = running.version().split(".")[0];
  await running.close();
  const { detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } = await import("@puppeteer/browsers");
  const cacheDir = join(cache, "drivers");
  const cached = (await getInstalledBrowsers({ cacheDir })).find(({ buildId }) => buildId.startsWith(`${major}.`));
  if (cached) return cached.executablePath;
  announce(`Downloading chromedriver ${major}`);
  const buildId = await resolveBuildId("chromedriver", detectBrowserPlatform(), major);
  return (await install({ browser: "chromedriver", buildId, cacheDir })).executablePath;
}

export async function findDriver(browserPath) {
  const refuse = (error) => {
    throw new Failure(`No chromedriver was found, and none could be downloaded (${error.message}).\n${ADVICE}`);
  };
  return fromSetting("CHROMEDRIVER") ?? which("chromedriver") ?? (await downloadDriver(browserPath).catch(refuse));
}
