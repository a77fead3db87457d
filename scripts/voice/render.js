// Renders lines.txt in Chromium for score.py. Each argument is VOICE:DAMAGE, and gets a folder in .build/voice.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findBrowser, launch } from "../lib/browser.js";
import { installPackages } from "../lib/packages.js";
import { generated } from "../lib/paths.js";
import { Failure, main } from "../lib/run.js";
import { serve } from "../lib/serve.js";
import { bundleVoice } from "../lib/voice.js";

const LINES = readFileSync(new URL("lines.txt", import.meta.url), "utf8")
  .trim()
  .split(/\r?\n/);

/** Runs in the page: the line as 16-bit mono at 16 kHz, and how long it took and lasts. */
async function renderInPage(line) {
  const { renderLine } = await import("./voice.js");
  const began = performance.now();
  const buffer = await renderLine(line);
  const took = (performance.now() - began) / 1000;
  const context = new OfflineAudioContext(1, Math.ceil(buffer.duration * 16_000), 16_000);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  const all = (await context.startRendering()).getChannelData(0);
  const samples = all.subarray(0, all.findLastIndex((sample) => Math.abs(sample) > 0.002) + 1);
  const bytes = new Uint8Array(Int16Array.from(samples, (sample) => sample * 32767).buffer);
  return { took, lasts: samples.length / 16_000, pcm: bytes.toBase64() };
}

async function renderAll(page, condition) {
  const [voice, damage = "0"] = condition.split(":");
  const folder = join(generated, "voice", `${voice}-${damage}`);
  mkdirSync(folder, { recursive: true });
  const timings = [];
  for (const [index, text] of LINES.entries()) {
    const seconds = 0.6 + text.length / 14;
    const line = { text, voice, variant: 0, seconds, pan: 0, gain: 1, damage: Number(damage) };
    const { took, lasts, pcm } = await page.evaluate(renderInPage, line);
    writeFileSync(join(folder, `${index}.pcm`), Buffer.from(pcm, "base64"));
    timings.push({ cost: took / lasts, share: lasts / seconds });
  }
  const sorted = (key) => timings.map((timing) => Math.round(100 * timing[key])).sort((a, b) => a - b);
  const [costs, shares] = [sorted("cost"), sorted("share")];
  const fit = `lines fill ${shares[0]}% to ${shares.at(-1)}% of their time`;
  console.log(`${condition}: rendering takes a median ${costs[costs.length >> 1]}% of real time; ${fit}`);
}

main(async () => {
  const conditions = process.argv.slice(2);
  if (conditions.length === 0) throw new Failure("Name what to render, such as: custodian:0 bob:0.35");
  await installPackages();
  await bundleVoice();
  const browser = await launch(await findBrowser());
  const server = await serve(0);
  try {
    const page = await browser.newPage();
    await page.goto(`${server.address}voice.js`);
    for (const condition of conditions) await renderAll(page, condition);
  } finally {
    await browser.close();
    server.close();
  }
});
