import { packCore } from "./lib/package.js";
import { main } from "./lib/run.js";

main(async () => {
  console.log(`Wrote ${await packCore()}.`);
});
