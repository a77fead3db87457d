// Which keys the focused control keeps for itself, so that no shortcut hears them.

const TEXT_FIELD = "input:not([type=range], [type=checkbox]), textarea";
const NUMBER_FIELD = "input[type=number], input[inputmode=numeric]";
/** Controls that the arrows work. */
const ARROWED = "select, [type=range], [role=menuitem]";
/** Keys that go through a list, or along a slider. */
export const MOVES = /^(Arrow.+|Page.+|Home|End)$/;

export function isOn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.matches(selector);
}

export function isChord({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** A letter, a digit or a sign, which a list takes as the start of an option's name. */
export function isTyped(event: KeyboardEvent): boolean {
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

/** Enters what is being typed in a field, as leaving it would, and leaves the focus where it is. */
export function enterTypedValue(): void {
  const field = document.activeElement;
  if (!(field instanceof HTMLElement) || !field.matches(TEXT_FIELD)) return;
  field.blur();
  field.focus();
}
