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
  // An exploit's run says in its note what the player does, and why that works.
  const words = visit.kind === "lab_run" && note !== "" ? note : about;
  return (
    <aside class="visit-bar" aria-label="On show">
      <small>{name}</small>
      <p role="status">
        <b>{title}.</b> {fromSender ? <q title="A note from the sender">{note}</q> : <span>{words}</span>}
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
  const warning = (text: string, label: string, act: () => void) => (
    <aside class="visit-bar" data-warning aria-label="Saving">
      <Icon name="warn" />
      <p role="status">{text}</p>
      <button type="button" class="button" onClick={act}>
        {label}
      </button>
    </aside>
  );
  if (saving === "overtaken") {
    const text = "Another tab has a later version of this level. An edit here starts a copy.";
    return warning(text, "Open the latest", () => library.openSaved(place.id));
  }
  const others = doc.entries.value.filter(({ id, refused, binned }) => refused && !binned && id !== place.id);
  const download = () => {
    sharing.downloadScenario();
    for (const { id } of others) library.offerDownload(id)?.run();
  };
  const where = others.length > 0 ? `, here and in ${others.map(({ name }) => name).join(", ")},` : "";
  const text = `${STORE_FAULTS[saving]}, so your latest changes${where} last only until this tab closes.`;
  return warning(text, "Download my work", download);
}
