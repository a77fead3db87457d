import { useRef } from "preact/hooks";
import type { Parts } from "../../state/app";
import { mayLeaveDraft } from "./leave";

/** What has changed, and the ways to save it, open it and take it back. */
export function FileBar({ lines, audio }: Parts<"lines" | "audio">) {
  const picker = useRef<HTMLInputElement>(null);
  const [rows, file] = [lines.rows.value, lines.file.value];
  const changes = rows.filter(({ origin }) => origin !== "shipped").length;
  const inForce = rows.filter(({ origin }) => origin !== "deleted").length;
  const problem = lines.problem.value ?? audio.failure.value;
  const open = async (input: HTMLInputElement) => {
    const chosen = input.files?.[0];
    if (chosen) lines.load(chosen.name, await chosen.text().catch(() => ""));
    // Or choosing the same file again would do nothing.
    input.value = "";
  };
  const restoreAll = () => confirm(`Drop your ${changes} changes, and restore the shipped lines?`) && lines.load("");
  return (
    <footer class="line">
      <p class={problem ? "grow error" : "grow"} role="status">
        {problem ?? `${inForce} lines, ${changes} changed. Changes apply to the whole run, and travel with Share.`}
      </p>
      {lines.areOthers.value && (
        <button
          type="button"
          class="button"
          title="Play what is on show with your own lines. A line that you write here joins them either way"
          onClick={() => lines.useOwn()}
        >
          Use my kept lines
        </button>
      )}
      <input ref={picker} type="file" accept=".json" hidden onChange={(event) => open(event.currentTarget)} />
      <button type="button" class="button" onClick={() => mayLeaveDraft(lines) && picker.current?.click()}>
        Open…
      </button>
      <button type="button" class="button" disabled={!file} onClick={() => lines.save()}>
        Download
      </button>
      <button type="button" class="button" disabled={!file} onClick={restoreAll}>
        Restore all
      </button>
    </footer>
  );
}
