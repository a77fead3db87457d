import { computed, type Signal, signal } from "@preact/signals";
import type { Disposition, Layers, Preset, Remedy, Sliders } from "#types";
import { dispositions, parameters, presets } from "#wasm";
import { asIt } from "../panels/pronouns";
import type { Run } from "./run";

/** A slider that a reason or a dial pointed to. */
export interface Revealed {
  key: string;
  reason?: string;
  /** For a gate: how it stands at the moment on show, with the sliders turned to one machine or to all. */
  remedy?: (alone: boolean) => Remedy;
}

/** The sliders. Whose values they set is decided in Rust. */
export class Tuning {
  readonly parameters = parameters();
  readonly presets = presets();
  readonly dispositions = dispositions();
  readonly search = signal("");
  readonly revealed = signal<Revealed | null>(null);
  /** The sliders are for the selected machine alone. */
  readonly alone = signal(false);
  readonly machineName = computed(() => this.run.about.value.machines[this.run.selected.value] ?? "");
  /** As it is now, for events can shift it. */
  readonly disposition = computed(() => this.run.machine.value?.disposition);
  readonly isCustodian = computed(() => this.run.machine.value?.kind === "custodian");
  /** The parameters, worded for whom the sliders are for. */
  readonly worded = computed(() => {
    if (!this.alone.value || this.isCustodian.value) return this.parameters;
    return this.parameters.map((info) => ({ ...info, label: asIt(info.label), help: asIt(info.help) }));
  });
  /** A is pinned, so the sliders are B's. */
  readonly forB = computed(() => this.run.progress.value.what_if !== null);
  readonly state: Signal<Sliders>;

  constructor(private readonly run: Run) {
    this.state = signal(this.read());
    const onShow = computed(() => JSON.stringify(run.progress.value.layers));
    const takenOver = computed(() => run.progress.value.last_tune);
    for (const cause of [run.about, run.selected, this.alone, this.disposition, onShow, takenOver]) {
      cause.subscribe(() => {
        this.update();
      });
    }
  }

  /** A drag is one step to undo, however long it is. */
  drag(key: string, value?: number): void {
    this.run.change((sandbox) => sandbox.moveSlider(key, this.scope, value));
  }

  release(): void {
    this.run.change((sandbox) => sandbox.endStep());
  }

  set(key: string, value?: number): void {
    this.drag(key, value);
    this.release();
  }

  reset(key: string): void {
    this.set(key);
  }

  replace(layers: Layers): void {
    this.run.change((sandbox) => sandbox.setLayers(layers));
  }

  resetAll(): void {
    this.replace({ shared: {}, machines: {} });
  }

  /** What is set for single machines stays. */
  usePreset({ tuning }: Preset): void {
    this.run.change((sandbox) => sandbox.setShared(tuning));
  }

  setDisposition(disposition: Disposition): void {
    this.run.change((sandbox) => sandbox.setDisposition(this.run.selected.peek(), disposition));
  }

  /** Turns to the scope in which that slider has a say over her. */
  reveal(revealed: Revealed): void {
    const slider = this.state.peek().sliders[this.parameters.findIndex(({ key }) => key === revealed.key)];
    if (slider?.world) this.alone.value = false;
    else if (slider && (slider.own ?? slider.of_kind) !== null) this.alone.value = true;
    this.search.value = "";
    this.revealed.value = revealed;
  }

  private get scope(): number | undefined {
    return this.alone.peek() ? this.run.selected.peek() : undefined;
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
}
