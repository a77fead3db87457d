// A table of keys both handles them and is what `?` lists, so the list cannot drift.

/**
 * `keys` are named as `nameOf` gives them, with spaces between, and `which` is the place among them of the one pressed.
 * A row with no action is for a key that reaches the page as another event, such as a paste.
 * A key that is held down acts once, unless its row says that it repeats.
 */
export type Binding<T> = [
  keys: string,
  does: string,
  act?: (target: T, which: number, shift: boolean) => void,
  held?: "repeats",
];

export type KeyTable<T = never> = [title: string, bindings: Binding<T>[]];

const NAMES: Record<string, string> = { " ": "Space", ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

/** What a US keyboard has at the places that are not named for a letter or a digit. */
const SIGNS: Record<string, string> = {
  BracketLeft: "[",
  BracketRight: "]",
  Comma: ",",
  Period: ".",
  Minus: "-",
  Equal: "=",
};

/** For a key's letter or its code. */
export function nameOf(key: string): string {
  return NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key.replace(/^Key/, ""));
}

/** A letter of another script, such as Cyrillic, stands for what a US keyboard has in its place. */
function nameOfPressed({ key, code }: KeyboardEvent): string {
  const isLatin = /^[ -~]+$/.test(key);
  return isLatin ? nameOf(key) : (SIGNS[code] ?? code.replace(/^(Key|Digit)/, ""));
}

/** Whether the key is in a table. Shift counts only where a row names it, and Command counts as Ctrl. */
export function handle<T>(event: KeyboardEvent, tables: KeyTable<T>[], target: T): boolean {
  // A form that the browser fills in sends events with no key.
  if (event.altKey || !event.key) return false;
  const control = event.ctrlKey || event.metaKey ? "Ctrl+" : "";
  const name = nameOfPressed(event);
  for (const shift of event.shiftKey ? ["Shift+", ""] : [""]) {
    for (const [keys, , act, held] of tables.flatMap(([, bindings]) => bindings)) {
      const which = keys.split(" ").indexOf(control + shift + name);
      if (which < 0 || !act) continue;
      event.preventDefault();
      if (!event.repeat || held === "repeats") act(target, which, event.shiftKey);
      return true;
    }
  }
  return false;
}
