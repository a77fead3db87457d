// Drives WebKitGTK through WebDriver, which is plain JSON over HTTP. Playwright can drive only a WebKit of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "../../scripts/lib/paths.js";

const PATIENCE_MS = 60_000;
const POLL_MS = 100;
const RESULTS = join(root, "test-results", "webkit");
/** WebDriver's name for the field that holds an element's id. */
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

/** WebDriver's codes for keys that have no letter. */
export const KEY = { enter: "\uE007", escape: "\uE00C", right: "\uE014" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Resolves to the first truthy result of `ask`. */
async function eventually(what, ask) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const answer = await ask();
    if (answer) return answer;
    await sleep(POLL_MS);
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** A browser with one page, and what a user does with it. While an alert is open, every step fails with its text. */
export class Browser {
  static async launch() {
    const port = await freePort();
    const driver = spawn(process.env.CUSTODIAN_WEBKIT_DRIVER, [`--port=${port}`], { stdio: "ignore" });
    const browser = new Browser(driver, `http://127.0.0.1:${port}`);
    try {
      await eventually("the driver to start", () => browser.send("GET", "/status").catch(() => false));
      const capabilities = { alwaysMatch: { unhandledPromptBehavior: "dismiss and notify" } };
      const { sessionId } = await browser.send("POST", "/session", { capabilities });
      browser.address += `/session/${sessionId}`;
      await browser.send("POST", "/window/rect", { width: 1440, height: 900 });
      return browser;
    } catch (error) {
      driver.kill();
      throw error;
    }
  }

  constructor(driver, address) {
    this.driver = driver;
    this.address = address;
  }

  /** Leaves a picture of the page under this name. */
  async close(name) {
    try {
      mkdirSync(RESULTS, { recursive: true });
      writeFileSync(join(RESULTS, `${name}.png`), await this.send("GET", "/screenshot"), "base64");
    } finally {
      await this.send("DELETE", "").finally(() => this.driver.kill());
    }
  }

  async send(method, path, body) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(this.address + path, { method, body: JSON.stringify(body), signal });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${JSON.stringify(value)}`);
    return value;
  }

  /** Runs a function in the page. */
  evaluate(script, ...args) {
    return this.send("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  waitFor(script, ...args) {
    return eventually(`${script} with ${JSON.stringify(args)}`, () => this.evaluate(script, ...args));
  }

  /** Paused at its start, with any tour closed. */
  async open(url) {
    await this.send("POST", "/url", { url: "about:blank" });
    await this.send("POST", "/url", { url });
    await this.waitFor(() => "custodian" in globalThis);
    await this.seek(0);
    await this.press(KEY.escape);
  }

  seek(tick) {
    return this.evaluate((to) => custodian.seek(to), tick);
  }

  shows(text) {
    return this.waitFor((wanted) => document.body.textContent.includes(wanted), text);
  }

  /** The visible control with this name or label. */
  control(name) {
    return this.waitFor((wanted) => {
      const namesOf = (it) => [it.ariaLabel, it.labels?.[0]?.textContent, it.textContent];
      const isIt = (it) => it.checkVisibility() && !it.disabled && namesOf(it).some((text) => text?.trim() === wanted);
      return [...document.querySelectorAll("button, input")].find(isIt);
    }, name);
  }

  async click(name) {
    await this.send("POST", `/element/${(await this.control(name))[ELEMENT]}/click`, {});
  }

  /** Types over what a field holds, and does not enter it. */
  async type(name, text) {
    const selectAll = (field) => {
      field.focus();
      field.select();
    };
    await this.evaluate(selectAll, await this.control(name));
    await this.press(...text);
  }

  press(...keys) {
    return this.keys(keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))));
  }

  keys(actions) {
    return this.send("POST", "/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  /** How many colours the middle of the plan has on the screen. */
  async colours() {
    const canvas = await this.evaluate(() => document.querySelector("canvas"));
    const png = await this.send("GET", `/element/${canvas[ELEMENT]}/screenshot`);
    return this.evaluate(async (data) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${data}`)).blob());
      const pen = new OffscreenCanvas(100, 100).getContext("2d");
      pen.drawImage(image, image.width / 3, image.height / 3, image.width / 3, image.height / 3, 0, 0, 100, 100);
      return new Set(new Uint32Array(pen.getImageData(0, 0, 100, 100).data.buffer)).size;
    }, png);
  }
}
