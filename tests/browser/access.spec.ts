// axe-core over every mode, tab, menu and dialog. After the first scan of a mode, only what has changed is scanned.

import { expect, type Page } from "@playwright/test";
import core from "axe-core";
import { DOOM, GAME } from "./game-level";
import { button, linkTo, open, seek, slider, TWO_ROOMS, tab, test } from "./support";

declare const axe: typeof core;

async function scan(page: Page, selector: string): Promise<void> {
  await expect(page.locator(selector).first()).toBeVisible();
  const findings = await page.evaluate(async (within) => {
    const { violations } = await axe.run(within, { resultTypes: ["violations"] });
    const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    return grave.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  }, selector);
  expect.soft(findings, selector).toEqual([]);
}

async function scanAndClose(page: Page, selector: string): Promise<void> {
  await scan(page, selector);
  await page.keyboard.press("Escape");
}

test.beforeEach(({ page }) => page.addInitScript(core.source));

test("Play has no serious finding", async ({ page }) => {
  await open(page, linkTo("laundry", { machines: { c1: { disposition: "watchful" } } }));
  await slider(page, "relocation.cooldown").fill("77");
  await seek(page, 240);
  await scan(page, ".page");
  await button(page, /^World/).click();
  await scan(page, ".inspector");
  for (const name of ["note", "audit", "what-if"]) {
    await page.locator(`[data-tab=${name}]`).click();
    await scan(page, ".dock-side");
  }
  await button(page, "Pin as A").click();
  await slider(page, "relocation.cooldown").fill("5");
  await scan(page, ".dock");
  await button(page, "Keep A").click();
  await button(page, /^Branches/).click();
  await scanAndClose(page, "dialog[open]");
  await page.keyboard.press("[");
  await scanAndClose(page, ".why");
  await page.locator(".map-key summary").click();
  await scan(page, ".map-key");
  await page.keyboard.press("v");
  await scan(page, ".stage");
});

test("a level that is a game has none, from its beats to its last card", async ({ page }) => {
  await open(page, linkTo(GAME, { script: DOOM }));
  await seek(page, 120);
  await page.getByLabel("Search parameters").fill("sight.range");
  await scan(page, ".inspector, .param:not([hidden])");
  await seek(page, 1700);
  await button(page, /^World/).click();
  await scan(page, ".ending .card, .inspector, .timeline, .goal");
  await page.keyboard.press("v");
  await scan(page, ".objectives");
});

test("markers, the probe, menus and dialogs have none", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS));
  await seek(page, 30);
  await page.locator("[data-marker] > button").first().click();
  await page.locator("[data-gate=player_distance] button").last().click();
  await scan(page, ".inspector, [data-revealed=true]");
  await button(page, "Probe").click();
  await expect(page.locator(".over-plan button").first()).toBeVisible();
  await scanAndClose(page, ".stage");
  for (const menu of ["File", "Sound", "Help", "Tools"]) {
    await button(page, menu).click();
    await scanAndClose(page, `[data-menu=${menu}]`);
  }
  for (const name of ["Tools", "Faults…"]) await button(page, name).click();
  await page.getByRole("menuitem").nth(1).click();
  await scanAndClose(page, ".faults");
  for (const path of [["Lines"], ["Gallery"], ["Help", "Keys"], ["File", "Open link…"]]) {
    for (const name of path) await button(page, name).click();
    await scanAndClose(page, "dialog[open]");
  }
  await button(page, "Help").click();
  await button(page, "Take the tour").click();
  await button(page, "Share").click();
  await scan(page, ".notice");
  await scan(page, ".guide");
  const map =
    '<map width="1" height="1" tilewidth="8" tileheight="8"><layer name="Floor"><data encoding="csv">1</data></layer></map>';
  await page
    .locator("input[data-open]")
    .setInputFiles({ name: "a.tmx", mimeType: "text/xml", buffer: Buffer.from(map) });
  await scanAndClose(page, "dialog[open]");
  await page.evaluate(() => (globalThis as { custodianPanicked?(cause: string): void }).custodianPanicked?.("A test"));
  await scan(page, "dialog[open], .stopped");
});

test("Edit and the Lab have none", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS));
  await tab(page, "Edit").click();
  await scan(page, ".editor");
  await button(page, "Copy the storey").click();
  await button(page, "Stairs").click();
  await scan(page, ".editor");
  await page.keyboard.press("]");
  await scan(page, ".edit-panel");
  await button(page, "New beat").click();
  for (const action of ["stage", "set sliders for", "make a noise at"]) {
    await page.getByLabel("Add an action").selectOption(action);
  }
  await page.getByLabel("Add to Sliders").selectOption("sight.range");
  await scan(page, ".edit-panel");
  await tab(page, "Lab").click();
  for (const [label, value] of [
    ["Length of a run", "5"],
    ["Runs", "2"],
  ] as const) {
    await page.getByLabel(label, { exact: true }).fill(value);
    await page.keyboard.press("Enter");
  }
  for (const kind of ["Measure", "Sweep", "Compare", "Rank", "Fit"]) {
    await tab(page, kind).click();
    await button(page, /^(Run|Search)/).click();
    await expect(page.locator(".lab-status")).toContainText("Finished");
    await scan(page, ".lab");
  }
});

test("the Lab's exploits have none", async ({ page }) => {
  const tuning = { "engage.patience": 20, "player.struggle": 1, "player.struggle_growth": 0 };
  await open(page, linkTo({ ...TWO_ROOMS, machines: [{ id: "c1", kind: "custodian", at: [9, 4] }] }, { tuning }));
  await tab(page, "Lab").click();
  await tab(page, "Exploits").click();
  await button(page, "Run").click();
  await expect(page.locator(".lab-status")).toContainText("Finished");
  await expect(page.locator(".lab-pin").first()).toBeVisible();
  await scan(page, ".lab");
});
