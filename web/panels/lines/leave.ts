import { judgeLine } from "#wasm";
import type { Lines } from "../../state/lines";

/** Whether the line in the form may be left. If it cannot be kept, the designer is asked first. */
export function mayLeaveDraft(lines: Lines): boolean {
  const draft = lines.draft.peek();
  // With no words, there is nothing to lose.
  if (!draft || draft.text.trim() === "") return true;
  const { error } = judgeLine(draft);
  return !error || confirm(`This line cannot be kept: ${error}.\n\nDrop what you typed?`);
}
