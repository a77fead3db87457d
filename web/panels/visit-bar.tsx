// Rows under the top bar, for as long as the page shows something other than the designer's saved work.

import type { VisitKind } from "#types";
import type { OpenDocument } from "../state/document";
import type { Library } from "../state/library";
import { STORE_FAULTS } from "../state/news";
import type { Sharing } from "../state/sharing";
import type { Visits } from "../state/visits";
import { Icon } from "./icon";

const KINDS: Record<VisitKind, [name: string, about: string]> = {
  link: ["A link", "Sliders moved here are not saved, and your own work is untouched."],
  gallery: ["Gallery", "Sliders moved here are not saved, and your own work is untouched."],
  branch: ["An earlier run", "It has the level and the tuning that it was played with."],
  lab_run: ["The Lab's run", "It has the values that it was measured with. Your results are in the Lab."],
};

export function VisitBar({ doc, visits, library }: { doc: OpenDocument; visits: Visits; library: Library }) {
  const visit = doc.visit.value;
  if (!visit) return null;
  const { title, note } = doc.status.value;
  const [name, about] = KINDS[visit.kind];
  const isOverOwn = doc.status.value.visits.length === 1;
  const fromSender = visit.kind === "link" && note !== "";
  return (
    <aside class="visit-bar" aria-label="On show">
      <small>{name}</small>
      <p role="status">
        <b>{title}.</b> {fromSender ? <q title="A note from the sender">{note}</q> : <span>{about}</span>}
      </p>
      <div class="line">
        <button type="button" class="button" title="Add it to your levels" onClick={() => library.duplicate()}>
          Save a copy
        </button>
        <UseValues doc={doc} visits={visits} />
        <button type="button" class="button back" title={visit.back_to} onClick={() => visits.leave()}>
          <span class="words">Back to {isOverOwn ? "my level" : visit.back_to}</span>
        </button>
      </div>
    </aside>
  );
}

export function UseValues({ doc, visits }: { doc: OpenDocument; visits: Visits }) {
  const title = `Go back to ${doc.visit.value?.back_to}, and give it the tuning that the sliders show`;
  return (
    <button type="button" class="button" title={title} onClick={() => visits.useValues()}>
      Use these values
    </button>
  );
}

export function SaveWarning({ doc, library, sharing }: { doc: OpenDocument; library: Library; sharing: Sharing }) {
  const { saving, place, visits } = doc.status.value;
  if (saving === "saved" || saving === "untouched" || visits.length > 0) return null;
  const isOvertaken = saving === "overtaken";
  return (
    <aside class="visit-bar" data-warning aria-label="Saving">
      <Icon name="warn" />
      <p role="status">
        {isOvertaken
          ? "Another tab has a later version of this level. An edit here starts a copy."
          : `${STORE_FAULTS[saving]}, so your latest changes last only until this tab closes.`}
      </p>
      <button
        type="button"
        class="button"
        onClick={() => (isOvertaken ? library.openSaved(place.id) : sharing.downloadScenario())}
      >
        {isOvertaken ? "Open the latest" : "Download my work"}
      </button>
    </aside>
  );
}
