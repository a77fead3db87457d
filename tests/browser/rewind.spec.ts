import { expect, type Page } from "@playwright/test";
import {
  button,
  cli,
  hold,
  linkTo,
  moment,
  nativeHash,
  onPage,
  open,
  PAINTED,
  picture,
  seek,
  share,
  slider,
  TWO_ROOMS,
  test,
} from "./support";

/** A guard with her back to an open door, near enough to hear the player run. */
const GUARDED = {
  ...TWO_ROOMS,
  openings: [{ ...TWO_ROOMS.openings[0], state: "open" }],
  machines: [
    { id: "sister", name: "Sister", kind: "custodian", at: [29, 7], facing: 0, disposition: "friendly" },
    { id: "guard", name: "Guard", kind: "custodian", at: [23, 4], facing: 0 },
  ],
  player: { at: [18, 1], facing: 90 },
};
const HEARD = linkTo(GUARDED, { script: [{ t: 1, do: "walk", to: [18, 6], gait: "run" }] });

function ruler(page: Page) {
  return page.getByRole("slider", { name: "Moment" });
}

async function expectTick(page: Page, tick: number): Promise<void> {
  await expect(page.getByRole("timer")).toContainText(`paused, tick ${tick}`);
}

test("play by keyboard, rewind and share: a second page and the command line have that moment", async ({
  page,
  context,
}) => {
  await open(page, linkTo(GUARDED));
  await seek(page, 0);
  await hold(page, "Shift", "KeyS");
  await slider(page, "relocation.cooldown").fill("77");
  await page.evaluate(() => custodian.act({ do: "door", id: "door", state: "closed" }));
  await hold(page, "a", "f");
  await hold(page, "w", "c");
  const end = await moment(page);
  await ruler(page).press("Shift+ArrowLeft");
  await page.keyboard.press(",");
  await expectTick(page, 59);
  await page.keyboard.press("2");
  await button(page, "Zoom in").click();
  const [shared, place] = [await moment(page), await onPage(page, [5, 5])];
  const link = await share(page);
  expect(nativeHash(link)).toBe(shared.hash);

  const second = await context.newPage();
  await open(second, link);
  await expectTick(second, 59);
  expect(await moment(second)).toEqual(shared);
  await expect(second.locator('.machine[aria-pressed="true"]')).toContainText("Guard");
  expect((await onPage(second, [5, 5]))[0]).toBeCloseTo(place[0], 0);
  await expect(slider(second, "relocation.cooldown")).toHaveValue("77");
  await ruler(second).press("Home");
  await expect(slider(second, "relocation.cooldown")).not.toHaveValue("77");
  await ruler(second).press("End");
  expect(await moment(second)).toEqual(end);
});

test("dragging rewinds the whole page, a key branches, and the other branch comes back", async ({ page }) => {
  await open(page, HEARD);
  const first = await seek(page, 900);
  await expect(page.getByRole("log")).toContainText("Chasing");
  const box = await ruler(page).boundingBox();
  if (!box) throw new Error("there is no timeline");
  await page.mouse.move(box.x + box.width / 4, box.y + 5);
  await page.mouse.down();
  await page.mouse.move(box.x - 50, box.y - 100);
  await page.mouse.up();
  await expectTick(page, 0);
  await expect(page.getByRole("log")).not.toContainText("Chasing");
  await expect(page.locator('.span[data-alert="engaged"]').first()).toBeVisible();
  await hold(page, "a");
  await expect(ruler(page)).toHaveAttribute("aria-valuemax", "30");
  await expect(page.locator('.span[data-alert="engaged"]')).toHaveCount(0);
  await button(page, /^Branches/).click();
  await button(page, /Before you branched at 0:00/).click();
  expect((await seek(page, 900)).hash).toBe(first.hash);
});

test(
  "after a capture, the chain leads back to the player's run, on the plan and in time",
  PAINTED,
  async ({ page }) => {
    await open(page, HEARD);
    await seek(page, 450);
    const bare = await picture(page, [23, 4]);
    await button(page, "How did she find me?").click();
    const steps = page.locator(".steps li");
    await expect(steps.nth(0)).toContainText("Runs in ward");
    await expect(steps.nth(1)).toContainText("Hears it through the open door");
    await seek(page, 450);
    expect((await picture(page, [23, 4])).equals(bare)).toBe(false);
    await steps.nth(1).click();
    await expect(page.locator(".evidence")).toContainText("Heard something in ward just now");
    await page.getByLabel("Why not").selectOption({ label: "Pursue" });
    await expect(page.locator(".why-not")).toContainText("She does not see the player");
    await page.keyboard.press("Escape");
    await expect(slider(page, "relocation.cooldown")).toBeVisible();

    await button(page, "Perceived").click();
    await expect(page.locator('.mark[data-topic="evidence"]')).toHaveCount(0);
    await page.locator('.mark[data-topic="danger"]').first().click();
    await expect(steps.first()).toContainText("Runs in ward");
  },
);

test(
  "a what-if shows where B parts, offers a takeover, and travels with its note",
  PAINTED,
  async ({ page, context }) => {
    const note = `<img class="planted" src="x"> deaf`;
    await open(page, HEARD);
    const a = await seek(page, 150);
    const bare = await picture(page, [23, 4]);
    await button(page, "Note").click();
    await page.getByLabel("Note").fill(note);
    await button(page, "What-if").click();
    await button(page, "Pin as A").click();
    await page.getByLabel("Search parameters").fill("hearing.sensitivity");
    await slider(page, "hearing.sensitivity").fill("0");
    await expect(page.locator(".what-if")).toContainText(/They part at 0:01.*Guard.*she heard something/);
    await expect(page.locator('.band[data-side="B"]')).toHaveCount(3);
    expect((await moment(page)).hash).toBe(a.hash);
    expect((await picture(page, [23, 4])).equals(bare)).toBe(false);
    await page.getByLabel("Let a bot take over B").selectOption("runner");
    const b = await seek(page, 150);
    expect([b.driver, b.hash === a.hash]).toEqual(["runner", false]);
    const link = await share(page);
    expect(nativeHash(link)).toBe(b.hash);

    const second = await context.newPage();
    await open(second, link);
    await expect(second.locator(".visit-bar")).toContainText(note);
    await expect(second.locator(".planted")).toHaveCount(0);
    expect((await moment(second)).hash).toBe(b.hash);
    await button(second, "Keep A").click();
    expect((await moment(second)).hash).toBe(a.hash);
  },
);

test("a link that plays differently opens whole, and says from when", async ({ page }) => {
  const recording = { ticks: 300, checkpoints: [[150, "00000000"]] };
  await open(page, linkTo(GUARDED, { recording, view: { tick: 200 } }));
  await expect(page.getByRole("alert")).toContainText("between 0.0 s and 5.0 s");
  await expectTick(page, 200);
});

test("the limit on a run's length is told on reaching it", async ({ page }) => {
  await open(page, linkTo({ ...TWO_ROOMS, machines: [] }));
  await seek(page, 53_995);
  await button(page, "Play").click();
  await expect(page.getByRole("alert")).toContainText("A run lasts at most 30:00");
  await expectTick(page, 54_000);
});

test("Save as test downloads a scenario and its level, which pass in the folder that they land in", async ({
  page,
}, info) => {
  await open(page, linkTo(GUARDED));
  await seek(page, 0);
  await hold(page, "Shift", "KeyS");
  await hold(page);
  await seek(page, 240);
  const files: string[] = [];
  page.on("download", async (file) => {
    const path = info.outputPath(file.suggestedFilename());
    await file.saveAs(path);
    files.push(path);
  });
  await button(page, "File").click();
  await button(page, "Save as test").click();
  await expect.poll(() => files.length).toBe(2);
  expect(cli("run", files.find((path) => path.includes("seed-1")) ?? "")).toMatch(/Chasing[\s\S]*Expectations met/);
});
