import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { button, cli, firsts, linkTo, moment, nativeHash, open, seek, share, TWO_ROOMS, test } from "./support";

/** Ada, to the west, sees the player at once and challenges them. Bea hears a noise in a room of her own. */
const LEVEL = {
  ...TWO_ROOMS,
  openings: [],
  markers: [],
  machines: [
    { id: "ada", name: "Ada", kind: "custodian", at: [13, 4] },
    { id: "bea", name: "Bea", kind: "custodian", at: [28, 4], group: "others" },
  ],
};
const [HALT, WHO] = [
  "Halt there, and state your business in this ward at this hour.",
  "Кто там? 誰かいますか。 Anyone at all?",
];
const LINES = [
  { id: "halt", speaker: "custodian", context: "challenge", claims: ["sight"], text: HALT },
  { id: "told", speaker: "custodian", context: "challenge", claims: ["told"], text: "I was told of you." },
  { id: "who", speaker: "custodian", context: "noise", claims: ["sound"], text: WHO },
];
const SCENE = {
  seconds: 4,
  tuning: { "engage.combat_allowed": false, "speech.range": 10 },
  script: [{ t: 1, do: "noise", at: [25, 4], range: 8 }],
};
const LINK = linkTo(LEVEL, { ...SCENE, dialogue: { replace: true, lines: LINES } });

function subtitles(page: Page) {
  return page.getByRole("list", { name: "Subtitles" }).getByRole("listitem");
}

/** Plays the scene from its start in real time, and checks that it is subtitled and unchanged. */
async function playThrough(page: Page): Promise<void> {
  await button(page, "Restart").click();
  await button(page, "Play").click();
  await expect(subtitles(page).filter({ hasText: HALT })).toBeVisible();
  await expect.poll(async () => (await moment(page)).tick).toBeGreaterThan(60);
  expect((await seek(page, 120)).hash).toBe(nativeHash(LINK));
}

test("subtitles give speaker and direction, and the player's eyes keep only what is heard", async ({ page }) => {
  await open(page, LINK);
  await seek(page, 75);
  await expect(subtitles(page)).toHaveCount(2);
  await expect(subtitles(page).filter({ hasText: "Ada" })).toHaveText(`Ada west ${HALT}`);
  await expect(subtitles(page).filter({ hasText: "Bea" })).toHaveText(`Bea east, out of earshot ${WHO}`);
  await expect(page.locator('[data-line="halt"]')).toHaveAttribute("data-status", "chosen");
  await expect(page.locator('[data-line="told"]')).toContainText("was told nothing");
  await page.keyboard.press("v");
  await expect(subtitles(page)).toHaveText([/^Ada/]);
  await seek(page, 0);
  await expect(subtitles(page)).toHaveCount(0);
});

test("an edited line is spoken in the same run, as text, and opens in a second page", async ({ page, context }) => {
  const edited = "<b>Stand still</b> while I look for the proper form.";
  await open(page, LINK);
  const { hash } = await seek(page, 75);
  await page.locator('[data-line="halt"] button').click();
  const text = page.getByLabel("Text", { exact: true });
  await text.fill("");
  await expect(page.getByRole("dialog")).toContainText("has no text");
  await text.fill(edited);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(subtitles(page).filter({ hasText: "Ada" })).toContainText(edited);
  expect(await moment(page)).toMatchObject({ tick: 75, hash });

  const link = await share(page);
  expect(cli("run", link)).toContain(edited);
  const second = await context.newPage();
  await open(second, link);
  await expect(subtitles(second).filter({ hasText: "Ada" })).toContainText(edited);
});

test("lines are added, deleted, kept over a reload, downloaded and opened again", async ({ page }, info) => {
  const changed = page.locator('[data-origin]:not([data-origin="shipped"])');
  await open(page, linkTo(LEVEL));
  await button(page, "Lines").click();
  await button(page, "Delete").click();
  await page.getByLabel("Speaker to list").selectOption("bob");
  await page.getByLabel("Context to list").selectOption("chant");
  await button(page, "Add a line").click();
  await page.keyboard.type("We see you.");
  await expect(page.getByRole("dialog")).toContainText("claims neither");
  await page.getByLabel("sees the player now").check();
  await expect(page.getByRole("dialog")).not.toContainText("claims neither");
  await expect(page.locator("[data-entry]").first()).toContainText("We see you.");
  await expect(page.locator('[data-entry]:not([data-speaker="bob"])')).toHaveCount(0);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  const file = info.outputPath("lines.json");
  await download.saveAs(file);
  expect(JSON.parse(readFileSync(file, "utf8")).dialogue.remove).toHaveLength(1);
  cli("check", file);

  await open(page);
  await page.keyboard.press("l");
  await expect(changed).toHaveText([/We see you/, /deleted/]);
  page.once("dialog", (question) => question.accept());
  await button(page, "Restore all").click();
  await expect(changed).toHaveCount(0);
  const picker = page.getByRole("dialog").locator('[type="file"]');
  await picker.setInputFiles({ name: "bad.json", mimeType: "application/json", buffer: Buffer.from("{") });
  await expect(page.getByRole("dialog")).toContainText("not valid JSON");
  await picker.setInputFiles(file);
  await expect(changed).toHaveCount(2);
});

test("sound waits for a click and speech for its switch, and both are silent at speed", async ({ page }) => {
  const fetched: string[] = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await page.addInitScript(() => {
    // Stings are oscillators, and speech is played from buffers.
    for (const node of [OscillatorNode, AudioBufferSourceNode]) {
      const { start } = node.prototype;
      node.prototype.start = function (this: OscillatorNode & AudioBufferSourceNode, when?: number) {
        document.body.dataset[node === AudioBufferSourceNode ? "spoke" : "stung"] = "yes";
        start.call(this, when);
      };
    }
  });
  const scene = { ...SCENE, tuning: {}, dialogue: { replace: true, lines: [{ ...LINES[0], context: "pursue" }] } };
  const link = linkTo(LEVEL, scene);
  await open(page, link);
  await seek(page, 0);
  expect(fetched.join()).not.toContain("voice.js");
  await button(page, "Sound").click();
  await expect.poll(() => fetched.join()).toContain("voice.js");
  expect(fetched.join()).not.toContain("speech-");
  await page.getByLabel("Speak the lines").click();
  await expect(page.getByText("Speech is on")).toBeVisible({ timeout: 60_000 });

  await page.getByLabel("Speed", { exact: true }).selectOption("4");
  await button(page, "Play").click();
  await expect.poll(async () => (await moment(page)).tick).toBeGreaterThan(firsts(link)("said").tick + 60);
  await expect(page.locator("body[data-stung], body[data-spoke]")).toHaveCount(0);
  await page.getByLabel("Speed", { exact: true }).selectOption("0.25");
  await button(page, "Restart").click();
  await expect(page.locator("body[data-stung][data-spoke]")).toHaveCount(1);
});

test("with no audio the page says so once, and subtitles and the run go on", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(globalThis, "AudioContext"));
  await open(page, LINK);
  await button(page, "Pause").click();
  await expect(page.getByRole("alert")).toContainText("Subtitles go on");
  await page.keyboard.press("Escape");
  await playThrough(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

/** It answers the request that proves it has loaded, and fails on every line. */
const FAILING_WORKER = `let asked = 0;
onmessage = () => postMessage(asked++ ? { error: "out of order" } : { clip: { samples: new Float32Array(9), rate: 8000 } });`;

test("with the engine missing or synthesis failing, subtitles and the run go on", async ({ page, context }) => {
  await context.route("**/speech-worker.js", (route) => route.fulfill({ status: 404 }));
  await open(page, LINK);
  await seek(page, 0);
  await button(page, "Sound").click();
  const speech = page.getByLabel("Speak the lines");
  await speech.click();
  await expect(page.getByRole("alert")).toContainText("speech engine could not be loaded");
  await expect(speech).not.toBeChecked();

  await context.route("**/speech-worker.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: FAILING_WORKER }),
  );
  await speech.click();
  await expect(page.getByText("Speech is on")).toBeVisible();
  await expect(page.getByText("speech engine could not be loaded")).toHaveCount(0);
  await playThrough(page);
  await expect(page.getByRole("alert")).toContainText("out of order");
});
