// Detail unfolds by itself while it matters, until the designer folds or unfolds it by hand.

import { useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Parts } from "../state/app";
import { Icon } from "./icon";

export interface Unfolding {
  isOpen: boolean;
  toggle(): void;
}

/** "All detail" unfolds it too, and switching that forgets what was done by hand. */
export function useUnfolding({ run, display }: Parts<"run" | "display">, matters: boolean): Unfolding {
  const byHand = useSignal<boolean | null>(null);
  useSignalEffect(() =>
    display.allDetail.subscribe(() => {
      byHand.value = null;
    }),
  );
  // A row must not slip from under a pointer that is about to click it.
  const mattered = useRef(matters);
  if (run.paused.value || !document.querySelector(".inspector .scroll:hover")) mattered.current = matters;
  const isOpen = byHand.value ?? (display.allDetail.value || mattered.current);
  const toggle = () => {
    byHand.value = !isOpen;
  };
  return { isOpen, toggle };
}

/** The last row of a list that is partly folded away. `what` names the folded rows. */
export function MoreRows({ unfolding: { isOpen, toggle }, what }: { unfolding: Unfolding; what: string }) {
  return (
    <button type="button" class="reason more" aria-expanded={isOpen} onClick={toggle}>
      <Icon name="fold" />
      {isOpen ? "Hide" : "Show"} {what}
    </button>
  );
}
