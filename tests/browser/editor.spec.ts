import { expect, type Page } from "@playwright/test";
import { downloaded, drag, drawn, drop, fromMenu, onBoard, PLAN, type Point, type } from "./steps";
import { button, cli, linkTo, moment, nativeHash, open, seek, share, slider, TWO_ROOMS, test } from "./support";

async function click(page: Page, at: Point): Promise<void> {
  await page.mouse.click(...(await onBoard(page, at)));
}

async function edit(page: Page, link = linkTo(TWO_ROOMS)): Promise<void> {
  await open(page, link);
  await page.keyboard.press("b");
  await expect(page.locator(".board")).toBeVisible();
}

const levelText = (page: Page) => downloaded(page, () => page.keyboard.press("Control+s"));

test("a level drawn with the mouse is played, outlasts a reload, and is the same in a second page", async ({
  page,
  browser,
}) => {
  await open(page, linkTo(TWO_ROOMS));
  await fromMenu(page, "New level");
  await type(page, "Name", "Night shift");
  await button(page, "Room").click();
  await drag(page, [8, 0], [20, 6]);
  await drag(page, [0, 6], [20, 9]);
  await drag(page, [0, 9], [10, 14]);
  for (const corner of [
    [10, 9],
    [20, 9],
    [20, 12],
    [17, 14],
    [10, 14],
    [10, 9],
  ] as Point[])
    await click(page, corner);
  await expect(page.getByLabel("Warnings")).toContainText("sealed");
  await page.keyboard.press("d");
  for (const wall of [
    [4, 6],
    [16, 6],
    [3, 9],
    [17, 9],
    [10, 12],
    [0, 3],
  ] as Point[])
    await click(page, wall);
  await page.keyboard.press("Control+z");
  await button(page, "Suggest markers").click();
  await expect(page.getByLabel("Warnings")).toContainText("Nothing is wrong");
  await page.locator(".board").hover();
  await button(page, "File").hover();
  await expect(page.locator(".status-bar")).toContainText(/Added \d+ markers/);
  const text = await levelText(page);
  const level = JSON.parse(text);
  expect([level.name, level.rooms.length, level.openings.length, level.rooms[4].polygon.length]).toEqual([
    "Night shift",
    5,
    5,
    5,
  ]);

  await page.keyboard.press("b");
  await expect(page.locator("[data-marker]")).toHaveCount(level.markers.length);
  await seek(page, 0);
  await slider(page, "relocation.cooldown").fill("12");
  await page.reload();
  await page.waitForFunction(() => "custodian" in globalThis);
  await expect(slider(page, "relocation.cooldown")).toHaveValue("12");
  const { hash } = await seek(page, 1800);
  const link = await share(page);
  expect(link.length).toBeLessThan(2000);
  expect(cli("run", link)).toMatch(/Watching|Following/);

  const second = await (await browser.newContext()).newPage();
  await open(second, link);
  expect([(await seek(second, 1800)).hash, nativeHash(link)]).toEqual([hash, hash]);
  expect(await levelText(second)).toBe(text);
  await second.context().close();
});

test("work is kept through a second tab, a link, a bad file and a deletion", async ({ page, context }) => {
  await edit(page);
  await type(page, "Name", "Mine");
  const other = await context.newPage();
  await edit(other);
  await other.getByLabel("Level", { exact: true }).selectOption({ label: "Mine" });
  await type(other, "Name", "Theirs");
  await other.close();
  await type(page, "Name", "<i>Still mine</i>");
  await expect(page.getByText("Another tab has changed this level too")).toBeVisible();
  const own = page.locator(".level optgroup option");
  await expect(own).toHaveText(["<i>Still mine</i>", "Theirs"]);

  await drop(page, [
    "bad.json",
    JSON.stringify({ ...TWO_ROOMS, romos: [], markers: [{ id: "m", at: [1, 1], knid: "door" }] }),
  ]);
  await expect(page.getByRole("alert")).toContainText(/romos[\s\S]*knid|knid[\s\S]*romos/);
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("<i>Still mine</i>");
  await fromMenu(page, "Open link…");
  await type(page, "Link", linkTo(TWO_ROOMS).slice(0, -30));
  await expect(page.getByRole("dialog")).toContainText("cut off");
  const link = linkTo({ ...TWO_ROOMS, name: "Sent", markers: [] });
  await type(page, "Link", `https://studio.example/${link.slice(2, 70)}\n${link.slice(70)}.`);
  await expect(drawn(page, "markers")).toHaveCount(0);
  await page.getByLabel("Level", { exact: true }).selectOption({ label: "<i>Still mine</i>" });
  await expect(drawn(page, "markers")).toHaveCount(2);
  await fromMenu(page, "Delete level");
  await expect(own).toHaveText(["Theirs"]);
  await button(page, "Bring it back").click();
  await expect(own).toHaveText(["<i>Still mine</i>", "Theirs"]);
});

test("full storage is reported, and a long link is offered as a file that opens by being dropped", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  const markers = Array.from({ length: 300 }, (_, i) => ({
    id: `m${i * 7919}`,
    at: [1 + ((i * i * 37) % 1801) / 100, 1 + ((i * 53) % 601) / 100],
  }));
  await edit(page, linkTo({ ...TWO_ROOMS, markers }));
  await type(page, "Name", "Crowded");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await expect(page.locator(".saved")).toHaveText("Not saved");
  await button(page, "Share").click();
  await expect(page.getByText("but it is long")).toBeVisible();
  const file = await downloaded(page, () => button(page, "Download as a file").click());
  await fromMenu(page, "New level");
  await expect(drawn(page, "markers")).toHaveCount(0);
  await drop(page, ["crowded.json", file]);
  await expect(drawn(page, "markers")).toHaveCount(300);
});

test("a picture is scaled by a known length and comes back with the level; a warning selects its piece", async ({
  page,
}) => {
  await edit(page, linkTo({ ...TWO_ROOMS, markers: [{ id: "stray", at: [5, 10] }] }));
  await drop(page, PLAN);
  await expect(page.getByLabel("Width of the picture")).toHaveValue("40");
  await drag(page, [10, 4], [30, 4]);
  await type(page, "Length of the line", "5");
  const width = async () => Number(await page.locator(".board image").getAttribute("width"));
  await expect.poll(width).toBeCloseTo(10, 1);
  await page.getByLabel("Warnings").getByText("where no body can stand").click();
  await expect(page.getByLabel("Id", { exact: true })).toHaveValue("stray");
  // A value that is still being typed goes to its own piece, and not to the next one clicked.
  await page.getByLabel("Name", { exact: true }).fill("Lost");
  await click(page, [26, 4]);
  await expect(page.locator(".board")).toBeFocused();
  await expect(page.getByLabel("Id", { exact: true })).toHaveValue("c1");
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("");
  expect(JSON.parse(await levelText(page)).markers[0].name).toBe("Lost");
  await page.reload();
  await expect.poll(width).toBeCloseTo(10, 1);
  await page.keyboard.press("b");
  await expect.poll(async () => (await moment(page)).tick).toBeGreaterThan(5);
});

test("a pan ends when the pointer is cancelled, and Space is let go with the window's focus", async ({ page }) => {
  await edit(page);
  const origin = await onBoard(page, [0, 0]);
  await page.mouse.move(...(await onBoard(page, [6, 2])));
  await page.mouse.down({ button: "middle" });
  await page.locator("svg.board").dispatchEvent("pointercancel");
  await page.mouse.move(...(await onBoard(page, [9, 2])));
  await page.mouse.up({ button: "middle" });
  await page.keyboard.down("Space");
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await drag(page, [12, 4], [12, 6]);
  expect(await onBoard(page, [0, 0])).toEqual(origin);
  expect(JSON.parse(await levelText(page)).markers[0].at).toEqual([12, 6]);
});
