// A designer's own bots: made with sliders, handed the player, kept, shared and studied.

import { expect, type Page } from "@playwright/test";
import { enter, exported, LINK, run } from "./lab-support";
import { ownLevel, reload } from "./steps";
import { button, nativeHash, open, seek, share, tab, test } from "./support";

const player = (page: Page) => page.getByLabel("Player", { exact: true });
const dialog = (page: Page) => page.getByRole("dialog", { name: "Bots" });
const nerve = (page: Page) => dialog(page).getByRole("slider", { name: "Nerve" });

async function rename(page: Page, name: string): Promise<void> {
  await dialog(page).getByLabel("Name").fill(name);
  await page.keyboard.press("Enter");
}

async function copyTheNovice(page: Page, name: string): Promise<void> {
  await player(page).selectOption({ label: "Edit bots…" });
  await dialog(page).getByRole("button", { name: "novice" }).click();
  await expect(nerve(page)).toBeDisabled();
  await dialog(page).getByRole("button", { name: "Copy" }).click();
  await rename(page, name);
}

test("a saved bot takes the player, outlasts a reload, is undone, and plays the same from a link", async ({ page }) => {
  await ownLevel(page);
  await copyTheNovice(page, "runner");
  await expect(dialog(page).getByRole("alert")).toContainText("already a bot called");
  await rename(page, "Old Zoë");
  await button(page, "Let it play").click();
  await nerve(page).fill("0.9");
  await page.keyboard.press("Escape");
  await expect(player(page)).toHaveValue("Old Zoë");

  await page.keyboard.press("Control+z");
  await player(page).selectOption({ label: "Edit bots…" });
  await expect(nerve(page)).toHaveValue("0.2");
  await nerve(page).fill("0.7");
  await page.keyboard.press("Escape");
  await reload(page);
  await expect(player(page)).toHaveValue("Old Zoë");
  const { hash } = await seek(page, 150);
  expect(nativeHash(await share(page), "--seconds", "5")).toBe(hash);
  await player(page).selectOption({ label: "Edit bots…" });
  await expect(nerve(page)).toHaveValue("0.7");
  await dialog(page).getByRole("button", { name: "Delete" }).click();
  await expect(player(page)).toHaveValue("careful");
});

test("the Lab plays the bots that are ticked, shipped and saved", async ({ page }) => {
  await open(page, LINK);
  await copyTheNovice(page, "Nora");
  await page.keyboard.press("Escape");
  await tab(page, "Lab").click();
  await enter(page, "Length of a run", 5);
  for (const name of ["Veteran", "Nora", "Explorer", "Sneaker", "Runner"]) {
    await page.getByRole("checkbox", { name }).click();
  }
  await run(page);
  expect(Object.keys(JSON.parse(await exported(page, "JSON")).by_bot).sort()).toEqual(["Nora", "veteran"]);
});
