// Each view says that it is one, and leads back. The rules themselves are tested in `tests/suite/document`.

import { expect } from "@playwright/test";
import { enter, HALL, run, TUNING } from "./lab-support";
import { downloaded, drop, fromMenu, goTo, levelList, onShow, ownLevel, RANGE, reload, slide, type } from "./steps";
import { button, cli, hold, linkTo, moment, open, seek, share, slider, TWO_ROOMS, tab, test } from "./support";

test("rewinding says so, and neither a reload nor a restart takes the moment's sliders", async ({ page }) => {
  const view = page.getByRole("region", { name: "View" });
  await ownLevel(page);
  await seek(page, 300);
  await slide(page, RANGE, 22);
  await seek(page, 450);
  await expect(view).toBeHidden();
  await seek(page, 150);
  await expect(view).toContainText("Rewound with earlier values");
  await expect(slider(page, RANGE)).toHaveValue("15");
  await button(page, "Back to 0:15").click();
  await expect(slider(page, RANGE)).toHaveValue("22");

  await seek(page, 150);
  await button(page, "Use these values").click();
  await expect(page.getByRole("slider", { name: "Moment" })).toHaveAttribute("aria-valuemax", "450");
  await button(page, "Undo").click();
  await button(page, "Restart").click();
  await expect(slider(page, RANGE)).toHaveValue("22");
  await reload(page);
  await expect(slider(page, RANGE)).toHaveValue("22");
});

test("a link shows its note, reaches no export, and leaves nothing behind", async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 700 });
  await open(page, linkTo("hospital", { tuning: { [RANGE]: 7 }, note: "Too blind?" }));
  await expect(onShow(page)).toContainText("Too blind?");
  await button(page, "Share").click();
  await expect(page.locator(".notice")).toBeVisible();
  for (const overlay of await page.locator(".overlays > button").all()) await overlay.click({ trial: true });

  await levelList(page).selectOption("hospital");
  await expect(slider(page, RANGE)).toHaveValue("15");
  await expect(page.getByText("Too blind?")).toHaveCount(0);
  await expect(button(page, "Undo")).toBeDisabled();
  expect(new URL(page.url()).hash).toBe("");
  await fromMenu(page, "Export tuning…");
  const exported = await downloaded(page, () => button(page, /^Download .*\.json$/).click());
  expect(JSON.parse(exported)).toEqual(JSON.parse(cli("export", "hospital")));
  await page.keyboard.press("Escape");

  await page.goBack();
  await expect(slider(page, RANGE)).toHaveValue("7");
  await button(page, "Use these values").click();
  await expect(onShow(page)).toBeHidden();
  await reload(page);
  await expect(slider(page, RANGE)).toHaveValue("7");
});

test("the gallery gives back the speed, the filters and the undo that it found", async ({ page }) => {
  const refusals = page.locator('.topics [data-topic="refusals"]');
  await ownLevel(page);
  await slide(page, RANGE, 22);
  for (const leave of [
    () => button(page, "Leave the gallery").click(),
    () => levelList(page).selectOption("laundry"),
  ]) {
    await button(page, "Gallery").click();
    await button(page, /^A refused relocation/).click();
    await expect(refusals).toHaveAttribute("aria-pressed", "true");
    for (let next = 0; next < 3; next++) await button(page, "Next scenario").click();
    await expect(page.getByLabel("Speed", { exact: true })).toHaveValue("0.5");
    await leave();
    await expect(page.getByLabel("Speed", { exact: true })).toHaveValue("1");
    await expect(refusals).toHaveAttribute("aria-pressed", "false");
    await page.keyboard.press("z");
    await expect(slider(page, RANGE)).toHaveValue("15");
  }
});

test("a slider in a probe cuts nothing, and is offered when the probe is dropped", async ({ page }) => {
  await ownLevel(page);
  await seek(page, 300);
  await seek(page, 100);
  await button(page, "Probe").click();
  await slide(page, RANGE, 9);
  await expect(page.locator(".probe-bar")).toContainText("Use these values");
  await button(page, "Drop the supposition").click();
  await expect(slider(page, RANGE)).toHaveValue("15");
  await button(page, "Use those values").click();
  await button(page, "Back to 0:10").click();
  await expect(slider(page, RANGE)).toHaveValue("9");
});

test("Share while rewound says that later play goes too, and can leave it out", async ({ page, context }) => {
  await ownLevel(page);
  await hold(page, "a");
  const { hash } = await seek(page, 10);
  const whole = await share(page);
  await expect(page.locator(".notice")).toContainText("What was played later, up to 0:01, goes too");
  await button(page, "Leave out the later play").click();
  await expect(page.locator(".notice")).toContainText("It ends at 0:00");
  const second = await context.newPage();
  for (const [link, length] of [
    [whole, "30"],
    [await page.evaluate(() => navigator.clipboard.readText()), "10"],
  ]) {
    await open(second, link);
    await expect(second.getByRole("slider", { name: "Moment" })).toHaveAttribute("aria-valuemax", length);
    expect((await moment(second)).hash).toBe(hash);
  }
});

test("Back and Forward go through modes, levels and the Lab's runs, and a reload stays in the Lab", async ({
  page,
}) => {
  const expectMode = (mode: string) => expect(tab(page, mode)).toHaveAttribute("aria-selected", "true");
  const level = { ...HALL, name: "Hall" };
  await open(page);
  await seek(page, 0);
  await drop(page, ["a.json", JSON.stringify({ format: "custodian-scenario", version: 1, level, tuning: TUNING })]);
  await expect(levelList(page)).toHaveValue(/^#/);
  await goTo(page, "Lab");
  await tab(page, "Sweep").click();
  await page.getByLabel("Played by").selectOption("runner");
  await enter(page, "Length of a run", 12);
  await enter(page, "Slider 1 steps", 2);
  await run(page);
  await button(page, /^At 24 m/).click();
  await expect(onShow(page)).toContainText("The Lab's run");

  await page.goBack();
  await expectMode("Lab");
  await expect(slider(page, RANGE)).toHaveValue("12");
  await page.goForward();
  await expectMode("Play");
  await expect(slider(page, RANGE)).toHaveValue("24");
  await page.goBack();
  await expectMode("Lab");
  await reload(page);
  await expect(button(page, /^At 24 m/)).toBeVisible();
  await page.goBack();
  await expectMode("Play");
  await page.goBack();
  await expect(levelList(page)).toHaveValue("hospital");
});

test("Forward opens a link again that was changed and reloaded", async ({ page }) => {
  await ownLevel(page);
  await page.goto(linkTo(TWO_ROOMS));
  await slide(page, RANGE, 9);
  await reload(page);
  await page.goBack();
  await expect(onShow(page)).toBeHidden();
  await page.goForward();
  await expect(onShow(page)).toContainText("Two rooms");
});

test("the editor gives no all-clear before it has checked", async ({ page }) => {
  await open(page, linkTo({ ...TWO_ROOMS, markers: [{ id: "stray", at: [5, 10] }] }));
  await page.evaluate(() => {
    const note = () =>
      document.querySelector(".all-clear .icon") && document.body.toggleAttribute("data-cleared", true);
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  await goTo(page, "Edit");
  await expect(page.getByLabel("Warnings")).toContainText("where no body can stand");
  await expect(page.locator("[data-cleared]")).toHaveCount(0);
});

test("leaving a link in the editor leaves the run paused, and a new level outlasts a reload", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS));
  await goTo(page, "Edit");
  await button(page, "Back to my level").click();
  await page.evaluate(async () => {
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
  });
  expect((await moment(page)).tick).toBe(0);
  await fromMenu(page, "New level");
  await reload(page);
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("New level");
});

test("Back after a first edit stays in the level that the edit made", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS));
  await goTo(page, "Edit");
  await type(page, "Name", "Taken over");
  await expect(onShow(page)).toBeHidden();
  await page.goBack();
  await expect(tab(page, "Play")).toHaveAttribute("aria-selected", "true");
  await expect(levelList(page).locator(":checked")).toHaveText("Taken over");
  expect(new URL(page.url()).hash).toBe("");
});

test.describe(() => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("on a phone a bot plays the restart of a hand-played link", async ({ page }) => {
    const recording = { ticks: 40, controls: "1m127,0", changes: [{ tick: 1, player: "you" }] };
    await open(page, linkTo(TWO_ROOMS, { recording, view: { tick: 20 } }));
    await button(page, "Restart").tap();
    expect((await moment(page)).driver).toBe("explorer");
  });
});
