import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dist } from "./lib/paths.js";
import { main } from "./lib/run.js";
import { buildSite } from "./lib/site.js";

main(async () => {
  const loaded = await buildSite();
  const bytes = loaded.reduce((sum, name) => sum + gzipSync(readFileSync(join(dist, name))).length, 0);
  console.log(`Wrote ${dist}. A first load is ${Math.round(bytes / 1000)} kB gzipped.`);
});
