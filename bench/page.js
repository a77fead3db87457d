// The page's own work in a frame, with every overlay on, as it plays its opening run.

import { findBrowser, launch } from "../scripts/lib/browser.js";
import { serve } from "../scripts/lib/serve.js";
import { demand, row, showTime, sum } from "./measure.js";

const FRAMES_PER_SECOND = 60;
const WARM_UP = 5 * FRAMES_PER_SECOND;
const FRAMES = 20 * FRAMES_PER_SECOND;
const INSET_SECONDS = 60;
/** A quarter of a 16 ms frame, in microseconds. */
const BUDGET = 4000;

/**
 * Runs in the page, before its scripts. Frames follow each other at once, and each is told that a sixtieth of a second
 * has passed. Vertices are uploaded, but draw calls are counted and dropped: they are a graphics card's work.
 */
function instrument(framesPerSecond) {
  const waiting = [];
  let [now, draws, changes] = [0, 0, 0];
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
  new MutationObserver(() => changes++).observe(document, { subtree: true, childList: true, characterData: true });
  async function frame() {
    [now, draws, changes] = [now + 1000 / framesPerSecond, 0, 0];
    const start = performance.now();
    for (const callback of waiting.splice(0)) callback(now);
    // The panels render in microtasks.
    for (let turn = 0; turn < 20; turn++) await null;
    const script = 1000 * (performance.now() - start);
    // This forces style and layout.
    document.body.getBoundingClientRect();
    return { script, draws, changes };
  }
  globalThis.playFrames = async (count) => {
    // The module reaches WebGL through this object of miniquad's.
    Object.assign(importObject.env, { glDrawElementsInstanced: () => draws++, glClear() {} });
    const frames = [];
    while (frames.length < count) {
      frames.push(await frame());
      // Timers get their turn once a second. The browser composites then, which without a card is very slow.
      if (frames.length % framesPerSecond === 0) await new Promise((resolve) => setTimeout(resolve));
    }
    return frames;
  };
}

/** With every overlay on, and warmed up. */
async function openPage(browser, address, key) {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  await page.addInitScript(instrument, FRAMES_PER_SECOND);
  await page.goto(address);
  await page.waitForFunction(() => "custodian" in globalThis, null, { polling: 100 });
  // It closes the tour.
  await page.keyboard.press("Escape");
  const off = page.locator('[data-overlay][aria-pressed="false"]');
  await off.evaluateAll((toggles) => toggles.map((toggle) => toggle.click()));
  if (key) await page.keyboard.press(key);
  await play(page, WARM_UP);
  demand((await page.locator("[data-overlay]").count()) > 0 && (await off.count()) === 0, "an overlay is off");
  return page;
}

function play(page, count) {
  return page.evaluate((frames) => playFrames(frames), count);
}

async function measure(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    const { metrics } = await devTools.send("Performance.getMetrics");
    return 1e6 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const before = await busy();
  const frames = await play(page, FRAMES);
  const all = ((await busy()) - before) / FRAMES;
  const { tick } = await page.evaluate(() => custodian.moment());
  demand(tick >= FRAMES / 2 && frames.every(({ draws }) => draws > 0), "the page did not play and draw");
  demand(frames.filter(({ changes }) => changes > 0).length > FRAMES / 20, "the panels rendered outside the frames");
  const times = frames.map(({ script }) => script).sort((a, b) => a - b);
  const figures = {
    "Script in a frame: mean": sum(times) / FRAMES,
    "Script in a frame: 95th percentile": times[Math.floor(0.95 * FRAMES)],
    "Script in a frame: 99th percentile": times[Math.floor(0.99 * FRAMES)],
    "The main thread's CPU time in a frame, with style and layout: mean": all,
  };
  return Object.entries(figures).map(([name, time]) => row(name, [time, BUDGET], showTime, 1));
}

/** Two pages play the same frames of the same run in turns, the first with the inset and the second without. */
async function measureInset(pages) {
  const frames = pages.map(() => []);
  for (let turn = 0; turn < INSET_SECONDS; turn++) {
    for (const [side, page] of pages.entries()) frames[side].push(...(await play(page, FRAMES_PER_SECOND)));
  }
  const mean = (key) => frames.map((side) => sum(side.map((frame) => frame[key])) / side.length);
  const [withInset, without] = mean("draws");
  demand(withInset >= without + 2, "the inset was not drawn");
  return row("Script in a frame, with the inset against without: mean", mean("script"), showTime, 1.25);
}

/** The site must have been built. Returns rows of the table. */
export async function benchPage() {
  const browser = await launch(await findBrowser());
  const server = await serve(0);
  try {
    const rows = await measure(await openPage(browser, server.address));
    const pair = [await openPage(browser, server.address, "o"), await openPage(browser, server.address)];
    return [...rows, await measureInset(pair)];
  } finally {
    await browser.close();
    server.close();
  }
}
