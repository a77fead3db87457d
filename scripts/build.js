import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dist } from "./lib/paths.js";
import { Failure, main } from "./lib/run.js";
import { SINGLE_FILE } from "./lib/single-file.js";
import { BUILD_FLAGS, buildSite } from "./lib/site.js";
import { isDev } from "./lib/wasm.js";

const inKilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

function tellFirstLoad(names) {
  const total = names.reduce((sum, name) => sum + gzipSync(readFileSync(join(dist, name))).length, 0);
  console.log(`A first load is ${inKilobytes(total)} gzipped.`);
}

main(async () => {
  const unknown = process.argv.slice(2).find((flag) => !BUILD_FLAGS.includes(flag));
  if (unknown) throw new Failure(`There is no flag "${unknown}". There are: ${BUILD_FLAGS.join(", ")}.`);
  const firstLoad = await buildSite();
  console.log(`Wrote ${dist}, with ${SINGLE_FILE} (${inKilobytes(statSync(join(dist, SINGLE_FILE)).size)}).`);
  if (!isDev) tellFirstLoad(firstLoad);
});
