// A line that cannot be kept is never dropped without a word.

import { expect, type Page } from "@playwright/test";
import { button, linkTo, open, TWO_ROOMS, test } from "./support";

const TOO_LONG = "Halt. ".repeat(50);

/** Does something that should bring up a prompt, and answers it. */
async function answer(page: Page, drop: boolean, act: () => Promise<void>): Promise<void> {
  const prompted = page.waitForEvent("dialog").then(async (prompt) => {
    expect(prompt.message()).toContain("240");
    await (drop ? prompt.accept() : prompt.dismiss());
  });
  await Promise.all([prompted, act()]);
}

test("every way of leaving an overlong line asks first", async ({ page }) => {
  await open(page, linkTo(TWO_ROOMS));
  await button(page, "Lines").click();
  const editor = page.getByRole("dialog", { name: "Lines" });
  const text = editor.getByLabel("Text", { exact: true });
  const rows = editor.locator("[data-entry] button");
  const pressEscape = () => page.keyboard.press("Escape");
  await editor.locator("input[type=file]").dispatchEvent("cancel", { bubbles: true });
  await text.fill(TOO_LONG);
  await rows.first().click();
  const ways = [
    pressEscape,
    pressEscape,
    pressEscape,
    () => editor.getByRole("button", { name: "Close", exact: true }).click(),
    () => rows.nth(1).click(),
    () => rows.first().press("ArrowDown"),
    () => button(page, "Add a line").click(),
    () => button(page, "Open…").click(),
  ];
  for (const leave of ways) {
    await answer(page, false, leave);
    await expect(text).toHaveValue(TOO_LONG);
    await expect(editor).toBeVisible();
  }
  await answer(page, true, () => rows.nth(1).click());
  await expect(rows.nth(1)).toHaveAttribute("aria-current", "true");
  await text.fill(TOO_LONG);
  await answer(page, true, pressEscape);
  await expect(editor).toBeHidden();
});
