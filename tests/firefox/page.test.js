// One pass through each part of the page. Run it with `npm test -- firefox`; it leaves a picture of each in test-results/.

import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { dist, root } from "../../scripts/lib/paths.js";
import { cli, nativeHash } from "../native.js";
import { launch, results, Tab } from "./driver.js";

const SITE = process.env.CUSTODIAN_URL;
const WARD = cli("link", "tests/docs/files/ward.json", "--base", SITE);

const browser = await launch();
after(() => browser.close());

function inFirefox(name, steps) {
  test(name, async () => {
    const tab = new Tab(await browser.newPage());
    try {
      await steps(tab);
      assert.deepEqual(tab.errors, []);
    } finally {
      await tab.page.screenshot({ path: join(results, `${name.replace(/\W+/g, "-")}.png`) });
      await tab.page.close();
    }
  });
}

async function drawRoom(tab) {
  await tab.click("Edit", "Room");
  await tab.drag([2, 7], [9, 12]);
  await tab.shows("sealed");
}

async function runLab(tab) {
  await tab.click("Lab");
  await tab.enter("Length of a run", "10");
  await tab.enter("Runs", "4");
  await tab.click("Run");
  await tab.shows("Finished: ");
}

async function chooseMap(tab) {
  await (await tab.page.$("input[data-open]")).uploadFile(join(root, "tests/docs/files/ward.tmx"));
  await tab.shows("2 rooms");
}

inFirefox("the hospital is drawn, fits the window and has the native hash", async (tab) => {
  await tab.open(SITE);
  assert.equal((await tab.seek(3600)).hash, nativeHash("hospital", "--seconds", "120"));
  assert.ok((await tab.colours()) > 100);
  for (const width of [1920, 1440, 1280, 1024]) {
    await tab.page.setViewport({ width, height: 768 });
    const { right } = await (await tab.control("Share")).evaluate((it) => it.getBoundingClientRect().toJSON());
    assert.ok(right <= width, `at ${width} px, the top bar runs to ${right}`);
  }
});

inFirefox("first person is drawn", async (tab) => {
  await tab.open(SITE);
  await tab.seek(229);
  await tab.click("First person");
  await tab.control("Her side");
  await tab.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  assert.ok((await tab.colours()) > 100);
});

inFirefox("keys move the player, and a link replays it", async (tab) => {
  await tab.open(WARD);
  await tab.page.focus('[data-param="relocation.cooldown"]');
  await tab.page.keyboard.press("ArrowLeft");
  await tab.page.focus("canvas");
  const before = await tab.seek(0);
  await tab.page.keyboard.down("d");
  await tab.page.evaluate(() => new Promise(requestAnimationFrame));
  const { player_at, hash } = await tab.seek(60);
  await tab.page.keyboard.up("d");
  assert.ok(player_at[0] > before.player_at[0] + 1);
  const link = await tab.share();
  assert.equal(link, await tab.page.evaluate(() => location.href));
  assert.match(cli("open", link), /"relocation\.cooldown"/);
  assert.equal(nativeHash(link), hash);
  await tab.page.goto("about:blank");
  await tab.open(link);
  assert.equal((await tab.seek(60)).hash, hash);
  await tab.page.waitForFunction(() => document.querySelector('[data-param="relocation.cooldown"]').value === "24");
});

inFirefox("Space plays and pauses from a button or a list, and works neither", async (tab) => {
  await tab.open(WARD);
  await tab.click("Restart");
  for (const control of ['[aria-label="Restart"]', '[aria-label="Speed"]']) {
    await tab.page.focus(control);
    await tab.seek(300);
    await tab.page.keyboard.press(" ");
    await tab.page.waitForFunction(() => custodian.moment().tick > 300);
    await tab.page.keyboard.press(" ");
    await tab.shows("paused, tick");
    assert.ok((await tab.page.evaluate(() => custodian.moment().tick)) > 300);
  }
});

inFirefox("a room is drawn with the mouse", async (tab) => {
  await tab.open(WARD);
  await drawRoom(tab);
  const { rooms } = JSON.parse(cli("open", await tab.share())).level;
  assert.deepEqual(rooms[2].polygon.map(String).sort(), ["2,12", "2,7", "9,12", "9,7"]);
});

inFirefox("the Lab runs a batch", async (tab) => {
  await tab.open(WARD);
  await runLab(tab);
});

inFirefox("a map is imported", async (tab) => {
  await tab.open(WARD);
  await chooseMap(tab);
  await tab.click("Import");
  await tab.page.waitForFunction(() => String(custodian.moment().player_at) === "2.5,2.5");
});

inFirefox("the voice speaks", async (tab) => {
  await tab.open(WARD);
  await tab.click("Sound", "Speak the lines");
  await tab.shows("Speech is on");
  // Rendered, since the machine may have no loudspeaker.
  const line = { text: "Please remain where you are.", voice: "custodian", variant: 0, seconds: 3, pan: 0, gain: 1 };
  const peak = await tab.page.evaluate(`import("${SITE}voice.js").then(async (voice) => {
    const sound = await voice.renderLines([${JSON.stringify(line)}]);
    return sound.getChannelData(0).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  })`);
  assert.ok(peak > 0.1 && peak <= 1, `its peak is ${peak}`);
});

inFirefox("the single file works from a disk", async (tab) => {
  copyFileSync(join(dist, "custodian.html"), join(results, "copy.html"));
  await tab.open(pathToFileURL(join(results, "copy.html")).href);
  assert.equal((await tab.seek(300)).hash, nativeHash("hospital", "--seconds", "10"));
  assert.ok((await tab.colours()) > 100);
  await tab.click("File", "Open link…");
  await tab.enter("Link", WARD);
  await drawRoom(tab);
  assert.equal(JSON.parse(cli("open", await tab.share())).level.rooms.length, 3);
  await runLab(tab);
  await chooseMap(tab);
});
