// What the results on show were played with, and the way to earlier ones.

import type { AnyInquiry } from "../inquiry";
import type { Lab } from "../lab";
import { MOST_KEPT } from "../shelf";

const LIMIT = `Each tab keeps its last ${MOST_KEPT} results, and the last that finished. A new run drops the oldest.`;

export function Conditions({ lab, inquiry }: { lab: Lab; inquiry: AnyInquiry }) {
  const { summary, tunings } = inquiry.conditions;
  const nameOf = (side: number) => (tunings.length > 1 ? `${"AB"[side]}, ${inquiry.label.names[side]}` : "Tuning");
  return (
    <div class="lab-conditions">
      <details>
        <summary>{summary}</summary>
        {tunings.map((settings, side) => (
          <p key={side}>
            <b>{nameOf(side)}:</b> {settings.join(" · ") || "No slider was moved."}
          </p>
        ))}
      </details>
      {!inquiry.underWay.value && inquiry.keeper.upToDate.value && <span class="lab-hint">Kept in this browser</span>}
      <Earlier lab={lab} inquiry={inquiry} />
    </div>
  );
}

function Earlier({ lab: { shelf }, inquiry }: { lab: Lab; inquiry: AnyInquiry }) {
  const studies = shelf.of(inquiry.kind);
  const show = (id: string) => shelf.show(studies.find((it) => it.label.id === id) ?? inquiry);
  return (
    <select
      aria-label="Results"
      title={LIMIT}
      value={inquiry.label.id}
      onChange={(event) => show(event.currentTarget.value)}
    >
      {studies.map((it) => (
        <option key={it.label.id} value={it.label.id}>
          {describe(it)}
        </option>
      ))}
    </select>
  );
}

function describe({ label, underWay, report }: AnyInquiry): string {
  const asked = new Date(label.asked).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "medium" });
  if (underWay.value) return `${asked}, under way`;
  return `${asked}, ${report.value.finished ? "finished" : "cut short"}`;
}
