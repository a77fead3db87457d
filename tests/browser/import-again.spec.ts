import { expect, type Page } from "@playwright/test";
import { downloaded, fromMenu } from "./steps";
import { button, open, test } from "./support";

/** Three rows of floor, each like this one, with a wall all round. */
function map(row: string) {
  const wall = "1".repeat(row.length);
  const size = `width="${row.length}" height="5"`;
  const data = `<data encoding="csv">${[...[wall, row, row, row, wall].join("")]}</data>`;
  const text = `<map ${size} tilewidth="10" tileheight="10"><layer name="Walls" ${size}>${data}</layer></map>`;
  return { name: "cellar.tmx", mimeType: "text/xml", buffer: Buffer.from(text) };
}

const LEVEL = {
  format: "custodian-level",
  version: 1,
  name: "<b>Cellar",
  rooms: [
    {
      id: "vault",
      polygon: [
        [1, 1],
        [13, 1],
        [13, 4],
        [1, 4],
      ],
      light: 0.4,
    },
  ],
  markers: [
    { id: "near", at: [2, 2] },
    { id: "far", at: [11, 2] },
  ],
  player: { at: [3, 3] },
};

async function level(page: Page) {
  return JSON.parse(await downloaded(page, () => fromMenu(page, "Download level")));
}

/** The saves that hold the level. */
async function saved(page: Page) {
  const texts: string[] = await page.evaluate(() => Object.values(localStorage));
  return texts.filter((text) => text.includes("vault"));
}

test("a changed map goes into the open level, says what no longer fits, and is one step to undo", async ({ page }) => {
  await open(page);
  const input = page.locator("input[data-open]");
  await input.setInputFiles({
    name: "cellar.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(LEVEL)),
  });
  await expect.poll(() => saved(page)).toHaveLength(1);

  await input.setInputFiles(map("10000001"));
  const dialog = page.getByRole("dialog", { name: "Import a map" });
  await expect(dialog.getByRole("radio", { name: "As a new level" })).toBeChecked();
  await dialog.getByRole("radio", { name: /^Into “<b>Cellar”/ }).check();
  await expect(dialog.getByRole("region", { name: "Does not fit" })).toContainText("far is where no body can stand");
  await expect(dialog.getByRole("region", { name: "Changed" })).toContainText("1 room moved or reshaped: vault");
  await expect(dialog.locator('.import-plan [data-list="markers"]')).toHaveCount(2);
  await button(page, "Import").click();

  expect(await level(page)).toMatchObject({
    rooms: [{ id: "vault", light: 0.4, polygon: expect.arrayContaining([[7, 4]]) }],
    markers: LEVEL.markers,
  });
  expect(await saved(page)).toHaveLength(1);
  await page.keyboard.press("Control+z");
  expect(await level(page)).toMatchObject(LEVEL);
});
