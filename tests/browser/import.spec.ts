import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { button, moment, open, TWO_ROOMS, test } from "./support";

const ROWS = ["11111111111", "10000100001", "10000000001", "10000100001", "11111111111"];
const MAP = `<map width="11" height="5" tilewidth="10" tileheight="10">
  <tileset firstgid="1" source="art/stone.tsx"/>
  <layer name="&lt;i>Layer" width="11" height="5"><data encoding="csv">${[...ROWS.join("")]}</data></layer>
  <objectgroup name="Cast"><object name="Player" x="25" y="25"/></objectgroup>
</map>`;
const TILESET = '<tileset><tile id="0" class="wall"/></tileset>';
const HOUSE = join(import.meta.dirname, "../../crate/import/tests/blender/house.glb");

const file = (name: string, text: string) => ({ name, mimeType: "text/xml", buffer: Buffer.from(text) });

async function offer(page: Page, text: string) {
  await page.locator("input[data-open]").setInputFiles(file("cellar.tmx", text));
  return page.getByRole("dialog", { name: "Import a map" });
}

test("a map that is cut off is refused, and one with no named walls asks, takes a companion and opens", async ({
  page,
}) => {
  await open(page);
  const dialog = await offer(page, MAP.slice(0, -8));
  await expect(dialog.getByRole("alert")).toContainText("cut off");
  await page.keyboard.press("Escape");
  await expect(dialog).toHaveCount(0);

  await offer(page, MAP);
  await expect(dialog).toContainText("Which of these are the walls?");
  await expect(button(page, "Import")).toBeDisabled();
  await dialog.getByRole("checkbox", { name: /^<i>Layer/ }).check();
  await expect(dialog.getByRole("region", { name: "Found" })).toContainText("2 rooms");
  const preview = dialog.getByRole("img", { name: "The level as it would be imported" });
  await expect(preview.locator('[data-list="rooms"]')).toHaveCount(2);
  await expect(dialog.getByRole("list", { name: "Key" })).toContainText("Player");

  await expect(dialog.getByRole("region", { name: "Missing files" })).toContainText("art/stone.tsx");
  await dialog.locator("input[type=file]").setInputFiles(file("stone.tsx", TILESET));
  await expect(dialog.getByRole("region", { name: "Missing files" })).toHaveCount(0);

  await dialog.getByLabel("Metres to a tile").fill("2");
  await page.keyboard.press("Enter");
  await expect(dialog.getByLabel("Size")).toHaveText("22 × 10 m");
  await button(page, "Import").click();
  await expect.poll(async () => (await moment(page)).player_at).toEqual([5, 5]);
});

test("the importers are fetched only for a map, and again after they fail to arrive", async ({ page }) => {
  let requests = 0;
  await page.route("**/import.wasm", (route) => (++requests === 1 ? route.fulfill({ status: 503 }) : route.continue()));
  await open(page);
  await page.locator("input[data-open]").setInputFiles(file("rooms.json", JSON.stringify(TWO_ROOMS)));
  await expect(page.locator("[data-marker]")).toHaveCount(2);
  expect(requests).toBe(0);

  const dialog = await offer(page, MAP);
  await expect(page.getByRole("alert")).toContainText("import.wasm did not arrive");
  await offer(page, MAP);
  await expect(dialog).toContainText("Which of these are the walls?");
  await page.keyboard.press("Escape");
  await offer(page, MAP);
  await expect(dialog).toContainText("Which of these are the walls?");
  expect(requests).toBe(2);
});

test("importers that are slow to arrive are announced", async ({ page }) => {
  const notice = page.getByText("Fetching the importers");
  await page.route("**/import.wasm", (route) => notice.waitFor().then(() => route.continue()));
  await open(page);
  await expect(await offer(page, MAP)).toContainText("Which of these are the walls?");
  await expect(notice).toHaveCount(0);
});

test("a grey box is previewed a storey at a time, and opens with its storeys", async ({ page }) => {
  await open(page);
  await page.locator("input[data-open]").setInputFiles(HOUSE);
  const dialog = page.getByRole("dialog", { name: "Import a map" });
  await expect(dialog.getByRole("region", { name: "Found" })).toContainText("2 storeys");
  await expect(dialog.getByLabel("Metres to a unit")).toHaveValue("1");
  const key = dialog.getByRole("list", { name: "Key" });
  await expect(key).toContainText("Stairs");
  await expect(key).toContainText("Player");
  await expect(key).not.toContainText("Locked door");

  await dialog.getByRole("button", { name: "upper" }).click();
  await expect(key).toContainText("Locked door");
  await expect(key).not.toContainText("Player");
  await button(page, "Import").click();
  await expect(page.getByRole("group", { name: "Storey shown" })).toContainText("upper");
});
