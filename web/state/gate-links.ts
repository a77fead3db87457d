import type { GateRow } from "#types";
import type { Display } from "./display";
import type { Run } from "./run";
import type { Revealed, Tuning } from "./tuning";
import type { Why } from "./why";

/** Where a click on a reason leads: to its slider, or to the marker that it blames. */
export class GateLinks {
  constructor(
    private readonly run: Run,
    private readonly display: Display,
    private readonly why: Why,
    private readonly tuning: Tuning,
  ) {}

  /** Clears whatever stands over the sliders, and shows one. */
  reveal(slider: Revealed): void {
    this.why.close();
    this.display.closeMenus();
    this.display.tuningShown.value = true;
    this.tuning.reveal(slider);
  }

  showMarker(index: number): void {
    this.display.openMarker.value = index;
  }

  sliderOf({ subject, gate, param, text }: GateRow): Revealed | null {
    if (!param) return null;
    const { run } = this;
    const remedy = (alone: boolean) => run.read("mind").remedy(run.selected.value, { subject, gate, param }, alone);
    return { key: param, reason: text, remedy };
  }
}
