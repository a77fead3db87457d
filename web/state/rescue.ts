// What a tab keeps that no save does: its branches, the run that was played, and changes to a link.

import { computed } from "@preact/signals";
import type { OpenDocument } from "./document";
import type { Looks } from "./looks";
import type { HistoryEntry, Navigation } from "./navigation";
import { attempt } from "./notices";
import type { Run } from "./run";
import { recall, remember } from "./storage";
import type { Visits } from "./visits";

interface Parts {
  run: Run;
  doc: OpenDocument;
  looks: Looks;
  visits: Visits;
  navigation: Navigation;
}

interface Kept {
  /** Of the address at the time. */
  fragment: string;
  state: string;
}

export class Rescue {
  /** The document on show. It is made ahead, because after a panic the module cannot be asked. */
  work = { title: "", scenario: "", link: "", isSaved: false };
  private crashed = false;

  constructor(private readonly parts: Parts) {}

  /** Shows what the address asks for, with whatever this tab had done there before a reload. */
  resume(entry: HistoryEntry | undefined): void {
    const { run, doc, looks, visits, navigation } = this.parts;
    const fragment = location.hash;
    const isOwnMoment = entry?.visits.length === 0;
    attempt("What this tab had open could not all be brought back", () => {
      const kept: Kept | null = JSON.parse(recall("tab") ?? "null");
      const onLink = entry !== undefined && !isOwnMoment && fragment !== "" && kept?.fragment === fragment;
      if (kept) run.change((sandbox) => sandbox.resume(kept.state, onLink));
    });
    if (fragment.length <= 1) return;
    if (doc.visit.peek()) navigation.setFragment(fragment);
    else if (!isOwnMoment) visits.tryLink(fragment);
    else {
      attempt("That link could not be opened", () => run.change((sandbox) => sandbox.resumeMoment(fragment)));
      if (run.sandbox.openedAt()) navigation.setFragment(fragment);
      looks.begin();
    }
  }

  /** Call it after `resume`, or it would write over what is to be resumed. */
  watch(): void {
    const { doc } = this.parts;
    const key = computed(() => `${doc.revision.value} ${doc.status.value.branches.map((it) => it.number)}`);
    // By then the address has followed.
    key.subscribe(() => setTimeout(() => this.keep(false)));
    doc.revision.subscribe(() => this.prepare());
    // A phone may discard a hidden tab with no further event.
    document.addEventListener("visibilitychange", () => document.hidden && this.keep(true));
    addEventListener("pagehide", () => this.keep(true));
  }

  /** From now on the module must not be called. */
  crash(): void {
    this.crashed = true;
  }

  private prepare(): void {
    const { run, doc } = this.parts;
    const { title, place, visits } = doc.status.peek();
    const isOwnLevel = visits.length === 0 && place.shipped === null;
    // Packing a link takes longer than an edit should, and a level of one's own has a file to offer.
    const link = isOwnLevel ? "" : run.sandbox.linkToStart(location.href);
    this.work = { title, scenario: doc.scenario.peek(), link, isSaved: doc.status.peek().saving === "saved" };
  }

  private keep(isLeaving: boolean): void {
    const { run, doc, looks } = this.parts;
    if (this.crashed) return;
    if (isLeaving) doc.endStep();
    const state = run.sandbox.tabState(isLeaving ? looks.selection() : null);
    remember("tab", JSON.stringify({ fragment: location.hash, state } satisfies Kept));
  }
}
