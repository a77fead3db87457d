import { expect } from "@playwright/test";
import { hold, linkTo, open, PAINTED, picture, seek, TWO_ROOMS, test } from "./support";

const TUNING = { "player.walk_speed": 2 };
const HEIST = {
  ...TWO_ROOMS,
  lockers: [{ id: "locker", name: "the tall locker", at: [15, 4], facing: 0 }],
  items: [{ id: "key", name: "the key", at: [16, 6.4] }],
  exits: [{ id: "hatch", name: "the hatch", at: [12, 6] }],
};

test("the keyboard hides in a locker, steals, and leaves", async ({ page }) => {
  await open(page, linkTo(HEIST, { tuning: TUNING }));
  await seek(page, 0);
  const [prompt, goal] = [page.locator(".prompt"), page.locator(".goal")];
  await expect(goal).toContainText("Items 0 of 1");
  await expect(prompt).toBeEmpty();

  await hold(page, "a");
  await expect(prompt).toHaveText("Hide");
  await hold(page, "e");
  await expect(page.getByRole("log")).toContainText("Hides in the tall locker");
  expect(await hold(page, "s")).toEqual([0, 0]);
  await page.keyboard.press("v");
  await expect(page.locator(".whereabouts")).toContainText("Hidden in the tall locker");
  await expect(prompt).toHaveText("Come out");
  await page.keyboard.press("v");
  await hold(page, "e");

  await hold(page, "s");
  await expect(prompt).toHaveText("Take the key");
  await hold(page, "e");
  await expect(goal).toContainText("Items 1 of 1");
  await expect(goal).toContainText("Leave by the hatch");
  await hold(page, "a");
  await hold(page, "a");
  await expect(goal).toContainText("Escaped");
  await expect(page.getByRole("heading", { name: "Escaped" })).toBeVisible();
});

test("a stolen item is no longer drawn", PAINTED, async ({ page }) => {
  const script = [
    { t: 1, do: "place", to: [16, 6] },
    { t: 2, do: "use" },
    { t: 3, do: "place", to: [18, 4], facing: 0 },
  ];
  const afterwards = async (steps: object[]) => {
    await open(page, linkTo(HEIST, { script: steps }));
    await seek(page, 180);
    return picture(page, [16, 6.4]);
  };
  const untouched = await afterwards([]);
  expect((await afterwards(script.filter((step) => step.do !== "use"))).equals(untouched)).toBe(true);
  expect((await afterwards(script)).equals(untouched)).toBe(false);
});
