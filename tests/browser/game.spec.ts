// Beats, keys, light and objectives in Play. `ending.spec.ts` has the end of a run.

import { expect, type Page } from "@playwright/test";
import { DOOM, GAME, THEFT, TUNING } from "./game-level";
import { downloaded, fromMenu } from "./steps";
import {
  button,
  hold,
  linkTo,
  moment,
  nativeHash,
  onPage,
  open,
  PAINTED,
  picture,
  seek,
  share,
  slider,
  test,
} from "./support";

const BED: [number, number] = [11.5, 6.7];

async function start(page: Page, script: object[] = [], tick = 0): Promise<void> {
  await open(page, linkTo(GAME, { tuning: TUNING, script }));
  await seek(page, tick);
}

/** How far the brightest part of the plan round a point is from the darkest, from 0 to 255. */
async function contrast(page: Page, at: [number, number]): Promise<number> {
  const png = (await picture(page, at)).toString("base64");
  return page.evaluate(async (data) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(data), (it) => it.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context?.drawImage(image, 0, 0);
    const bytes = context?.getImageData(0, 0, image.width, image.height).data ?? [];
    const reds = [...bytes].filter((_, index) => index % 4 === 0);
    return Math.max(...reds) - Math.min(...reds);
  }, png);
}

test("a locked door and a prop say what they need, until the player has it", async ({ page }) => {
  const prompt = page.locator(".prompt");
  await start(page);
  await hold(page, "d");
  await expect(prompt).toHaveText("Locked: needs the card");
  await hold(page, "s");
  await expect(prompt).toHaveText("the reader: needs the card");
  await page.evaluate(() => custodian.act({ do: "place", to: [3, 4], facing: 0 }));
  await hold(page, "e");
  await hold(page, "d");
  await expect(prompt).toHaveText("Unlock with the card");
  await hold(page, "e");
  await expect(page.getByRole("log")).toContainText("Unlocks the door between");
});

test("objectives and lives follow the run, forwards and back", async ({ page }) => {
  const [goal, list] = [page.locator(".goal"), page.getByRole("list", { name: "Objectives" })];
  await start(page, DOOM);
  await expect(goal).toContainText("Find the <b>card</b>");
  await expect(goal.getByRole("img", { name: "Lives: 2 of 2" })).toBeVisible();
  await seek(page, 120);
  await expect(goal).toHaveText("Items 1 of 1Get out");
  await page.keyboard.press("v");
  await expect(list.getByRole("listitem")).toHaveText(["Done: Find the <b>card</b>", "Get out"]);
  await seek(page, 850);
  await expect(goal.getByRole("img", { name: "Lives: 1 of 2" })).toBeVisible();
  await expect(list.getByRole("listitem")).toHaveText(["Find the <b>card</b>", "Get out"]);
  await seek(page, 0);
  await expect(list.getByRole("listitem")).toHaveCount(1);
  await expect(goal.getByRole("img", { name: "Lives: 2 of 2" })).toBeVisible();
});

test("T switches the torch once a press, and a link and a saved test keep it", async ({ page }) => {
  await start(page);
  await hold(page, "s");
  await hold(page, "t");
  expect((await moment(page)).torch).toBe(true);
  await hold(page, "w");
  const { hash } = await moment(page);
  const saved = await downloaded(page, () => fromMenu(page, "Save as test"));
  expect(saved).toMatch(/"do": "torch",\s+"on": true/);
  const link = await share(page);
  expect(nativeHash(link)).toBe(hash);
  await hold(page, "t");
  expect((await moment(page)).torch).toBe(false);
  await page.goto("about:blank");
  await open(page, link);
  expect(await moment(page)).toMatchObject({ hash, torch: true });
  expect((await seek(page, 20)).torch).toBe(false);
});

test("the World tab follows a beat from waiting to missed, and a gate leads to its slider", async ({ page }) => {
  const [beat, hall] = [page.locator("[data-beat=rise]"), page.locator("[data-light=hall]")];
  await start(page, THEFT);
  await expect(page.locator(".doing h2")).toHaveText("Dormant in Hall");
  await button(page, /^World/).click();
  await expect(beat).toContainText("Waiting for the player to take the card");
  await expect(hall).toContainText("lit (100%) · the breaker");
  await seek(page, 60);
  await expect(beat).toContainText("Due in 1 s");
  await seek(page, 120);
  await expect(beat).toContainText("Matron is cued to the corner, 2 s left");
  await expect(hall).toContainText("dark");
  await seek(page, 200);
  await expect(beat).toHaveAttribute("data-state", "missed");
  await expect(beat).toContainText("She is dormant");
  await beat.locator("[data-gate=player_distance] button").click();
  await expect(slider(page, "relocation.min_player_distance")).toBeFocused();
  await beat.getByRole("button", { name: /^Rise/ }).click();
  await expect(page.locator(".steps li")).toContainText([
    /Takes the card/,
    /Beat “Rise”Fires/,
    /Misses: still dormant/,
  ]);
});

test("the timeline has a lane for beats, and signs that lead to their causes", async ({ page }) => {
  const signs = (lane: string) =>
    page
      .locator(".lane", { hasText: lane })
      .locator("[data-sign]")
      .evaluateAll((marks) => marks.map((mark) => mark.getAttribute("data-sign")));
  await start(page, DOOM, 850);
  await expect.poll(() => signs("Beats")).toEqual(["fired", "dark", "missed"]);
  expect(await signs("Player")).toEqual(["key", "objective", "lit", "life"]);
  await page.locator(".mark[data-sign=dark]").click();
  await expect(page.locator(".steps li").last()).toContainText("Makes Hall dark");
  await button(page, "Game").click();
  await expect(page.locator("[data-sign]")).toHaveCount(0);
});

test("a slider says that a beat has taken it over, but not before then", async ({ page }) => {
  const row = page.locator('[data-key="sight.range"]');
  await start(page, THEFT, 120);
  await page.getByLabel("Search parameters").fill("sight.range");
  await expect(row).toContainText("The beat “Rise” has taken this over: 21 m is in force.");
  await seek(page, 60);
  await expect(row).not.toContainText("taken this over");
});

test("the Faults menu switches a light and wakes a machine, and each entry turns into the way back", async ({
  page,
}) => {
  const item = (name: string | RegExp) => page.getByRole("menuitem", { name });
  await start(page);
  await page.keyboard.press("x");
  await item(/^Switch a light/).click();
  await item("Darken Hall").click();
  await expect(page.locator("[data-light=hall]")).toContainText("dark");
  await expect(item("Light Hall")).toBeFocused();
  await item(/^Wake a machine/).click();
  await item("Wake Matron").click();
  await expect(item("Make Matron dormant")).toBeVisible();
  expect((await moment(page)).machines[0]?.alert).not.toBe("dormant");
  expect((await seek(page, 1)).machines[0]?.alert).toBe("dormant");
});

test("a blackout dims the furniture on the plan, and a rewind lights it again", PAINTED, async ({ page }) => {
  await start(page, THEFT, 60);
  const lit = await contrast(page, BED);
  await seek(page, 120);
  expect(await contrast(page, BED)).toBeLessThan(lit / 2);
  await seek(page, 60);
  expect(await contrast(page, BED)).toBe(lit);
});

test("pointing at a switch picks out what it lights", PAINTED, async ({ page }) => {
  await start(page);
  const before = await picture(page, [16, 7]);
  await page.mouse.move(...(await onPage(page, [1, 1])));
  expect((await picture(page, [16, 7])).equals(before)).toBe(false);
  await page.mouse.move(...(await onPage(page, [3, 6])));
  expect((await picture(page, [16, 7])).equals(before)).toBe(true);
});

test(
  "through the player's eyes the dark hides a bed until the torch is on, and never her",
  PAINTED,
  async ({ page }) => {
    const script = [
      { t: 0, do: "light", id: "hall", level: 0 },
      { t: 0, do: "place", to: [7, 6.5], facing: 0 },
      { t: 1, do: "torch", on: true },
    ];
    await start(page, script, 10);
    await page.keyboard.press("v");
    expect(await contrast(page, BED)).toBeLessThan(10);
    expect(await contrast(page, [20, 4])).toBeGreaterThan(40);
    await seek(page, 40);
    expect(await contrast(page, BED)).toBeGreaterThan(40);
  },
);
