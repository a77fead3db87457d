import { computed, type Signal, signal } from "@preact/signals";
import type { FirstPerson, Options, Overlays } from "#types";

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
  readonly mouseShown = signal(false);
  readonly helpShown = signal(false);
  readonly dockTab = signal<DockTab>("events");
  readonly eyes = signal(false);
  /** Every gate, tactic and marker is unfolded, and not only those that matter now. */
  readonly allDetail = signal(false);
  readonly firstPerson = signal<FirstPerson | null>(null);
  /** First person fills the canvas, so there is no plan to point at. */
  readonly hidesPlan = computed(() => this.firstPerson.value?.inset === false);
  /** It does so from the player's eyes, so their keys and ears go by the way that they face. */
  readonly isInThePlayer = computed(() => this.hidesPlan.value && this.firstPerson.value?.eyes === "player");
  /** Nothing is told that the player could not perceive. */
  readonly keepsSecrets = computed(() => this.eyes.value || this.isInThePlayer.value);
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
    first_person: this.firstPerson.value,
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
    this.mouseShown.value = false;
    this.helpShown.value = false;
  }

  showPanels(): void {
    this.tuningShown.value = true;
    this.inspectorShown.value = true;
    this.showPlan();
  }

  /** The designer's own view of it. An inset may stay. */
  showPlan(): void {
    this.eyes.value = false;
    if (this.hidesPlan.peek()) this.leaveFirstPerson();
  }

  /** Shows first person at that size, or leaves it if it is at that size already. */
  stepIn(inset: boolean): void {
    const shown = this.firstPerson.peek();
    this.firstPerson.value = shown?.inset === inset ? null : { eyes: shown?.eyes ?? "player", inset };
    this.eyes.value = false;
  }

  leaveFirstPerson(): void {
    this.firstPerson.value = null;
  }

  /** Between the player's eyes and the selected machine's. From the plan, it goes to hers. */
  changeSides(): void {
    const shown = this.firstPerson.peek();
    this.firstPerson.value = { eyes: shown?.eyes === "machine" ? "player" : "machine", inset: shown?.inset ?? false };
    this.eyes.value = false;
  }

  /** The plan with only what the player perceives. It has no room for first person. */
  toggleEyes(): void {
    this.leaveFirstPerson();
    flip(this.eyes);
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
