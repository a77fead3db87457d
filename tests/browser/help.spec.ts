import { readdirSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, linkTo, moment, nativeHash, open, seek, slider, TWO_ROOMS, tab, test } from "./support";

test.describe(() => {
  test.use({ firstVisit: true });

  test("the tour waits for a visit with no link, covers nothing, and shows once unless asked for", async ({ page }) => {
    const tour = page.getByRole("complementary", { name: "Tour" });
    await open(page, linkTo(TWO_ROOMS, { recording: { ticks: 40 }, view: { tick: 40 } }));
    expect((await moment(page)).tick).toBe(40);
    await expect(tour).toBeHidden();

    await open(page);
    await seek(page, 5);
    for (const _ of [2, 3]) await button(page, "Next").click();
    await expect(tour).toContainText("3/6");
    for (const it of [page.locator("canvas"), slider(page, "relocation.unseen_time"), button(page, "Share")]) {
      await it.click({ trial: true });
    }
    await page.keyboard.press("Escape");
    await expect(tour).toBeHidden();

    await page.reload();
    await button(page, "Pause").click();
    await expect(tour).toBeHidden();
    await button(page, "Help").click();
    await button(page, "Take the tour").click();
    await expect(tour).toContainText("1/6");
  });
});

test("? lists the keys of the mode on show", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS));
  for (const [mode, has, lacks] of [
    ["Play", "Step one tick", "Duplicate"],
    ["Edit", "Duplicate", "Step one tick"],
  ] as const) {
    await tab(page, mode).click();
    await expect(tab(page, mode)).toHaveAttribute("aria-selected", "true");
    await page.keyboard.press("Shift+?");
    await expect(page.getByRole("dialog")).toContainText(has);
    await expect(page.getByRole("dialog")).not.toContainText(lacks);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
  }
});

test("the gallery plays each of its files as the command line does, and gives my run back", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS));
  await seek(page, 0);
  await slider(page, "relocation.cooldown").fill("77");
  const mine = await seek(page, 20);
  const files = readdirSync("levels/gallery").flatMap((name) =>
    name.endsWith(".json") ? `levels/gallery/${name}` : [],
  );
  const unseen = new Map(files.map((file) => [file, JSON.parse(readFileSync(file, "utf8"))]));
  await button(page, "Gallery").click();
  await button(page, /^Watched from a doorway/).click();
  for (const place of files.keys()) {
    await expect(page.getByText(`Gallery ${place + 1}/${files.length}`)).toBeVisible();
    const caption = await page.locator(".guide").innerText();
    const [file = "", scenario] = [...unseen].find(([, { note }]) => caption.includes(note)) ?? [];
    expect(unseen.delete(file), caption).toBe(true);
    const her = scenario.level === "asylum" ? "The Matron" : "The Custodian";
    await expect(page.locator(".machine:is(div, [aria-pressed=true])")).toContainText(her);
    expect((await seek(page, scenario.seconds * 30)).hash).toBe(nativeHash(file));
    await button(page, /^(Next scenario|Back to my level)$/).click();
  }
  await expect(slider(page, "relocation.cooldown")).toHaveValue("77");
  expect((await moment(page)).hash).toBe(mine.hash);
});

test("each scenario in the gallery has a picture of its own, with her and the player in it", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS));
  const { hash } = await seek(page, 20);
  await button(page, "Gallery").click();
  const cards = page.getByRole("dialog").getByRole("listitem");
  await expect(cards.locator(".poster .floor-plan")).toHaveCount(await cards.count());
  const drawings = new Set<string>();
  for (const card of await cards.all()) {
    const frame = await card.locator(".poster").boundingBox();
    for (const body of ["player", "custodian"]) {
      const box = await card.locator(`[data-body=${body}] .body`).last().boundingBox();
      if (!frame || !box) throw new Error(`no ${body} is drawn`);
      expect(box.x >= frame.x && box.x + box.width <= frame.x + frame.width, body).toBe(true);
      expect(box.y >= frame.y && box.y + box.height <= frame.y + frame.height, body).toBe(true);
    }
    drawings.add(await card.locator("[data-body=custodian]").last().innerHTML());
  }
  expect(drawings.size).toBe(await cards.count());
  expect((await moment(page)).hash).toBe(hash);
});
