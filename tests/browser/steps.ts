// Things that a designer does, for the tests of the editor and the document.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { button, open, seek, slider, TWO_ROOMS, tab } from "./support";

export type Point = [number, number];
export type Dropped = [name: string, text: string, type?: string];

export const RANGE = "sight.range";
export const PLAN: Dropped = [
  "plan.svg",
  '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200"/>',
  "image/svg+xml",
];

export const levelList = (page: Page) => page.getByLabel("Level", { exact: true });
export const onShow = (page: Page) => page.getByRole("complementary", { name: "On show" });
export const drawn = (page: Page, list: string) => page.locator(`.board [data-list="${list}"]`);

/** Where a point of the level is on the page, in the editor. */
export function onBoard(page: Page, [x, y]: Point): Promise<Point> {
  return page.locator(".world").evaluate(
    (world: SVGGElement, at) => {
      const point = new DOMPoint(at.x, at.y).matrixTransform(world.getScreenCTM() ?? undefined);
      return [point.x, point.y];
    },
    { x, y },
  );
}

export async function drag(page: Page, from: Point, to: Point): Promise<void> {
  await page.mouse.move(...(await onBoard(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await onBoard(page, to)));
  await page.mouse.up();
}

export async function fromMenu(page: Page, item: string): Promise<void> {
  await button(page, "File").click();
  await button(page, item).click();
}

export async function downloaded(page: Page, start: () => Promise<void>): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), start()]);
  return readFileSync(await file.path(), "utf8");
}

export async function type(page: Page, label: string, text: string): Promise<void> {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

export function drop(page: Page, ...files: Dropped[]): Promise<void> {
  return page.evaluate((all) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text, type] of all) dataTransfer.items.add(new File([text], name, { type }));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files);
}

export function levelFile(name: string): Dropped {
  return [`${name}.json`, JSON.stringify({ ...TWO_ROOMS, name })];
}

/** Opens the page on a level that is saved in the browser, paused at its start. */
export async function ownLevel(page: Page): Promise<void> {
  await open(page);
  await seek(page, 0);
  await drop(page, levelFile("Mine"));
  await expect(levelList(page)).toHaveValue(/^#/);
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await page.waitForFunction(() => "custodian" in globalThis);
}

export async function goTo(page: Page, mode: string): Promise<void> {
  await tab(page, mode).click();
  await expect(tab(page, mode)).toHaveAttribute("aria-selected", "true");
}

export async function slide(page: Page, key: string, value: number): Promise<void> {
  await page.getByLabel("Search parameters").fill(key);
  await slider(page, key).fill(String(value));
}

/** Gives the first line in the list other words. */
export async function reword(page: Page, text: string, place = 0): Promise<void> {
  await button(page, "Lines").click();
  await page.locator("[data-entry]").nth(place).click();
  await page.getByLabel("Text", { exact: true }).fill(text);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
}
