import { expect } from "@playwright/test";
import { button, firsts, linkTo, open, seek, TWO_ROOMS, tab, test } from "./support";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

test("on a phone, asking how she found me brings the answer into view", async ({ page }) => {
  const ambushed = {
    ...TWO_ROOMS,
    machines: [{ id: "ada", kind: "custodian", at: [14, 4] }],
    wake_points: [{ id: "bed", at: [29, 1] }],
  };
  const link = linkTo(ambushed, { seconds: 15 });
  await open(page, link);
  await seek(page, firsts(link)("capture_started").tick + 150);
  await button(page, "How did she find me?").tap();
  const why = page.getByRole("complementary", { name: "Why" });
  await expect(why.getByRole("listitem").first()).toBeInViewport({ ratio: 0.99 });
  await expect(page.getByRole("slider", { name: "Moment" })).toBeInViewport();
});

test("on a phone, the tour has no word of keys or clicks", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS));
  await button(page, "Help").tap();
  await button(page, "Take the tour").tap();
  const tour = page.getByRole("complementary", { name: "Tour" });
  for (let step = 1; step <= 6; step++) {
    await expect(tour).toContainText(`${step}/6`);
    await expect(tour).not.toContainText(/press|key|space|click|\bZ\b/i);
    if (step < 6) await button(page, "Next").tap();
  }
});

test("on a phone, Edit's buttons stay clear of its form and on the screen", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS));
  await tab(page, "Edit").tap();
  await page.getByLabel("Name", { exact: true }).fill("Saved");
  await page.keyboard.press("Enter");
  const strays = await page.locator(".editor .stage").evaluate((stage) => {
    const room = stage.getBoundingClientRect();
    const isStray = (control: Element) => {
      const { left, right, bottom } = control.getBoundingClientRect();
      return left < room.left || right > Math.min(room.right, innerWidth) || bottom > room.bottom;
    };
    return [...stage.querySelectorAll("button, select")].filter(isStray).map((it) => it.ariaLabel ?? it.textContent);
  });
  expect(strays).toEqual([]);
  expect((await page.locator(".board").boundingBox())?.width).toBeGreaterThan(300);
  await expect(page.getByLabel("Name", { exact: true })).toBeInViewport({ ratio: 0.99 });
});
