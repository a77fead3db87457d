// The browser's history and address. Each mode, level and visit is an entry, so Back and Forward work inside the page.

import { computed } from "@preact/signals";
import type { DocumentPlace, PageMode } from "#types";
import type { OpenDocument } from "./document";
import type { Modes } from "./modes";
import { attempt } from "./notices";
import type { Run } from "./run";
import { newId } from "./storage";
import type { Visits } from "./visits";

export interface HistoryEntry {
  /** Serials mean something only to the load of the page that gave them. */
  load: string;
  own: number;
  visits: number[];
  place: DocumentPlace;
  shippedId: string;
  mode: PageMode;
}

const LOAD = newId();

/** There is none on a fresh visit. A reload, and a tab that the browser restores, have one. */
export function currentEntry(): HistoryEntry | undefined {
  return history.state?.place ? history.state : undefined;
}

export class Navigation {
  /** A moment of the designer's own that was shared. It is in the address until their next edit. */
  private shared: { revision: number; fragment: string } | undefined;
  private written: HistoryEntry | undefined;
  /** The page is being brought into line with an entry, which must not make more entries. */
  private following = true;

  constructor(
    private readonly run: Run,
    private readonly doc: OpenDocument,
    private readonly visits: Visits,
    private readonly modes: Modes,
  ) {}

  /** Call it once the page shows what the address asked for. */
  start(): void {
    this.following = false;
    this.write();
    // One click can change several things, and is still one entry.
    const key = computed(() => JSON.stringify([this.entry(), this.fragment()]));
    key.subscribe(() => queueMicrotask(() => this.write()));
    addEventListener("popstate", () => this.arrive());
  }

  /** Puts a link to the moment on show in the address, so that a reload comes back to it. */
  setFragment(fragment: string): void {
    const visit = this.doc.visit.peek();
    if (visit) this.visits.fragments.set(visit.serial, fragment);
    else this.shared = { revision: this.doc.revision.peek(), fragment };
    this.write();
  }

  private entry(): HistoryEntry {
    const { own_serial, visits, place, shipped_id, mode } = this.doc.status.value;
    const serials = visits.map(({ serial }) => serial);
    return { load: LOAD, own: own_serial, visits: serials, place, shippedId: shipped_id, mode };
  }

  /** A Lab run of a link has no link of its own, so a reload goes back to the link beneath it. */
  private fragment(): string {
    const { visits, revision } = this.doc.status.value;
    if (visits.length === 0) return this.shared?.revision === revision ? this.shared.fragment : "";
    return visits.map(({ serial }) => this.visits.fragments.get(serial)).findLast(Boolean) ?? "";
  }

  private write(): void {
    if (this.following) return;
    const entry = this.entry();
    const fragment = this.fragment();
    const old = this.written;
    this.written = entry;
    if (fragment === location.hash && JSON.stringify(entry) === JSON.stringify(history.state)) return;
    const isElsewhere = old && (old.mode !== entry.mode || onShow(old) !== onShow(entry));
    try {
      history[isElsewhere ? "pushState" : "replaceState"](entry, "", location.pathname + location.search + fragment);
    } catch {
      // Safari allows 100 of these in 10 seconds. The next change brings the entry up to date.
    }
  }

  private arrive(): void {
    const entry = currentEntry();
    this.following = true;
    if (entry) this.goTo(entry);
    else if (location.hash) this.visits.tryLink(location.hash);
    else this.leaveVisitsBut([]);
    this.following = false;
    this.written = undefined;
    this.write();
  }

  private goTo(entry: HistoryEntry): void {
    const fragment = location.hash;
    const now = this.entry();
    const isOfThisLoad = entry.load === LOAD;
    // A shipped level or a link that has been edited since is the same document in a new place.
    const isOpen = isOfThisLoad && [entry.own, ...entry.visits].includes(now.own);
    const isSamePlace = entry.place.id === now.place.id && entry.place.shipped === now.place.shipped;
    if (!isOpen && !isSamePlace) {
      attempt("That level could not be opened", () => this.run.change((sandbox) => sandbox.open(entry.place)));
    }
    const wanted = entry.visits.slice(isOfThisLoad ? entry.visits.indexOf(now.own) + 1 : 0);
    this.leaveVisitsBut(isOfThisLoad ? wanted : []);
    this.modes.go(entry.mode);
    const missing = wanted.slice(this.entry().visits.length);
    if (isOfThisLoad) for (const serial of missing) this.visits.reopeners.get(serial)?.();
    // Whatever cannot be opened as it was before may still be in the address.
    if (this.entry().visits.length === 0 && missing.length > 0 && fragment) this.visits.tryLink(fragment);
  }

  private leaveVisitsBut(wanted: number[]): void {
    while (this.entry().visits.some((serial) => !wanted.includes(serial))) this.visits.leave();
  }
}

function onShow({ own, visits }: HistoryEntry): number {
  return visits.at(-1) ?? own;
}

/** The page comes back to the same level, unless that may be the cause of a fault. */
export function reload({ afresh = false } = {}): void {
  if (afresh) history.replaceState(null, "", location.pathname);
  location.reload();
}
