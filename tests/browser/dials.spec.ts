import { expect, type Page } from "@playwright/test";
import { button, linkTo, nativeHash, open, seek, share, slider, test } from "./support";

const row = (page: Page, key: string) => page.locator(`.tuning [data-key="${key}"]`);
/** The range input would round to its step. */
const box = (page: Page, key: string) => row(page, key).locator("[type=number]");
const listed = (page: Page, key: string) => page.locator(`[data-moves="${key}"]`);

async function type(page: Page, key: string, value: string): Promise<void> {
  await box(page, key).fill(value);
  await box(page, key).press("Enter");
}

test("a dial shows what it moves, and leaves alone a slider that is set by hand", async ({ page }) => {
  await open(page);
  await seek(page, 0);
  await slider(page, "dial.alertness").press("End");
  await expect(listed(page, "sight.range")).toContainText("15 m → 24 m");

  await listed(page, "sight.range").click();
  await expect(slider(page, "sight.range")).toBeFocused();
  await expect(box(page, "sight.range")).toHaveValue("24");
  await expect(row(page, "sight.range")).toContainText("Alertness moved this from 15 m.");

  await type(page, "sight.range", "15");
  await slider(page, "dial.alertness").press("Home");
  await expect(box(page, "sight.fov")).toHaveValue("90");
  await expect(box(page, "sight.range")).toHaveValue("15");
  await expect(listed(page, "sight.range")).toContainText("15 m set by hand");

  await button(page, "Reset Range to 9.75 m").click();
  await expect(box(page, "sight.range")).toHaveValue("9.75");
  await button(page, "Reset Alertness to 0").click();
  await expect(box(page, "sight.range")).toHaveValue("15");
  await expect(page.getByLabel("Preset")).toHaveValue("stalker");
});

test("a dial over a preset survives undo, a reload and a link", async ({ page }) => {
  await open(page);
  await seek(page, 0);
  await page.getByLabel("Preset").selectOption("relentless");
  await type(page, "dial.cunning", "-0.5");
  await expect(box(page, "relocation.cooldown")).toHaveValue("30");
  await button(page, "Undo").click();
  await expect(box(page, "relocation.cooldown")).toHaveValue("12");
  await button(page, "Redo").click();

  await page.reload();
  await expect(box(page, "relocation.cooldown")).toHaveValue("30");
  // The preset's own value, which must now stay.
  await type(page, "relocation.cooldown", "12");
  await expect(row(page, "relocation.cooldown")).toContainText("Set by hand, so Cunning leaves it alone.");

  const second = await page.context().newPage();
  await open(second, await share(page));
  await expect(box(second, "dial.cunning")).toHaveValue("-0.5");
  await expect(box(second, "relocation.cooldown")).toHaveValue("12");
  await expect(box(second, "relocation.unseen_time")).toHaveValue("6");
});

test("dials play on the page as they do in the command", async ({ page }) => {
  const link = linkTo("hospital", { bot: "explorer", tuning: { "dial.alertness": -0.35, "dial.presence": 0.7 } });
  await open(page, link);
  expect((await seek(page, 900)).hash).toBe(nativeHash(link, "--seconds", "30"));
});

test("one machine can have a dial of her own", async ({ page }) => {
  await open(page);
  await seek(page, 0);
  await page.locator('[data-scope="one"]').click();
  await slider(page, "dial.cunning").press("End");
  await expect(box(page, "relocation.cooldown")).toHaveValue("7.5");
  await page.locator('[data-scope="all"]').click();
  await expect(box(page, "relocation.cooldown")).toHaveValue("25");
  await expect(row(page, "relocation.cooldown")).toContainText("has her own value, 7.5 s");
  await expect(row(page, "dial.cunning")).toContainText("has her own dial at 1");
});

test("a script that turns a dial takes over its sliders, until the run is rewound", async ({ page }) => {
  await open(page, linkTo("hospital", { script: [{ t: 1, do: "tune", tuning: { "dial.cunning": 1 } }] }));
  await seek(page, 60);
  await expect(row(page, "dial.cunning")).toContainText("The script has taken this over: 1 is in force");
  await expect(row(page, "relocation.cooldown")).toContainText("7.5 s is in force");
  await seek(page, 0);
  await expect(row(page, "relocation.cooldown")).not.toContainText("in force");
});

test("on a small screen the dials leave perception, search and relocation in view", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page);
  for (const key of ["dial.alertness", "dial.cunning", "relocation.unseen_time", "relocation.cooldown"]) {
    await expect(slider(page, key)).toBeInViewport({ ratio: 1 });
  }
  for (const group of ["Sight", "Hearing", "Search"]) {
    await expect(page.locator(".tuning summary", { hasText: group })).toBeInViewport({ ratio: 1 });
  }
});
