import { expect, type Page } from "@playwright/test";
import { enter, exported, HALL, RUNS, run, TUNING } from "./lab-support";
import { button, cli, linkTo, moment, open, tab, test } from "./support";

const at = (seconds: number) => ({ event: "frame", t: { min: seconds } });

/** The glimpse cannot land, since its marker is too near the player and too far for her to walk to. */
const GAME = {
  ...HALL,
  markers: [{ id: "end", at: [29, 1] }],
  beats: [
    {
      id: "glimpse",
      name: "<b>Glimpse</b>",
      when: at(0.2),
      then: [{ do: "stage", who: "c1", marker: "end", within: 1 }],
    },
    { id: "finale", when: at(3), then: [{ do: "tune", tuning: { "sight.range": 30 } }] },
  ],
};
const LINK = linkTo(GAME, { tuning: { ...TUNING, "relocation.min_player_distance": 15 }, bot: "runner" });

async function openLab(page: Page): Promise<void> {
  await open(page, LINK);
  await tab(page, "Lab").click();
  await page.getByLabel("Played by").selectOption("runner");
  await enter(page, "Length of a run", 12);
}

test("a batch shows outcomes, the player's way and why a beat missed, and still does after a reload", async ({
  page,
}) => {
  await openLab(page);
  await run(page);
  await expect(button(page, /^Escape rate, all runs: 100%/)).toBeVisible();
  await tab(page, "The player").click();
  await expect(page.getByText(/Longest stays.* hall \(/)).toBeVisible();
  expect(await exported(page, "CSV of the map")).toBe(cli("batch", LINK, ...RUNS, "--table", "map"));
  expect(await exported(page, "CSV of misses")).toBe(cli("batch", LINK, ...RUNS, "--table", "misses"));

  await page.reload();
  await tab(page, "Lab").click();
  const glimpse = page.locator('[data-beat="glimpse"]');
  await expect(glimpse).toContainText("<b>Glimpse</b>");
  await expect(glimpse).toContainText("0 of 4 times");
  const [missed] = JSON.parse(cli("batch", LINK, ...RUNS, "--json")).beats[0].gates;
  await glimpse.getByRole("button", { name: /^4 × / }).first().click();
  await expect(tab(page, "Play")).toHaveAttribute("aria-selected", "true");
  await expect.poll(async () => (await moment(page)).tick).toBe(missed.example.tick);
});

test("a sweep cautions about a slider that a beat sets, and a fit can aim at one beat", async ({ page }) => {
  await openLab(page);
  await tab(page, "Sweep").click();
  await enter(page, "Slider 1 steps", 2);
  await run(page);
  await expect(page.getByText(/The beat finale sets .*Range.* to 30 m/)).toBeVisible();
  await expect(page.locator('[data-beat="glimpse"]')).toContainText("0 of 4");

  await tab(page, "Fit").click();
  await page.getByLabel("Target 1", { exact: true }).selectOption("beats_landed");
  await page.getByLabel("Target 1 beat").selectOption("finale");
  await enter(page, "Target 1 at least", 0.9);
  await run(page);
  await expect(page.getByRole("row", { name: /Beats landed a run: finale/ })).toContainText("Met");
});
