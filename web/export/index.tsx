// "Export tuning": the files for a game, made from the document on show.

import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ExportedFile } from "#types";
import type { OpenDocument } from "../state/document";
import { download } from "../state/download";
import { attempt } from "../state/notices";
import type { Run } from "../state/run";

export function showExport(run: Run, doc: OpenDocument): void {
  const files = run.sandbox.exportTuning();
  const save = (name: string) => {
    const bytes = attempt(`${name} could not be exported`, () => run.sandbox.exportFile(name));
    if (bytes) download(name, new Blob([new Uint8Array(bytes)]), "application/octet-stream");
  };
  const host = document.body.appendChild(document.createElement("div"));
  const close = () => {
    render(null, host);
    host.remove();
  };
  const title = doc.title.peek();
  const about = doc.visit.peek()
    ? `The tuning, machines, markers and beats of ${title} as it is on show, which is not your own.`
    : `Your tuning for ${title}, with its machines, markers and beats. Rewinding, a what-if and a probe do not change it.`;
  render(<ExportDialog about={about} files={files} onSave={save} onClose={close} />, host);
}

interface Offer {
  files: ExportedFile[];
  onSave: (name: string) => void;
}

function ExportDialog({ about, files, onSave, onClose }: Offer & { about: string; onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="prompt card export"
      aria-label="Export tuning"
      onClose={onClose}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <h2>Export tuning</h2>
      <p>{about}</p>
      <Files
        heading="Any engine"
        note="A Rust game loads the JSON with custodian-runtime. Blender, Unreal, Unity and Godot take glTF."
        files={files.filter((it) => !it.for_unreal)}
        onSave={onSave}
      />
      <Files
        heading="Unreal Engine"
        note="Centimetres, with half-angles for AI Perception. Compile the header, then import each CSV as a data table."
        files={files.filter((it) => it.for_unreal)}
        onSave={onSave}
      />
      <div class="line">
        <button type="button" class="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
      </div>
    </dialog>
  );
}

function Files({ heading, note, files, onSave }: Offer & { heading: string; note: string }) {
  return (
    <section aria-label={heading}>
      <h3>{heading}</h3>
      <p>{note}</p>
      <ul>
        {files.map(({ name, about, warning }) => (
          <li key={name}>
            <div>
              {name}
              <p>{about}</p>
              {warning && <p role="note">Warning: {warning}.</p>}
            </div>
            <button type="button" class="button" aria-label={`Download ${name}`} onClick={() => onSave(name)}>
              Download
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
