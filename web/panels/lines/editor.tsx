// The lines editor: a list to search, beside a form for one line.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { BookRow, Context, LineTerms, Speaker } from "#types";
import { lineTerms } from "#wasm";
import type { Parts } from "../../state/app";
import type { Lines } from "../../state/lines";
import { Icon, Tool } from "../icon";
import { Choice, SPEAKERS, spaced } from "./choice";
import { FileBar } from "./file-bar";
import { LineForm } from "./form";
import { mayLeaveDraft } from "./leave";

interface Filter {
  search: string;
  speaker: Speaker | "";
  context: Context | "";
}

export function LinesEditor({ lines, audio }: Parts<"lines" | "audio">) {
  const [dialog, terms] = [useRef<HTMLDialogElement>(null), useMemo(lineTerms, [])];
  const filter = useSignal<Filter>({ search: "", speaker: "", context: "" });
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (event?: Event) => {
    event?.preventDefault();
    if (mayLeaveDraft(lines)) dialog.current?.close();
  };
  // A browser lets a page refuse `cancel` only once in a row, so the key itself is taken too.
  const closeOnEscape = (event: KeyboardEvent) => {
    if (event.key === "Escape" && !event.isComposing) close(event);
  };
  // The file picker's own `cancel` bubbles up to here.
  const closeOnCancel = (event: Event) => {
    if (event.target === dialog.current) close(event);
  };
  const add = () => {
    if (!mayLeaveDraft(lines)) return;
    const like = lines.draft.value ?? { speaker: "custodian", context: "patrol" };
    lines.add({ speaker: filter.value.speaker || like.speaker, context: filter.value.context || like.context });
    // Once it is drawn, for until then the form may be disabled or absent.
    queueMicrotask(() => dialog.current?.querySelector("textarea")?.focus());
  };
  return (
    <dialog
      ref={dialog}
      class="card lines"
      aria-label="Lines"
      onKeyDown={closeOnEscape}
      onCancel={closeOnCancel}
      onClose={() => lines.close()}
    >
      <header class="line">
        <h2>Lines</h2>
        <Filters terms={terms} filter={filter} />
        <button type="button" class="button primary" onClick={add}>
          <Icon name="plus" />
          Add a line
        </button>
        <Tool icon="fail" label="Close" shortcut="Escape" onClick={() => close()} />
      </header>
      <List lines={lines} rows={lines.rows.value.filter((row) => matches(row, filter.value))} />
      <LineForm lines={lines} audio={audio} terms={terms} />
      <FileBar lines={lines} audio={audio} />
    </dialog>
  );
}

function matches({ line, origin }: BookRow, { search, speaker, context }: Filter): boolean {
  const text = [line.id, line.text, origin, ...(line.claims ?? [])].join(" ").toLowerCase();
  const words = search.toLowerCase().split(/\s+/);
  const isOfKind = (!speaker || speaker === line.speaker) && (!context || context === line.context);
  return isOfKind && words.every((word) => text.includes(word));
}

function Filters({ terms, filter }: { terms: LineTerms; filter: { value: Filter } }) {
  const { search, speaker, context } = filter.value;
  const set = (change: Partial<Filter>) => {
    filter.value = { ...filter.value, ...change };
  };
  const met = terms.contexts.filter((it) => !speaker || it.speakers.includes(speaker) || it.context === context);
  return (
    <>
      <input
        class="field grow"
        placeholder="Search words, claims, “edited”…"
        aria-label="Search lines"
        value={search}
        onInput={(event) => set({ search: event.currentTarget.value })}
      />
      <Choice<Filter["speaker"]>
        label="Speaker to list"
        value={speaker}
        options={["", ...terms.speakers]}
        name={(it) => (it ? SPEAKERS[it] : "Every speaker")}
        onChange={(speaker) => set({ speaker })}
      />
      <Choice<Filter["context"]>
        label="Context to list"
        value={context}
        options={["", ...met.map((it) => it.context)]}
        name={(it) => spaced(it) || "Every context"}
        onChange={(context) => set({ context })}
      />
    </>
  );
}

/** One stop for Tab, and arrows within, or the form would be hundreds of presses away. */
function List({ lines, rows }: { lines: Lines; rows: BookRow[] }) {
  const [list, id] = [useRef<HTMLUListElement>(null), lines.draft.value?.id];
  const at = rows.findIndex(({ line }) => line.id === id);
  useLayoutEffect(() => {
    // A frame later, when the dialog is open and has a size.
    requestAnimationFrame(() => list.current?.children[at]?.scrollIntoView({ block: "nearest" }));
  }, [at]);
  /** Whether that line is now the one in the form. */
  const pick = (picked: string) => {
    if (picked === id) return true;
    if (!mayLeaveDraft(lines)) return false;
    lines.pick(picked);
    return true;
  };
  const step = (event: KeyboardEvent, from: number) => {
    const to = { ArrowDown: from + 1, ArrowUp: from - 1 }[event.key] ?? -1;
    if (!rows[to]) return;
    event.preventDefault();
    if (pick(rows[to].line.id)) list.current?.children[to]?.querySelector("button")?.focus();
  };
  return (
    <ul ref={list} class="scroll">
      {rows.map(({ line, origin, warning }, index) => (
        <li key={line.id} data-entry={line.id} data-origin={origin} data-speaker={line.speaker}>
          <button
            type="button"
            tabIndex={index === Math.max(at, 0) ? 0 : -1}
            aria-current={index === at}
            onClick={() => pick(line.id)}
            onKeyDown={(event) => step(event, index)}
          >
            <b>{SPEAKERS[line.speaker]}</b>
            <small>{spaced(line.context)}</small>
            <bdi class="words">{line.text}</bdi>
            {line.claims?.map((claim) => (
              <kbd key={claim}>{spaced(claim)}</kbd>
            ))}
            {warning && <small class="warning">warning</small>}
            {origin !== "shipped" && <small class="origin">{origin}</small>}
          </button>
        </li>
      ))}
      {rows.length === 0 && <li class="empty">No line matches.</li>}
    </ul>
  );
}
