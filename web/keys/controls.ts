// Where the page's lists and checkboxes differ from the browser's own.

import { isChord, isOn, isTyped, MOVES } from "./focus";

/** A choice in this list opens another level, so it is never made while the list is shut. */
const LEVEL_LIST = "select.level";

export function watchControls(): void {
  let isPointing = false;
  const notePointer = (event: Event) => {
    isPointing = event.type === "pointerdown";
  };
  addEventListener("pointerdown", notePointer, { capture: true });
  addEventListener("keydown", notePointer, { capture: true });
  // Whoever picks from a list with the mouse does not mean to type into it next.
  addEventListener("change", (event) => {
    if (isPointing && isOn(event, "select:not(dialog *, .drop-down *)")) (event.target as HTMLElement).blur();
  });
  addEventListener("keydown", (event) => {
    // Space pauses the run, so a checkbox needs another key.
    if (event.key === "Enter" && isOn(event, "[type=checkbox]:not(form *)") && !event.repeat) {
      (event.target as HTMLElement).click();
    } else if (isOn(event, LEVEL_LIST)) {
      openInsteadOfChoosing(event, event.target as HTMLSelectElement);
    }
  });
}

function openInsteadOfChoosing(event: KeyboardEvent, list: HTMLSelectElement): void {
  const moves = MOVES.test(event.key) && !isChord(event);
  // Where a page cannot open a list, as in Safari, the arrows are the way to open it.
  if (!isTyped(event) && !(moves && "showPicker" in list)) return;
  event.preventDefault();
  if (!moves) return;
  try {
    list.showPicker();
  } catch {
    // A page in another site's frame may not. Enter and Alt with an arrow still open it.
  }
}
