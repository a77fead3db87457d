import { expect } from "@playwright/test";
import { button, hold, linkTo, moment, onPage, open, PAINTED, picture, seek, slider, TWO_ROOMS, test } from "./support";

test("it opens running, and a movement key takes over from the bot", async ({ page }) => {
  await open(page);
  await expect.poll(async () => (await moment(page)).tick).toBeGreaterThan(5);
  await expect(page.getByLabel("Player", { exact: true })).toHaveValue("explorer");
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByLabel("Player", { exact: true })).toHaveValue("you");
});

test("the keyboard walks, crouches, runs, opens a door and throws", async ({ page }) => {
  const tuning = { "player.crouch_speed": 1, "player.walk_speed": 2, "player.run_speed": 4 };
  await open(page, linkTo(TWO_ROOMS, { tuning }));
  await seek(page, 0);
  expect((await hold(page, "a"))[0]).toBeCloseTo(-2, 1);
  expect((await hold(page, "ArrowUp", "c"))[1]).toBeCloseTo(-1, 1);
  expect((await hold(page, "s", "c"))[1]).toBeCloseTo(1, 1);
  expect((await hold(page, "Shift", "KeyA"))[0]).toBeCloseTo(-4, 1);
  for (let i = 0; i < 5; i++) await hold(page, "d");
  expect((await moment(page)).room).toBe("ward");
  await hold(page, "e", "d");
  expect((await moment(page)).room).toBe("hall");
  await hold(page, "f");
  await hold(page);
  await expect(page.getByRole("log")).toContainText("A thrown thing lands in hall");
});

test("the player faces the pointer", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS));
  await seek(page, 0);
  await page.getByLabel("Player", { exact: true }).selectOption("you");
  await expect(page.locator('[data-marker="far"]')).not.toContainText("in the player's view");
  await page.mouse.move(...(await onPage(page, [8, 4])));
  await hold(page);
  await expect(page.locator('[data-marker="far"]')).toContainText("in the player's view");
});

test("typing, pasting and tabbing work, and move nobody", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS, { bot: "explorer" }));
  const search = page.getByLabel("Search parameters");
  await page.evaluate(() => navigator.clipboard.writeText("speed"));
  await search.pressSequentially("walks ");
  await search.press("ControlOrMeta+v");
  await expect(search).toHaveValue("walks speed");
  expect((await moment(page)).driver).toBe("explorer");
  await page.locator("canvas").press("Tab");
  await expect(button(page, "Zoom out")).toBeFocused();
});

test("pause, step and restart", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS));
  await button(page, "Pause").click();
  const { tick } = await moment(page);
  await button(page, "Step one tick").click();
  await expect(page.getByRole("timer")).toContainText(`paused, tick ${tick + 1}`);
  await button(page, "Restart").click();
  await expect(page.getByRole("timer")).toContainText("paused, tick 0");
  await button(page, "Play").click();
  await expect(page.getByRole("timer")).toHaveText(/^0:0[1-9]$/);
});

test("pointing at a marker lists its gates, also after a zoom and a pan", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS));
  await seek(page, 0);
  const fitted = await onPage(page, [12, 4]);
  await button(page, "Zoom in").click();
  await page
    .locator("canvas")
    .dragTo(page.locator("canvas"), { sourcePosition: { x: 50, y: 50 }, targetPosition: { x: 150, y: 90 } });
  const moved = await onPage(page, [12, 4]);
  expect(moved[1]).toBeCloseTo(fitted[1] + 40, 0);
  await page.mouse.move(...moved);
  await expect(page.getByRole("tooltip").locator("[data-gate]")).toHaveCount(7);
  await expect(page.getByRole("tooltip")).toContainText("6 m from the player");
  await button(page, "Fit to view").click();
  expect(await onPage(page, [12, 4])).toEqual(fitted);
});

test("the player's eyes show her only once the door is open", PAINTED, async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS, { script: [{ t: 5, do: "door", id: "door", state: "open" }] }));
  await seek(page, 30);
  await button(page, "Player's eyes").click();
  await expect(page.getByRole("complementary", { name: "Inspector" })).toBeHidden();
  await expect(page.getByRole("log")).toBeHidden();
  const nothing = await picture(page, [26, -4]);
  expect((await picture(page, [26, 4])).equals(nothing)).toBe(true);
  await seek(page, 180);
  expect((await picture(page, [26, 4])).equals(nothing)).toBe(false);
});

test("the player's eyes show a cue for her steps only when they are heard", PAINTED, async ({ page }) => {
  // Blind, or she would stop to look at the player.
  const machines = [{ id: "c1", kind: "custodian", at: [12, 1], tuning: { "sight.range": 0 } }];
  const script = [{ t: 0, do: "order", who: "c1", to: [12, 7] }];
  const behindThePlayer = async (carries: number) => {
    await open(page, linkTo({ ...TWO_ROOMS, machines }, { script, tuning: { "noise.machine": carries } }));
    await expect(slider(page, "noise.machine")).toHaveValue(String(carries));
    await seek(page, 80);
    return picture(page, [15.9, 4]);
  };
  await open(page, linkTo(TWO_ROOMS));
  await button(page, "Player's eyes").click();
  const silence = await behindThePlayer(0);
  expect((await behindThePlayer(3)).equals(silence)).toBe(true);
  expect((await behindThePlayer(20)).equals(silence)).toBe(false);
});

test("each overlay changes the picture, and not the run", PAINTED, async ({ page }) => {
  const machines = [{ id: "c1", kind: "custodian", at: [4, 4], facing: 180, tuning: { "stalk.allowed": true } }];
  const script = [1, 4].map((t) => ({ t, do: "noise", at: [14, 6], range: 30 }));
  await open(page, linkTo({ ...TWO_ROOMS, machines }, { script }));
  const { hash } = await seek(page, 200);
  await seek(page, 130);
  await expect(page.locator("[data-overlay]")).toHaveCount(8);
  let before = await page.locator("canvas").screenshot();
  for (const toggle of await page.locator("[data-overlay]").all()) {
    await toggle.click();
    await onPage(page, [0, 0]);
    const after = await page.locator("canvas").screenshot();
    expect(after.equals(before), await toggle.innerText()).toBe(false);
    before = after;
  }
  expect((await seek(page, 200)).hash).toBe(hash);
});
