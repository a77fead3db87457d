import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Disposition, Layers, Preset, Remedy, Sliders } from "#types";
import { dispositions, parameters, presets } from "#wasm";
import { History } from "./history";
import type { Run } from "./run";

/** A slider that a reason pointed to. */
export interface Revealed {
  key: string;
  reason: string;
  /** For a gate: how it stands at the moment on show, with the sliders turned to one machine or to all. */
  remedy?: (alone: boolean) => Remedy;
}

/** The sliders' values, and their history. */
export class Tuning {
  readonly parameters = parameters();
  readonly presets = presets();
  readonly dispositions = dispositions();
  readonly history = new History<Layers>();
  readonly search = signal("");
  readonly revealed = signal<Revealed | null>(null);
  /** The sliders are for the selected machine alone. */
  readonly alone = signal(false);
  readonly machineName = computed(() => this.run.about.value.machines[this.run.selected.value] ?? "");
  /** As it is now, for events can shift it. */
  readonly disposition = computed(() => this.run.machine.value?.disposition);
  readonly isCustodian = computed(() => this.run.machine.value?.kind === "custodian");
  /** A is pinned, so the sliders are B's. */
  readonly forB = computed(() => this.run.progress.value.what_if !== null);
  readonly dragging = signal(false);
  readonly state: Signal<Sliders>;
  /** The values before the drag in progress, which is one step to undo however long it is. */
  private beforeDrag: Layers | null = null;

  constructor(
    private readonly run: Run,
    private readonly onEdit: () => void,
  ) {
    this.state = signal(this.read());
    const onShow = computed(() => JSON.stringify(run.progress.value.layers));
    for (const cause of [run.selected, this.alone, this.disposition, onShow]) {
      cause.subscribe(() => {
        this.update();
      });
    }
  }

  drag(key: string, value: number): void {
    this.dragging.value = true;
    this.change(() => this.run.sandbox.moveSlider(key, this.scope, value));
  }

  release(): void {
    if (this.endStep()) this.onEdit();
  }

  set(key: string, value: number): void {
    this.drag(key, value);
    this.release();
  }

  reset(key: string): void {
    this.commit(() => this.run.sandbox.moveSlider(key, this.scope));
  }

  replace(layers: Layers): void {
    this.commit(() => this.run.sandbox.setLayers(layers));
  }

  resetAll(): void {
    this.replace({ shared: {}, machines: {} });
  }

  /** What is set for single machines stays. */
  usePreset({ tuning }: Preset): void {
    this.replace({ ...this.layers, shared: tuning });
  }

  setDisposition(disposition: Disposition): void {
    this.commit(() => this.run.sandbox.setDisposition(this.run.selected.peek(), disposition));
  }

  undo(): void {
    this.restore(this.history.undo(this.layers));
  }

  redo(): void {
    this.restore(this.history.redo(this.layers));
  }

  /** Turns to the scope in which that slider has a say over her. */
  reveal(revealed: Revealed): void {
    const slider = this.state.peek().sliders[this.parameters.findIndex(({ key }) => key === revealed.key)];
    if (slider?.world) this.alone.value = false;
    else if (slider && (slider.own ?? slider.of_kind) !== null) this.alone.value = true;
    this.search.value = "";
    this.revealed.value = revealed;
  }

  /** Opens another run, and takes in its values. Undo brings back those that it displaced. */
  adopt(open: () => void): void {
    this.revealed.value = null;
    this.alone.value = false;
    this.change(() => batch(open));
    this.endStep();
  }

  private get layers(): Layers {
    return this.state.peek().layers;
  }

  private get scope(): number | undefined {
    return this.alone.peek() ? this.run.selected.peek() : undefined;
  }

  private change(edit: () => void): void {
    this.beforeDrag ??= this.layers;
    edit();
    this.refresh();
  }

  /** Whether anything was changed. */
  private endStep(): boolean {
    const before = this.beforeDrag;
    this.beforeDrag = null;
    this.dragging.value = false;
    if (!before || JSON.stringify(before) === JSON.stringify(this.layers)) return false;
    this.history.record(before);
    return true;
  }

  private commit(edit: () => void): void {
    this.change(edit);
    this.release();
  }

  private restore(layers: Layers | undefined): void {
    if (!layers) return;
    this.run.sandbox.setLayers(layers);
    this.refresh();
    this.onEdit();
  }

  private read(): Sliders {
    return this.run.sandbox.sliders(this.run.selected.peek(), this.alone.peek());
  }

  /** A slider that has not changed stays the same object, so that a drag redraws one row and not hundreds. */
  private update(): void {
    const [old, now] = [this.state.peek().sliders, this.read()];
    const sliders = now.sliders.map((it, i) => (JSON.stringify(it) === JSON.stringify(old[i]) && old[i]) || it);
    this.state.value = { ...now, sliders };
  }

  private refresh(): void {
    this.update();
    this.run.touch();
  }
}
