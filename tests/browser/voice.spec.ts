import { expect, type Page } from "@playwright/test";
import type * as Voice from "../../web/voice";
import { test } from "./support";

declare global {
  var voice: typeof Voice;
  var sound: Voice.Sound;
  var failures: string[];
  var meters: AnalyserNode[];
}

const TEXT = "Please remain where you are.";
const LINE: Voice.RenderedLine = { text: TEXT, voice: "custodian", variant: 0, seconds: 2.6, pan: 0, gain: 1 };
const LONG_LINE = { ...LINE, id: 1, text: `${TEXT} `.repeat(40), seconds: 90 };
const AUDIBLE = 0.02;
const SILENT = 0.0005;

/** The built module on an empty page, with a meter on each side of any live output. */
test.beforeEach(async ({ page }) => {
  await page.route("**/empty.html", (route) =>
    route.fulfill({ contentType: "text/html", body: "<button>Go</button>" }),
  );
  await page.goto("./empty.html");
  await page.evaluate(async () => {
    globalThis.meters = [];
    globalThis.AudioContext = class extends AudioContext {
      constructor() {
        super();
        const splitter = new ChannelSplitterNode(this, { numberOfOutputs: 2 });
        for (const side of [0, 1]) meters.push(splitter.connect(new AnalyserNode(this), side) as AnalyserNode);
        Object.defineProperty(this, "destination", { value: splitter });
      }
    };
    globalThis.voice = await import(new URL("voice.js", location.href).href);
    globalThis.failures = [];
    globalThis.sound = voice.createSound({ onFailure: (message) => failures.push(message) });
    document.querySelector("button")?.addEventListener("click", () => sound.start());
  });
});

/** Renders lines together, or a sting, and sums the sound up in the page, where it is. */
function render(page: Page, what: Partial<Voice.RenderedLine>[] | Voice.StingKind) {
  const job = typeof what === "string" ? what : what.map((changes) => ({ ...LINE, ...changes }));
  return page.evaluate(async (it) => {
    const buffer = await (typeof it === "string" ? voice.renderSting(it, { pan: 0, gain: 1 }) : voice.renderLines(it));
    const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
    const rms = (side: Float32Array) => Math.sqrt(side.reduce((sum, x) => sum + x * x, 0) / side.length);
    const peak = left.reduce((most, x) => Math.max(most, Math.abs(x)), 0);
    return {
      left: rms(left),
      right: rms(right),
      peak,
      brightness: rms(left.map((x, at) => x - (left[at - 1] ?? 0))) / rms(left),
      peaksAt: left.findIndex((x) => Math.abs(x) === peak) / buffer.sampleRate,
      endsAt: left.findLastIndex((x) => Math.abs(x) > 0.005) / buffer.sampleRate,
      wave: [...left.filter((_, at) => at % 48 === 0)],
    };
  }, job);
}

/** 1 for one waveform at any two loudnesses, and about 0 for unrelated ones. */
function likeness(a: number[], b: number[]): number {
  const dot = (x: number[], y: number[]) => x.reduce((sum, value, at) => sum + value * (y[at] ?? 0), 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

/** The highest live level, left and right, over half a second. */
function listen(page: Page): Promise<number[]> {
  return page.evaluate(async () => {
    const samples = new Float32Array(2048);
    let levels = [0, 0];
    for (let count = 0; count < 12; count++) {
      await new Promise((done) => setTimeout(done, 40));
      levels = meters.map((meter, side) => {
        meter.getFloatTimeDomainData(samples);
        return Math.max(levels[side] ?? 0, ...samples);
      });
    }
    return levels;
  });
}

function expectLevel(page: Page) {
  return expect.poll(async () => Math.max(...(await listen(page))));
}

async function start(page: Page): Promise<void> {
  await page.getByRole("button").click();
  await page.waitForFunction(() => meters[0]?.context.state === "running");
}

test("a line is audible, louder on the speaker's side, and quieter far off or behind a door", async ({ page }) => {
  const ahead = await render(page, [{}]);
  expect(ahead.left).toBeGreaterThan(AUDIBLE);
  expect(ahead.right).toBeCloseTo(ahead.left, 4);
  const [onLeft, onRight] = [await render(page, [{ pan: -0.8 }]), await render(page, [{ pan: 0.8 }])];
  expect(onLeft.left).toBeGreaterThan(3 * onLeft.right);
  expect(onRight.right).toBeGreaterThan(3 * onRight.left);
  expect((await render(page, [{ gain: 0.25 }])).left / ahead.left).toBeCloseTo(0.25, 1);
  expect((await render(page, [{ muffled: true }])).brightness).toBeLessThan(0.7 * ahead.brightness);
});

test("damage changes a line, in the same way each time", async ({ page }) => {
  const { wave: clean } = await render(page, [{ damage: 0 }]);
  const broken = await render(page, [{ damage: 1 }]);
  expect(broken.left).toBeGreaterThan(AUDIBLE);
  expect(likeness(clean, broken.wave)).toBeLessThan(0.5);
  expect(likeness(clean, (await render(page, [{}])).wave)).toBeLessThan(0.99);
  expect(likeness(broken.wave, (await render(page, [{ damage: 1 }])).wave)).toBeGreaterThan(0.9999);
});

test("every voice is its own, and so are two machines of a kind", async ({ page }) => {
  const names = await page.evaluate(() => Object.keys(voice.VOICES) as Voice.VoiceName[]);
  const heard: number[][] = [];
  for (const speaker of [...names.map((name) => ({ voice: name })), { variant: 1 }]) {
    const { wave, left } = await render(page, [{ ...speaker, damage: 0 }]);
    expect(left).toBeGreaterThan(AUDIBLE);
    for (const other of heard) expect(likeness(wave, other)).toBeLessThan(0.5);
    heard.push(wave);
  }
});

test("any text is spoken or is silent, and a wordy line hurries", async ({ page }) => {
  for (const text of ["Ward 4B, 3:15 — 50% & £2", "Café’s ☃ shut\0\n", "-o", "9".repeat(40), "go ".repeat(50_000)]) {
    expect((await render(page, [{ text }])).peak, text.slice(0, 30)).toBeGreaterThan(0.1);
  }
  for (const text of ["", " ... ", "☃"]) expect((await render(page, [{ text }])).peak).toBe(0);
  const [easy, hurried] = [await render(page, [{ damage: 0 }]), await render(page, [{ damage: 0, seconds: 1.2 }])];
  expect(hurried.endsAt).toBeLessThan(0.8 * easy.endsAt);
});

test("twelve machines chanting in one ear do not clip", async ({ page }) => {
  const chant = await render(page, Array(12).fill({ voice: "bob", pan: -1, damage: 1 }));
  expect(chant.peak).toBeGreaterThan(0.5);
  expect(chant.peak).toBeLessThan(1);
});

test("the sting for engaged is louder, brighter and more sudden than that for suspicious", async ({ page }) => {
  const [soft, sharp] = [await render(page, "suspicious"), await render(page, "engaged")];
  expect(soft.peak).toBeGreaterThan(AUDIBLE);
  expect(sharp.peak).toBeGreaterThan(2 * soft.peak);
  expect(sharp.brightness).toBeGreaterThan(2 * soft.brightness);
  expect(sharp.peaksAt).toBeLessThan(soft.peaksAt);
});

test("a step is a short dull thud, and a rattle is longer and brighter than crawling", async ({ page }) => {
  const [step, crawl, rattle] = [await render(page, "step"), await render(page, "crawl"), await render(page, "rattle")];
  for (const { peak } of [step, crawl, rattle]) expect(peak).toBeGreaterThan(AUDIBLE);
  expect(step.endsAt).toBeLessThan(0.3);
  expect(step.brightness).toBeLessThan(crawl.brightness);
  expect(rattle.brightness).toBeGreaterThan(crawl.brightness);
  expect(rattle.endsAt).toBeGreaterThan(2 * crawl.endsAt);
});

test("there is no audio before a click, and no engine before speech is switched on", async ({ page, context }) => {
  const fetched: string[] = [];
  context.on("request", (request) => fetched.push(request.url()));
  await page.evaluate((line) => {
    sound.setVolume(1);
    sound.say(line);
    sound.sting("engaged", line);
  }, LONG_LINE);
  expect(await page.evaluate(() => meters.length)).toBe(0);
  await start(page);
  await expect
    .poll(async () => {
      await page.evaluate(() => sound.sting("engaged", { pan: 0, gain: 1 }));
      return Math.max(...(await listen(page)));
    })
    .toBeGreaterThan(AUDIBLE);
  expect(fetched).toEqual([]);
  expect(await page.evaluate(() => sound.setSpeech(true))).toBe(true);
  expect(fetched).toContain(new URL("speech-engine.bin", page.url()).href);
});

test("a live line follows its speaker, and can be muted, turned down and stopped", async ({ page }) => {
  await start(page);
  await page.evaluate(() => sound.setSpeech(true));
  await page.evaluate((line) => sound.say({ ...line, pan: -1 }), LONG_LINE);
  const lean = () => listen(page).then(([left = 0, right = 0]) => right - left);
  await expect.poll(lean).toBeLessThan(-AUDIBLE);
  await page.evaluate(() => sound.move(1, { pan: 1, gain: 1 }));
  await expect.poll(lean).toBeGreaterThan(AUDIBLE);
  const silencers = [
    () => sound.setMuted(true),
    () => sound.setVolume(0),
    () => sound.stop(1),
    () => sound.stopAll(),
    () => sound.setSpeech(false),
  ];
  for (const silence of silencers) {
    await page.evaluate((line) => {
      sound.setMuted(false);
      sound.setVolume(1);
      sound.say(line);
    }, LONG_LINE);
    await expectLevel(page).toBeGreaterThan(AUDIBLE);
    await page.evaluate<unknown>(silence);
    await expectLevel(page).toBeLessThan(SILENT);
  }
  expect(await page.evaluate(() => failures)).toEqual([]);
});

for (const file of ["speech-engine.bin", "speech-worker.js"]) {
  test(`a missing ${file} is reported once, and speech loads when it is back`, async ({ page, context }) => {
    await context.route(`**/${file}`, (route) => route.fulfill({ status: 404 }));
    const switchOn = () => page.evaluate(() => sound.setSpeech(true));
    expect([await switchOn(), await switchOn()]).toEqual([false, false]);
    expect(await page.evaluate(() => failures)).toEqual([expect.stringContaining("engine could not be loaded")]);
    await context.unrouteAll();
    expect(await switchOn()).toBe(true);
  });
}

test("an engine that fails on a line is reported once", async ({ page }) => {
  await start(page);
  await page.evaluate(async (line) => {
    await sound.setSpeech(true);
    Worker.prototype.postMessage = function (this: Worker) {
      this.dispatchEvent(new MessageEvent("message", { data: { error: "out of memory" } }));
    };
    for (const id of [1, 2]) sound.say({ ...line, id });
  }, LONG_LINE);
  await expect.poll(() => page.evaluate(() => failures)).toEqual([expect.stringContaining("out of memory")]);
});

test("a browser without Web Audio is reported once, and nothing throws", async ({ page }) => {
  await page.evaluate(() => Reflect.deleteProperty(globalThis, "AudioContext"));
  await page.getByRole("button").dblclick();
  await page.evaluate(() => sound.sting("engaged", { pan: 0, gain: 1 }));
  expect(await page.evaluate(() => failures)).toEqual([expect.stringContaining("Sound could not be played")]);
});
