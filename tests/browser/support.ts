import { execFileSync } from "node:child_process";
import { deflateSync } from "node:zlib";
import { test as base, expect, type Page } from "@playwright/test";
import type { Moment } from "#types";
import type {} from "../../web/console";

/** For a test that looks at the canvas. The rest compose every frame, but spare the cores from painting it. */
export const PAINTED = { tag: "@painted" };

/** miniquad puts its own draw call on the context. A setter that ignores it leaves this one in place. */
function paintNothing(): void {
  for (const name of ["clear", "drawElementsInstanced"]) {
    Object.defineProperty(WebGLRenderingContext.prototype, name, { get: () => () => {}, set() {} });
  }
}

/** Fails any test whose page throws, unless the test is about that. */
export const test = base.extend<{ mayThrow: boolean; firstVisit: boolean }>({
  mayThrow: [false, { option: true }],
  firstVisit: [false, { option: true }],
  context: async ({ context, firstVisit }, use, { tags }) => {
    if (!firstVisit)
      await context.addInitScript(() => location.host && localStorage.setItem("custodian.toured", "yes"));
    if (!tags.includes(PAINTED.tag)) await context.addInitScript(paintNothing);
    await use(context);
  },
  page: async ({ page, mayThrow }, use) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(page);
    if (!mayThrow) expect(errors).toEqual([]);
  },
});

export async function open(page: Page, address = "./"): Promise<void> {
  await page.goto(address);
  await page.waitForFunction(() => "custodian" in globalThis);
}

export function seek(page: Page, tick: number): Promise<Moment> {
  return page.evaluate((to) => custodian.seek(to), tick);
}

export function moment(page: Page): Promise<Moment> {
  return page.evaluate(() => custodian.moment());
}

/** Where a point of the world is on the page, once the canvas has caught up. */
export async function onPage(page: Page, at: [number, number]): Promise<[number, number]> {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const box = await page.locator("canvas").boundingBox();
  const point = await page.evaluate((it) => custodian.toScreen(it), at);
  if (!box || !point) throw new Error("the canvas is not drawing");
  return [box.x + point[0], box.y + point[1]];
}

/** Holds keys down for a second of the run. Stepping makes it exact however slow the machine is. */
export async function hold(page: Page, ...keys: string[]): Promise<[number, number]> {
  for (const key of keys) await page.keyboard.down(key);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const before = await moment(page);
  const after = await seek(page, before.tick + 30);
  for (const key of keys) await page.keyboard.up(key);
  return [after.player_at[0] - before.player_at[0], after.player_at[1] - before.player_at[1]];
}

export async function picture(page: Page, at: [number, number]): Promise<Buffer> {
  expect(test.info().tags).toContain(PAINTED.tag);
  const [x, y] = await onPage(page, at);
  return page.screenshot({ clip: { x: x - 25, y: y - 25, width: 50, height: 50 } });
}

export async function share(page: Page): Promise<string> {
  await button(page, "Share").click();
  await expect(page.getByText("Link copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(page.url()).toBe(link);
  return link;
}

export function slider(page: Page, key: string) {
  return page.locator(`input[data-param="${key}"]`);
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true });
}

export function tab(page: Page, name: string) {
  return page.getByRole("tab", { name, exact: true });
}

export function cli(...args: string[]): string {
  return execFileSync(process.env.CUSTODIAN_CLI ?? "custodian", args, { encoding: "utf8", maxBuffer: 1 << 28 });
}

/** The hash at the end of a native run. */
export function nativeHash(...args: string[]): string {
  return JSON.parse(
    cli("run", ...args, "--json")
      .trim()
      .split("\n")
      .at(-1) ?? "",
  ).hash;
}

export interface Traced {
  event: string;
  tick: number;
  text: string;
}

/** The first event of each kind in a native run, so that a test need not name its ticks. */
export function firsts(...args: string[]): (event: string) => Traced {
  const lines = cli("run", ...args, "--json")
    .trim()
    .split("\n");
  const events: Traced[] = lines.map((line) => JSON.parse(line));
  return (event) => {
    const found = events.find((it) => it.event === event);
    if (!found) throw new Error(`the run has no ${event}`);
    return found;
  };
}

/** Made here, apart from the page's own encoder. */
export function linkTo(level: object | string, more: object = {}): string {
  const scenario = { format: "custodian-scenario", version: 1, level, ...more };
  return `./#c1.${deflateSync(JSON.stringify(scenario)).toString("base64url")}`;
}

export function box(left: number, right: number) {
  return [
    [left, 0],
    [right, 0],
    [right, 8],
    [left, 8],
  ];
}

/** The player faces east, at a shut door. Behind it stands a harmless machine, who may stalk so that the
 * two markers, behind the player, are on show. */
export const TWO_ROOMS = {
  format: "custodian-level",
  version: 1,
  name: "Two rooms",
  rooms: [
    { id: "ward", polygon: box(0, 20) },
    { id: "hall", polygon: box(20, 30) },
  ],
  openings: [{ id: "door", from: [20, 3.3], to: [20, 4.7] }],
  markers: [
    { id: "near", at: [12, 4] },
    { id: "far", at: [2, 4] },
  ],
  machines: [{ id: "c1", kind: "custodian", at: [26, 4], disposition: "friendly", tuning: { "stalk.allowed": true } }],
  player: { at: [18, 4] },
};
