// The step of the tour in which the visitor hides from her.

import { expect, type Page } from "@playwright/test";
import { levelList, ownLevel } from "./steps";
import { button, moment, seek, test } from "./support";

const tour = (page: Page) => page.getByRole("complementary", { name: "Tour" });
const stored = (page: Page) => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));

/** From a saved level of the visitor's own. What it returns checks that the level and its run are as they were. */
async function startHiding(page: Page): Promise<() => Promise<void>> {
  await ownLevel(page);
  const { hash } = await seek(page, 40);
  const [level, storage] = [await levelList(page).inputValue(), await stored(page)];
  for (const name of ["Help", "Take the tour", "Next"]) await button(page, name).click();
  await expect(tour(page)).toContainText("Hold D");
  return async () => {
    await expect(levelList(page)).toHaveValue(level);
    expect((await moment(page)).hash).toBe(hash);
    expect(await stored(page)).toBe(storage);
    await expect(button(page, "Undo")).toBeDisabled();
  };
}

test("the visitor walks to the locker and hides, she passes, and the tour ends at the gallery", async ({ page }) => {
  const isUntouched = await startHiding(page);
  expect((await moment(page)).tick).toBe(0);
  await page.keyboard.down("d");
  await expect(button(page, "Pause")).toBeVisible();
  await seek(page, 90);
  await page.keyboard.up("d");
  await page.keyboard.press("e");
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await seek(page, 95);
  await expect(tour(page)).toContainText("Press I");
  // This Escape is the dialog's, so the tour goes on.
  await page.keyboard.press("l");
  await expect(page.getByRole("dialog")).toContainText("Sheets, counted");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await seek(page, 12 * 30);
  await expect(page.locator(".doing h2")).toHaveText(/^Patrolling in Linen store, [\d.]+ m from the hidden player$/);
  await seek(page, 24 * 30);
  await expect(tour(page)).toContainText("She walked right past you");

  for (const _ of [3, 4, 5, 6]) await button(page, "Next").click();
  await isUntouched();
  await button(page, "See the gallery").click();
  await expect(page.getByRole("dialog").locator(".poster").first()).toBeVisible();
});

test("a visitor who stands still is caught, can try again, and can leave at any moment", async ({ page }) => {
  const isUntouched = await startHiding(page);
  await seek(page, 20 * 30);
  await expect(tour(page)).toContainText("She found you");
  await button(page, "Try again").click();
  await expect(tour(page)).toContainText("Hold D");
  expect((await moment(page)).tick).toBe(0);
  await page.keyboard.press("Escape");
  await expect(tour(page)).toBeHidden();
  await isUntouched();
});

test("the browser's Back leaves the hiding, and the tour offers it again", async ({ page }) => {
  const isUntouched = await startHiding(page);
  await page.goBack();
  await isUntouched();
  await button(page, "Try it").click();
  await expect(tour(page)).toContainText("Hold D");
  await button(page, "Back").click();
  await expect(tour(page)).toContainText("1/6");
  await isUntouched();
});
