import { dist, root } from "./paths.js";
import { isDev } from "./wasm.js";

/** Options for a bundle that becomes part of another file. */
export const IN_MEMORY = { write: false, sourcemap: false };

const SILENCED = {
  // wasm-bindgen's glue names the `env` module once for each import from it.
  "duplicate-object-key": "silent",
  // The glue reads `import.meta`, which a classic script lacks, only if it is handed no module.
  "empty-import-meta": "silent",
};

/** Bundles each entry into the site, under its name. */
export async function bundle(entryPoints, more = {}) {
  const esbuild = await import("esbuild");
  const common = { absWorkingDir: root, outdir: dist, bundle: true, format: "esm", target: "es2022" };
  return esbuild.build({ ...common, entryPoints, logOverride: SILENCED, minify: !isDev, sourcemap: isDev, ...more });
}

/** With the loader "file" a font lies beside its style sheet, and with "dataurl" inside it. */
export function bundlePage(fontLoader, more) {
  return bundle({ page: "web/main.tsx" }, { loader: { ".woff2": fontLoader }, ...more });
}

/** The Lab fetches it when it first draws a chart. */
export function bundleCharts() {
  return bundle({ charts: "web/lab/charts/marks.ts" });
}

/** As a classic script. */
export function bundleLabWorker() {
  return bundle({ "lab-worker": "web/lab/worker.ts" }, { format: "iife" });
}
