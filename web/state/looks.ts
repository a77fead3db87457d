// How the page is set to look at a run. A visit may set it otherwise, and it is put back afterwards.

import type { Signal } from "@preact/signals";
import type { Selection } from "#types";
import type { Plan } from "../canvas/plan";
import type { Display } from "./display";
import type { Run } from "./run";
import type { Storeys } from "./storeys";
import type { Timeline } from "./timeline";
import type { Tuning } from "./tuning";
import type { Why } from "./why";

interface Parts {
  run: Run;
  display: Display;
  timeline: Timeline;
  tuning: Tuning;
  why: Why;
  plan: Plan;
  storeys: Storeys;
}

export interface Look {
  /** Puts back what holds for any level: the speed, the overlays, the filters and the panels. */
  restoreSettings(): void;
  /** Puts back the selection, the camera and the pause too. */
  restore(): void;
}

export class Looks {
  constructor(private readonly parts: Parts) {}

  /** What a link records of it. */
  selection(): Selection {
    const { run, display, why, plan, storeys } = this.parts;
    return {
      machine: run.selected.peek(),
      marker: display.openMarker.peek(),
      why: why.event.peek(),
      storey: storeys.areSeveral.peek() ? storeys.shown.peek() : null,
      camera: plan.framing(),
      first_person: display.firstPerson.peek(),
    };
  }

  remember(): Look {
    const { run, display, timeline, tuning, storeys } = this.parts;
    const restoreSettings = rememberAll([
      run.speed,
      display.overlays,
      display.allDetail,
      display.eyes,
      display.firstPerson,
      display.tuningShown,
      display.inspectorShown,
      display.inspectorView,
      display.dockTab,
      timeline.topics,
      timeline.span,
    ]);
    const restoreRest = rememberAll([run.paused, tuning.alone, storeys.pinned, storeys.chosen]);
    const selection = this.selection();
    const restore = () => {
      this.clear();
      this.select({ ...selection, storey: null });
      restoreSettings();
      restoreRest();
      // Edit and the Lab have no way to pause a run that they do not show.
      if (run.sandbox.status().mode !== "play") run.pause();
    };
    return { restoreSettings, restore };
  }

  /** For a document that has just come on show. A link to a moment opens paused, looking where its sender did. */
  begin(): void {
    const { run, display } = this.parts;
    const selection = run.sandbox.openedAt();
    this.clear();
    if (run.progress.peek().what_if) display.dockTab.value = "what-if";
    if (!selection) return;
    run.pause();
    this.select(selection);
  }

  private clear(): void {
    const { display, tuning, storeys } = this.parts;
    storeys.follow(null);
    display.forgetMarkers();
    tuning.revealed.value = null;
    tuning.alone.value = false;
  }

  private select({ machine, marker, why: event, storey, camera, first_person }: Selection): void {
    const { run, display, why, plan, storeys } = this.parts;
    run.select(machine ?? 0);
    if (machine === null) storeys.follow("player");
    display.openMarker.value = marker;
    if (event !== null) why.ask(event);
    if (storey !== null) storeys.visit(storey);
    plan.frame(camera);
    display.firstPerson.value = first_person;
    if (first_person) display.eyes.value = false;
  }
}

/** Returns a way to give each signal its present value again. */
function rememberAll(signals: Signal<unknown>[]): () => void {
  const values = signals.map((it) => it.peek());
  return () => {
    for (const [i, it] of signals.entries()) it.value = values[i];
  };
}
