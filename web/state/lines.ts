import { computed, signal } from "@preact/signals";
import type { Line } from "#types";
import { judgeLine, type Sandbox } from "#wasm";
import type { OpenDocument } from "./document";
import { download } from "./download";
import { refusalOf } from "./notices";
import type { Run } from "./run";

/** The lines editor. A line that is written during a visit goes to the designer's own document too. */
export class Lines {
  readonly open = signal(false);
  /** The line in the form, which may not be fit to keep yet. */
  readonly draft = signal<Line | null>(null);
  readonly problem = signal<string | null>(null);
  /** The changes to the shipped lines, if there are any, as the text of a file. */
  readonly file = computed(() => this.sandbox().linesFile());
  readonly rows = computed(() => this.sandbox().lines());
  /** A visit is on show, with other lines than the designer's own. */
  readonly areOthers = computed(() => this.sandbox().hasOtherLines());
  private wasPlaying = false;

  constructor(
    private readonly run: Run,
    private readonly doc: OpenDocument,
  ) {}

  show(id?: string): void {
    this.wasPlaying = !this.run.paused.peek();
    this.run.pause();
    this.problem.value = null;
    this.pick(id ?? this.rows.peek()[0]?.line.id);
    this.open.value = true;
  }

  close(): void {
    this.keepDraft();
    this.open.value = false;
    if (this.wasPlaying) this.run.togglePause();
  }

  pick(id: string | undefined): void {
    this.draft.value = this.rows.peek().find(({ line }) => line.id === id)?.line ?? null;
  }

  add(like: Pick<Line, "speaker" | "context">): void {
    this.draft.value = { ...like, id: this.run.sandbox.unusedLineId(), text: "" };
  }

  /** A draft with an error waits in the form, and a deleted line stays deleted. */
  keepDraft(): void {
    const draft = this.draft.peek();
    const old = this.rows.peek().find(({ line }) => line.id === draft?.id)?.line;
    if (!draft || JSON.stringify(draft) === JSON.stringify(old) || judgeLine(draft).error) return;
    this.edit((sandbox) => sandbox.putLine(draft));
  }

  delete(id: string): void {
    this.edit((sandbox) => sandbox.deleteLine(id));
  }

  restore(id: string): void {
    this.edit((sandbox) => sandbox.restoreLine(id));
  }

  /** With no text, the shipped lines come back. */
  load(name: string, text?: string): void {
    this.edit((sandbox) => sandbox.openLines(name, text));
  }

  useOwn(): void {
    this.edit((sandbox) => sandbox.useOwnLines());
  }

  save(): void {
    const file = this.file.peek();
    if (file) download("lines.json", `${file}\n`);
  }

  private sandbox(): Sandbox {
    this.doc.revision.value;
    return this.run.sandbox;
  }

  private edit(change: (sandbox: Sandbox) => void): void {
    try {
      this.run.change(change);
    } catch (error) {
      this.problem.value = refusalOf(error);
      return;
    }
    this.problem.value = null;
    this.pick(this.draft.peek()?.id);
  }
}
