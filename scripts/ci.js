// What `.ci/run` runs: the usual suites, those of the other browsers, any more that are named, and the linters, in an
// order that keeps the cores busy.

import { installBrowsers } from "./lib/debian.js";
import { lint } from "./lib/linters.js";
import { main } from "./lib/run.js";
import { namedSuites, runSuites, USUAL } from "./suites/index.js";

main(async () => {
  const names = [...new Set([...USUAL, "firefox", "webkit", ...namedSuites()])];
  await runSuites(names, { browsers: installBrowsers(), beside: lint });
});
