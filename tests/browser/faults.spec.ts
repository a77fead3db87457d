import { expect, type Page } from "@playwright/test";
import type {} from "../../web/canvas/miniquad";
import { button, linkTo, moment, open, seek, slider, TWO_ROOMS, tab, test } from "./support";

test("the first load is all from the page's own folder", async ({ page, baseURL }) => {
  const addresses = new Set<string>();
  page.on("request", (request) => addresses.add(request.url()));
  await open(page);
  await button(page, "Pause").click();
  for (const address of addresses) {
    expect(address.startsWith(baseURL ?? "?"), address).toBe(true);
    await page.request.get(address, { failOnStatusCode: true });
  }
  expect([...addresses].filter((address) => address.endsWith(".wasm"))).toEqual([`${baseURL}custodian.wasm`]);
});

async function reloadBy(page: Page, act: () => Promise<unknown>): Promise<void> {
  await Promise.all([page.waitForEvent("load"), act()]);
  await page.waitForFunction(() => "custodian" in globalThis);
}

test("with no WebGL the page says so, and the panels work", async ({ page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await open(page);
  await expect(page.getByRole("alert")).toContainText("no WebGL");
  await expect.poll(async () => (await moment(page)).tick).toBeGreaterThan(5);
  await expect(page.locator("[data-marker]").first()).toBeVisible();
});

test("a lost context is reported, and a reload keeps the moment and the tuning", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS));
  await slider(page, "relocation.cooldown").fill("77");
  const { hash } = await seek(page, 200);
  await page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    canvas.getContext("webgl")?.getExtension("WEBGL_lose_context")?.loseContext();
  });
  await expect(page.getByRole("alert")).toContainText("graphics context");
  await reloadBy(page, () => button(page, "Reload with my work").click());
  await expect(slider(page, "relocation.cooldown")).toHaveValue("77");
  expect((await moment(page)).hash).toBe(hash);
});

test("sliders outlast a reload, on a shipped level and on a link, but a new visit starts afresh", async ({ page }) => {
  const cooldown = slider(page, "relocation.cooldown");
  await open(page);
  await page.getByLabel("Level", { exact: true }).selectOption("guard-post");
  await cooldown.fill("77");
  await reloadBy(page, () => page.reload());
  await expect(cooldown).toHaveValue("77");
  await expect(page.getByLabel("Level", { exact: true })).toHaveValue("guard-post");

  await open(page, linkTo(TWO_ROOMS, { recording: { ticks: 40 }, view: { tick: 40 } }));
  await expect(cooldown).not.toHaveValue("77");
  await cooldown.fill("88");
  await reloadBy(page, () => page.reload());
  await expect(cooldown).toHaveValue("88");
  expect((await moment(page)).tick).toBe(40);

  await open(page, "./?again");
  await expect(cooldown).not.toHaveValue(/77|88/);
});

test("a panic in one of the Lab's workers ends that study, and nothing else", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS));
  await tab(page, "Lab").click();
  const [worker] = await Promise.all([page.waitForEvent("worker"), button(page, "Run").click()]);
  // The module calls this as it panics.
  await worker.evaluate("custodianPanicked('panicked at a test')");
  await expect(page.getByRole("alert")).toContainText("The runs could not go on: panicked at a test");
  await tab(page, "Play").click();
  expect((await seek(page, 300)).tick).toBe(300);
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

  test("a trap says so even once closed, and a reload keeps the edits", async ({ page }) => {
    await open(page, linkTo(TWO_ROOMS));
    await tab(page, "Edit").click();
    await page.getByRole("navigation", { name: "Tools" }).getByRole("button", { name: "Marker" }).click();
    await page.locator("svg.board").click();
    // It cannot allocate this much. The trap comes in a promise, as it would while a map is imported.
    await page.evaluate("void Promise.resolve().then(() => wasm_exports.__wbindgen_malloc(2 ** 32 - 1, 1))");
    await expect(page.getByRole("dialog")).toContainText("safe, to the last change");
    await page.keyboard.press("Escape");
    await button(page, /^Custodian has stopped/).click();
    await reloadBy(page, () => button(page, "Reload with my work").click());
    await tab(page, "Play").click();
    await expect(page.locator("[data-marker]")).toHaveCount(3);
  });
});
