// Builds the Lab's worker and the second module's styles, as files apart from the page's bundle.

import { dist, root } from "./paths.js";

export async function bundleWorkshop({ dev = false } = {}) {
  const esbuild = await import("esbuild");
  await esbuild.build({
    absWorkingDir: root,
    entryPoints: { "lab-worker": "web/lab/worker.ts", workshop: "web/styles/workshop.css" },
    outdir: dist,
    bundle: true,
    format: "esm",
    target: "es2022",
    minify: !dev,
    sourcemap: dev,
  });
}
