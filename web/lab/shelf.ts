// The Lab's studies: the last few of each kind, the one of each that is on show, and whose turn it is to play.

import { batch, signal } from "@preact/signals";
import { Search, Study } from "#wasm";
import { messageOf, refusalOf } from "../state/notices";
import { type AnyInquiry, Inquiry, type Kind } from "./inquiry";
import { forgetStudy, type KeptStudy, keptStudies, type Label } from "./store";

/** Of each kind. The latest that finished stays too, however many were cut short after it. */
export const MOST_KEPT = 3;

export class Shelf {
  /** Newest first. */
  readonly all = signal<AnyInquiry[]>([]);
  /** Storage has not answered yet. */
  readonly loading = signal(true);
  /** Why storage could not be read. */
  readonly refusal = signal<string | null>(null);
  /** Studies in storage that could not be opened. They stay there, since another version may open them. */
  readonly unreadable = signal<{ id: string; cause: string }[]>([]);
  private readonly chosen = signal<Partial<Record<Kind, AnyInquiry>>>({});
  /** The first has the workers. */
  private queue: AnyInquiry[] = [];

  /** Newest first. */
  of(kind: Kind): AnyInquiry[] {
    return this.all.value.filter((it) => it.kind === kind);
  }

  shown(kind: Kind): AnyInquiry | undefined {
    const studies = this.of(kind);
    return studies.find((it) => it === this.chosen.value[kind]) ?? studies[0];
  }

  show(inquiry: AnyInquiry): void {
    this.chosen.value = { ...this.chosen.value, [inquiry.kind]: inquiry };
  }

  underWay(kind: Kind): AnyInquiry | undefined {
    return this.of(kind).find((it) => it.underWay.value);
  }

  /** Shows a new study, and plays it in its turn. */
  add(study: Study | Search, names: string[]): void {
    const asked = Date.now();
    const inquiry = inquiryOf(study, { id: `${asked} ${Math.random()}`, asked, names });
    batch(() => {
      this.all.value = [inquiry, ...this.all.value];
      this.show(inquiry);
      this.play(inquiry);
      this.prune(inquiry.kind);
    });
  }

  /** Plays a study's missing runs, once those ahead of it have stopped. */
  play(inquiry: AnyInquiry): void {
    this.queue.push(inquiry);
    inquiry.wait(() => {
      this.queue = this.queue.filter((it) => it !== inquiry);
      this.startNext();
    });
    this.startNext();
  }

  /** Brings back what storage has kept. Nothing starts by itself, lest a study that hung the page do so again. */
  async load(): Promise<void> {
    let kept: KeptStudy[] = [];
    try {
      kept = await keptStudies();
    } catch (error) {
      this.refusal.value = messageOf(error);
    }
    batch(() => {
      const isNew = ({ id }: KeptStudy) => !this.all.value.some((it) => it.label.id === id);
      const restored = kept.filter(isNew).flatMap((it) => this.restore(it) ?? []);
      this.all.value = [...this.all.value, ...restored].sort((a, b) => b.label.asked - a.label.asked);
      for (const kind of new Set(restored.map((it) => it.kind))) this.prune(kind);
      this.loading.value = false;
    });
  }

  async forgetUnreadable(): Promise<void> {
    try {
      for (const { id } of this.unreadable.value) await forgetStudy(id);
      this.unreadable.value = [];
    } catch (error) {
      this.refusal.value = messageOf(error);
    }
  }

  private restore({ id, asked, names, elapsed, searches, saved, records }: KeptStudy): AnyInquiry | undefined {
    try {
      return inquiryOf((searches ? Search : Study).restore(saved, records), { id, asked, names }, elapsed);
    } catch (error) {
      this.unreadable.value = [...this.unreadable.value, { id, cause: refusalOf(error) }];
      return undefined;
    }
  }

  private startNext(): void {
    const next = this.queue[0];
    if (next?.state.peek() === "waiting") next.start();
  }

  private prune(kind: Kind): void {
    const studies = this.of(kind);
    // An earlier study that never played a run is not worth a place.
    const worthwhile = studies.filter((it, index) => index === 0 || it.headway.peek().done > 0);
    const lastFinished = studies.find((it) => it.headway.peek().finished);
    const kept = [...worthwhile.slice(0, MOST_KEPT), lastFinished];
    const dropped = studies.filter((it) => !kept.includes(it) && !it.underWay.peek());
    this.all.value = this.all.value.filter((it) => !dropped.includes(it));
    for (const inquiry of dropped) inquiry.discard();
  }
}

function inquiryOf(study: Study | Search, label: Label, elapsed = 0): AnyInquiry {
  return new Inquiry(study, label, elapsed) as AnyInquiry;
}
