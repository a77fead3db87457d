// Offers, and the inspector's agreement with itself, as a designer meets them.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { button, firsts, linkTo, open, seek, slider, TWO_ROOMS, test } from "./support";

const DISTANCE = "relocation.min_player_distance";
const WATCHER = { id: "c1", name: "Ada", kind: "custodian", at: [8, 4], disposition: "watchful" };

function gallery(path: string) {
  return JSON.parse(readFileSync(new URL(`../../levels/gallery/${path}`, import.meta.url), "utf8"));
}

/** Opens the marker that is 6 m behind the player, and clicks the gate for that distance. */
async function clickTooNear(page: Page) {
  const near = page.locator('[data-marker="near"]');
  await near.click();
  const gate = near.locator('[data-gate="player_distance"]');
  await gate.getByRole("button").click();
  return gate;
}

test("an offer follows the moment, and is taken for her alone if her own value wins", async ({ page }) => {
  const script = [{ t: 1, do: "place", to: [15, 4] }];
  await open(page, linkTo(TWO_ROOMS, { script, machines: { c1: { tuning: { [DISTANCE]: 12 } } } }));
  await seek(page, 10);
  const gate = await clickTooNear(page);
  await expect(button(page, "Passes at 6 m: set it")).toBeVisible();
  await seek(page, 60);
  await button(page, "All machines").click();
  await button(page, "Passes at 3 m: set it for c1 alone").click();
  await expect(gate).toHaveAttribute("data-passed", "true");
  await expect(page.locator(".remedy")).toHaveText("It passes. It is 3 m from the player; 3 m is enough.");
  await expect(slider(page, DISTANCE)).toBeFocused();
});

test("nothing is offered during a what-if, where a slider changes the whole run", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS));
  await seek(page, 30);
  await button(page, "What-if").click();
  await button(page, "Pin as A").click();
  await clickTooNear(page);
  await expect(page.locator(".remedy")).toContainText("replays B from its start");
  await expect(page.locator(".remedy button")).toHaveCount(0);
});

test("taking a tactic's offer while paused opens that tactic", async ({ page }) => {
  await open(page, linkTo({ ...TWO_ROOMS, machines: [WATCHER] }));
  await seek(page, 60);
  const pursue = page.locator('[data-tactic="Pursue"]');
  await pursue.click();
  await pursue.locator('[data-gate="urge"] button').click();
  await button(page, /^Passes at .*: set it$/).click();
  await expect(pursue).toHaveAttribute("data-status", "valid");
  await expect(page.locator(".meters")).toContainText(/10\d%, engages on sight/);
});

test("the failed gate of the gallery's refused relocation leads to the marker in view", async ({ page }) => {
  await open(page, linkTo("", { ...gallery("refused.json"), level: gallery("level/east-wing.json") }));
  await seek(page, 14 * 30);
  const failed = page.locator('.relocation [data-passed="false"]');
  await expect(failed).toContainText("in the player's view");
  await failed.click();
  const cause = page.locator('[data-marker="corridor-end"] [data-gate][data-passed="false"]');
  await expect(cause).toHaveText("Failed: It is in the player's view");
  await expect(cause).toBeInViewport();
  await expect(page.locator('[data-revealed="true"]')).toHaveCount(0);
});

test("paused in a search, the time left follows its slider", async ({ page }) => {
  const script = [{ t: 0, do: "noise", at: [5, 4], range: 20 }];
  await open(page, linkTo({ ...TWO_ROOMS, machines: [WATCHER] }, { script, tuning: { "sight.range": 1 } }));
  await page.evaluate(() => {
    for (let tick = 0; tick < 900 && custodian.inspect()?.activity !== "search"; tick++) custodian.seek(tick);
  });
  await expect(page.locator(".doing")).toContainText("20 s left");
  await page.getByLabel("Search parameters").fill("search.duration");
  await slider(page, "search.duration").fill("45");
  await expect(page.locator(".doing")).toContainText("45 s left");
});

test("at 1280 px no gate's or tactic's words are cut off", async ({ page }) => {
  await open(page);
  await page.getByLabel("All detail").check();
  const words = page.locator(":is([data-gate], [data-tactic]) > .reason .words");
  for (const tick of [0, 240, 600, 1350, 1800]) {
    await seek(page, tick);
    await expect(words.nth(20)).toBeAttached();
    const cut = await words.evaluateAll((all) =>
      all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent),
    );
    expect(cut).toEqual([]);
  }
});

test("asking why of a side that only carries on gives an answer", async ({ page }) => {
  await open(page, linkTo({ ...TWO_ROOMS, machines: [WATCHER] }, { what_if: { tuning: { "sight.range": 1 } } }));
  await seek(page, 90);
  await page.getByTitle("Goes on as before. Click to ask why").click();
  await expect(page.locator(".why")).toContainText("That is how she began the run");
  await page.locator(".what-if .entries button").first().click();
  await expect(page.locator(".why .steps")).toContainText("Ada");
});

test("after a Pacifier's capture, the question says it", async ({ page }) => {
  const link = linkTo({ ...TWO_ROOMS, machines: [{ id: "p1", kind: "pacifier", at: [14, 4] }] }, { seconds: 20 });
  await open(page, link);
  await seek(page, firsts(link)("capture_started").tick + 1);
  await button(page, "How did it find me?").click();
  await expect(page.locator(".why h2")).toHaveText("How did it find me?");
});
