import { expect, type Page } from "@playwright/test";
import {
  box,
  button,
  hold,
  linkTo,
  moment,
  nativeHash,
  onPage,
  open,
  PAINTED,
  seek,
  share,
  TWO_ROOMS,
  test,
} from "./support";

/** The player stands at a locker, in plain view of her, and she is in no mood to stalk. */
const WARD = {
  format: "custodian-level",
  version: 1,
  rooms: [
    { id: "ward", polygon: box(0, 14) },
    { id: "cell", polygon: box(20, 24) },
  ],
  lockers: [{ id: "locker", name: "the locker", at: [3, 4] }],
  wake_points: [{ id: "cot", at: [22, 4] }],
  machines: [{ id: "ada", name: "Ada", kind: "custodian", at: [11, 4], facing: 180 }],
  player: { at: [4.6, 4], facing: 180 },
};

type Area = [left: number, top: number, width: number, height: number];

/** The red, green and blue of each pixel in a part of the canvas, which is given in shares of its size. */
async function pixels(page: Page, [left, top, width, height]: Area = [0.3, 0.15, 0.4, 0.6]): Promise<number[][]> {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const canvas = await page.locator("canvas").boundingBox();
  if (!canvas) throw new Error("there is no canvas");
  const [x, y] = [canvas.x + left * canvas.width, canvas.y + top * canvas.height];
  const png = await page.screenshot({ clip: { x, y, width: width * canvas.width, height: height * canvas.height } });
  const bytes = await page.evaluate(async (text) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${text}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context?.drawImage(image, 0, 0);
    return String(context?.getImageData(0, 0, image.width, image.height).data);
  }, png.toString("base64"));
  const values = bytes.split(",").map(Number);
  return Array.from({ length: values.length / 4 }, (_, at) => values.slice(4 * at, 4 * at + 3));
}

const count = (all: number[][], is: (pixel: number[]) => boolean) => all.filter(is).length;
const isLit = (pixel: number[]) => Math.max(...pixel) > 60;
const isThePlayers = ([red = 0, green = 0, blue = 0]: number[]) => blue > red + 50 && green > red + 40;
const isViolet = ([red = 0, green = 0, blue = 0]: number[]) => blue > green + 30 && red > green + 5;

/** Pauses at the first tick from now on which she is doing that. */
function until(page: Page, activity: string): Promise<number> {
  return page.evaluate((wanted) => {
    for (let tick = custodian.moment().tick; tick < 1800; tick++) {
      custodian.seek(tick);
      if (custodian.inspect()?.activity === wanted) return tick;
    }
    throw new Error(`she never comes to ${wanted}`);
  }, activity);
}

async function tap(page: Page, key: string): Promise<void> {
  await page.keyboard.press(key);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await seek(page, (await moment(page)).tick + 1);
}

test("the player hides in first person, is captured, rewinds and sees her side", PAINTED, async ({ page }) => {
  await open(page, linkTo(WARD, { view: { tick: 0 } }));
  // It closes the warning that the cell has no door.
  await page.keyboard.press("Escape");
  await page.keyboard.press("i");
  await expect(button(page, "First person")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".inspector")).toBeHidden();
  // She has seen them by the time that they hide.
  const noticed = await until(page, "pursue");
  await hold(page, "w");
  await expect(page.locator(".heads-up")).toContainText(/hide/i);
  await tap(page, "e");
  expect((await moment(page)).locker).toBe("the locker");

  // Slats cross the picture: down its left edge, the lit room and the dark take turns.
  const edge = (await pixels(page, [0.25, 0.1, 0.001, 0.7])).map(isLit);
  expect(edge.filter((lit, row) => row > 0 && lit !== edge[row - 1]).length).toBeGreaterThan(6);

  const captured = await until(page, "capture");
  const fade = page.locator(".fade");
  await expect(fade).toContainText("Ada");
  await seek(page, captured + 45);
  expect(count(await pixels(page, [0, 0.1, 0.3, 0.5]), isLit)).toBe(0);
  expect((await seek(page, captured + 400)).room).toBe("cell");
  await expect(fade).toBeHidden();
  expect(count(await pixels(page), isLit)).toBeGreaterThan(1000);

  await seek(page, noticed);
  expect(count(await pixels(page), isThePlayers)).toBe(0);
  await page.keyboard.press("h");
  await expect(button(page, "Her side")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".inspector")).toBeVisible();
  await expect(page.locator(".whereabouts b")).toHaveText("Ada");
  expect(count(await pixels(page), isThePlayers)).toBeGreaterThan(100);
  // Once they are in the locker she has only her evidence of them.
  await seek(page, noticed + 36);
  const hidden = await pixels(page);
  expect(count(hidden, isThePlayers)).toBe(0);
  expect(count(hidden, isViolet)).toBeGreaterThan(100);
});

test("the keys go by the way that the player faces, and a link replays them in first person", async ({ page }) => {
  await open(page, linkTo({ ...TWO_ROOMS, player: { at: [10, 2], facing: 90 } }, { view: { tick: 0 } }));
  await page.keyboard.press("i");
  const way = async (key: string) => (await hold(page, key)).map((metres) => Math.round(metres / 1.9) + 0);
  expect(await way("w")).toEqual([0, 1]);
  expect(await way("d")).toEqual([-1, 0]);
  // A second of this is a third of a turn.
  expect(await way("ArrowLeft")).toEqual([0, 0]);
  const [x, y] = await hold(page, "w");
  expect((Math.atan2(y, x) * 180) / Math.PI).toBeCloseTo(-30, 0);

  const [played, link] = [await moment(page), await share(page)];
  expect(nativeHash(link)).toBe(played.hash);
  const other = await page.context().newPage();
  await open(other, link);
  await expect(button(other, "First person")).toHaveAttribute("aria-pressed", "true");
  expect((await moment(other)).hash).toBe(played.hash);
});

test("the mouse is locked while the player plays, turns them by its sensitivity, and pauses when it is let go", async ({
  page,
}) => {
  await open(page, linkTo({ ...TWO_ROOMS, player: { at: [6, 4] } }, { view: { tick: 0 } }));
  await page.keyboard.press("i");
  await button(page, "Mouse").click();
  await page.getByLabel("Mouse speed").fill("2");
  await page.keyboard.press("Escape");
  await hold(page, "w");
  await page.keyboard.press("Space");
  await expect.poll(() => page.evaluate(() => document.pointerLockElement?.id)).toBe("glcanvas");
  await expect(page.locator(".dock")).toBeHidden();
  await page.locator("canvas").dispatchEvent("pointermove", { movementX: 357 });
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.evaluate(() => document.exitPointerLock());
  await expect(page.locator(".heads-up")).toContainText("Paused");
  await expect(page.locator(".dock")).toBeVisible();
  const [x, y] = await hold(page, "w");
  expect((Math.atan2(y, x) * 180) / Math.PI).toBeCloseTo(90, 0);

  await page.reload();
  await page.waitForFunction(() => "custodian" in globalThis);
  await page.keyboard.press("h");
  await button(page, "Mouse").click();
  await expect(page.getByLabel("Mouse speed")).toHaveValue("2");
});

test("forwards climbs a ladder, whichever way the player faces", async ({ page }) => {
  const tower = {
    format: "custodian-level",
    version: 1,
    storeys: [
      { id: "ground", elevation: 0 },
      { id: "loft", elevation: 3.5 },
    ],
    rooms: ["ground", "loft"].map((storey) => ({ id: storey, storey, polygon: box(0, 8) })),
    connectors: [{ id: "ladder", kind: "ladder", from: [4, 4], to: [4, 4], to_storey: "loft" }],
    player: { at: [4, 2], facing: 90 },
  };
  await open(page, linkTo(tower, { view: { tick: 0, first_person: { eyes: "player" } } }));
  await hold(page, "w");
  await page.keyboard.down("w");
  await tap(page, "e");
  for (let second = 0; second < 6; second++) await hold(page, "w");
  expect((await moment(page)).player_storey).toBe(1);
});

test("her side gives way to the player's when she is gone", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS, { view: { tick: 0 }, script: [{ t: 1, do: "remove", id: "c1" }] }));
  await page.keyboard.press("h");
  await expect(button(page, "Her side")).toHaveAttribute("aria-pressed", "true");
  await seek(page, 60);
  await expect(page.locator(".sides button").first()).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByText("There is no machine to look through")).toBeVisible();
});

test("no view changes the hash", async ({ page }) => {
  for (const level of ["hospital", "asylum"]) {
    const link = linkTo(level, { bot: "explorer", seconds: 30 });
    await page.goto("about:blank");
    await open(page, link);
    for (const key of ["i", "h", "o", "h", "v", "i"]) {
      await page.keyboard.press(key);
      const { tick } = await moment(page);
      await page.waitForFunction((from) => custodian.moment().tick > from + 3, tick);
    }
    expect((await seek(page, 900)).hash).toBe(nativeHash(link));
  }
});

test(
  "the inset stands beside the plan, shows her only through an open door, and outlasts a change of level",
  PAINTED,
  async ({ page }) => {
    await open(page, linkTo(TWO_ROOMS, { view: { tick: 0 } }));
    await page.keyboard.press("o");
    const inset = page.getByRole("region", { name: "First person" });
    const doorway: Area = [0.78, 0.1, 0.06, 0.2];
    await expect(inset).toBeVisible();
    await onPage(page, [0, 0]);
    const [frame, canvas] = [await inset.boundingBox(), await page.locator("canvas").boundingBox()];
    const corner = await page.evaluate(() => custodian.toScreen([30, 0]));
    if (!frame || !canvas || !corner) throw new Error("the canvas is not drawing");
    expect(canvas.x + corner[0] < frame.x || canvas.y + corner[1] > frame.y + frame.height).toBe(true);

    // With the door shut and then open: the same moment with her in line with it, and behind the wall.
    const empty = await page.context().newPage();
    await open(
      empty,
      linkTo({ ...TWO_ROOMS, machines: [{ ...TWO_ROOMS.machines[0], at: [21, 1] }] }, { view: { tick: 0 } }),
    );
    await empty.keyboard.press("o");
    const differing = async () => {
      const [hers, bare] = [await pixels(page, doorway), await pixels(empty, doorway)];
      return hers.filter((pixel, at) => String(pixel) !== String(bare[at])).length;
    };
    expect(await differing()).toBe(0);
    for (const each of [page, empty]) {
      await each.evaluate(() => custodian.act({ do: "door", id: "door", state: "open" }));
      await seek(each, 30);
    }
    expect(await differing()).toBeGreaterThan(20);

    await button(page, "Back to my level").click();
    await page.keyboard.press("o");
    await page.getByLabel("Level", { exact: true }).selectOption("asylum");
    await expect(inset).toBeVisible();
    await button(page, "Full size").click();
    await expect(inset).toBeHidden();
    await page.keyboard.press("p");
    await expect(button(page, "First person")).toHaveAttribute("aria-pressed", "false");
  },
);
