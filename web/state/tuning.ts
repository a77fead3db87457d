import { batch, type Signal, signal } from "@preact/signals";
import type { Overrides, Sliders } from "#types";
import { parameters, presets } from "#wasm";
import { History } from "./history";
import type { Run } from "./run";

/** A slider that a reason pointed to. */
export interface Revealed {
  key: string;
  /** The value at which that reason would go away, if the slider has one. */
  passesAt: number | null;
  reason: string;
}

/** The sliders' values, and their history. */
export class Tuning {
  readonly parameters = parameters();
  readonly presets = presets();
  readonly history = new History<Overrides>();
  readonly search = signal("");
  readonly revealed = signal<Revealed | null>(null);
  readonly state: Signal<Sliders>;
  /** The values before the drag in progress, which is one step to undo however long it is. */
  private beforeDrag: Overrides | null = null;

  constructor(private readonly run: Run) {
    this.state = signal(run.sandbox.sliders(run.selected.value));
    run.selected.subscribe(() => this.refresh());
  }

  drag(key: string, value: number): void {
    this.beforeDrag ??= this.overrides;
    this.run.sandbox.moveSlider(key, value);
    this.refresh();
  }

  release(): void {
    const before = this.beforeDrag;
    this.beforeDrag = null;
    if (before && JSON.stringify(before) !== JSON.stringify(this.overrides)) this.history.record(before);
  }

  set(key: string, value: number): void {
    this.drag(key, value);
    this.release();
  }

  reset(key: string): void {
    const { [key]: _, ...others } = this.overrides;
    this.replace(others);
  }

  replace(overrides: Overrides): void {
    this.beforeDrag ??= this.overrides;
    this.apply(overrides);
    this.release();
  }

  undo(): void {
    this.apply(this.history.undo(this.overrides));
  }

  redo(): void {
    this.apply(this.history.redo(this.overrides));
  }

  reveal(revealed: Revealed): void {
    this.search.value = "";
    this.revealed.value = revealed;
  }

  /** Opens another run, and takes in its values. Undo brings back those that it displaced. */
  adopt(open: () => void): void {
    this.beforeDrag ??= this.overrides;
    this.revealed.value = null;
    batch(open);
    this.refresh();
    this.release();
  }

  private get overrides(): Overrides {
    return this.state.peek().overrides;
  }

  private apply(overrides: Overrides | undefined): void {
    if (!overrides) return;
    this.run.sandbox.setOverrides(overrides);
    this.refresh();
  }

  private refresh(): void {
    this.state.value = this.run.sandbox.sliders(this.run.selected.peek());
    this.run.touch();
  }
}
