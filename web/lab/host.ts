// All that the Lab needs of the page around it.

import type { ReadonlySignal } from "@preact/signals";
import type { Layers, ParamInfo, Preset } from "#types";

export interface LabHost {
  /** The text of the scenario on show, with its level written in place. It follows every edit. */
  readonly scenario: ReadonlySignal<string>;
  /** What the sliders say. It takes the place of the scenario's own tuning. */
  readonly layers: ReadonlySignal<Layers>;
  readonly parameters: readonly ParamInfo[];
  readonly presets: readonly Preset[];
  /** The longest run that the timeline can show, in seconds. */
  readonly longestRun: number;
  /** Moves the sliders, as one step to undo. */
  setLayers(layers: Layers): void;
  /** Shows one of a study's runs on the timeline, from the text of its scenario. */
  openRun(scenario: string): void;
  /** The same, and sets it playing. */
  playRun(scenario: string): void;
  /** Brings a slider into view, with the reason for looking at it. */
  reveal(key: string, reason: string): void;
}
