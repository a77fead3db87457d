import { expect, type Page } from "@playwright/test";
import { button, cli, linkTo, open, seek, slider, TWO_ROOMS, test } from "./support";

const DISTANCE = "relocation.min_player_distance";

async function drag(page: Page, key: string, toShare: number): Promise<void> {
  const box = await slider(page, key).boundingBox();
  if (!box) throw new Error(`${key} is not on show`);
  await slider(page, key).hover();
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * toShare, box.y + box.height / 2, { steps: 5 });
  await page.mouse.up();
}

test("dragging a slider changes a rejection at once, and is one step to undo", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS));
  await seek(page, 300);
  const far = page.locator('[data-marker="far"]');
  await expect(far).not.toContainText("too near");
  const before = await slider(page, DISTANCE).inputValue();
  await drag(page, DISTANCE, 0.9);
  await expect(far).toContainText("too near");
  await button(page, "Undo").click();
  await expect(slider(page, DISTANCE)).toHaveValue(before);
  await expect(far).not.toContainText("too near");
  await button(page, "Redo").click();
  await expect(far).toContainText("too near");
});

test("clicking a reason reveals its slider and the value at which it passes", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS, { tuning: { [DISTANCE]: 10 } }));
  await page.locator(".tuning summary", { hasText: "Relocation" }).click();
  await expect(slider(page, DISTANCE)).toBeHidden();
  const near = page.locator('[data-marker="near"]');
  await near.click();
  await near.getByRole("button", { name: "6 m from the player, but must be 10 m" }).click();
  await expect(slider(page, DISTANCE)).toBeFocused();
  await button(page, "Passes at 6 m: set it").click();
  await expect(near.locator('[data-gate="player_distance"]')).toHaveAttribute("data-passed", "true");
});

test("every parameter has a control, even when folded or searched away", async ({ page }) => {
  const keys: string[] = JSON.parse(cli("params", "--json")).map(({ key }: { key: string }) => key);
  // They are in the table's order, but that Relocation comes before Stalking.
  const relocation = keys.splice(keys.indexOf("relocation.unseen_time"), 8);
  keys.splice(keys.indexOf("stalk.allowed"), 0, ...relocation);
  await open(page);
  await seek(page, 0);
  await page.getByLabel("Search parameters").fill("search.duration");
  await expect(page.locator("[data-param]:visible")).toHaveCount(1);
  const controls = page.locator("[data-param]");
  expect(await controls.evaluateAll((all) => all.map((it) => it.getAttribute("data-param")))).toEqual(keys);
});

test("a preset, a switch, a number box and the resets agree", async ({ page }) => {
  await open(page);
  await seek(page, 0);
  const preset = page.getByLabel("Preset");
  await preset.selectOption("guard");
  await page.getByLabel("Search parameters").fill("combat_allowed");
  await expect(slider(page, "engage.combat_allowed")).not.toBeChecked();
  await slider(page, "engage.combat_allowed").check();
  await expect(preset).toHaveValue("");
  await button(page, "Reset all").click();
  await expect(preset).toHaveValue("stalker");

  await page.getByLabel("Search parameters").fill("sight.range");
  const box = page.locator('[data-key="sight.range"] [type=number]');
  await box.fill("9999");
  await box.press("Enter");
  await expect(box).toHaveValue((await slider(page, "sight.range").getAttribute("max")) ?? "");
  await button(page, /^Reset Range to/).click();
  await expect(preset).toHaveValue("stalker");
});

test("timers that leave no window to relocate get a warning", async ({ page }) => {
  await open(page);
  await seek(page, 0);
  await expect(page.locator(".warnings")).toBeEmpty();
  await slider(page, "relocation.unseen_time").press("End");
  await expect(page.locator(".warnings")).toContainText("no window in which to relocate");
});

test("a shipped level's tuning waits through another level, a new one, and a reload in the gallery", async ({
  page,
}) => {
  const find = async (scope: string, key: string) => {
    await page.locator(`[data-scope="${scope}"]`).click();
    await page.getByLabel("Search parameters").fill(key);
    return slider(page, key);
  };
  const expectBack = async () => {
    await page.getByLabel("Level", { exact: true }).selectOption("hospital");
    await expect(await find("all", "engage.patience")).toHaveValue("400");
    await expect(await find("one", "engage.aggression")).toHaveValue("0.05");
  };
  await open(page);
  await seek(page, 0);
  await (await find("all", "engage.patience")).fill("400");
  await (await find("one", "engage.aggression")).fill("0.05");
  await page.getByLabel("Level", { exact: true }).selectOption("guard-post");
  await expectBack();

  await button(page, "File").click();
  await button(page, "New level").click();
  await expect(page.locator(".board")).toBeVisible();
  await page.keyboard.press("b");
  await expectBack();

  await button(page, "Gallery").click();
  await button(page, /^Watched from a doorway/).click();
  await expect(page.locator(".guide")).toContainText("doorway");
  await page.reload();
  await expectBack();
});

test("a machine that is not stalking says why, and names the switch only if it is off", async ({ page }) => {
  await open(page);
  await seek(page, 0);
  const gate = page.locator('.relocation [data-gate="stalking"]');
  await expect(gate).toContainText("She is not stalking. She knows nothing of the player");
  await page.getByLabel("Search parameters").fill("stalk.allowed");
  await slider(page, "stalk.allowed").uncheck();
  const first = await page.evaluate(() => custodian.inspect()?.relocation.gates[0]);
  expect(first).toMatchObject({ text: "She is not stalking. “Stalks” is switched off", param: "stalk.allowed" });
});

test("the Pacifier's own sliders never call it she", async ({ page }) => {
  await open(page);
  await seek(page, 0);
  await page.keyboard.press("3");
  await page.locator('[data-scope="one"]').click();
  await expect(page.locator('[data-key="sight.range"]')).toContainText("How far it can");
  await expect(page.locator('[data-key="move.door_time"]')).toContainText("holds it up");
  await expect(page.locator('[data-key="noise.machine_chase"]')).toContainText(/Its chasing.*hear it in a chase/);
  expect(await page.locator(".tuning").textContent()).not.toMatch(/\b(she|hers?|herself)\b/i);
});
