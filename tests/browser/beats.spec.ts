import { expect, type Page } from "@playwright/test";
import { run } from "./lab-support";
import { downloaded, drag, drawn, fromMenu, goTo, onBoard, type Point, reload, type } from "./steps";
import { button, cli, linkTo, moment, open, seek, share, TWO_ROOMS, tab, test } from "./support";

async function click(page: Page, at: Point): Promise<void> {
  await page.mouse.click(...(await onBoard(page, at)));
}

async function place(page: Page, tool: string, ...places: Point[]): Promise<void> {
  await button(page, tool).click();
  for (const at of places) await click(page, at);
}

/** In the form's last control with that label, which is that of the newest action. */
async function choose(page: Page, label: string, option: string): Promise<void> {
  await page.getByLabel(label, { exact: true }).last().selectOption({ label: option });
}

async function pick(page: Page, what: string, at: Point): Promise<void> {
  await button(page, `Pick the ${what} on the plan`).last().click();
  await click(page, at);
}

const summaries = (page: Page) => page.locator(".beat-row .summary");
const status = (page: Page) => page.locator(".status-bar p");

const KEY: Point = [7, 1];
const GATE: Point = [14.25, 9];
const HER: Point = [17, 2];
const MARKER: Point = [19, 7.5];

/** From the starter's one room: a hall, her den off its far end, and a locked lobby with the way out. */
async function buildWard(page: Page): Promise<void> {
  await button(page, "Room").click();
  await drag(page, [0, 6], [20, 9]);
  await drag(page, [14, 0], [20, 6]);
  await drag(page, [0, 9], [20, 13]);
  await place(page, "Archway", [17.25, 6]);
  await place(page, "Item", KEY);
  await place(page, "Door", [4.25, 6], GATE);
  await pick(page, "key", KEY);
  await place(page, "Exit", [1, 11]);
  await place(page, "Wake point", [1, 1]);
  await button(page, "Marker").click();
  await drag(page, MARKER, [16, 7.5]);
  await place(page, "Custodian", HER);
  await page.getByLabel("Dormant", { exact: true }).check();
}

async function addBeats(page: Page): Promise<void> {
  await button(page, "New beat").click();
  await choose(page, "Trigger", "the player takes");
  await pick(page, "item", KEY);
  await choose(page, "Add an action", "activate");
  await pick(page, "machine", HER);
  await choose(page, "Add an action", "stage");
  await pick(page, "marker", MARKER);

  await button(page, "New beat").click();
  await choose(page, "Trigger", "the player discovers");
  await choose(page, "Add an action", "deactivate");

  await button(page, "New beat").click();
  await choose(page, "Trigger", "the player unlocks");
  await pick(page, "door", GATE);
  await choose(page, "Add an action", "activate");
  await choose(page, "Add an action", "set the disposition of");
  await choose(page, "Add an action", "tip off");
  await click(page, [10, 11]);
  await button(page, "Beat 3").click();
}

interface Line {
  event: string;
  tick: number;
  [field: string]: unknown;
}

test("a level built with the mouse alone has her sleep, be glimpsed once and chase, in play and in the Lab", async ({
  page,
}) => {
  await open(page, linkTo(TWO_ROOMS));
  await fromMenu(page, "New level");
  await button(page, "Zoom out").click();
  await buildWard(page);
  await addBeats(page);
  await choose(page, "Lives", "1");
  await expect(summaries(page)).toHaveText([
    "When the player takes item-1: activate Custodian 1; stage Custodian 1 at marker-1 within 20 s.",
    "When the player discovers any machine at any marker: deactivate Custodian 1.",
    "When the player unlocks door-2: activate Custodian 1; set the disposition of Custodian 1 to hostile; " +
      "tip off Custodian 1 about (10, 11) with confidence 0.8.",
  ]);

  await goTo(page, "Play");
  await page.getByLabel("Player", { exact: true }).selectOption("runner");
  await seek(page, 0);
  const { hash } = await seek(page, 90 * 30);
  await expect(page.getByLabel("End of the run")).toContainText("Escaped");
  const trace = cli("run", await share(page), "--json")
    .trim()
    .split("\n");
  const lines: Line[] = trace.map((line) => JSON.parse(line));
  expect(lines.at(-1)?.hash, "the trace is of the run on the page").toBe(hash);
  const ticksOf = (fields: object) =>
    lines.filter((line) => Object.entries(fields).every(([key, value]) => line[key] === value)).map(({ tick }) => tick);
  const [taken = 0] = ticksOf({ event: "stole" });
  const [unlocked = 0] = ticksOf({ event: "key_used" });
  expect(
    lines.filter(({ who, tick }) => who && tick <= taken),
    "she does nothing until the key is taken",
  ).toEqual([]);
  const [landed = 0] = ticksOf({ event: "beat", beat: "beat-1", outcome: "landed" });
  const glimpses = ticksOf({ event: "discovered" });
  expect(glimpses).toHaveLength(1);
  const [chased = 0] = ticksOf({ event: "activity", to: "pursue" });
  const story = [0, taken, landed, ...glimpses, unlocked, chased];
  expect(new Set(story).size).toBe(story.length);
  expect(story).toEqual(story.toSorted((a, b) => a - b));

  await goTo(page, "Lab");
  await page.getByLabel("Played by").selectOption("runner");
  await run(page);
  for (const beat of ["beat-1", "beat-2", "beat-3"]) {
    await expect(page.locator(`[data-beat="${beat}"]`)).toContainText(/in 4 of 4 runs.*4 of 4 times/);
  }
  await button(page, /^See Beat 3 firing/).click();
  await expect(tab(page, "Play")).toHaveAttribute("aria-selected", "true");
  const { tick } = await moment(page);
  const doings = await page.evaluate(
    (from) => [-30, 30].map((ticks) => custodian.seek(from + ticks) && custodian.inspect()?.activity),
    tick,
  );
  expect(doings).toEqual(["dormant", "pursue"]);
});

test("a beat is edited step by step, outlasts a reload and the loss of its item, and a warning leads to it", async ({
  page,
}) => {
  const items = [{ id: "card", name: "<b>the card</b>", at: [4, 2] }];
  await open(page, linkTo({ ...TWO_ROOMS, items }));
  await goTo(page, "Edit");
  await button(page, "New beat").click();
  await choose(page, "Add an action", "set sliders for");
  await page.getByLabel("Add to Sliders").selectOption("sight.range");
  await page.getByLabel("Actions", { exact: true }).getByRole("slider").fill("22");
  await choose(page, "Add an action", "set the light in");
  await button(page, "Pick the room on the plan").click();
  await click(page, [5, 12]);
  await expect(status(page)).toHaveText("Not done: there is no room there");
  await click(page, [23, 6]);
  await button(page, "Do it earlier").last().click();
  await type(page, "Delay", "2");
  await expect(page.locator(".beat-marks text")).toHaveText(["1 light", "When"]);
  await button(page, "Undo").click();
  await expect(page.getByLabel("Delay", { exact: true })).toHaveValue("0");
  await button(page, "Redo").click();

  // A choice that is refused leaves the list as it was.
  await choose(page, "Trigger", "the beat");
  await choose(page, "Repeat", "every time");
  await expect(status(page)).toContainText("without end");
  await expect(page.getByLabel("Repeat", { exact: true })).toHaveValue("=false");
  await button(page, "Undo").click();

  await reload(page);
  const whole = /^When the player takes <b>the card<\/b>, after 2 s: set the light in hall to 0.1; .* 22 m\)\.$/;
  await expect(summaries(page)).toHaveText([whole]);
  await click(page, [4, 2]);
  await expect(page.getByLabel("Beats", { exact: true })).toContainText("names the selection");
  await button(page, "Delete").click();
  await expect(status(page)).toContainText("“Beat 1” needs a new trigger");
  await page.getByLabel("Warnings").getByText("beat-1").click();
  await expect(page.getByLabel("Trigger", { exact: true })).toHaveValue("=nothing (never)");
  await button(page, "Undo").click();
  await expect(summaries(page)).toHaveText([whole]);
});

test("a safe room, a surface, a switch and an objective are set in forms and shown on the plan", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS));
  await goTo(page, "Edit");
  await click(page, [6, 6]);
  for (const who of ["Custodians", "BOBs", "Pacifiers"]) await page.getByLabel("Closed to").getByLabel(who).check();
  await choose(page, "Surface", "water");
  await expect(page.locator(".piece-note")).toHaveText(["safe room, water"]);
  await expect(drawn(page, "rooms").locator(".access-band")).toHaveCount(1);
  await place(page, "Switch", [19, 1]);
  await pick(page, "lights", [23, 6]);
  await page.keyboard.press("Escape");
  await expect(page.locator('[data-tie="lights"]')).toHaveCount(2);
  await button(page, "New objective").click();
  await type(page, "Text", "Cut the power");
  const level = JSON.parse(await downloaded(page, () => page.keyboard.press("Control+s")));
  expect(level.rooms[0]).toMatchObject({ closed_to: ["custodian", "bob", "pacifier"], surface: "water" });
  expect(level.props[0].lights).toEqual(["ward", "hall"]);
  expect(level.objectives[0]).toMatchObject({ text: "Cut the power", until: { event: "used", prop: "switch-1" } });
});

test("a piece's form comes into view after the panel has been scrolled to the last objective", async ({ page }) => {
  await open(page, linkTo("hospital"));
  await goTo(page, "Edit");
  await page.locator(".beat-row").last().click();
  await click(page, [2.6, 31.6]);
  await expect(page.getByLabel("Name", { exact: true })).toBeInViewport();
});
