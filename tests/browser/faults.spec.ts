import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import type {} from "../../web/canvas/miniquad";
import { button, linkTo, moment, open, slider, TWO_ROOMS, test } from "./support";

test("the first load is under 1 MB gzipped, all from the page's own folder", async ({ page, baseURL }) => {
  const addresses = new Set<string>();
  page.on("request", (request) => addresses.add(request.url()));
  await open(page);
  await button(page, "Pause").click();
  let bytes = 0;
  for (const address of addresses) {
    expect(address.startsWith(baseURL ?? "?"), address).toBe(true);
    bytes += gzipSync(await (await page.request.get(address, { failOnStatusCode: true })).body()).length;
  }
  expect([...addresses].some((address) => address.endsWith(".wasm"))).toBe(true);
  expect(bytes).toBeLessThan(1_000_000);
});

test("with no WebGL the page says so, and the panels work", async ({ page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await open(page);
  await expect(page.getByRole("alert")).toContainText("no WebGL");
  await expect.poll(async () => (await moment(page)).tick).toBeGreaterThan(5);
  await expect(page.locator("[data-marker]").first()).toBeVisible();
});

test("a lost context is reported", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS));
  await page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    canvas.getContext("webgl")?.getExtension("WEBGL_lose_context")?.loseContext();
  });
  await expect(page.getByRole("alert")).toContainText("graphics context");
});

test.describe(() => {
  test.use({ mayThrow: true });

  test("a panic shows its message, and a reload keeps the tuning", async ({ page }) => {
    await open(page, linkTo(TWO_ROOMS));
    await slider(page, "relocation.cooldown").fill("77");
    // Starting a frame inside a frame makes miniquad panic.
    await page.evaluate(() => {
      importObject.env.glClear = () => wasm_exports.frame();
    });
    await expect(page.getByRole("dialog")).toContainText("panicked at");
    await button(page, "Reload with my work").click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(slider(page, "relocation.cooldown")).toHaveValue("77");
  });
});
