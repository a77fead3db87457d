import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { button, linkTo, moment, open, seek, slider, TWO_ROOMS, tab, test } from "./support";

const FURNISHED = {
  ...TWO_ROOMS,
  obstacles: [
    {
      id: "bed",
      polygon: [
        [4, 1],
        [6, 1],
        [6, 2],
        [4, 2],
      ],
    },
  ],
};

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const isPaused = (page: Page) => expect(page.getByRole("timer")).toContainText("paused");
const isPlaying = (page: Page) => expect(page.getByRole("timer")).not.toContainText("paused");
const tick = async (page: Page) => (await moment(page)).tick;

async function edit(page: Page): Promise<void> {
  await open(page, linkTo(FURNISHED));
  await page.keyboard.press("b");
  await expect(page.locator(".board")).toBeVisible();
}

/** Goes through the pieces by keyboard, as far as the one with this id. */
async function select(page: Page, id: string): Promise<void> {
  await page.locator(".board").focus();
  await expect(async () => {
    await page.keyboard.press("]");
    await expect(field(page, "Id")).toHaveValue(id, { timeout: 200 });
  }).toPass({ intervals: [0] });
}

async function downloadedLevel(page: Page) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Control+s")]);
  return JSON.parse(readFileSync(await file.path(), "utf8"));
}

/** A key as a Russian layout sends it. */
function pressCyrillic(page: Page, key: string, code: string, ctrlKey = false): Promise<void> {
  return page.locator("body").dispatchEvent("keydown", { key, code, ctrlKey });
}

test("Space pauses and plays whatever was clicked last, and Enter works the control", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS));
  await button(page, "Help").click();
  await button(page, "Take the tour").click();
  // The second step opens a level of its own, and takes the keys.
  for (const _ of [2, 3]) await button(page, "Next").click();
  for (const name of ["Restart", "Share", "Next"]) {
    await button(page, name).click();
    await seek(page, 300);
    await page.keyboard.press("Space");
    await isPlaying(page);
    await page.keyboard.press("Space");
    await isPaused(page);
    expect(await tick(page), name).toBeGreaterThanOrEqual(300);
  }
  const tour = page.getByRole("complementary", { name: "Tour" });
  await expect(tour).toContainText("4/6");
  await page.keyboard.press("Enter");
  await expect(tour).toContainText("5/6");

  await button(page, "Sound").click();
  const box = page.locator("[data-menu=Sound]").getByRole("checkbox").first();
  for (const control of [field(page, "Speed"), field(page, "Seed"), page.locator("summary").first(), box]) {
    await control.focus();
    await page.keyboard.press("Space");
    await isPlaying(page);
    await page.keyboard.press("Space");
    await isPaused(page);
  }
  await expect(box).not.toBeChecked();
  await page.keyboard.press("Enter");
  await expect(box).toBeChecked();
});

test("a text field and a dialog keep Space", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS));
  await seek(page, 5);
  await page.getByRole("searchbox").pressSequentially("a b");
  await expect(page.getByRole("searchbox")).toHaveValue("a b");
  await page.locator("canvas").press("Shift+?");
  await button(page, "Close").press("Space");
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await tick(page)).toBe(5);
});

test("after a click on the timeline or in Why an arrow is a step, and on the plan it takes over", async ({ page }) => {
  await open(page);
  await seek(page, 1500);
  const ruler = page.getByRole("slider", { name: "Moment" });
  const steps = page.getByRole("complementary", { name: "Why" }).getByTitle("Go to this moment");
  const lane = page.locator(".lane .strip").last();
  const mark = page.locator('.lane .mark[data-topic="stalking"]').first();
  for (const [clicked, position] of [[lane, { x: 30, y: 1 }], [mark], [steps.first()]] as const) {
    await clicked.click(position ? { position } : {});
    const before = await tick(page);
    await page.keyboard.press("Shift+ArrowRight");
    await page.keyboard.press("ArrowLeft");
    expect(await tick(page)).toBe(before + 29);
  }
  await page.keyboard.press("ArrowDown");
  await expect(steps.nth(1)).toBeFocused();
  await expect(steps.nth(1)).toHaveAttribute("aria-current", "true");
  await expect(field(page, "Player")).not.toHaveValue("you");
  await expect(ruler).toHaveAttribute("aria-valuemax", "1500");

  await page.locator("canvas").click();
  await page.keyboard.press("ArrowLeft");
  await expect(field(page, "Player")).toHaveValue("you");
});

test("typing in a list chooses from it, and fires no shortcut", async ({ page }) => {
  await edit(page);
  await select(page, "bed");
  await field(page, "Look").focus();
  await page.keyboard.type("desk");
  await page.keyboard.press("Backspace");
  await expect(button(page, "Select")).toHaveAttribute("aria-pressed", "true");
  const [bed] = (await downloadedLevel(page)).obstacles;
  expect([bed.look, bed.polygon]).toEqual(["desk", FURNISHED.obstacles[0]?.polygon]);
});

test("no key opens another level from the shut list, and a list that the mouse chose from lets go", async ({
  page,
}) => {
  await open(page, linkTo(TWO_ROOMS));
  const { hash } = await seek(page, 5);
  await field(page, "Level").press("g");
  await page.keyboard.press("ArrowDown");
  await expect(page.locator("select.level:open")).toBeVisible();
  expect((await moment(page)).hash).toBe(hash);
  await page.keyboard.press("Escape");

  await field(page, "Speed").click();
  await field(page, "Speed").selectOption("2");
  await expect(field(page, "Speed")).not.toBeFocused();
});

test("Ctrl+Z and Ctrl+Y undo and redo in Play and in the Lab", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS));
  await seek(page, 5);
  const cooldown = slider(page, "relocation.cooldown");
  const shipped = await cooldown.inputValue();
  await cooldown.fill("77");
  for (const mode of ["Play", "Lab"]) {
    await tab(page, mode).click();
    await expect(tab(page, mode)).toHaveAttribute("aria-selected", "true");
    for (const redo of ["Control+y", "Control+Shift+z"]) {
      await page.keyboard.press("Control+z");
      await expect(cooldown).toHaveValue(shipped);
      await page.keyboard.press(redo);
      await expect(cooldown).toHaveValue("77");
    }
  }
});

test("the shortcuts work on a Cyrillic layout", async ({ page }) => {
  await open(page, linkTo(FURNISHED));
  await seek(page, 5);
  await pressCyrillic(page, "ю", "Period");
  expect(await tick(page)).toBe(6);
  await pressCyrillic(page, "и", "KeyB");
  await select(page, "bed");
  const beds = page.locator('.board [data-list="obstacles"]');
  await pressCyrillic(page, "в", "KeyD", true);
  await expect(beds).toHaveCount(2);
  await pressCyrillic(page, "я", "KeyZ", true);
  await expect(beds).toHaveCount(1);
});

test("a held key toggles once, but steps again and again", async ({ page }) => {
  const holdFor = async (key: string, presses: number) => {
    for (let i = 0; i < presses; i++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  };
  await edit(page);
  await holdFor("b", 4);
  await expect(tab(page, "Play")).toHaveAttribute("aria-selected", "true");
  await seek(page, 5);
  await holdFor(".", 4);
  expect(await tick(page)).toBe(9);
  await holdFor("Space", 4);
  await isPlaying(page);
});

test("sound starts for one who plays by keys alone", async ({ page }) => {
  await page.addInitScript(() => {
    const Real = AudioContext;
    globalThis.AudioContext = class extends Real {
      constructor(options?: AudioContextOptions) {
        super(options);
        Object.assign(globalThis, { sound: this });
      }
    };
  });
  await open(page, linkTo(TWO_ROOMS));
  await page.keyboard.press("d");
  await expect.poll(() => page.evaluate("globalThis.sound?.state")).toBe("running");
});

test("a value that is still being typed is in a download, and outlasts a reload", async ({ page }) => {
  await edit(page);
  await field(page, "Name").selectText();
  await page.keyboard.type("Night");
  expect((await downloadedLevel(page)).name).toBe("Night");
  await page.keyboard.type(" shift");
  await page.reload();
  await expect(field(page, "Name")).toHaveValue("Night shift");

  await select(page, "bed");
  await field(page, "Width").selectText();
  await page.keyboard.type("3");
  await page.reload();
  await select(page, "bed");
  await expect(field(page, "Width")).toHaveValue("3");
});

test("Ctrl+X and Ctrl+V leave the level as it was", async ({ page }) => {
  await edit(page);
  const before = await downloadedLevel(page);
  await select(page, "ward");
  await page.keyboard.press("Control+x");
  await expect(page.locator('.board [data-list="obstacles"]')).toHaveCount(0);
  await page.keyboard.press("Control+v");
  await expect(page.locator('.board [data-list="obstacles"]')).toHaveCount(1);
  expect(await downloadedLevel(page)).toEqual(before);
});
