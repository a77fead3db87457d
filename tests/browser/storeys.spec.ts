import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { enter, exported, run } from "./lab-support";
import { button, hold, linkTo, moment, onPage, open, PAINTED, picture, seek, share, tab, test } from "./support";

/** The player starts north of the stairs on the ground floor, and she upstairs. */
const TOWER = JSON.parse(readFileSync(new URL("../levels/tower.json", import.meta.url), "utf8"));
const DEAF_AND_BLIND = { "hearing.sensitivity": 0, "sight.range": 1, "stalk.allowed": true };
const LINK = linkTo(TOWER, { tuning: DEAF_AND_BLIND });

function shown(page: Page) {
  return page.getByRole("group", { name: "Storey shown" }).getByRole("button", { pressed: true });
}

test("a person walks upstairs, the plan follows, and a rewind goes back down", PAINTED, async ({ page }) => {
  await open(page, LINK);
  await seek(page, 1);
  await expect(shown(page)).toHaveText("Upper floor");
  await hold(page, "s");
  await expect(shown(page)).toHaveText("Ground floor");
  const downstairs = await moment(page);
  const [corner, office] = [await onPage(page, [0, 0]), await picture(page, [15, 6])];

  for (let seconds = 0; seconds < 12 && (await moment(page)).room !== "Landing"; seconds++) await hold(page, "s");
  await expect(shown(page)).toHaveText("Upper floor");
  expect(await moment(page)).toMatchObject({ player_storey: 1, room: "Landing" });
  expect((await moment(page)).player_at[0]).toBeCloseTo(2, 1);
  expect(await onPage(page, [0, 0])).toEqual(corner);
  expect(await picture(page, [15, 6])).not.toEqual(office);

  await seek(page, downstairs.tick);
  await expect(shown(page)).toHaveText("Ground floor");
  expect((await moment(page)).player_at).toEqual(downstairs.player_at);
  expect(await picture(page, [15, 6])).toEqual(office);
});

test("upstairs, the player faces the pointer and throws at it", async ({ page }) => {
  const level = { ...TOWER, machines: [], player: { at: [3, 3], storey: "upper" } };
  await open(page, linkTo(level));
  await seek(page, 1);
  await hold(page, "a");
  await page.mouse.move(...(await onPage(page, [10, 11])));
  await page.mouse.move(...(await onPage(page, [6, 5])));
  await hold(page, "f");
  await seek(page, 150);
  await expect(page.getByText(/^A thrown thing lands in Ward/)).toBeVisible();
  await page.keyboard.press("p");
  const [x, y] = (await moment(page)).player_at;
  const turn = await page.locator('.probe-layer [data-thing="player"]').getAttribute("transform");
  expect(Number(turn?.match(/rotate\((.*)\)/)?.[1])).toBeCloseTo((Math.atan2(5 - y, 6 - x) * 180) / Math.PI, -0.5);
});

test("keys and the picker pin a storey, a marker shows its own, and a link keeps it", async ({ page }) => {
  await open(page, LINK);
  await seek(page, 30);
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageDown");
  await expect(shown(page)).toHaveText("Cellar");
  await page.keyboard.press("g");
  await expect(shown(page)).toHaveText("Upper floor");
  await page.keyboard.press("g");
  await expect(shown(page)).toHaveText("Ground floor");

  await page.getByText("Markers", { exact: true }).and(page.locator(".inspector *")).click();
  await page.locator('[data-marker="boiler-end"] > button').dispatchEvent("click");
  await expect(shown(page)).toHaveText("Cellar");
  await page.keyboard.press("Escape");
  await expect(shown(page)).toHaveText("Ground floor");

  await button(page, "Cellar").click();
  const link = await share(page);
  const other = await page.context().newPage();
  await open(other, link);
  await expect(shown(other)).toHaveText("Cellar");
});

test("an event, and each step of its chain, shows the storey that it happened on", async ({ page }) => {
  const script = [{ t: 0.1, do: "noise", at: [4, 4], range: 30 }];
  await open(page, linkTo(TOWER, { script }));
  await seek(page, 30);
  await button(page, "Cellar").click();
  await page
    .getByRole("button", { name: /Heard something below, in Hall/ })
    .last()
    .click();
  await expect(shown(page)).toHaveText("Upper floor");
  const steps = page.locator(".steps button");
  await expect(steps.last()).toContainText("Hears it below, through the floor, from Ward, 4.2 m away");
  await steps.first().click();
  await expect(shown(page)).toHaveText("Ground floor");
  await page.keyboard.press("Escape");
  await expect(shown(page)).toHaveText("Cellar");
});

test("the probe works on the storey on show", async ({ page }) => {
  await open(page, LINK);
  await seek(page, 30);
  await page.keyboard.press("p");
  await button(page, "Cellar").click();
  await button(page, "Bring here").click();
  await expect(button(page, "Bring here")).toBeHidden();
  await page.mouse.move(...(await onPage(page, (await moment(page)).player_at)));
  await page.mouse.down();
  await page.mouse.move(...(await onPage(page, [18, 3])), { steps: 2 });
  await page.mouse.up();
  expect(await moment(page)).toMatchObject({
    player_storey: 2,
    player_at: [expect.closeTo(18, 1), expect.closeTo(3, 1)],
  });
  await expect(page.locator('[data-marker="boiler-end"]')).toContainText(/too near|view/);
});

test("a level of one storey has no picker", async ({ page }) => {
  await open(page);
  await expect(button(page, "Player's eyes")).toBeVisible();
  await expect(page.locator(".storey-controls")).toHaveCount(0);
});

test("the Lab maps each storey by itself", async ({ page }) => {
  await open(page, LINK);
  await seek(page, 5);
  await tab(page, "Lab").click();
  await enter(page, "Length of a run", 5);
  await run(page);
  const cells = page.locator(".lab-floor rect.point");
  await expect(shown(page)).toHaveText("Upper floor · 100%");
  await expect(cells.first()).toBeVisible();
  await button(page, "Cellar · 0%").click();
  await expect(cells).toHaveCount(0);
  await tab(page, "The player").click();
  expect(await exported(page, "CSV of the map")).toMatch(/^bot,x,y,storey,seconds_a_run\nall,[\d.]+,[\d.]+,ground,/);
  await button(page, /^Ground floor · /).click();
  await cells.first().click();
  await expect(shown(page)).toHaveText("Ground floor");
});
