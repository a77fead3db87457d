// Makes the README's pictures. For the plan it searches for a telling moment, so it survives changes to her behaviour.

import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { findBrowser, launch } from "./lib/browser.js";
import { root } from "./lib/paths.js";
import { Failure, main } from "./lib/run.js";
import { serve } from "./lib/serve.js";
import { buildSite } from "./lib/site.js";

const PICTURE = join(root, "docs", "images", "hospital.png");
const CORRIDOR = join(root, "docs", "images", "corridor.jpg");
/** The ward corridor with its lights all but out, and her at the end of it. */
const IN_THE_CORRIDOR = {
  format: "custodian-scenario",
  version: 1,
  level: "hospital",
  script: [
    { t: 0, do: "light", id: "north-west", level: 0.2 },
    { t: 0, do: "light", id: "day-room", level: 0.25 },
    { t: 0, do: "place", to: [23.6, 10.3], facing: 0 },
    { t: 0, do: "place", who: "c1", to: [29.3, 10.55], facing: 180 },
  ],
  view: { tick: 0, first_person: { eyes: "player" } },
};
const SEEDS = ["1", "2", "3", "4", "5", "6"];

/** Runs in the page: the best tick of the first three minutes, and its merit. */
function bestMoment() {
  let best = { tick: 0, merit: 0 };
  for (let tick = 600; tick <= 5400; tick += 20) {
    const [x, y] = custodian.seek(tick).player_at;
    const { activity, markers, relocation, evidence } = custodian.inspect();
    const chosen = markers.find(({ status }) => status === "chosen");
    if (!chosen || !["observe", "shadow"].includes(activity)) continue;
    const reasons = new Set(markers.flatMap((marker) => marker.reasons.slice(0, 1)));
    const valid = markers.filter(({ status }) => status === "valid").length;
    const refused = relocation.gates.filter(({ passed }) => !passed).length;
    // Near enough to be a threat, and far enough for both cones to show.
    const awkwardness = Math.abs(Math.hypot(chosen.at[0] - x, chosen.at[1] - y) - 11) / 4;
    const inView = markers.filter((marker) => marker.reasons.includes("in the player's view")).length;
    const plenty = Math.min(valid, 15) / 5 + Math.min(refused, 2) + Math.min(inView, 3) + Math.min(evidence.length, 2);
    const merit = reasons.size + plenty - awkwardness;
    if (merit > best.merit) best = { tick, merit };
  }
  return best;
}

async function restartWith(page, seed) {
  await page.getByLabel("Seed", { exact: true }).fill(seed);
  await page.getByRole("button", { name: "Restart", exact: true }).click();
}

async function shoot(page) {
  await page.waitForFunction(() => "custodian" in globalThis);
  // It closes the tour.
  await page.keyboard.press("Escape");
  let best = { merit: 0 };
  for (const seed of SEEDS) {
    await restartWith(page, seed);
    const found = await page.evaluate(bestMoment);
    if (found.merit > best.merit) best = { ...found, seed };
  }
  if (!best.seed) throw new Failure("She never stalks to a marker in these runs, so there is nothing to show.");
  await restartWith(page, best.seed);
  // No control should be focused or pointed at in the picture.
  await page.evaluate(() => document.activeElement?.blur());
  await page.mouse.move(0, 0);
  await page.evaluate((tick) => custodian.seek(tick), best.tick);
  await page.screenshot({ path: PICTURE });
  console.log(`Wrote ${PICTURE}: seed ${best.seed}, tick ${best.tick}.`);
}

async function shootCorridor(page, address) {
  await page.goto("about:blank");
  await page.goto(`${address}#c1.${deflateSync(JSON.stringify(IN_THE_CORRIDOR)).toString("base64url")}`);
  await page.waitForFunction(() => "custodian" in globalThis);
  await page.addStyleTag({ content: ".objectives, .subtitles { display: none } canvas { outline: none }" });
  await page.evaluate(() => custodian.seek(45));
  await page.locator("canvas").screenshot({ path: CORRIDOR, quality: 92 });
  console.log(`Wrote ${CORRIDOR}.`);
}

main(async () => {
  await buildSite();
  const browser = await launch(await findBrowser());
  const server = await serve(0);
  try {
    const page = await browser.newPage({ viewport: { width: 1520, height: 855 }, deviceScaleFactor: 1.5 });
    await page.goto(server.address);
    await shoot(page);
    await shootCorridor(page, server.address);
  } finally {
    await browser.close();
    server.close();
  }
});
