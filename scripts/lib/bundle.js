import { dist, root } from "./paths.js";

/** Bundles each entry into the site, under its name. */
export async function bundle(entryPoints, dev, more = {}) {
  const esbuild = await import("esbuild");
  const common = { absWorkingDir: root, outdir: dist, bundle: true, format: "esm", target: "es2022" };
  return esbuild.build({ ...common, entryPoints, minify: !dev, sourcemap: dev, ...more });
}
