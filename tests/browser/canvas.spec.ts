import { expect } from "@playwright/test";
import { linkTo, open, PAINTED, picture, seek, slider, TWO_ROOMS, test } from "./support";

test("the key's switches hide wake points and refused formations", PAINTED, async ({ page }) => {
  const script = [{ t: 0.1, do: "formation", shape: "circle", at: [8, 6] }];
  await open(page, linkTo({ ...TWO_ROOMS, wake_points: [{ id: "cot", at: [4, 7] }] }, { script }));
  await seek(page, 20);
  const signs: [string, [number, number]][] = [
    ["Wake points", [4, 7]],
    ["Formations and calls", [8, 6]],
  ];
  for (const [name, at] of signs) {
    const before = await picture(page, at);
    await page.locator(".map-key summary").click();
    await page.locator(".map-key").getByRole("checkbox", { name }).uncheck();
    await page.locator(".map-key summary").click();
    expect((await picture(page, at)).equals(before), name).toBe(false);
  }
});

test("a slider for relocation is on the first screen", async ({ page }) => {
  await open(page);
  await expect(slider(page, "relocation.unseen_time")).toBeInViewport({ ratio: 1 });
});

test("the overlay bar keeps to one row at 1280 px", async ({ page }) => {
  await open(page);
  expect((await page.locator(".overlays").boundingBox())?.height).toBeLessThan(30);
});
