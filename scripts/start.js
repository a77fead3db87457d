import { main } from "./lib/run.js";
import { serve } from "./lib/serve.js";
import { buildSite } from "./lib/site.js";

/** The command line's links point here too. */
const PORT = 8642;

main(async () => {
  await buildSite();
  const { address } = await serve(PORT);
  console.log(`\nCustodian is running at ${address}\nPress Ctrl+C to stop.`);
});
