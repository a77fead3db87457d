import { computed, signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Display } from "./display";
import type { OpenDocument } from "./document";
import type { Modes } from "./modes";
import { recall, remember } from "./storage";
import type { Visits } from "./visits";
import type { Why } from "./why";

/** The step of the tour in which the visitor hides from her. */
export const HIDING_STEP = 1;

/** The tour, the list of keys and the gallery. */
export class Help {
  /** The step of the tour that is on show. */
  readonly tourStep = signal<number | null>(null);
  /** The serial of the visit that the tour last opened, for hiding in. */
  readonly hidingVisit = signal<number | null>(null);
  /** That visit is on show. */
  readonly isHiding = computed(() => this.doc.visit.value?.serial === this.hidingVisit.value);
  readonly dialog = signal<"keys" | "gallery" | null>(null);
  /** What to watch for in the scenario from the gallery that was opened last. */
  readonly caption = signal<ComponentType | null>(null);

  constructor(
    private readonly modes: Modes,
    private readonly display: Display,
    private readonly why: Why,
    private readonly doc: OpenDocument,
    private readonly visits: Visits,
  ) {
    // Whoever follows a link has come for its moment. The tour waits for their next visit.
    if (location.hash || recall("toured")) return;
    this.tourStep.value = 0;
    remember("toured", "yes");
  }

  startTour(): void {
    this.modes.go("play");
    this.why.close();
    this.goToStep(0);
  }

  /** Any step but the hiding is about the visitor's own level. */
  goToStep(step: number | null): void {
    if (this.isHiding.peek()) this.visits.leave();
    if (step !== null) this.display.showPanels();
    this.tourStep.value = step;
  }

  endTour(): void {
    if (this.tourStep.peek() !== null) this.goToStep(null);
  }

  show(name: "keys" | "gallery"): void {
    this.dialog.value = name;
  }

  close(): void {
    this.dialog.value = null;
  }
}
