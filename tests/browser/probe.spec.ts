import { expect, type Page } from "@playwright/test";
import {
  button,
  linkTo,
  moment,
  onPage,
  open,
  PAINTED,
  picture,
  seek,
  share,
  slider,
  TWO_ROOMS,
  test,
} from "./support";

async function drag(page: Page, from: [number, number], to: [number, number]): Promise<void> {
  await page.mouse.move(...(await onPage(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await onPage(page, to)), { steps: 2 });
}

test("dragging the player while paused moves the gates, and leaves the run and its link alone", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS));
  const before = await seek(page, 30);
  const [link, far] = [await share(page), page.locator('[data-marker="far"]')];
  await page.keyboard.press("Escape");
  await expect(far).not.toContainText("too near");
  await drag(page, [18, 4], [6, 6]);
  await expect(far).toContainText("too near");
  await page.mouse.up();
  await expect(page.getByText("The run is unchanged")).toBeVisible();

  await page.keyboard.press("ArrowRight");
  await button(page, "Sight").and(page.locator(".probe-bar *")).click();
  await page.mouse.click(...(await onPage(page, [24, 7])));
  await expect(page.locator(".evidence")).toContainText("Saw the player in hall");
  await page.getByLabel("Assume the timers have run").check();
  await expect(page.locator('.relocation [data-gate="unseen_time"]')).toHaveAttribute("data-passed", "true");
  expect((await moment(page)).player_at[0]).toBeCloseTo(6.5, 1);
  expect(await share(page)).toBe(link);

  await page.keyboard.press("Escape");
  await expect(page.locator(".probe-bar")).toBeHidden();
  expect(await moment(page)).toEqual(before);
});

test("coverage is drawn before the first tick, follows a slider, and goes on resuming", PAINTED, async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS));
  await seek(page, 0);
  await button(page, "Probe").click();
  await button(page, "Coverage").click();
  const [key, card] = [page.getByRole("list", { name: "Coverage" }), page.locator(".place-card")];
  await expect(key).toHaveAttribute("aria-busy", "false");
  await page.mouse.move(...(await onPage(page, [16, 7])));
  await expect(card).toContainText("1 marker is usable");
  await expect(card).toContainText("1 too near the player");
  const starved = await picture(page, [15, 6]);

  await slider(page, "relocation.min_player_distance").fill("2", { force: true });
  await expect(card).toContainText("2 markers are usable");
  await expect(key).toHaveAttribute("aria-busy", "false");
  expect((await picture(page, [15, 6])).equals(starved)).toBe(false);

  await page.locator("canvas").press("Space");
  await expect(key).toBeHidden();
});
