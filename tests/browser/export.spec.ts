import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, cli, linkTo, open, slider, TWO_ROOMS, test } from "./support";

const FILES = {
  json: "custodian-tuning.json",
  dispositions: "DT_CustodianDispositions.csv",
  machines: "DT_CustodianMachines.csv",
  markers: "DT_CustodianMarkers.csv",
  structs: "CustodianRows.h",
};

test("the File menu exports what the sliders show, exactly as the command line does", async ({ page }) => {
  const link = linkTo({ ...TWO_ROOMS, name: "<b>Two</b> rooms" });
  await open(page, link);
  await page.getByLabel("Search parameters").fill("sight.range");
  await slider(page, "sight.range").fill("9.5");
  await button(page, "File").click();
  await button(page, "Export tuning…").click();
  const dialog = page.getByRole("dialog", { name: "Export tuning" });
  await expect(dialog).toContainText("<b>Two</b> rooms");
  for (const [part, name] of Object.entries(FILES)) {
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, `Download ${name}`).click()]);
    expect(file.suggestedFilename()).toBe(name);
    expect(readFileSync(await file.path(), "utf8")).toBe(cli("export", link, "--set", "sight.range=9.5", "--as", part));
  }
  const [box] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download custodian-level.glb").click(),
  ]);
  const native = execFileSync(process.env.CUSTODIAN_CLI ?? "custodian", ["export", link, "--as", "glb"]);
  expect(readFileSync(await box.path()).equals(native)).toBe(true);
  await page.keyboard.press("Escape");
  await expect(dialog).toHaveCount(0);
});

test("a table with no rows is offered with a warning", async ({ page }) => {
  await open(page, linkTo({ ...TWO_ROOMS, markers: [] }));
  await button(page, "File").click();
  await button(page, "Export tuning…").click();
  await expect(page.getByRole("note")).toHaveText([/no markers, and Unreal refuses/]);
});
