import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { createGzip } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { firstLoadFiles, weighFirstLoad } from "../../scripts/lib/first-load.js";
import { dist } from "../../scripts/lib/paths.js";
import { TYPES } from "../../scripts/lib/serve.js";
import { test as base, button, linkTo, open, TWO_ROOMS, tab } from "./support";

const built = (name: string) => readFileSync(join(dist, name));
const bar = (page: Page) => page.getByRole("progressbar", { name: "Loading" });
const shareShown = (page: Page) => bar(page).evaluate((it: HTMLProgressElement) => it.position);
const started = (page: Page) => page.waitForFunction(() => "custodian" in globalThis);

/** Serves the site gzipped. It sends the first half of one file, once, and then waits to be told what to do. */
class SlowServer {
  address = "";
  slowFile = "";
  sendTheRest = () => {};
  hangUp = () => {};

  answer(name: string, response: ServerResponse): void {
    const body = built(name);
    const type = TYPES[extname(name) as keyof typeof TYPES];
    response.writeHead(200, { "Content-Type": type, "Content-Encoding": "gzip" });
    const gzip = createGzip({ level: 1 });
    gzip.pipe(response);
    const half = Math.floor(body.length / 2);
    gzip.write(body.subarray(0, half));
    gzip.flush();
    if (name !== this.slowFile) return void gzip.end(body.subarray(half));
    this.slowFile = "";
    this.sendTheRest = () => gzip.end(body.subarray(half));
    this.hangUp = () => response.destroy();
  }
}

const test = base.extend<{ slow: SlowServer }>({
  slow: async ({ page }, use) => {
    const slow = new SlowServer();
    const server = createServer(({ url = "" }, response) => slow.answer(url.slice(1) || "index.html", response));
    await once(server.listen(0, "127.0.0.1"), "listening");
    slow.address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    await use(slow);
    await page.goto("about:blank");
    server.close().closeAllConnections();
  },
});

test("behind gzip, the bar shows how much of the module has arrived", async ({ page, slow }) => {
  slow.slowFile = "custodian.wasm";
  await page.goto(slow.address);
  await expect.poll(() => shareShown(page)).toBeCloseTo(0.5, 2);
  const megabytes = built("custodian.wasm").length / 1e6;
  await expect(page.getByText(`Loading: ${(megabytes / 2).toFixed(1)} of ${megabytes.toFixed(1)} MB`)).toBeVisible();
  slow.sendTheRest();
  await started(page);
  await expect(bar(page)).toHaveCount(0);
});

test("the single file shows how much of itself has arrived", async ({ page, slow }) => {
  slow.slowFile = "custodian.html";
  await page.goto(`${slow.address}custodian.html`, { waitUntil: "commit" });
  // Its styles and notices come first, and are not counted.
  await expect.poll(() => shareShown(page)).toBeGreaterThan(0.35);
  expect(await shareShown(page)).toBeLessThan(0.5);
  slow.sendTheRest();
  await started(page);
});

test("a connection that drops is reported, and trying again opens the same link", async ({ page, slow }) => {
  slow.slowFile = "custodian.wasm";
  await page.goto(new URL(linkTo(TWO_ROOMS), slow.address).href);
  await expect.poll(() => shareShown(page)).toBeGreaterThan(0.4);
  slow.hangUp();
  await expect(page.getByRole("alert")).toContainText("Custodian could not be loaded");
  await expect(bar(page)).toHaveCount(0);
  await button(page, "Try again").click();
  await expect(page.locator("[data-marker]")).toHaveCount(2);
});

for (const name of ["custodian.wasm", "page.js"]) {
  test(`a server that lacks ${name} is reported, with the file's name`, async ({ page }) => {
    await page.route(`**/${name}`, (route) => route.fulfill({ status: 404 }));
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText(name);
  });
}

test("index.html, opened from a disk, points to the single file", async ({ page }) => {
  await page.goto(pathToFileURL(join(dist, "index.html")).href);
  await expect(page.getByRole("alert")).toContainText("Open custodian.html");
});

test("the budget counts all of the first load, and the editor and the Lab fetch no module", async ({
  page,
  baseURL,
}) => {
  const fetched: string[] = [];
  page.context().on("request", (request) => fetched.push(request.url().replace(baseURL ?? "?", "") || "index.html"));
  await open(page);
  expect(fetched).toContain("page.js");
  expect(firstLoadFiles(dist)).toEqual(expect.arrayContaining(fetched));

  await tab(page, "Edit").click();
  await tab(page, "Lab").click();
  await page.getByLabel("Length of a run", { exact: true }).fill("10");
  await page.getByLabel("Runs", { exact: true }).fill("4");
  await page.keyboard.press("Tab");
  await button(page, "Run").click();
  await expect(page.getByText(/^Finished: /)).toBeVisible();
  expect(fetched.filter((name) => name.endsWith(".wasm"))).toEqual(["custodian.wasm"]);
});

test("the build refuses a first load of more than 2.5 MB gzipped", () => {
  const site = test.info().outputPath("site");
  mkdirSync(site);
  for (const name of firstLoadFiles(dist)) writeFileSync(join(site, name), "");
  // Random bytes do not compress, and zeros all but vanish.
  writeFileSync(join(site, "custodian.wasm"), Buffer.concat([randomBytes(2_400_000), Buffer.alloc(5_000_000)]));
  expect(weighFirstLoad(site)).toContain("of the 2500.0 kB allowed");
  writeFileSync(join(site, "page.js"), randomBytes(100_000));
  expect(() => weighFirstLoad(site)).toThrow(/over the 2500.0 kB allowed.*page\.js: 100/s);
});
