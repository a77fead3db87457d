// What leaves the page: links, and downloads of the level or the scenario.

import type { Picture } from "#types";
import { chatLength } from "#wasm";
import { isSingleFile, shareBase } from "../site";
import type { OpenDocument } from "./document";
import { download, fileName } from "./download";
import type { Looks } from "./looks";
import type { Navigation } from "./navigation";
import { type Notice, tell } from "./notices";
import { imageOf } from "./pictures";
import type { Run } from "./run";

const OPENS_ANYWHERE =
  "A colleague with this file, or any other copy of Custodian, can paste it into “Open link”, in the File menu.";
const PICTURE_STAYS = "The traced picture stays in this browser.";

/** Tells the news once it is copied, or else shows the link. */
export async function copyLink(link: string, news: Notice): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    tell(news);
  } catch {
    tell({ ...news, tone: "warning", title: "The browser would not copy the link, so here it is", link });
  }
}

export class Sharing {
  constructor(
    private readonly run: Run,
    private readonly doc: OpenDocument,
    private readonly looks: Looks,
    private readonly navigation: Navigation,
  ) {}

  /** Puts a link to this moment in the address bar, and returns its fragment. */
  markMoment(whole = true): string {
    const fragment = this.run.sandbox.link("", this.looks.selection(), whole);
    this.navigation.setFragment(fragment);
    return fragment;
  }

  /** All that a link to this moment holds, as the text of a file. */
  scenarioFile(whole = true): string {
    return this.run.sandbox.scenarioFile(this.looks.selection(), whole);
  }

  /** The address bar keeps this page's address, wherever the copied link points. */
  async share(whole = true): Promise<void> {
    const link = shareBase() + this.markMoment(whole);
    await copyLink(link, this.describe(link, whole));
  }

  downloadLevel(): void {
    download(fileName(this.doc.title.peek()), `${this.run.sandbox.levelText()}\n`);
    this.offerPictures();
  }

  downloadScenario(whole = true): void {
    download(fileName(`${this.doc.title.peek()} scenario`), this.scenarioFile(whole));
    this.offerPictures();
  }

  private describe(link: string, whole: boolean): Notice {
    const { tick, longest } = this.run.progress.peek();
    const { mode, pictures } = this.doc.status.peek();
    const hasLaterPlay = whole && mode !== "edit" && tick < longest;
    const isLong = link.length > chatLength();
    const count = (number: number) => number.toLocaleString("en");
    const sentences = [
      mode === "edit" ? "It opens this level, with its tuning." : "It opens this very moment, with all that you did.",
      hasLaterPlay && `What was played later, up to ${this.run.clock(longest)}, goes too.`,
      !whole && `It ends at ${this.run.clock(tick)}.`,
      isLong && `It has ${count(link.length)} characters, and a chat message holds ${count(chatLength())}.`,
      isLong && "A file holds the same, and opens by being dropped on the page.",
      pictures.length > 0 && PICTURE_STAYS,
      isSingleFile && OPENS_ANYWHERE,
    ];
    const actions = [];
    if (hasLaterPlay) actions.push({ label: "Leave out the later play", run: () => this.shareUpTo(tick) });
    if (isLong) actions.push({ label: "Download as a file", run: () => this.downloadScenario(whole) });
    return {
      tone: actions.length > 0 ? "note" : "good",
      title: isLong ? "Link copied, but it is long" : "Link copied",
      detail: sentences.filter(Boolean).join(" "),
      actions,
    };
  }

  /** A replay may have gone on while the offer was being read. */
  private shareUpTo(tick: number): void {
    if (this.run.sandbox.tick() !== tick) this.run.goTo(tick);
    void this.share(false);
  }

  private offerPictures(): void {
    for (const picture of this.doc.status.peek().pictures) void this.offerPicture(picture);
  }

  private async offerPicture(picture: Picture): Promise<void> {
    const title = [this.doc.status.peek().title, picture.storey].filter(Boolean).join(" ");
    const image = await imageOf(picture.image);
    if (!image) return;
    const ending = image.type.replace(/^image\/|\+xml$/g, "");
    const metres = Number(picture.width.toFixed(2));
    tell({
      tone: "note",
      title: `The traced picture${picture.storey ? ` of “${picture.storey}”` : ""} is not in that file`,
      detail: `${PICTURE_STAYS} To trace it elsewhere, drop it on the page with the level. It is ${metres} m wide.`,
      actions: [{ label: "Download the picture", run: () => download(fileName(title, ending), image) }],
    });
  }
}
