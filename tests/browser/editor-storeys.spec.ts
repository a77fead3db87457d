import { expect, type Page } from "@playwright/test";
import { downloaded, drag, drawn, drop, fromMenu, onBoard, PLAN, type Point, reload, type } from "./steps";
import { button, cli, linkTo, nativeHash, open, seek, share, TWO_ROOMS, test } from "./support";

async function click(page: Page, at: Point): Promise<void> {
  await page.mouse.click(...(await onBoard(page, at)));
}

async function newLevel(page: Page): Promise<void> {
  await open(page, linkTo(TWO_ROOMS));
  await fromMenu(page, "New level");
}

const levelText = (page: Page) => downloaded(page, () => page.keyboard.press("Control+s"));
const picker = (page: Page) => page.getByRole("group", { name: "Storey shown" });
const shown = (page: Page) => picker(page).getByRole("button", { pressed: true });

test("two storeys and their stairs are drawn with the mouse, and a bot climbs them", async ({ page }) => {
  await newLevel(page);
  await expect(picker(page)).toHaveCount(0);
  await button(page, "New storey above").click();
  await type(page, "Storey name", "Attic");
  await expect(shown(page)).toHaveText("Attic");
  await expect(drawn(page, "rooms")).toHaveCount(0);
  await expect(page.locator(".board .ghost")).toHaveAttribute("d", "M0,0L8,0L8,6L0,6z");

  // The two rooms have half a metre of wall between them.
  await button(page, "Room").click();
  await drag(page, [12, 0], [18, 6]);
  await drag(page, [0, 6.5], [18, 10]);
  await button(page, "Door").click();
  await click(page, [15, 6.25]);
  await expect(drawn(page, "openings").locator(".threshold")).toHaveCount(1);
  await button(page, "Item").click();
  await click(page, [3, 8]);

  await picker(page).getByRole("button", { name: "Ground floor" }).click();
  await button(page, "Exit").click();
  await click(page, [1, 5]);
  await button(page, "Stairs").click();
  await drag(page, [7.5, 2], [19, 2]);
  await expect(drawn(page, "connectors")).toContainText("up to Attic");
  await page
    .getByLabel("Warnings")
    .getByRole("button", { name: /^stairs-1 ends at/ })
    .click();
  await expect(shown(page)).toHaveText("Attic");
  await expect(drawn(page, "connectors")).toContainText("down to Ground floor");
  await drag(page, [19, 2], [12.5, 2]);
  await expect(page.getByLabel("Warnings")).toContainText("Nothing is wrong");

  await button(page, "Bot's route").click();
  await click(page, [3, 8]);
  await page.keyboard.press("PageDown");
  await click(page, [4, 4]);
  await page.keyboard.press("Enter");
  const text = await levelText(page);
  const level = JSON.parse(text);
  expect(level.connectors).toEqual([
    { id: "stairs-1", kind: "stairs", from: [7.5, 2], from_storey: "ground", to: [12.5, 2], to_storey: "floor-1" },
  ]);
  expect(level.routes[0].storeys).toEqual(["floor-1", "ground"]);

  await reload(page);
  expect(await levelText(page)).toBe(text);
  await page.getByRole("tab", { name: "Play", exact: true }).click();
  const { hash } = await seek(page, 900);
  const link = await share(page);
  expect(nativeHash(link)).toBe(hash);
  const lines = cli("run", link, "--json").trim().split("\n");
  const entered = lines.map((line) => JSON.parse(line)).filter(({ event }) => event === "entered");
  expect(entered.map(({ room }) => room)).toContain("room-3");
});

test("the storey list copies, reorders and removes, each in one step, and a picture keeps to its storey", async ({
  page,
}) => {
  await newLevel(page);
  await drop(page, PLAN);
  await expect(page.locator(".board image")).toHaveCount(1);
  await button(page, "Copy the storey").click();
  await expect(page.locator(".board image")).toHaveCount(0);
  await expect(drawn(page, "rooms")).toHaveCount(1);
  await expect(drawn(page, "player")).toHaveCount(0);

  await button(page, "Move the storey down").click();
  await expect(picker(page).getByRole("button")).toHaveText(["Floor 1", "Ground floor"]);
  await page.keyboard.press("PageUp");
  await expect(drawn(page, "player")).toHaveCount(1);
  await expect(page.locator(".board image")).toHaveCount(1);

  await button(page, "Remove the storey, with 1 room").click();
  await expect(page.locator(".status-bar")).toContainText("Ground floor went, with 1 room. The player now starts in");
  await expect(picker(page)).toHaveCount(0);
  await page.keyboard.press("Control+z");
  await expect(shown(page)).toHaveText("Ground floor");
  await expect(page.locator(".board image")).toHaveCount(1);
  await page.keyboard.press("Control+z");
  await expect(picker(page).getByRole("button")).toHaveText(["Ground floor", "Floor 1"]);
});

test("Edit opens on the storey on show, and draws ties and beats that lead to another", async ({ page }) => {
  await open(page, linkTo("asylum"));
  await picker(page).getByRole("button", { name: "First floor" }).click();
  await page.getByRole("tab", { name: "Edit", exact: true }).click();
  await expect(drawn(page, "rooms").first()).toBeVisible();
  await expect(shown(page)).toHaveText("First floor");

  // The night nurse's key is up here, and opens the dispensary below.
  await click(page, [22, 2.2]);
  const ties = page.locator('.board .tie[data-selected="true"]');
  await expect(ties).toHaveText([/dispensary-door, on Ground floor/, /dispensary-back-door, on Ground floor/]);

  await page.getByRole("button", { name: /^The lights fail upstairs/ }).click();
  await expect(page.locator('.beat-marks [data-trigger="true"]')).toHaveText(/Ground floor.*When/);
});
