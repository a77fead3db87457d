// Drives Firefox, which Playwright can do only with a build of its own.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { root } from "../../scripts/lib/paths.js";

const PATIENCE_MS = 60_000;
const PREFERENCES = {
  // WebGL on a machine with no graphics card.
  "webgl.force-enabled": true,
  // So that a test can read what Share copied.
  "dom.events.testing.asyncClipboard": true,
};

export const results = join(root, "test-results", "firefox");
mkdirSync(results, { recursive: true });

export function launch() {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.CUSTODIAN_FIREFOX,
    headless: process.platform !== "linux",
    defaultViewport: { width: 1440, height: 810 },
    extraPrefsFirefox: PREFERENCES,
    timeout: PATIENCE_MS,
  });
}

/** One page, and what a user does with it. */
export class Tab {
  errors = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.errors.push(error.message));
  }

  /** Paused at its start, with any tour closed. */
  async open(address) {
    await this.page.goto(address);
    await this.page.waitForFunction(() => "custodian" in globalThis);
    await this.seek(0);
    await this.page.keyboard.press("Escape");
  }

  seek(tick) {
    return this.page.evaluate((to) => custodian.seek(to), tick);
  }

  /** The visible control with this name or label. */
  control(name) {
    return this.page.waitForFunction(
      (wanted) => {
        const namesOf = (it) => [
          it.ariaLabel,
          it.labels?.[0]?.textContent,
          it.textContent,
          it.firstChild?.textContent,
          it.querySelector(".words")?.textContent,
        ];
        const isIt = (it) =>
          it.checkVisibility() && !it.disabled && namesOf(it).some((text) => text?.trim() === wanted);
        return [...document.querySelectorAll("button, input, textarea")].find(isIt);
      },
      {},
      name,
    );
  }

  async click(...names) {
    for (const name of names) await (await this.control(name)).click();
  }

  async enter(name, text) {
    await (await this.control(name)).evaluate((box) => {
      box.focus();
      box.select();
    });
    await this.page.keyboard.type(text);
    await this.page.keyboard.press("Enter");
  }

  shows(text) {
    return this.page.waitForFunction((wanted) => document.body.textContent.includes(wanted), {}, text);
  }

  /** Between two points of the level, on the editor's board. */
  async drag(from, to) {
    const onPage = (at) =>
      this.page.$eval(
        ".world",
        (world, [x, y]) => new DOMPoint(x, y).matrixTransform(world.getScreenCTM()).toJSON(),
        at,
      );
    const [start, end] = [await onPage(from), await onPage(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y);
    await this.page.mouse.up();
  }

  async share() {
    await this.click("Share");
    await this.shows("Link copied");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** How many colours the plan has on the screen. */
  async colours() {
    const png = await (await this.page.$("canvas")).screenshot({ encoding: "base64" });
    return this.page.evaluate(async (data) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob());
      const pen = new OffscreenCanvas(100, 100).getContext("2d");
      // The middle, which no panel covers.
      pen.drawImage(image, image.width / 3, image.height / 3, image.width / 3, image.height / 3, 0, 0, 100, 100);
      return new Set(new Uint32Array(pen.getImageData(0, 0, 100, 100).data.buffer)).size;
    }, png);
  }
}
