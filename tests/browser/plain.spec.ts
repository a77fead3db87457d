// The page shows detail when it matters, keeps red for danger, and uses a designer's words.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { goTo, levelList } from "./steps";
import { button, onPage, open, seek, test } from "./support";

const EXIT = JSON.parse(readFileSync("levels/hospital.json", "utf8")).exits[0].at;

const gates = (page: Page) => page.locator(".relocation [data-gate]:visible");
const markers = (page: Page) => page.locator("[data-marker]:visible");
const ruledOut = (page: Page) => page.locator('[data-tactic][data-status="rejected"]:visible');

/** Steps the hospital on to the first moment at which the Custodian is doing this. */
async function seekUntil(page: Page, doing: string): Promise<void> {
  const found = await page.evaluate((wanted) => {
    for (let tick = 30; tick < 3000; tick += 15) if (custodian.seek(tick).machines[0]?.doing === wanted) return true;
    return false;
  }, doing);
  expect(found, doing).toBe(true);
}

test("gates unfold while she stalks, and her shortlist has its reasons while she patrols", async ({ page }) => {
  await open(page);
  await seekUntil(page, "patrolling");
  await expect(gates(page)).toHaveCount(0);
  await expect(ruledOut(page)).toHaveCount(0);
  const all = await page.locator("[data-marker]").count();
  expect(await markers(page).count()).toBeLessThan(all / 4);
  await expect(markers(page).first()).toBeInViewport();
  await expect(markers(page).first()).toContainText(/too (far|near)/);

  await seekUntil(page, "stalking");
  await expect(gates(page)).toHaveCount(13);
  await expect(ruledOut(page).first()).toBeVisible();
  await seekUntil(page, "patrolling");
  await expect(gates(page)).toHaveCount(0);

  await page.getByLabel("All detail").check();
  await expect(gates(page)).toHaveCount(13);
  await expect(markers(page)).toHaveCount(all);
  await expect(ruledOut(page).first()).toBeVisible();
});

test("what the designer folds or unfolds stays so", async ({ page }) => {
  await open(page);
  const heading = page.locator(".inspector summary", { hasText: "Relocation" });
  await seekUntil(page, "patrolling");
  await heading.click();
  await seekUntil(page, "stalking");
  await seekUntil(page, "patrolling");
  await expect(gates(page)).toHaveCount(13);
  await heading.click();
  await seekUntil(page, "stalking");
  await expect(gates(page)).toHaveCount(0);
});

test("no refusal is red", async ({ page }) => {
  await open(page);
  await seekUntil(page, "stalking");
  const refusals = page.locator(':is([data-passed="false"], [data-status="rejected"]) :is(.icon, .words, .verdict)');
  const colours = await refusals.evaluateAll((all) => all.map((it) => getComputedStyle(it).color));
  expect(colours.length).toBeGreaterThan(20);
  for (const colour of new Set(colours)) {
    const [red = 0, green = 0] = colour.match(/\d+/g)?.map(Number) ?? [];
    expect(red - green, colour).toBeLessThan(50);
  }
});

test("no panel, menu or form uses the code's words", async ({ page }) => {
  const read = async () => {
    const text = await page.locator(".page").evaluate((all) => {
      const hints = [...all.querySelectorAll("[title]")].map((it) => it.getAttribute("title"));
      return [all.textContent, ...hints].join("\n");
    });
    expect(text.match(/.{0,40}(maniple|procedural|completion|\+\d|no time\b|, needs \d).{0,40}/gi)).toBeNull();
  };
  await open(page);
  await levelList(page).selectOption("laundry");
  for (const tick of [200, 800]) {
    await seek(page, tick);
    await read();
  }
  for (const name of ["Tools", "Faults…"]) await button(page, name).click();
  await page.getByRole("menuitem", { name: /^Send a late message/ }).click();
  await read();
  await goTo(page, "Edit");
  const pacifier = page.locator('.board [data-kind="pacifier"]');
  await pacifier.click({ force: true });
  await expect(page.getByLabel("Squad", { exact: true })).toBeVisible();
  await read();
});

test("a subtitle leaves the hospital's exit clear", async ({ page }) => {
  await open(page);
  await onPage(page, [0, 0]);
  await seekUntil(page, "stalking");
  const line = await page.locator(".subtitles li").last().boundingBox();
  const [x, y] = await onPage(page, EXIT);
  if (!line) throw new Error("nobody speaks");
  expect(Math.abs(y - line.y)).toBeLessThan(50);
  expect(x < line.x - 10 || x > line.x + line.width + 10).toBe(true);
});
