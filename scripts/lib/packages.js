// npm packages. Entry scripts import only Node's built-ins until these are installed.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./paths.js";
import { announce, Failure, isFile, run } from "./run.js";

export function readJson(path) {
  return JSON.parse(readFileSync(path, "utf8"));
}

/** Each locked package as `[folder, entry]`. */
export function lockedPackages() {
  return Object.entries(readJson(join(root, "package-lock.json")).packages).filter(([folder]) => folder);
}

function isInstalled([folder, { version, optional }]) {
  const manifest = join(root, folder, "package.json");
  return isFile(manifest) ? readJson(manifest).version === version : optional;
}

export async function installPackages() {
  if (lockedPackages().every(isInstalled)) return;
  const npm = process.env.npm_execpath;
  if (!npm) throw new Failure("npm packages are missing. Run `npm ci`, then try again.");
  announce("Installing npm packages");
  await run(process.execPath, [npm, "ci", "--include=dev", "--ignore-scripts"]);
}

/** The arguments with which Node runs a package's command. It avoids Windows' .cmd shims. */
export function command(name, bin) {
  const folder = join(root, "node_modules", name);
  return join(folder, readJson(join(folder, "package.json")).bin[bin]);
}
