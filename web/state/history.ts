import { computed, signal } from "@preact/signals";

/** Undo and redo over snapshots of some value. */
export class History<T> {
  private readonly past = signal<T[]>([]);
  private readonly future = signal<T[]>([]);
  readonly canUndo = computed(() => this.past.value.length > 0);
  readonly canRedo = computed(() => this.future.value.length > 0);

  record(before: T): void {
    this.past.value = [...this.past.value, before];
    this.future.value = [];
  }

  undo(present: T): T | undefined {
    return shift(this.past, this.future, present);
  }

  redo(present: T): T | undefined {
    return shift(this.future, this.past, present);
  }
}

function shift<T>(from: { value: T[] }, to: { value: T[] }, present: T): T | undefined {
  const next = from.value.at(-1);
  if (next === undefined) return undefined;
  from.value = from.value.slice(0, -1);
  to.value = [...to.value, present];
  return next;
}
