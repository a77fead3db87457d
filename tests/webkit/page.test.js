// The page in Safari's engine. Run it with `npm test -- webkit`; it leaves a picture of each test in test-results/.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cli, nativeHash } from "../native.js";
import { Browser, KEY } from "./driver.js";

const SITE = process.env.CUSTODIAN_URL;
const WARD = cli("link", "tests/docs/files/ward.json", "--base", SITE);

async function assertRunning(browser) {
  const text = await browser.evaluate(() => document.body.textContent);
  assert.equal(text.match(/Custodian has stopped.*/s)?.[0], undefined);
}

function inWebKit(name, steps) {
  test(name, async () => {
    const browser = await Browser.launch();
    try {
      await steps(browser);
      await assertRunning(browser);
    } finally {
      await browser.close(name.replace(/\W+/g, "-"));
    }
  });
}

/** Presses Share, which puts the link in the address bar too. */
async function share(browser) {
  const before = await browser.evaluate(() => location.href);
  await browser.click("Share");
  return browser.waitFor((old) => location.href !== old && location.href, before);
}

inWebKit("the hospital is drawn with no alert, and has the native hash", async (browser) => {
  await browser.open(SITE);
  assert.equal((await browser.seek(900)).hash, nativeHash("hospital", "--seconds", "30"));
  assert.ok((await browser.colours()) > 100);
});

inWebKit("first person is drawn", async (browser) => {
  await browser.open(SITE);
  await browser.seek(229);
  await browser.click("First person");
  await browser.control("Her side");
  await browser.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  assert.ok((await browser.colours()) > 100);
});

inWebKit("keys move the player, Space plays after a click, and a link replays it", async (browser) => {
  await browser.open(WARD);
  const before = await browser.seek(0);
  await browser.keys([{ type: "keyDown", value: "d" }]);
  await browser.evaluate(() => new Promise(requestAnimationFrame));
  const { player_at, hash } = await browser.seek(60);
  await browser.keys([{ type: "keyUp", value: "d" }]);
  assert.ok(player_at[0] > before.player_at[0] + 1);
  const link = await share(browser);
  assert.equal(nativeHash(link), hash);
  await browser.press(" ");
  await browser.waitFor(() => custodian.moment().tick > 60);
  await browser.open(link);
  assert.equal((await browser.seek(60)).hash, hash);
});

inWebKit("a held arrow goes on nudging, and a name being typed outlasts a reload", async (browser) => {
  await browser.open(WARD);
  await browser.click("Edit");
  await browser.control("Suggest markers");
  await browser.press("]");
  await browser.control("Width");
  // WebKit throws if a page changes its address over 100 times in 10 s. The repeats are sent from within the page, so
  // that they come fast enough for that on any machine.
  await browser.evaluate(() => {
    for (let i = 0; i < 300; i++) {
      const held = { key: "ArrowRight", code: "ArrowRight", shiftKey: true, repeat: i > 0 };
      document.body.dispatchEvent(new KeyboardEvent("keydown", { ...held, bubbles: true, cancelable: true }));
    }
  });
  await browser.press(KEY.right);
  await assertRunning(browser);
  await browser.type("Name", "moved");
  await browser.send("POST", "/refresh", {});
  await browser.control("Suggest markers");
  const [ward] = JSON.parse(cli("open", await share(browser))).level.rooms;
  assert.deepEqual([ward.name, ward.polygon[0]], ["moved", [300 * 0.05 + 0.5, 0]]);
});

inWebKit("the Lab runs a batch", async (browser) => {
  await browser.open(WARD);
  await browser.click("Lab");
  await browser.type("Length of a run", `10${KEY.enter}`);
  await browser.type("Runs", `4${KEY.enter}`);
  await browser.click("Run");
  await browser.shows("Finished: ");
});
