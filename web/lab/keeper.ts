// Writes one study to storage as its records come in, and knows whether that worked.

import { signal } from "@preact/signals";
import { messageOf } from "../state/notices";
import { type Entry, forgetStudy, keepStudy } from "./store";

/** A reload loses at most the runs that finished within this time. */
const WRITE_MS = 1000;

export class Keeper {
  /** All that has come in would outlast a reload. */
  readonly upToDate = signal(true);
  /** Why storage refused the last write. */
  readonly refusal = signal<string | null>(null);
  private readonly unwritten: string[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Writes take turns, so that records are stored in the order that they came. */
  private writing = Promise.resolve();
  private forgotten = false;

  /** `written` is how many of its records storage has already. */
  constructor(
    private readonly id: string,
    private readonly entry: () => Entry,
    private written: number,
  ) {}

  add(record: string): void {
    this.unwritten.push(record);
    this.upToDate.value = false;
    // Storage that has refused is asked again only when the study stops.
    if (this.refusal.peek() === null) this.timer ??= setTimeout(() => this.flush(), WRITE_MS);
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.upToDate.value = false;
    this.writing = this.writing.then(() => this.write());
  }

  forget(): void {
    this.forgotten = true;
    // If storage refuses, the study is dropped again after the next reload.
    this.writing = this.writing.then(() => forgetStudy(this.id)).catch(() => {});
  }

  private async write(): Promise<void> {
    if (this.forgotten) return;
    const records = [...this.unwritten];
    try {
      await keepStudy(this.entry(), records, this.written + records.length);
      this.written += records.length;
      this.unwritten.splice(0, records.length);
      this.refusal.value = null;
      this.upToDate.value = this.unwritten.length === 0;
    } catch (error) {
      this.refusal.value = messageOf(error);
    }
  }
}
