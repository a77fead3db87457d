import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const dist = join(root, "dist");
/** Generated files that the bundle and the type checker read. */
export const generated = join(root, ".build");
/** Installed tools. It lies outside the checkout, so that clones share it. */
export const cache = resolve(process.env.CUSTODIAN_CACHE || join(userCache(), "custodian"));

function userCache() {
  if (process.platform === "win32") return process.env.LOCALAPPDATA ?? join(homedir(), "AppData", "Local");
  if (process.platform === "darwin") return join(homedir(), "Library", "Caches");
  return process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
}
