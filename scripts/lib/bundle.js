import { subsetFonts } from "./fonts.js";
import { dist, root } from "./paths.js";

/** Bundles each entry into the site, under its name. */
export async function bundle(entryPoints, dev, more = {}) {
  const esbuild = await import("esbuild");
  const common = { absWorkingDir: root, outdir: dist, bundle: true, format: "esm", target: "es2022" };
  const logOverride = {
    // wasm-bindgen's glue names the `env` module once for each import from it.
    "duplicate-object-key": "silent",
    // The glue reads `import.meta`, which a classic script lacks, only if it is handed no module.
    "empty-import-meta": "silent",
  };
  return esbuild.build({ ...common, logOverride, entryPoints, minify: !dev, sourcemap: dev, ...more });
}

export function bundlePage(dev, fontLoader, more) {
  return bundle({ page: "web/main.tsx" }, dev, { plugins: [subsetFonts(fontLoader)], ...more });
}

/** As a classic script. */
export function bundleLabWorker(dev) {
  return bundle({ "lab-worker": "web/lab/worker.ts" }, dev, { format: "iife" });
}
