import { batch, computed, effect, type Signal, signal, untracked } from "@preact/signals";
import type { Drawn, EditCommand, EditMarks, EditSight, EditTies, EditWarning, ParamInfo } from "#types";
import { Editor } from "#wasm";
import { fromLowest } from "../floor-plan/storey-picker";
import type { OpenDocument } from "../state/document";
import type { Modes, Traced } from "../state/modes";
import { refusalOf } from "../state/notices";
import type { Run } from "../state/run";
import type { Storeys } from "../state/storeys";
import { Camera } from "./camera";
import { Tracing } from "./tracing";

/** Warnings need the mesh baked, so they wait for a lull in the editing. */
const REVIEW_DELAY_MS = 200;

interface News {
  text: string;
  refused: boolean;
}

/** The editor, and all that its panels share. It hands each edit to the document, which owns the level. */
export class Desk {
  readonly camera = new Camera();
  readonly tracing: Tracing;
  readonly pieces = signal(new Map<number, Drawn>());
  readonly marks: Signal<EditMarks>;
  readonly sight = signal<EditSight | null>(null);
  readonly ties = signal<EditTies>({ lines: [], beat: [] });
  readonly warnings = signal<EditWarning[]>([]);
  /** The warnings are those of the level as it now is. */
  readonly checked = signal(false);
  readonly news = signal<News | null>(null);
  readonly tool = computed(() => this.marks.value.tool);
  readonly grid = computed(() => this.marks.value.grid);
  readonly selected = computed(() => this.marks.value.selection.length);
  readonly first = computed(() => this.marks.value.selection[0]);
  /** The storey that is shown, by its place from the lowest up. */
  readonly storey = computed(() => this.marks.value.storey);
  readonly leadsTo = computed(() => this.marks.value.leads_to);
  /** The key of the field that waits for a click on the plan. */
  readonly pickedField = computed(() => this.marks.value.picking?.field);
  private readonly subject = computed(() => {
    const { selection, dragging } = this.marks.value;
    return `${this.edition.value} ${this.storey.value} ${dragging} ${selection}`;
  });
  /** Changes whenever the level does. */
  private readonly edition = computed(() => `${this.loads.value} ${this.marks.value.revision}`);
  private readonly ghosted = computed(() => this.marks.value.ghost);
  readonly ghost = computed(() => {
    this.edition.value;
    return this.ghosted.value === null ? undefined : this.editor.ghost();
  });
  readonly storeys = computed(() => {
    this.edition.value;
    this.storey.value;
    return this.editor.storeys();
  });
  readonly properties = computed(() => {
    this.subject.value;
    return this.editor.properties();
  });
  readonly listed = computed(() => {
    this.subject.value;
    return this.editor.listed();
  });
  /** Goes up when the editor is given another document, or other lines for its beats to name. */
  private readonly loads = signal(0);
  private editor: Editor;
  /** The document that the editor has, and the revision of it. */
  private known = { serial: -1, revision: -1 };
  private review: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly run: Run,
    readonly doc: OpenDocument,
    readonly modes: Modes,
    readonly parameters: ParamInfo[],
    inPlay: Storeys,
  ) {
    this.editor = new Editor(run.sandbox);
    this.marks = signal(this.editor.marks(1));
    this.tracing = new Tracing(
      run,
      doc,
      computed(() => this.storeys.value.rows[this.storey.value]),
      () => this.fit(),
    );
    this.camera.scale.subscribe(() => this.refresh());
    effect(() => {
      if (modes.current.value !== "edit") return;
      const [serial, revision] = [doc.serial.value, doc.revision.value];
      untracked(() => this.catchUp(serial, revision));
    });
    let lastMode = modes.current.peek();
    modes.current.subscribe((mode) => {
      if (mode === "edit" && lastMode === "play") this.takeStoreyFrom(inPlay);
      lastMode = mode;
    });
  }

  obey(command: EditCommand): void {
    const isHover = command === "leave" || (typeof command === "object" && "point" in command);
    if (typeof command === "object" && ("use" in command || "pick" in command)) this.tracing.stop();
    const before = this.marks.peek().revision;
    try {
      const text = this.editor.obey(command);
      if (!isHover) this.news.value = text ? { text, refused: false } : null;
      this.refresh();
      if (this.marks.peek().revision !== before) this.handOver();
    } catch (error) {
      this.news.value = { text: `Not done: ${refusalOf(error)}`, refused: true };
      if (this.marks.peek().revision !== before) this.editor.show(this.run.sandbox);
      this.refresh();
    }
  }

  /** While an outline is being drawn, its last corner goes first. */
  undo(): void {
    if (this.marks.peek().outline.length > 0) this.obey("delete");
    else this.doc.undo();
  }

  /** The picture's controls are on show only while nothing is selected. */
  trace(picture: Traced): Promise<void> {
    this.obey({ select: [] });
    return this.tracing.place(picture);
  }

  copy(): string | undefined {
    return this.editor.copy();
  }

  fit(): void {
    this.camera.fit(this.tracing.widen(this.editor.bounds()));
  }

  /** Shows the storey above, or the one below. */
  climb(isUp: boolean): void {
    this.obey({ show_storey: Math.max(this.storey.peek() + (isUp ? 1 : -1), 0) });
  }

  show({ key, at = null, storey = null }: Pick<EditWarning, "key"> & Partial<EditWarning>): void {
    this.obey({ use: "select" });
    if (storey !== null) this.obey({ show_storey: storey });
    this.obey({ select: key === null ? [] : [key] });
    if (at) this.camera.reveal(at);
  }

  /** The designer edits what they were looking at. */
  private takeStoreyFrom({ all, shown }: Storeys): void {
    this.catchUp(this.doc.serial.peek(), this.doc.revision.peek());
    const rank = fromLowest(all.peek()).findIndex(([index]) => index === shown.peek());
    if (rank >= 0 && rank !== this.storey.peek()) this.obey({ show_storey: rank });
  }

  private handOver(): void {
    this.run.change((sandbox) => {
      this.editor.handOver(sandbox);
      // Or the editor would be handed back its own edit.
      this.known.revision = sandbox.status().revision;
    });
    this.reviewSoon();
  }

  /** Takes up another document, or what an undo, a slider or another tab has done to this one. */
  private catchUp(serial: number, revision: number): void {
    const known = this.known;
    this.known = { serial, revision };
    if (serial !== known.serial) this.load();
    else if (revision === known.revision) return;
    else this.editor.show(this.run.sandbox);
    this.news.value = null;
    batch(() => {
      this.refresh();
      this.loads.value += 1;
    });
    this.sight.value = this.editor.sight();
    this.ties.value = this.editor.ties();
    this.reviewSoon();
  }

  private load(): void {
    const old = this.editor;
    this.editor = new Editor(this.run.sandbox);
    this.editor.obey({ grid: this.marks.peek().grid });
    old.free();
    batch(() => {
      this.pieces.value = new Map();
      this.warnings.value = [];
      this.loads.value += 1;
      this.refresh();
      this.tracing.stop();
      this.fit();
    });
  }

  private refresh(): void {
    const { changed, gone } = this.editor.redraw();
    batch(() => {
      if (changed.length > 0 || gone.length > 0) {
        const pieces = new Map(this.pieces.peek());
        for (const key of gone) pieces.delete(key);
        for (const piece of changed) pieces.set(piece.key, piece);
        this.pieces.value = pieces;
      }
      const before = this.subject.peek();
      this.marks.value = this.editor.marks(1 / this.camera.scale.peek());
      if (changed.length > 0 || gone.length > 0 || before !== this.subject.peek()) {
        this.sight.value = this.editor.sight();
        this.ties.value = this.editor.ties();
      }
    });
  }

  private reviewSoon(): void {
    clearTimeout(this.review);
    this.checked.value = false;
    this.review = setTimeout(() => {
      this.warnings.value = this.editor.warnings();
      this.checked.value = true;
    }, REVIEW_DELAY_MS);
  }
}
