import { expect } from "@playwright/test";
import { enter, exported, HALL, LINK, openLab, RUNS, run, TUNING } from "./lab-support";
import { button, cli, moment, nativeHash, open, seek, share, slider, tab, test } from "./support";

test("a sweep of the sight range sees detection come sooner, and opens one of its runs", async ({ page }) => {
  await openLab(page);
  await tab(page, "Sweep").click();
  await enter(page, "Slider 1 from", 8);
  await enter(page, "Slider 1 steps", 3);
  await run(page);
  const times = (await page.locator(".lab tbody b").allTextContents()).map(Number.parseFloat);
  expect(times).toHaveLength(3);
  expect(new Set(times).size).toBe(3);
  expect(times).toEqual(times.toSorted((a, b) => b - a));
  expect(await exported(page, "CSV")).toBe(cli("sweep", LINK, ...RUNS, "--vary", "sight.range=8..24:3", "--csv"));

  await button(page, /^At 24 m/).click();
  await expect(tab(page, "Play")).toHaveAttribute("aria-selected", "true");
  await expect(slider(page, "sight.range")).toHaveValue("24");
  const { seconds, tick, hash } = await moment(page);
  expect(Math.abs(seconds - (times[2] ?? 0))).toBeLessThan(0.5);
  const seed = await page.getByLabel("Seed", { exact: true }).inputValue();
  expect(hash).toBe(nativeHash(LINK, "--seed", seed, "--set", "sight.range=24", "--seconds", String(tick / 30)));

  await slider(page, "relocation.cooldown").fill("90");
  await tab(page, "Lab").click();
  await expect(button(page, /^At 24 m/)).toBeVisible();
  await button(page, "Use those values").click();
  await expect(slider(page, "sight.range")).toHaveValue("12");
  await expect(slider(page, "relocation.cooldown")).toHaveValue("90");
  await expect(page.getByText("Changed since these runs: the tuning.")).toBeVisible();
  expect((await moment(page)).tick).toBe(5);
});

test("the Lab gives the command line's numbers, applies a fit as one step, and can be cancelled", async ({ page }) => {
  await openLab(page);
  await run(page);
  expect(await exported(page, "JSON")).toBe(cli("batch", LINK, ...RUNS, "--json"));
  expect(await exported(page, "CSV of each run")).toBe(cli("batch", LINK, ...RUNS, "--each-run"));

  await tab(page, "Fit").click();
  await page.getByLabel("Target 1", { exact: true }).selectOption("time_to_detection");
  await enter(page, "Target 1 at most", 3.5);
  await run(page);
  const free = ["--vary", "engage.aggression", "--vary", "sight.range"];
  const fitted = cli("fit", LINK, ...RUNS, "--target", "time_to_detection=..3.5", ...free, "--json");
  expect(await exported(page, "JSON")).toBe(fitted);
  await button(page, "Apply").click();
  const range = JSON.parse(fitted).answer.sliders[1].value;
  expect(range).toBeGreaterThan(12);
  await expect(slider(page, "sight.range")).toHaveValue(String(range));
  await button(page, /^Undo/).click();
  await expect(slider(page, "sight.range")).toHaveValue("12");
  await expect(button(page, /^Undo/)).toBeDisabled();

  await tab(page, "Measure").click();
  await enter(page, "Runs", 10_000);
  await button(page, "Run").click();
  await expect(page.locator(".lab-tile").first()).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByText(/^Stopped after \d+ of 10,000 runs/)).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a saved level loses nothing when one of the Lab's runs is opened, changed and shared", async ({ page }) => {
  const saves = () =>
    page.evaluate(() =>
      Object.entries(localStorage)
        .filter(([key]) => key.startsWith("custodian.level."))
        .map(([, save]) => JSON.parse(JSON.parse(save).scenario)),
    );
  const level = { ...HALL, name: "My hall" };
  const bounds = [{ metric: "capture_rate", max: 0.5 }];
  const asTest = { seconds: 12, bounds, expect: [{ that: "she stays put", never: { event: "relocated" } }] };
  const scenario = { format: "custodian-scenario", version: 1, level, tuning: TUNING, seed: 7, ...asTest };
  const file = { name: "mine.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(scenario)) };
  await open(page, LINK);
  await page.locator("input[data-open]").setInputFiles(file);
  await expect.poll(saves).toHaveLength(1);
  await seek(page, 5);
  const [own] = await saves();

  await tab(page, "Lab").click();
  await expect(page.getByLabel("Length of a run")).toHaveValue("12");
  await tab(page, "Sweep").click();
  await enter(page, "Slider 1 steps", 2);
  await run(page);
  const visit = async () => {
    await button(page, /^At 24 m/).click();
    await expect(slider(page, "sight.range")).toHaveValue("24");
  };
  await visit();
  await slider(page, "relocation.cooldown").fill("90");
  await share(page);
  expect(await saves()).toEqual([own]);

  // Only what the designer moved is offered, and the address no longer holds the Lab's run.
  await tab(page, "Lab").click();
  expect(await saves()).toEqual([own]);
  await button(page, "Use those values").click();
  const moved = { ...own, tuning: { ...own.tuning, "relocation.cooldown": 90 } };
  await expect.poll(saves).toEqual([moved]);
  expect([(await moment(page)).tick, new URL(page.url()).hash]).toEqual([5, ""]);

  // A reload opens the link that was shared, and not as the saved level.
  await visit();
  await share(page);
  await page.reload();
  await expect(slider(page, "sight.range")).toHaveValue("24");
  await slider(page, "relocation.cooldown").fill("30");
  expect(await saves()).toEqual([moved]);

  // A link to a moment of the level's own run, opened by a reload, does not cut the saved one short.
  await page.getByLabel("Level", { exact: true }).selectOption({ label: "My hall" });
  await seek(page, 5);
  await share(page);
  await page.reload();
  await slider(page, "relocation.cooldown").fill("31");
  await expect.poll(saves).toEqual([{ ...own, tuning: { ...own.tuning, "relocation.cooldown": 31 } }]);
});

test("the chart library is fetched for the first chart, and again if it did not arrive", async ({ page }) => {
  await page.route("**/charts.js", (route) => route.abort());
  await openLab(page);
  await run(page);
  await expect(page.getByText(/^The charts could not be loaded/).first()).toBeVisible();
  await page.unroute("**/charts.js");
  await button(page, "Try again").first().click();
  await expect(page.locator(".lab-chart > svg")).toHaveCount(2);
});
