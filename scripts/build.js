import { statSync } from "node:fs";
import { join } from "node:path";
import { inKilobytes } from "./lib/first-load.js";
import { dist } from "./lib/paths.js";
import { Failure, main } from "./lib/run.js";
import { SINGLE_FILE } from "./lib/single-file.js";
import { BUILD_FLAGS, buildSite } from "./lib/site.js";

main(async () => {
  const unknown = process.argv.slice(2).find((flag) => !BUILD_FLAGS.includes(flag));
  if (unknown) throw new Failure(`There is no flag "${unknown}". There are: ${BUILD_FLAGS.join(", ")}.`);
  await buildSite();
  console.log(`Wrote ${dist}, with ${SINGLE_FILE} (${inKilobytes(statSync(join(dist, SINGLE_FILE)).size)}).`);
});
