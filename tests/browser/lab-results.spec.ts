// The Lab's results say what they were played with, and last until new ones replace them.

import { expect, type Page } from "@playwright/test";
import { enter, exported, LINK, openLab, RUNS, run } from "./lab-support";
import { button, cli, moment, slider, tab, test } from "./support";

/** From now on a worker's jobs wait for `release`, so that a study is under way for as long as a test needs. */
async function holdJobs(page: Page): Promise<void> {
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    const held: (() => void)[] = [];
    let allowed = 0;
    const pass = () => {
      for (; allowed > 0 && held.length > 0; allowed--) held.shift()?.();
    };
    Worker.prototype.postMessage = function (message: object) {
      if ("job" in message) held.push(() => post.call(this, message));
      else post.call(this, message);
      pass();
    };
    addEventListener("release", (event) => {
      allowed += (event as CustomEvent<number>).detail;
      pass();
    });
  });
}

async function release(page: Page, jobs = 1_000_000): Promise<void> {
  await page.evaluate((detail) => dispatchEvent(new CustomEvent("release", { detail })), jobs);
}

async function reload(page: Page): Promise<void> {
  await page.reload();
  await page.waitForFunction(() => "custodian" in globalThis);
  await tab(page, "Lab").click();
}

/** All that is in the Lab's database. */
function stored(page: Page): Promise<unknown[]> {
  return page.evaluate(async () => {
    const resultOf = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await resultOf(indexedDB.open("custodian-lab"));
    return resultOf(database.transaction("studies").objectStore("studies").getAll());
  });
}

const status = (page: Page) => page.locator(".lab-status").getByRole("status");
const kept = (page: Page) => page.getByText("Kept in this browser");
const results = (page: Page) => page.getByLabel("Results", { exact: true }).locator("option");

test("an applied fit stands until the disposition or the level changes", async ({ page }) => {
  await openLab(page);
  await tab(page, "Fit").click();
  await page.getByLabel("Target 1", { exact: true }).selectOption("time_to_detection");
  await button(page, "Run").click();
  await expect(page.getByRole("alert")).toHaveText(
    "The range for Time to first detection needs a lower end, an upper end or both.",
  );
  await enter(page, "Target 1 at most", 3.5);
  await run(page);
  await button(page, "Apply").click();
  await expect(page.getByText("The sliders have these values")).toBeVisible();
  await expect(page.getByText("Every target is met")).toBeVisible();
  await expect(page.getByText("Out of date")).toHaveCount(0);

  await page.getByLabel("Disposition").selectOption("hostile");
  await expect(page.getByText("Changed since these runs: c1’s disposition.")).toBeVisible();
  await expect(page.getByRole("heading", { name: "This fit is out of date" })).toBeVisible();
  await expect(page.getByText(/Every target is met|^ ?Met/)).toHaveCount(0);
  await button(page, /^Undo/).click();
  await expect(page.getByText("Every target is met")).toBeVisible();

  await page.getByLabel("Level", { exact: true }).selectOption("guard-post");
  await expect(page.getByText("Changed since these runs: the level")).toBeVisible();
  await expect(page.getByText("Every target is met")).toHaveCount(0);
});

test("results stay under the settings that they were played with", async ({ page }) => {
  await openLab(page);
  await run(page);
  const playedWith = page.getByText("4 runs of 12 s, by the runner, from seed 1.");
  await playedWith.click();
  await expect(page.locator(".lab-conditions")).toContainText("Sight: Range 12 m");
  await expect(page.getByText("Too few runs")).toBeVisible();
  await expect(page.getByText(/not for the form above|Out of date/)).toHaveCount(0);

  await tab(page, "Sweep").click();
  await enter(page, "Length of a run", 30);
  await page.getByLabel("Played by").selectOption("sneaker");
  await tab(page, "Play").click();
  await enter(page, "Seed", 9);
  await tab(page, "Lab").click();
  await tab(page, "Measure").click();
  await expect(playedWith).toBeVisible();
  await expect(page.getByText("differs in the length of a run and who plays.")).toBeVisible();
  await expect(page.getByText("Changed since these runs: the seed.")).toBeVisible();
});

test("a double click runs once, and another tab's study waits its turn", async ({ page }) => {
  await openLab(page);
  await enter(page, "Runs", 4);
  await holdJobs(page);
  await button(page, "Run").dblclick();
  await page.keyboard.press("Enter");
  await expect(status(page)).toHaveText("0 of 4 runs");

  await tab(page, "Compare").click();
  await enter(page, "Runs", 3);
  await button(page, "Run").click();
  await expect(status(page)).toContainText("Waiting");
  await expect(tab(page, "Measure running")).toBeVisible();
  await release(page);
  await expect(status(page)).toContainText("Finished: 6 runs");
  await expect(page.locator('tr[data-metric="capture_rate"]')).toContainText("Too little to tell");

  await tab(page, "Measure").click();
  await expect(results(page)).toHaveText([/finished$/]);
  expect(await exported(page, "JSON")).toBe(cli("batch", LINK, ...RUNS, "--json"));
});

test("cancelled and failed studies leave a way back to the last that finished", async ({ page }) => {
  await openLab(page);
  await run(page);
  const good = await exported(page, "JSON");
  await enter(page, "Runs", 10_000);
  for (let attempt = 0; attempt < 4; attempt++) {
    await button(page, "Run").click();
    await expect(status(page)).toHaveText(/^[1-9]\d* of 10,000/);
    await button(page, "Cancel").click();
  }
  await expect(results(page)).toHaveText([/cut short$/, /cut short$/, /cut short$/, /finished$/]);

  const [worker] = await Promise.all([page.waitForEvent("worker"), button(page, "Run").click()]);
  await worker.evaluate("custodianPanicked('a test')");
  await expect(page.getByRole("alert")).toContainText("could not go on");
  await expect(kept(page)).toBeVisible();
  await expect.poll(async () => (await stored(page)).filter((it) => !Array.isArray(it))).toHaveLength(4);
  await reload(page);
  await button(page, "Show the last finished results").click();
  expect(await exported(page, "JSON")).toBe(good);
});

test("a reload brings back results, their questions, and points that open their runs", async ({ page }) => {
  await openLab(page);
  await tab(page, "Compare").click();
  await button(page, "Pin the sliders as A").click();
  await run(page);
  await tab(page, "Sweep").click();
  await enter(page, "Slider 1 from", 8);
  await enter(page, "Slider 1 steps", 3);
  await run(page);
  const before = await exported(page, "JSON");
  await button(page, /^At 24 m/).click();
  await expect(slider(page, "sight.range")).toHaveValue("24");
  const { tick, hash } = await moment(page);
  await tab(page, "Lab").click();
  await expect(kept(page)).toBeVisible();

  await reload(page);
  await expect(tab(page, "Sweep")).toHaveAttribute("aria-selected", "true");
  await expect(page.getByLabel("Slider 1 from")).toHaveValue("8");
  await expect(page.getByLabel("Length of a run")).toHaveValue("12");
  await expect(page.getByText(/not for the form above|Out of date/)).toHaveCount(0);
  expect(await exported(page, "JSON")).toBe(before);
  await tab(page, "Compare").click();
  await expect(page.getByLabel("Tuning A").locator(":checked")).toHaveText("Pinned tuning 1");
  await expect(page.getByLabel("Tuning B").locator(":checked")).toHaveText("The sliders, as they stand");
  await expect(page.getByText("B: The sliders, as they stood.")).toBeVisible();
  await expect(page.getByText(/not for the form above|Out of date/)).toHaveCount(0);
  await tab(page, "Sweep").click();
  await button(page, /^At 24 m/).click();
  await expect.poll(() => moment(page)).toMatchObject({ tick, hash });
});

test("a sweep that a reload cut short says so, compares like with like, and can play the rest", async ({ page }) => {
  await openLab(page);
  await tab(page, "Sweep").click();
  await enter(page, "Slider 1 from", 8);
  await enter(page, "Slider 1 steps", 3);
  await enter(page, "Runs", 4);
  await holdJobs(page);
  await button(page, "Run").click();
  await release(page, 7);
  await expect.poll(async () => (await stored(page)).filter(Array.isArray).flat()).toHaveLength(7);

  await reload(page);
  await expect(status(page)).toHaveText("Stopped after 7 of 12 runs");
  await expect(page.getByText("the figures rest on 2 of the 4 runs for each tuning")).toBeVisible();
  await expect(page.locator(".lab tbody td:nth-of-type(3)")).toHaveText(["2", "2", "2"]);
  const sweep = (seeds: string) =>
    cli("sweep", LINK, "--seconds", "12", "--seeds", seeds, "--vary", "sight.range=8..24:3", "--csv");
  expect(await exported(page, "CSV")).toBe(sweep("2"));

  await button(page, "Play the rest").click();
  await expect(status(page)).toContainText("Finished: 12 runs");
  await expect(page.getByText("Cut short:")).toHaveCount(0);
  expect(await exported(page, "CSV")).toBe(sweep("4"));
});

test("storage that refuses is named, and the Lab works without it", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Storage is off", "SecurityError");
    };
  });
  await openLab(page);
  await expect(page.getByText(/Earlier results cannot be read.*Storage is off/)).toBeVisible();
  await run(page);
  await expect(page.getByText(/will not keep these results.*Storage is off/)).toBeVisible();
  await expect(kept(page)).toHaveCount(0);
});

test("results that another version saved are named, and stay until they are deleted", async ({ page }) => {
  await openLab(page);
  await page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
      const isStudy = this.name === "studies" && "saved" in value;
      return put.call(this, isStudy ? { ...value, saved: '{"version":0}' } : value, key);
    };
  });
  await run(page);
  await expect(kept(page)).toBeVisible();
  await reload(page);
  await expect(page.getByText("1 earlier result could not be opened: it was saved by another version")).toBeVisible();
  expect(await stored(page)).not.toEqual([]);
  await button(page, "Delete what cannot be opened").click();
  await expect(page.getByText("could not be opened")).toHaveCount(0);
  expect(await stored(page)).toEqual([]);
});

test("no label of a long sweep or a large grid lies over another, at any width", async ({ page }) => {
  const expectLegibleLabels = async () => {
    for (const width of [1280, 390]) {
      await page.setViewportSize({ width, height: 720 });
      const chart = page.locator(".lab-chart");
      await expect
        .poll(() => chart.evaluate((it) => it.querySelector("svg")?.clientWidth === it.clientWidth))
        .toBe(true);
      const boxes = await chart.locator("text").evaluateAll((all) => all.map((it) => it.getBoundingClientRect()));
      const overlap = (a: DOMRect, b: DOMRect) =>
        a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      expect(boxes.length).toBeGreaterThan(6);
      expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
    }
  };
  await openLab(page);
  await tab(page, "Sweep").click();
  await enter(page, "Length of a run", 1);
  await enter(page, "Slider 1 steps", 20);
  await run(page);
  await expectLegibleLabels();

  await page.getByLabel("Add a second slider").selectOption("sight.fov");
  await enter(page, "Slider 2 steps", 14);
  await enter(page, "Runs", 1);
  await button(page, "Run").click();
  await expect(status(page)).toContainText("Finished: 280 runs");
  await expectLegibleLabels();
});
