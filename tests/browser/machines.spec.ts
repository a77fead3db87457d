import { expect, type Page } from "@playwright/test";
import {
  button,
  linkTo,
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

const RANGE = "sight.range";
const PAIR = {
  ...TWO_ROOMS,
  machines: [
    { id: "ada", name: "Ada", kind: "custodian", at: [26, 2], disposition: "watchful" },
    { id: "bea", name: "Bea", kind: "custodian", at: [26, 6], disposition: "friendly" },
  ],
};

function machineTab(page: Page, name: string) {
  return page.getByRole("group", { name: "Machines", exact: true }).getByRole("button", { name });
}

async function setRange(page: Page, scope: "all" | "one", metres: string): Promise<void> {
  await page.locator(`[data-scope="${scope}"]`).click();
  await page.getByLabel("Search parameters").fill(RANGE);
  await slider(page, RANGE).fill(metres);
}

test("a machine is selected by key or on the plan, and only a stalker has markers", async ({ page }) => {
  await open(page, linkTo(PAIR));
  await seek(page, 0);
  await expect(page.locator("[data-marker]")).toHaveCount(2);
  await page.keyboard.press("2");
  await expect(machineTab(page, "Bea")).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator('[data-marker], [data-overlay="markers"]')).toHaveCount(0);
  await page.keyboard.press("7");
  await expect(machineTab(page, "Bea")).toHaveAttribute("aria-pressed", "true");
  await page.mouse.click(...(await onPage(page, [26, 2])));
  await expect(machineTab(page, "Ada")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("m");
  await expect(machineTab(page, "Bea")).toHaveAttribute("aria-pressed", "true");
});

test("one machine's disposition and slider reach a second page and the command line", async ({ page, context }) => {
  await open(page, linkTo(PAIR, { bot: "explorer" }));
  const untouched = await seek(page, 900);
  const usual = await slider(page, RANGE).inputValue();
  await machineTab(page, "Bea").click();
  await page.getByLabel("Disposition", { exact: true }).selectOption("hostile");
  await expect(machineTab(page, "Bea")).toContainText("hostile");
  await setRange(page, "one", "7");
  await button(page, "Restart").click();
  const { hash } = await seek(page, 900);
  expect(hash).not.toBe(untouched.hash);
  const link = await share(page);
  expect(nativeHash(link, "--seconds", "30")).toBe(hash);

  const second = await context.newPage();
  await open(second, link);
  expect((await seek(second, 900)).hash).toBe(hash);
  await second.locator('[data-scope="one"]').click();
  await machineTab(second, "Ada").click();
  await expect(second.getByLabel("Disposition", { exact: true })).toHaveValue("watchful");
  await expect(slider(second, RANGE)).toHaveValue(usual);
  await machineTab(second, "Bea").click();
  await expect(second.getByLabel("Disposition", { exact: true })).toHaveValue("hostile");
  await expect(slider(second, RANGE)).toHaveValue("7");
});

test("her own slider lies over the one for all, and undo and the resets take each back", async ({ page }) => {
  await open(page, linkTo(PAIR));
  await seek(page, 0);
  const disposition = page.getByLabel("Disposition", { exact: true });
  await setRange(page, "all", "9");
  await setRange(page, "one", "5");
  await button(page, "Reset Range to 9 m").click();
  await expect(slider(page, RANGE)).toHaveValue("9");
  await button(page, "Undo").click();
  await expect(slider(page, RANGE)).toHaveValue("5");
  await page.getByLabel("Search parameters").fill("player.walk_speed");
  await expect(slider(page, "player.walk_speed")).toBeHidden();

  await disposition.selectOption("procedural");
  await expect(slider(page, "stalk.allowed")).not.toBeChecked();
  await button(page, "Undo").click();
  await expect(slider(page, "stalk.allowed")).toBeChecked();
  await button(page, "Redo").click();
  await button(page, "Reset all").click();
  await expect(disposition).toHaveValue("watchful");
  await expect(page.locator(".changed")).toHaveCount(0);
});

test("a meter and a tactic's refusal reveal their sliders", async ({ page }) => {
  // She weighs no tactics until something happens.
  await open(page, linkTo(PAIR, { script: [{ t: 0, do: "noise", at: [23, 4], range: 20 }] }));
  await seek(page, 30);
  await page.locator(".meters").getByRole("button", { name: "Pressure" }).click();
  await expect(slider(page, "pressure.limit")).toBeFocused();
  const converse = page.locator('[data-tactic="Converse"]');
  await converse.click();
  await converse.locator('[data-gate="allowed"] button').click();
  await expect(slider(page, "converse.allowed")).toBeFocused();
});

test("a refused report is drawn on its way, unless the hearer is friendly", PAINTED, async ({ page }) => {
  const onTheWay = async (reports: boolean, disposition: string) => {
    const machines = [
      { id: "ada", kind: "custodian", at: [20.8, 7], facing: 0, tuning: { "engage.combat_allowed": false } },
      { id: "bea", kind: "custodian", at: [1, 7], facing: 180, disposition, group: "others" },
    ];
    const level = { ...TWO_ROOMS, markers: [], machines, player: { at: [24, 7] } };
    await open(page, linkTo(level, { tuning: { "group.reports": reports } }));
    await expect(slider(page, "group.reports")).toBeChecked({ checked: reports });
    await expect(machineTab(page, "bea")).toContainText(disposition.replace("procedural", "by the book"));
    await seek(page, 100);
    return picture(page, [7, 7]);
  };
  const silence = await onTheWay(false, "procedural");
  expect((await onTheWay(true, "procedural")).equals(silence)).toBe(false);
  expect((await onTheWay(true, "friendly")).equals(silence)).toBe(true);
});
