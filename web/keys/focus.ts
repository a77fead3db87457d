// Which keys the focused control keeps for itself, so that no shortcut hears them.

const TEXT_FIELD = "input:not([type=range], [type=checkbox]), textarea";
const NUMBER_FIELD = "input[type=number], input[inputmode=numeric]";
/** A choice in this list opens another level, so it is never made while the list is shut. */
const LEVEL_LIST = "select.level";
/** Controls that the arrows work, or scroll. */
const ARROWED = "select, [type=range], [role=menuitem]";
const MOVES = /^(Arrow.+|Page.+|Home|End)$/;

function isOn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.matches(selector);
}

function isChord({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** A letter, a digit or a sign, which a list takes as the start of an option's name. */
function isTyped(event: KeyboardEvent): boolean {
  return /^\S$/u.test(event.key) && !isChord(event);
}

/** Whether the event happens in a dialog or a text field. They keep the clipboard too. */
export function isInText(event: Event): boolean {
  return document.querySelector("dialog[open]") !== null || isOn(event, TEXT_FIELD);
}

/** Space belongs only to dialogs and to fields that can hold one, so that it pauses wherever the last click was. */
export function belongsToControl(event: KeyboardEvent): boolean {
  const { key } = event;
  if (key === " " && isOn(event, NUMBER_FIELD) && !isOn(event, "dialog *")) return false;
  if (isInText(event)) return true;
  if (key === "Enter") return isOn(event, "button, select, summary, [type=checkbox]");
  if (MOVES.test(key)) return isOn(event, ARROWED);
  return isOn(event, "select") && (isTyped(event) || key === "Backspace" || key === "Delete");
}

/** Keeps every control usable by keyboard though Space is taken, and lists out of the way of a mouse's user. */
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

/** Enters what is being typed in a field, as leaving it would, and leaves the focus where it is. */
export function enterTypedValue(): void {
  const field = document.activeElement;
  if (!(field instanceof HTMLElement) || !field.matches(TEXT_FIELD)) return;
  field.blur();
  field.focus();
}
