import { useLayoutEffect, useRef } from "preact/hooks";
import type { ImportReport, MapOutcome } from "#types";
import { Backticks } from "../panels/backticks";
import { Icon, Tool } from "../panels/icon";
import { type Again, Destination } from "./again";
import { Choices } from "./choices";
import type { Draft, Imported } from "./draft";
import { Preview } from "./preview";

interface Props {
  draft: Draft;
  again: Again;
  onClose: (result: Imported | null) => void;
}

export function ImportDialog({ draft, again, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const outcome = again.outcome();
  const drop = (event: DragEvent) => {
    event.preventDefault();
    void draft.add([...(event.dataTransfer?.files ?? [])]);
  };
  return (
    <dialog
      ref={dialog}
      class="card import"
      aria-label="Import a map"
      onClose={() => onClose(null)}
      onKeyDown={(event) => event.stopPropagation()}
      onDragOver={(event) => event.preventDefault()}
      onDrop={drop}
    >
      <header class="line">
        <h2>Import a map</h2>
        <span class="words">{[draft.map.value, draft.reading.value?.format].filter(Boolean).join(" · ")}</span>
        <Tool icon="fail" label="Close" shortcut="Escape" onClick={() => onClose(null)} />
      </header>
      <div class="import-view">
        {outcome?.is === "level" ? (
          <Preview outcome={outcome} picture={draft.picture.value?.url} />
        ) : (
          <Hindrance outcome={outcome} lacksFiles={Boolean(draft.reading.value?.missing.length)} />
        )}
      </div>
      <aside>
        <Choices draft={draft} />
        {outcome?.is === "level" && <Report report={outcome.report} first={again.report()} />}
      </aside>
      <footer class="line">
        <Destination again={again} />
        <button type="button" class="button" onClick={() => onClose(null)}>
          Cancel
        </button>
        <button
          type="button"
          class="button primary"
          disabled={outcome?.is !== "level"}
          onClick={() => onClose(again.result())}
        >
          Import
        </button>
      </footer>
    </dialog>
  );
}

function Hindrance({ outcome, lacksFiles }: { outcome: MapOutcome | null; lacksFiles: boolean }) {
  if (outcome?.is === "refused") {
    return (
      <div class="import-note" role="alert">
        <h3>
          <Icon name="fail" /> This cannot be imported
        </h3>
        <p>
          <Backticks text={outcome.cause} />
        </p>
      </div>
    );
  }
  return (
    <div class="import-note" role="status">
      <h3>{outcome ? "Which of these are the walls?" : "Reading…"}</h3>
      {outcome?.is === "which_walls" && (
        <p>
          In this map, {outcome.cause}. {lacksFiles ? "Add the missing files, or tick" : "Tick"} one or more.
        </p>
      )}
    </div>
  );
}

function Report({ report, first }: { report: ImportReport; first: Record<string, string[]> }) {
  const parts = { ...first, Found: report.found, Assumed: report.assumed, "Left out": report.left_out };
  return (
    <>
      {Object.entries(parts).map(
        ([title, lines]) =>
          lines.length > 0 && (
            <section key={title} class="import-report" aria-label={title}>
              <h3>{title}</h3>
              {lines.map((line) => (
                <p key={line}>
                  <Backticks text={line} />
                </p>
              ))}
            </section>
          ),
      )}
    </>
  );
}
