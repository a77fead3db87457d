import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { enter, exported, run } from "./lab-support";
import { button, cli, linkTo, moment, open, seek, share, slider, tab, test } from "./support";

/** The player hides, and she walks in, speaks and passes 1.4 m away. */
const { level, dialogue, script } = JSON.parse(
  readFileSync(new URL("../scenarios/tension-near-miss-in-a-locker.json", import.meta.url), "utf8"),
);
const LOCKER = linkTo(level, { dialogue, script, seconds: 68 });
const END = 68 * 30;

function nearMiss(): { tick: number; tension: number; from: number; link: string } {
  return JSON.parse(cli("moments", LOCKER, "--json")).find(({ kind }: { kind: string }) => kind === "near_miss");
}

const readout = (page: Page) => page.locator(".lane .name.player b");
const curves = (page: Page) => page.getByRole("img", { name: /^The player's tension/ });

test("the player's lane names a near miss, and their side tells it", async ({ page, context }) => {
  const miss = nearMiss();
  await open(page, LOCKER);
  await seek(page, END);
  await expect(readout(page)).toHaveText("0.00");
  await expect(curves(page)).toHaveAccessibleName(/at most 0\.8\d/);
  await expect(page.locator(".moment")).toHaveText(["", "Near miss", "Long lull"]);

  await page.locator('.moment[data-moment="near_miss"]').click();
  await expect.poll(async () => (await moment(page)).tick).toBe(miss.tick);
  await expect(readout(page)).toHaveText(miss.tension.toFixed(2));

  await button(page, "Player's side").click();
  const lines = page.getByRole("log", { name: /^The player's side/ }).getByRole("button");
  await expect(lines.first()).toContainText("comes within 1.4 m and does not find the player");
  await expect(lines.filter({ hasText: "All wards are quiet" })).toHaveCount(1);
  await page.locator(".causes").getByRole("button", { name: "Having her within 3 m" }).click();
  await expect(slider(page, "tension.close")).toBeInViewport();

  for (const link of [await share(page), miss.link.slice(miss.link.indexOf("#"))]) {
    const other = await context.newPage();
    await open(other, link.startsWith("#") ? `./${link}` : link);
    await expect(readout(other)).toHaveText(miss.tension.toFixed(2));
    await other.close();
  }

  await lines.last().click();
  await expect(readout(page)).toHaveText("0.00");
  await expect(page.locator(".causes")).toContainText("Nothing adds to it now");
});

test("a what-if on a weight draws both curves of one and the same run", async ({ page }) => {
  await open(page, LOCKER);
  const { hash } = await seek(page, 600);
  await button(page, "What-if").click();
  await button(page, "Pin as A").click();
  await page.getByLabel("Search parameters").fill("tension.close");
  await slider(page, "tension.close").fill("0");
  await expect(curves(page).nth(0)).toHaveAccessibleName(/at most 0\.8\d/);
  await expect(curves(page).nth(1)).toHaveAccessibleName(/at most 0\.[45]\d/);
  await button(page, "Show B").click();
  expect((await moment(page)).hash).toBe(hash);
});

test("the Lab opens with a verdict and the band, and a click plays its best moment", async ({ page }) => {
  const miss = nearMiss();
  await open(page, LOCKER);
  await seek(page, 5);
  await tab(page, "Lab").click();
  await enter(page, "Length of a run", 68);
  await run(page);
  expect(await exported(page, "JSON")).toBe(cli("batch", LOCKER, "--seeds", "4", "--json"));
  const verdict = page.getByRole("region", { name: "Verdict" });
  await expect(verdict).toContainText(
    "Tense in bursts, with no captures: the player is never caught and has about one near miss a run.",
  );
  await expect(page.getByRole("region", { name: "Dullest moments" }).getByRole("button")).toHaveCount(4);
  const band = page.getByRole("region", { name: "Tension through a run" });
  await expect(band.getByRole("button", { name: /of 4 runs: median 0\.8/ }).first()).toBeVisible();

  await expect(page.locator(".lab-tile")).toHaveCount(5);
  await expect(page.locator('.lab-tile[data-metric="near_misses"] b')).toHaveText("1");
  await button(page, /^Show \d+ more figures/).click();
  await expect(page.locator('.lab-tile[data-metric="relocations"]')).toBeVisible();

  await page.getByRole("region", { name: "Best moments" }).getByRole("button").first().click();
  await expect(tab(page, "Play")).toHaveAttribute("aria-selected", "true");
  expect((await moment(page)).seconds).toBeGreaterThan(miss.from - 3.1);
  await expect.poll(async () => Number(await readout(page).textContent()), { timeout: 20_000 }).toBeGreaterThan(0.7);

  await slider(page, "relocation.cooldown").fill("90");
  await tab(page, "Lab").click();
  await button(page, "Use those values").click();
  await expect(verdict).toContainText("Before your changes");
});

test("Fit takes tension as a target, and offers no slider of the curve", async ({ page }) => {
  await open(page, LOCKER);
  await tab(page, "Lab").click();
  await tab(page, "Sweep").click();
  const weights = (list: string) => page.getByLabel(list, { exact: true }).locator('option[value="tension.close"]');
  await expect(weights("Slider 1")).toHaveCount(1);
  await tab(page, "Fit").click();
  await expect(weights("Add a slider")).toHaveCount(0);

  await page.getByLabel("Target 1", { exact: true }).selectOption("mean_tension");
  await enter(page, "Target 1 at most", 40);
  await expect(page.getByLabel("Target 1 at most")).toHaveValue("1");
  await enter(page, "Target 1 at least", 0.2);
  await enter(page, "Length of a run", 20);
  await run(page);
  const { targets } = JSON.parse(await exported(page, "JSON")).answer;
  expect(targets[0]).toMatchObject({ bound: { metric: "mean_tension", min: 0.2 }, met: true });
});
