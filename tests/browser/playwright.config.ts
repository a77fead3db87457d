// Run these with `npm test -- browser`, which builds and serves the site and sets the variables.

import { defineConfig } from "@playwright/test";
import { BROWSER_FLAGS } from "../../scripts/lib/browser.js";

export default defineConfig({
  outputDir: "../../test-results",
  reporter: [["list"], ["json", { outputFile: "../../.build/browser-tests.json" }]],
  forbidOnly: true,
  workers: 2,
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: process.env.CUSTODIAN_URL,
    viewport: { width: 1280, height: 720 },
    permissions: ["clipboard-read", "clipboard-write"],
    screenshot: "only-on-failure",
    launchOptions: { executablePath: process.env.CUSTODIAN_CHROME, args: BROWSER_FLAGS },
  },
});
