// Looking at a link, a scenario from the gallery, one of the Lab's runs or an earlier run.

import { signal } from "@preact/signals";
import type { VisitKind } from "#types";
import type { Sandbox } from "#wasm";
import type { OpenDocument } from "./document";
import type { Look, Looks } from "./looks";
import { attempt, dismiss, tell, tellWarnings } from "./notices";
import type { Run } from "./run";

/** Each holds a whole scenario, so only the latest visits can be gone back to. */
const REOPENED = 50;

export class Visits {
  readonly askingForLink = signal(false);
  readonly branchesShown = signal(false);
  /** By serial, the fragment of the address that each link came from. */
  readonly fragments = new Map<number, string>();
  /** By serial, a way to open each visit again, for the browser's Back and Forward. */
  readonly reopeners = new Map<number, () => void>();
  /** By serial, how each document that lies under a visit was being looked at. */
  private readonly beneath = new Map<number, Look>();
  /** From before the gallery, which sets the page to suit each scenario. */
  private beforeGallery: Look | undefined;

  constructor(
    private readonly run: Run,
    private readonly doc: OpenDocument,
    private readonly looks: Looks,
  ) {
    doc.serial.subscribe((serial) => this.arrive(serial));
  }

  /** Throws if it is no link, or cannot be opened. */
  openLink(text: string): void {
    const warnings = this.begin(
      (sandbox) => sandbox.visitLink(text),
      () => this.tryLink(text),
    );
    const fragment = text.startsWith("#") ? text : this.run.sandbox.linkToStart("");
    this.fragments.set(this.doc.serial.peek(), fragment);
    tellWarnings(warnings);
  }

  /** If it cannot be opened, says why. */
  tryLink(text: string): void {
    attempt("That link could not be opened", () => this.openLink(text));
  }

  /** `again` is how to come back to it. */
  openScenario(kind: VisitKind, scenario: string, again: () => void): void {
    if (kind === "gallery") this.beforeGallery ??= this.looks.remember();
    this.begin((sandbox) => sandbox.visit(kind, scenario), again);
  }

  returnToBranch(number: number): void {
    this.branchesShown.value = false;
    attempt("That branch could not be opened", () => {
      this.begin(
        (sandbox) => sandbox.returnTo(number),
        () => this.returnToBranch(number),
      );
      this.run.pause();
    });
  }

  leave(): void {
    dismiss();
    this.run.change((sandbox) => sandbox.leaveVisit());
  }

  useValues(): void {
    const from = this.doc.title.peek();
    const changed = this.run.change((sandbox) => sandbox.useValuesOfVisit());
    const title = `${this.doc.title.peek()} ${changed ? "now has" : "already had"} these values`;
    const sentences = [
      from !== this.doc.title.peek() && "They are those for all machines. A machine's own values stay in her level.",
      changed && "Undo takes them back.",
    ];
    tell({ tone: "good", title, detail: sentences.filter(Boolean).join(" ") });
  }

  private begin<T>(open: (sandbox: Sandbox) => T, again: () => void): T {
    const before = this.doc.serial.peek();
    const look = this.looks.remember();
    dismiss();
    const result = this.run.change(open);
    const serial = this.doc.serial.peek();
    if (serial === before) return result;
    this.beneath.set(before, look);
    if (this.doc.visit.peek() && !this.reopeners.has(serial)) this.reopeners.set(serial, again);
    for (const old of [...this.reopeners.keys()].slice(0, -REOPENED)) this.reopeners.delete(old);
    return result;
  }

  private arrive(serial: number): void {
    const look = this.beneath.get(serial);
    this.beneath.delete(serial);
    const inGallery = this.doc.status.peek().visits.some(({ kind }) => kind === "gallery");
    if (!inGallery) {
      this.beforeGallery?.restoreSettings();
      this.beforeGallery = undefined;
    }
    if (look) look.restore();
    else this.looks.begin();
  }
}
