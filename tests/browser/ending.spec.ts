// The card on which a run ends.

import { expect, type Page } from "@playwright/test";
import { DOOM, GAME, TUNING } from "./game-level";
import { enter, openLab, run } from "./lab-support";
import { levelList } from "./steps";
import { button, hold, linkTo, moment, open, seek, share, test } from "./support";

const card = (page: Page) => page.getByRole("region", { name: "End of the run" });

async function lose(page: Page): Promise<void> {
  await open(page, linkTo(GAME, { script: DOOM }));
  await seek(page, 1700);
  await expect(card(page).getByRole("heading")).toHaveText("Lost");
}

test("a person escapes unseen, and plays again with the keys still theirs", async ({ page }) => {
  await open(page, linkTo(GAME, { tuning: TUNING }));
  await seek(page, 0);
  await hold(page, "d", "e");
  await hold(page, "d");
  await expect(card(page)).toBeHidden();
  await hold(page, "d");
  await expect(card(page)).toContainText(/EscapedOut by the fire door.Time0:02Captures0She never found you./);
  await button(page, "Play again").click();
  await expect(card(page)).toBeHidden();
  await expect.poll(async () => (await moment(page)).tick).toBeGreaterThan(3);
  expect(await moment(page)).toMatchObject({ steered: true, ending: null, player_at: [3, 4] });
});

test("a lost run counts its captures, and explains the last", async ({ page }) => {
  await lose(page);
  await expect(card(page)).toContainText("Matron took the last life.");
  await expect(card(page)).toContainText("Captures2");
  const lostAt = (await moment(page)).ending?.tick ?? Number.NaN;
  await button(page, "How did she find me?").click();
  await expect(page.locator(".why h2")).toHaveText("How did she find me?");
  await expect(page.locator(".steps li").last()).toContainText("Captures the player");
  expect(lostAt - (await moment(page)).tick, "it is the capture that lost the run").toBeLessThan(5 * 30);
  await expect(card(page)).toBeHidden();
  await button(page, /^Back to 0:/).click();
  await expect(card(page)).toBeVisible();
});

test("with no capture, it explains her first sighting", async ({ page }) => {
  const script = [
    { t: 1, do: "use" },
    { t: 1.1, do: "activate", who: "c1" },
    { t: 1.2, do: "place", to: [15, 4] },
    { t: 2.8, do: "place", to: [10, 4] },
  ];
  await open(page, linkTo(GAME, { script }));
  await seek(page, 90);
  await expect(card(page)).toContainText("Captures0");
  await button(page, "How did she find me?").click();
  await expect(page.locator(".why h2")).toHaveText("How did she find me?");
  await expect(page.locator(".steps li").last()).toContainText(/from Hall, .* m away/);
});

test("once put away it stays away through a rewind, until it is asked for or the run is new", async ({ page }) => {
  await lose(page);
  await page.keyboard.press("Escape");
  await expect(card(page)).toBeHidden();
  await seek(page, 100);
  await expect(button(page, /^Lost at/)).toBeHidden();
  await seek(page, 1700);
  await expect(button(page, /^Lost at/)).toBeVisible();
  await expect(card(page)).toBeHidden();
  await button(page, /^Lost at/).click();
  await button(page, "Close, and look back over the run").click();
  await expect(card(page)).toBeHidden();
  await button(page, "Restart").click();
  await seek(page, 1700);
  await expect(card(page)).toBeVisible();
});

test("it travels in a link, and goes with its level", async ({ page }) => {
  await lose(page);
  const words = await card(page).textContent();
  const link = await share(page);
  await page.goto("about:blank");
  await open(page, link);
  await expect(card(page)).toHaveText(words ?? "");
  await levelList(page).selectOption("guard-post");
  await expect(card(page)).toBeHidden();
});

test("it neither pauses a bot's run nor takes the focus", async ({ page }) => {
  await lose(page);
  const { tick } = (await moment(page)).ending ?? { tick: 0 };
  await seek(page, tick - 5);
  await page.locator("canvas").focus();
  await page.keyboard.press("Space");
  await expect(card(page)).toBeVisible();
  await expect.poll(async () => (await moment(page)).tick).toBeGreaterThan(tick + 20);
  await expect(page.locator("canvas")).toBeFocused();
});

test("a run times out at the page's limit, but not at a link's own length", async ({ page }) => {
  await open(page, linkTo({ ...GAME, machines: [], beats: [], objectives: [] }, { seconds: 2 }));
  expect((await seek(page, 300)).ending).toBeNull();
  await seek(page, 54000);
  await expect(card(page)).toContainText(/Timed out.*Time30:00/);
});

test("one of the Lab's runs times out at the length that it was measured for", async ({ page }) => {
  await openLab(page);
  await enter(page, "Length of a run", 3);
  await run(page);
  await button(page, /^Timed out, /).click();
  expect((await seek(page, 89)).ending).toBeNull();
  await seek(page, 90);
  await expect(card(page)).toContainText(/Timed out.*Time0:03/);
});
