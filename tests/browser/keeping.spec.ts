// Work outlasts reloads, copies, deletion, other tabs and a new release.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import {
  drag,
  drawn,
  drop,
  fromMenu,
  goTo,
  levelFile,
  levelList,
  onShow,
  ownLevel,
  PLAN,
  RANGE,
  reload,
  slide,
  type,
} from "./steps";
import { button, hold, moment, open, seek, share, slider, test } from "./support";

const image = (page: Page) => page.locator(".board image");
const ownNames = (page: Page) => page.locator('.level optgroup[label="Your levels"] option');

test("seed, player and note outlast a reload, even after Share", async ({ page }) => {
  await ownLevel(page);
  await share(page);
  await type(page, "Seed", "77");
  await page.getByLabel("Player", { exact: true }).selectOption("sneaker");
  await button(page, "Note").click();
  await page.getByLabel("Note").pressSequentially("Mind the door");
  await reload(page);
  await expect(page.getByLabel("Seed", { exact: true })).toHaveValue("77");
  await expect(page.getByLabel("Player", { exact: true })).toHaveValue("sneaker");
  await button(page, /^Note/).click();
  await expect(page.getByLabel("Note")).toHaveValue("Mind the door");
});

test("play by hand can be had back after an edit and a reload, and one undo serves both modes", async ({ page }) => {
  await ownLevel(page);
  await slide(page, RANGE, 22);
  await hold(page, "a");
  const played = await moment(page);
  await goTo(page, "Edit");
  await drag(page, [12, 4], [12, 6]);
  await goTo(page, "Play");
  await button(page, "Undo").click();
  await expect(page.getByText("Undone: a change to the level")).toBeVisible();
  await button(page, "Redo").click();
  await goTo(page, "Edit");
  for (let step = 0; step < 2; step++) await button(page, "Undo").click();
  await expect(page.getByText("Undone: a change to the tuning")).toBeVisible();
  for (let step = 0; step < 2; step++) await button(page, "Redo").click();
  await goTo(page, "Play");

  await reload(page);
  await button(page, /^Branches/).click();
  await expect(page.getByRole("dialog")).toContainText("keeps the latest 10");
  await button(page, /^1\. Mine.*recorded play.*Range 15 m → 22 m/).click();
  await expect(onShow(page)).toContainText("An earlier run");
  expect((await moment(page)).hash).toBe(played.hash);
});

test("a picture is undone, copied, binned and offered with its level, and a tool takes the pointer back", async ({
  page,
}) => {
  await open(page);
  await drop(page, levelFile("Traced"), PLAN);
  await type(page, "Width of the picture", "30");
  await button(page, "Move").click();
  await drag(page, [5, 10], [8, 10]);
  await expect.poll(async () => Number(await image(page).getAttribute("x"))).toBeCloseTo(3, 0);
  await button(page, "Room").click();
  await drag(page, [0, 8], [6, 12]);
  await expect(drawn(page, "rooms")).toHaveCount(3);
  await drop(page, PLAN);
  await expect(image(page)).toHaveAttribute("width", "40");
  for (let step = 0; step < 3; step++) await button(page, "Undo").click();
  await expect(image(page)).toHaveAttribute("x", "0");

  await goTo(page, "Play");
  await reload(page);
  await fromMenu(page, "Duplicate level");
  await expect(levelList(page).locator(":checked")).toHaveText(/^\(2\) Traced/);
  await fromMenu(page, "Delete level");
  await page.keyboard.press("Escape");
  await reload(page);
  await expect(ownNames(page)).toHaveText(["Traced"]);
  await fromMenu(page, "Bin…");
  await button(page, "Bring it back").click();
  await goTo(page, "Edit");
  await expect(image(page)).toHaveAttribute("width", "30");
  await fromMenu(page, "Download level");
  const [file] = await Promise.all([
    page.waitForEvent("download", (it) => it.suggestedFilename() === "traced.svg"),
    button(page, "Download the picture").click(),
  ]);
  expect(readFileSync(await file.path(), "utf8")).toBe(PLAN[1]);
});

test("a tab that shared a level is told of another tab's edit, and reloads to the latest", async ({
  page,
  context,
}) => {
  await ownLevel(page);
  await seek(page, 30);
  await share(page);
  const other = await context.newPage();
  await open(other);
  await levelList(other).selectOption({ label: "Mine" });
  await goTo(other, "Edit");
  await type(other, "Name", "Newer");
  await expect(page.getByText("Another tab has a later version")).toBeVisible();
  await reload(page);
  await expect(page.getByText("This level has changed since you shared it")).toBeVisible();
  await goTo(page, "Edit");
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Newer");
});

test("tuning of a shipped level outlasts its tab", async ({ page, context }) => {
  const first = await context.newPage();
  await open(first);
  await slide(first, RANGE, 22);
  await first.close();
  await open(page);
  await expect(slider(page, RANGE)).toHaveValue("15");
  const tuned = page.locator(".level option", { hasText: "Hospital, tuned" });
  await levelList(page).selectOption((await tuned.getAttribute("value")) ?? "");
  await expect(slider(page, RANGE)).toHaveValue("22");
});

test("the branches and the rewound run's status can be read at 1024 px", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 700 });
  // The hospital's goal shares the row.
  await open(page);
  await seek(page, 60);
  await seek(page, 30);
  await slide(page, RANGE, 22);
  await seek(page, 10);
  const right = (selector: string) => page.locator(selector).evaluate((it) => it.getBoundingClientRect().right);
  expect(await right(".branches")).toBeLessThanOrEqual(await right(".timeline"));
  expect(await right(".run-view")).toBeLessThanOrEqual(await right(".stage"));
  expect(await page.locator(".run-view p").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});

test("every dropped file is opened or named", async ({ page }) => {
  await open(page);
  await seek(page, 0);
  await drop(page, levelFile("East"), levelFile("West"));
  await expect(page.getByText("2 levels were added")).toBeVisible();
  await drop(page, levelFile("North"), ["plan.pdf", "%PDF-1.7", "application/pdf"]);
  await expect(page.getByRole("alert")).toContainText(/North.json opened.*plan.pdf: .*PNG, JPEG, WebP or SVG/);
  await expect(ownNames(page)).toHaveText(["North", "West", "East"]);
});

test("an LDtk project is dropped with its folder of levels", async ({ page }, info) => {
  const project = JSON.parse(readFileSync("crate/import/tests/cases/ldtk-array-tags.ldtk", "utf8"));
  const [level] = project.levels;
  mkdirSync(info.outputPath("ward"));
  writeFileSync(info.outputPath("ward", "first.ldtkl"), JSON.stringify(level));
  const levels = [{ ...level, layerInstances: null, externalRelPath: "ward/first.ldtkl" }];
  writeFileSync(info.outputPath("ward.ldtk"), JSON.stringify({ ...project, externalLevels: true, levels }));
  await open(page);
  await seek(page, 0);
  // Only the browser itself can make a drop that holds a folder.
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [info.outputPath("ward.ldtk"), info.outputPath("ward")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await devTools.send("Input.dispatchDragEvent", { type, x: 600, y: 300, data });
  }
  await button(page, "Import").click();
  await expect(drawn(page, "rooms").first()).toBeVisible();
});

test("saves of the first release open with their pictures and lines", async ({ page }) => {
  await page.goto("./licences.txt");
  await page.evaluate(
    async ({ localStorage: texts, pictures }) => {
      Object.assign(localStorage, texts);
      const opening = indexedDB.open("custodian");
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("pictures");
        for (const [id, { image, ...place }] of Object.entries<{ image: { text: string; type: string } }>(pictures)) {
          store.put({ ...place, image: new Blob([image.text], { type: image.type }) }, id);
        }
      };
      await new Promise((done) => opening.addEventListener("success", done));
    },
    JSON.parse(readFileSync("tests/saved/browser-1.json", "utf8")),
  );
  await open(page);
  for (const level of ["Hospital", "Annexe"]) {
    await levelList(page).selectOption({ label: level });
    await button(page, "Lines").click();
    await expect(page.locator('[data-origin="edited"]')).toContainText("The annexe is closed.");
    await page.keyboard.press("Escape");
  }
  await expect(slider(page, RANGE)).toHaveValue("22");
  await slide(page, RANGE, 23);
  await goTo(page, "Edit");
  await reload(page);
  await expect(image(page)).toHaveAttribute("width", "32");
  const pixels = () => image(page).evaluate(async (it) => (await fetch(it.getAttribute("href") ?? "")).text());
  await expect.poll(pixels).toContain('fill="teal"');
});
