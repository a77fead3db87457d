import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Display } from "./display";
import type { Modes } from "./modes";
import { recall, remember } from "./storage";
import type { Why } from "./why";

/** The tour, the list of keys and the gallery. */
export class Help {
  /** The step of the tour that is on show. */
  readonly tourStep = signal<number | null>(null);
  readonly dialog = signal<"keys" | "gallery" | null>(null);
  /** What to watch for in the scenario from the gallery that was opened last. */
  readonly caption = signal<ComponentType | null>(null);

  constructor(
    private readonly modes: Modes,
    private readonly display: Display,
    private readonly why: Why,
  ) {
    // Whoever follows a link has come for its moment. The tour waits for their next visit.
    if (location.hash || recall("toured")) return;
    this.tourStep.value = 0;
    remember("toured", "yes");
  }

  startTour(): void {
    this.modes.go("play");
    this.why.close();
    this.display.showPanels();
    this.tourStep.value = 0;
  }

  endTour(): void {
    this.tourStep.value = null;
  }

  show(name: "keys" | "gallery"): void {
    this.dialog.value = name;
  }

  close(): void {
    this.dialog.value = null;
  }
}
