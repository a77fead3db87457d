import { computed, type Signal, signal } from "@preact/signals";
import type { Options, Overlays } from "#types";

export type DockTab = "events" | "players-side" | "what-if" | "note" | "audit";

const USUAL: Overlays = {
  cones: true,
  view: true,
  sounds: true,
  evidence: true,
  belief: true,
  route: true,
  markers: true,
  formations: true,
  wake: true,
  mesh: false,
};

/** What is on show. None of it can change a run. */
export class Display {
  readonly tuningShown = signal(true);
  readonly inspectorShown = signal(true);
  readonly inspectorView = signal<"machine" | "world">("machine");
  readonly faultsShown = signal(false);
  readonly toolsShown = signal(false);
  readonly fileShown = signal(false);
  readonly soundShown = signal(false);
  readonly helpShown = signal(false);
  readonly dockTab = signal<DockTab>("events");
  readonly eyes = signal(false);
  /** Every gate, tactic and marker is unfolded, and not only those that matter now. */
  readonly allDetail = signal(false);
  readonly overlays = signal(USUAL);
  /** The marker under the pointer, on the plan or in the list. */
  readonly pointedMarker = signal<number | null>(null);
  /** The marker whose gates are unfolded in the inspector. */
  readonly openMarker = signal<number | null>(null);
  /** The switch under the pointer, as an index into the level's props. */
  readonly pointedSwitch = signal<number | null>(null);
  readonly options = computed<Options>(() => ({
    overlays: this.overlays.value,
    eyes: this.eyes.value,
    marker: this.pointedMarker.value ?? this.openMarker.value,
    switch: this.pointedSwitch.value,
    all_detail: this.allDetail.value,
  }));

  constructor() {
    // A fault's recovery is told in one view, and a marker's gates in the other.
    this.faultsShown.subscribe((shown) => {
      if (shown) this.inspectorView.value = "world";
    });
    this.openMarker.subscribe((marker) => {
      if (marker !== null) this.inspectorView.value = "machine";
    });
  }

  closeMenus(): void {
    this.faultsShown.value = false;
    this.toolsShown.value = false;
    this.fileShown.value = false;
    this.soundShown.value = false;
    this.helpShown.value = false;
  }

  showPanels(): void {
    this.tuningShown.value = true;
    this.inspectorShown.value = true;
    this.eyes.value = false;
  }

  showOnly(wanted: (keyof Overlays)[]): void {
    const entries = Object.keys(USUAL).map((name) => [name, wanted.includes(name as keyof Overlays)]);
    this.overlays.value = Object.fromEntries(entries);
  }

  toggle(overlay: keyof Overlays): void {
    this.overlays.value = { ...this.overlays.value, [overlay]: !this.overlays.value[overlay] };
  }

  forgetMarkers(): void {
    this.pointedMarker.value = null;
    this.openMarker.value = null;
  }
}

export function flip(flag: Signal<boolean>): void {
  flag.value = !flag.value;
}
