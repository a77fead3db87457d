import { expect, type Page } from "@playwright/test";
import {
  button,
  firsts,
  linkTo,
  moment,
  nativeHash,
  onPage,
  open,
  PAINTED,
  seek,
  share,
  slider,
  TWO_ROOMS,
  test,
} from "./support";

/** The player stands still, in plain view of a guard. The hall is out of her sight, but the cot is not. */
const AMBUSHED = {
  ...TWO_ROOMS,
  markers: [],
  machines: [{ id: "ada", name: "Ada", kind: "custodian", at: [14, 4] }],
  wake_points: [
    { id: "far", name: "Far bed", at: [29, 1] },
    { id: "spare", name: "Spare bed", at: [28, 7] },
    { id: "cot", name: "Cot", at: [16, 6] },
  ],
};

/** Opens it, and gives the ticks on which the hold and the capture begin. */
async function ambush(page: Page): Promise<{ held: number; captured: number }> {
  const link = linkTo(AMBUSHED, { seconds: 15 });
  const first = firsts(link);
  await open(page, link);
  return { held: first("locked").tick, captured: first("capture_started").tick };
}

/** The brightest channel, from 0 to 255, in the top left of the plan: clear of the caption and the buttons. */
async function brightest(page: Page): Promise<number> {
  const box = await page.locator("canvas").boundingBox();
  if (!box) throw new Error("there is no canvas");
  const png = await page.screenshot({ clip: { x: box.x + 2, y: box.y + 70, width: box.width * 0.6, height: 140 } });
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context?.drawImage(image, 0, 0);
      const pixels = context?.getImageData(0, 0, image.width, image.height).data ?? [];
      return [...pixels].reduce((most, value, i) => (i % 4 === 3 ? most : Math.max(most, value)), -1);
    },
    [...png],
  );
}

test("a capture takes the screen to black and brings it back, also when rewound", PAINTED, async ({ page }) => {
  const link = linkTo("night-ward", { bot: "explorer", seconds: 40 });
  const first = firsts(link);
  await open(page, link);
  const before = await seek(page, first("capture_started").tick - 1);
  expect(await brightest(page)).toBeGreaterThan(60);

  // It is paused from within the page, since the dark is over sooner than a screenshot is taken.
  await page.getByLabel("Speed", { exact: true }).selectOption("0.5");
  const dark = page.waitForFunction(() => {
    const isBlack = document.querySelector<HTMLElement>(".fade")?.style.opacity === "1";
    return isBlack && custodian.seek(custodian.moment().tick).tick;
  });
  await button(page, "Play").click();
  const darkTick = Number(await (await dark).jsonValue());
  expect(await brightest(page)).toBe(0);
  await expect(page.locator(".fade")).toContainText("Taken by");

  await button(page, "Play").click();
  await expect(page.locator(".fade")).toHaveCount(0);
  await button(page, "Pause").click();
  expect(await brightest(page)).toBeGreaterThan(60);
  expect((await moment(page)).room).not.toBe(before.room);
  await seek(page, darkTick);
  expect(await brightest(page)).toBe(0);
});

test("every press of the use key counts towards breaking free, however quick", async ({ page }) => {
  const { held, captured } = await ambush(page);
  await seek(page, held + 1);
  const prompt = page.locator('[data-plight="held"]');
  await expect(prompt).toContainText("Held by Ada");
  await expect(prompt).toContainText("0 of 5");
  // Four within one frame, which no real keyboard could be made to do on demand.
  await page.evaluate(() => {
    for (const type of Array(4).fill(["keydown", "keyup"]).flat()) {
      document.body.dispatchEvent(new KeyboardEvent(type, { code: "KeyE", key: "e", bubbles: true }));
    }
    return new Promise(requestAnimationFrame);
  });
  await seek(page, held + 10);
  await expect(prompt).toContainText("4 of 5");
  await page.keyboard.press("e");
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await seek(page, held + 12);
  await expect(prompt).toHaveCount(0);
  await seek(page, captured + 5);
  await expect(page.locator(".fade")).toHaveCount(0);
});

test("the mouse turns a held player, but not a captured one", async ({ page }) => {
  const { held, captured } = await ambush(page);
  const hashAfterPointing = async (tick: number, at: [number, number]) => {
    await seek(page, tick);
    await page.getByLabel("Player", { exact: true }).selectOption("you");
    await page.mouse.move(...(await onPage(page, at)));
    await page.evaluate(() => new Promise(requestAnimationFrame));
    return (await seek(page, tick + 3)).hash;
  };
  // The hash covers the player's facing.
  expect(await hashAfterPointing(captured + 2, [18, 0])).toBe(await hashAfterPointing(captured + 2, [18, 8]));
  expect(await hashAfterPointing(held + 2, [18, 0])).not.toBe(await hashAfterPointing(held + 2, [18, 8]));
});

test("a fault from the menu, by keyboard in mid-capture, is recovered from and shared", async ({ page }) => {
  const { captured } = await ambush(page);
  await seek(page, captured + 5);
  await page.keyboard.press("x");
  await expect(page.locator('[data-owner="capture"]')).toContainText("Ada");
  await expect(page.locator('[data-owner="lock"]')).toHaveCount(2);
  await expect(page.locator('[data-wake-point="far"]')).toHaveAttribute("data-status", "chosen");
  for (const key of ["ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await expect(page.getByRole("menuitem", { name: "Far bed (chosen)" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator('[data-wake-point="far"]')).toContainText("removed");
  await page.keyboard.press("Escape");
  await expect(button(page, "Tools")).toBeFocused();

  const { player_at, hash } = await seek(page, 450);
  expect(player_at).toEqual([28, 7]);
  await expect(page.locator('.fade, [data-owner="capture"], [data-owner="lock"]')).toHaveCount(0);
  expect(nativeHash(await share(page))).toBe(hash);

  await seek(page, 0);
  const cot = page.locator('[data-wake-point="cot"]');
  await cot.click();
  await cot.locator('[data-gate="machine_distance"][data-passed="false"] button').click();
  await expect(slider(page, "wake.machine_distance")).toBeFocused();
});

test("BOBs fold into one row, and one shows only what it can use, with its real values", async ({ page }) => {
  const bobs = [1, 2, 3].map((n) => ({ id: `b${n}`, name: `BOB ${n}`, kind: "bob", at: [14, 2 * n] }));
  await open(
    page,
    linkTo(
      { ...TWO_ROOMS, machines: [...bobs, ...TWO_ROOMS.machines] },
      { tuning: { "bob.sight": 0.4, "sight.range": 20 } },
    ),
  );
  await seek(page, 60);
  await page.keyboard.press("1");
  const machines = page.getByRole("group", { name: "Machines", exact: true }).getByRole("button");
  await expect(machines).toHaveText([/c1/, /3 BOBs/]);
  await machines.last().click();
  await machines.filter({ hasText: "BOB 2" }).click();
  await page.getByLabel("All detail").check();
  await expect(page.locator('[data-tactic="Challenge"]')).toBeVisible();
  await expect(page.locator('[data-marker], [data-tactic="Ambush"], [data-tactic="Converse"]')).toHaveCount(0);
  await page.locator('[data-scope="one"]').click();
  await expect(slider(page, "sight.range")).toHaveValue("8");
});
