import { expect } from "@playwright/test";
import { button, linkTo, moment, nativeHash, onPage, open, seek, share, slider, TWO_ROOMS, test } from "./support";

test("five minutes in the hospital have the same hash here as natively", async ({ page }) => {
  await open(page);
  expect((await seek(page, 9000)).hash).toBe(nativeHash("hospital", "--seconds", "300"));
});

test("a link opens the same run in a second page and on the command line", async ({ page, context }) => {
  const seed = "18446744073709551615";
  await open(page);
  const untouched = await seek(page, 1800);
  await page.getByLabel("Preset").selectOption("relentless");
  await page.getByLabel("Seed", { exact: true }).fill(seed);
  await page.keyboard.press("Enter");
  const { hash } = await seek(page, 1800);
  expect(hash).not.toBe(untouched.hash);
  const link = await share(page);

  const second = await context.newPage();
  await open(second, link);
  expect((await seek(second, 1800)).hash).toBe(hash);
  await expect(second.getByLabel("Seed", { exact: true })).toHaveValue(seed);
  await expect(second.getByLabel("Preset")).toHaveValue("relentless");
  expect(nativeHash(link, "--seconds", "60")).toBe(hash);
});

test("a link pasted into an open page takes the place of the run, and leaves the tuning alone", async ({ page }) => {
  await open(page);
  await seek(page, 0);
  await page.getByLabel("Preset").selectOption("guard");
  await page.goto(linkTo(TWO_ROOMS, { tuning: { "sight.range": 3 } }));
  await expect(slider(page, "sight.range")).toHaveValue("3");
  await expect(page.locator("[data-marker]")).toHaveCount(2);
  await expect(button(page, "Undo")).toBeDisabled();
  await page.getByLabel("Level").selectOption("hospital");
  await expect(page.locator(".inspector > header")).toContainText("The Custodian");
  await expect(page.getByLabel("Preset")).toHaveValue("guard");
  // A guard does not stalk, so her markers show only without the preset.
  await button(page, "Reset all").click();
  await expect.poll(() => page.locator("[data-marker]").count()).toBeGreaterThan(30);
});

const DAMAGE = {
  "cut off": linkTo(TWO_ROOMS).slice(0, -40),
  "not a Custodian link": "./#hello",
  "did you mean `sight.range`": linkTo(TWO_ROOMS, { tuning: { "sight.rnage": 3 } }),
};

for (const [message, link] of Object.entries(DAMAGE)) {
  test(`a bad link says “${message}”, over a working page`, async ({ page }) => {
    await open(page, link);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.getByLabel("Level")).toHaveValue("hospital");
    await expect.poll(async () => (await moment(page)).tick).toBeGreaterThan(5);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("alert")).toBeHidden();
  });
}

test("a bad seed is refused, and the run goes on", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS, { seed: 7 }));
  await seek(page, 300);
  await page.getByLabel("Seed", { exact: true }).fill("-1.5");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("whole number");
  await expect(page.getByLabel("Seed", { exact: true })).toHaveValue("7");
  expect((await moment(page)).tick).toBe(300);
});

test("names that look like markup stay text", async ({ page }) => {
  const name = `<img class="planted" src="x">`;
  const named = (items: object[]) => items.map((item) => ({ ...item, name }));
  const { rooms, markers, machines } = TWO_ROOMS;
  const level = { ...TWO_ROOMS, name, rooms: named(rooms), markers: named(markers), machines: named(machines) };
  await open(page, linkTo(level, { script: [{ t: 0, do: "noise", at: [24, 4], range: 20 }] }));
  await seek(page, 30);
  await page.mouse.move(...(await onPage(page, [12, 4])));
  for (const place of [".level", ".inspector > header", '[data-marker="near"]', "[role=log]", "[role=tooltip]"]) {
    await expect(page.locator(place)).toContainText(name);
  }
  await expect(page.locator(".planted")).toHaveCount(0);
});

test("a level with only a room and a player opens", async ({ page }) => {
  await open(page, linkTo({ ...TWO_ROOMS, openings: [], markers: [], machines: [] }));
  await expect(page.getByText("This level has no machines.")).toBeVisible();
  await expect.poll(async () => (await moment(page)).tick).toBeGreaterThan(5);
});
