// Random edits, undo, looking, reloads and a second tab, against a model. `tests/suite/document/model.rs` has many more.

import { expect, type Page } from "@playwright/test";
import { downloaded, fromMenu, goTo, levelList, onShow, ownLevel, RANGE, reload, reword, slide, type } from "./steps";
import { button, linkTo, open, seek, slider, TWO_ROOMS, test } from "./support";

const STEPS = 22;

interface Doc {
  name: string;
  range: number;
  seed: number;
  line: string | undefined;
}

class Model {
  doc: Doc = { name: "Mine", range: 15, seed: 1, line: undefined };
  past: Doc[] = [];
  future: Doc[] = [];

  edit(change: Partial<Doc>) {
    this.past.push(this.doc);
    this.future = [];
    this.doc = { ...this.doc, ...change };
  }

  travel(from: Doc[], to: Doc[]) {
    const next = from.pop();
    if (!next) return;
    to.push(this.doc);
    this.doc = next;
  }
}

/** `fresh` is a value that no step has had. */
const DEEDS: Record<string, (page: Page, model: Model, fresh: number) => Promise<unknown>> = {
  async slider(page, model, range) {
    await slide(page, RANGE, range);
    model.edit({ range });
  },
  async seed(page, model, seed) {
    await type(page, "Seed", String(seed));
    model.edit({ seed });
  },
  async rename(page, model, fresh) {
    await goTo(page, "Edit");
    await type(page, "Name", `Ward ${fresh}`);
    await goTo(page, "Play");
    model.edit({ name: `Ward ${fresh}` });
  },
  async undo(page, model) {
    await page.locator("canvas").press("z");
    model.travel(model.past, model.future);
  },
  async redo(page, model) {
    await page.locator("canvas").press("y");
    model.travel(model.future, model.past);
  },
  async rewind(page, _, fresh) {
    await seek(page, 60 + fresh);
    await seek(page, 3);
  },
  async whatIf(page, _, fresh) {
    await button(page, /^What-if/).click();
    await button(page, "Pin as A").click();
    await slide(page, RANGE, fresh);
    await button(page, "Back to A").click();
  },
  async probe(page, _, fresh) {
    await button(page, "Probe").click();
    await slide(page, RANGE, fresh);
    await page.keyboard.press("Escape");
  },
  async gallery(page, model, fresh) {
    await button(page, "Gallery").click();
    await button(page, /^Watched from a doorway/).click();
    await slide(page, RANGE, fresh);
    await reword(page, `Line ${fresh}.`);
    await button(page, "Leave the gallery").click();
    model.edit({ line: `Line ${fresh}.` });
  },
  async link(page, _, fresh) {
    await page.goto(linkTo(TWO_ROOMS, { tuning: { [RANGE]: fresh }, seed: fresh }));
    await expect(slider(page, RANGE)).toHaveValue(String(fresh));
    await page.goBack();
    await expect(onShow(page)).toBeHidden();
  },
  async reload(page, model) {
    await reload(page);
    model.past = [];
    model.future = [];
  },
  async otherTab(page, model, seed) {
    const other = await page.context().newPage();
    await open(other);
    await levelList(other).selectOption({ label: model.doc.name });
    await type(other, "Seed", String(seed));
    await expect(page.getByLabel("Seed", { exact: true })).toHaveValue(String(seed));
    await other.close();
    model.edit({ seed });
  },
};

function docOf(text: string): Doc {
  const { level, tuning, recording, seed, dialogue } = JSON.parse(text);
  const latest = recording?.changes?.findLast((it: { tuning?: object }) => it.tuning)?.tuning ?? tuning;
  return { name: level.name, range: latest?.[RANGE] ?? 15, seed, line: dialogue?.lines[0].text };
}

for (const seed of [1, 2, 3]) {
  test(`the document equals the model's through sequence ${seed}`, async ({ page }) => {
    test.slow();
    // Every deed comes at least once, in an order that the seed decides.
    const all = Object.keys(DEEDS);
    const deck = [...all, ...all.slice(0, 5), ...all.slice(0, 5)].slice(0, STEPS);
    let dice = seed;
    const model = new Model();
    await ownLevel(page);
    for (let fresh = 16; deck.length > 0; fresh++) {
      dice = (dice * 48271) % 2147483647;
      const [deed] = deck.splice(dice % deck.length, 1);
      await test.step(deed, async () => {
        await DEEDS[deed](page, model, fresh);
        await page.keyboard.press("Escape");
        const saved = await page.evaluate(() =>
          Object.entries(localStorage).filter(([key]) => key.includes(".level.")),
        );
        expect(saved.map(([, save]) => docOf(JSON.parse(save).scenario))).toEqual([model.doc]);
      });
    }
    expect(docOf(await downloaded(page, () => fromMenu(page, "Download scenario")))).toEqual(model.doc);
  });
}
