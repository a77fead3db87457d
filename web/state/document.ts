// The document on show: the designer's own, or that of a link or a scenario. Its rules are in `crate/document`.

import { computed, type ReadonlySignal } from "@preact/signals";
import type { BotEdit, DocumentPart, DocumentStatus, Driver, LibraryEntry } from "#types";
import { attempt, dismiss, notice, tell } from "./notices";
import type { Run } from "./run";

export class OpenDocument {
  readonly status: ReadonlySignal<DocumentStatus>;
  /** Saved levels and those in the bin, the latest first. */
  readonly entries: ReadonlySignal<LibraryEntry[]>;
  /** Changes when another document comes on show. */
  readonly serial = computed(() => this.status.value.serial);
  /** Changes with each finished edit, and with the document. */
  readonly revision = computed(() => this.status.value.revision);
  readonly title = computed(() => this.status.value.title);
  /** What is being looked at in place of the designer's own, if anything is. */
  readonly visit = computed(() => this.status.value.visits.at(-1));
  /** As the text of a scenario, with its level in place. */
  readonly scenario = computed(() => {
    this.revision.value;
    return this.run.sandbox.scenario();
  });
  /** The shipped bots, and then the document's own. */
  readonly bots = computed(() => {
    this.revision.value;
    return this.run.sandbox.bots();
  });

  constructor(private readonly run: Run) {
    this.status = run.watch((sandbox) => sandbox.status());
    this.entries = run.watch((sandbox) => sandbox.entries());
  }

  undo(): void {
    this.tellIfUnseen(
      "Undone",
      this.run.change((sandbox) => sandbox.undo()),
    );
  }

  redo(): void {
    this.tellIfUnseen(
      "Redone",
      this.run.change((sandbox) => sandbox.redo()),
    );
  }

  endStep(): void {
    this.run.change((sandbox) => sandbox.endStep());
  }

  setSeed(seed: string): void {
    attempt("That is not a seed", () => this.run.change((sandbox) => sandbox.setSeed(seed)));
  }

  setPlayer(driver: Driver): void {
    this.run.change((sandbox) => sandbox.setPlayer(driver));
    this.run.explainFollower(driver);
  }

  /** It throws if the edit is refused. */
  editBot(edit: BotEdit): void {
    this.run.change((sandbox) => sandbox.editBot(edit));
  }

  /** All that is typed until `endStep` is one step to undo. */
  typeNote(note: string): void {
    this.run.change((sandbox) => sandbox.typeNote(note));
  }

  /** One history serves every mode, so a step may change something that is not on the screen. */
  private tellIfUnseen(done: string, part: DocumentPart | null): void {
    const { mode } = this.status.peek();
    const slidersShowIt = mode !== "edit" && this.run.progress.peek().view !== "rewound";
    const seen: Partial<Record<DocumentPart, boolean>> = {
      level: mode === "edit",
      picture: mode === "edit",
      tuning: slidersShowIt,
      seed: mode === "play",
    };
    // It may be about the step that has just been taken back.
    if (part && !notice.peek()?.actions?.length) dismiss();
    if (part && !seen[part]) tell({ tone: "good", title: `${done}: a change to the ${part}`, detail: "" });
  }
}
