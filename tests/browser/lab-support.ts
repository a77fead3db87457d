// A small level for the Lab's tests, and the steps that they share.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { button, linkTo, open, seek, tab } from "./support";

/** The runner makes for the exit, past a deaf guard who faces it. */
export const HALL = {
  format: "custodian-level",
  version: 1,
  rooms: [
    {
      id: "hall",
      polygon: [
        [0, 0],
        [30, 0],
        [30, 6],
        [0, 6],
      ],
    },
  ],
  exits: [{ id: "out", at: [1, 3] }],
  machines: [{ id: "c1", kind: "custodian", at: [3, 2], tuning: { "engage.combat_allowed": false } }],
  player: { at: [28, 3], facing: 180 },
};
export const TUNING = { "hearing.sensitivity": 0, "bot.linger_min": 0, "bot.linger_max": 1, "sight.range": 12 };
export const LINK = linkTo(HALL, { tuning: TUNING, bot: "runner" });
export const RUNS = ["--seconds", "12", "--seeds", "4"];

export async function enter(page: Page, label: string, value: number): Promise<void> {
  await page.getByLabel(label, { exact: true }).fill(String(value));
  await page.keyboard.press("Enter");
}

export async function openLab(page: Page): Promise<void> {
  await open(page, LINK);
  await seek(page, 5);
  await tab(page, "Lab").click();
  await page.getByLabel("Played by").selectOption("runner");
  await enter(page, "Length of a run", 12);
}

export async function run(page: Page): Promise<void> {
  await enter(page, "Runs", 4);
  await button(page, "Run").click();
  await expect(page.getByText(/^Finished: /)).toBeVisible();
}

export async function exported(page: Page, format: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, format).click()]);
  return readFileSync(await file.path(), "utf8");
}
