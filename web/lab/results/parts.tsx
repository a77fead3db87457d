import type { ComponentChildren } from "preact";
import type { BoundCheck, Difference, StudyReport, StudyTable } from "#types";
import { Icon } from "../../panels/icon";
import { download } from "../../state/download";
import type { Inquiry, StudyKind } from "../inquiry";
import type { Lab } from "../lab";

export interface Shown<K extends StudyKind> {
  lab: Lab;
  inquiry: Inquiry;
  report: Extract<StudyReport, { kind: K }>;
}

export const LIKELY = "With endless runs, the figure would very likely (19 times in 20) settle in this range.";

interface CardProps {
  title: string;
  about?: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Card({ title, about, tools, children }: CardProps) {
  return (
    <section class="lab-card" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {tools}
        {about && <p>{about}</p>}
      </header>
      {children}
    </section>
  );
}

/** Downloads what `--table` prints. */
export function TableButton({ inquiry, table, label }: { inquiry: Inquiry; table: StudyTable; label: string }) {
  const name = `${inquiry.kind}${inquiry.headway.value.finished ? "" : "-cut-short"}-${table}.csv`;
  return (
    <button type="button" class="lab-add" onClick={() => download(name, inquiry.study.table(table))}>
      {label}
    </button>
  );
}

export function Noise({ difference: { value, low, beyond_noise } }: { difference: Difference }) {
  if (value === null) return <span class="lab-verdict">Not measured in both</span>;
  if (low === null) return <span class="lab-verdict">Too little to tell</span>;
  if (!beyond_noise) return <span class="lab-verdict">Could be luck</span>;
  return (
    <span class="lab-verdict" data-tone="real">
      Really {value > 0 ? "higher" : "lower"}
    </span>
  );
}

const OUTCOMES = {
  met: { clearly: "Met", narrowly: "Met, narrowly" },
  missed: { clearly: "Missed", narrowly: "Missed, but it could be luck" },
};

/** A verdict on another level or tuning than the one on show is `stale`, and is not given. */
export function Met({ check: { outcome, met, within_noise }, stale }: { check: BoundCheck; stale: boolean }) {
  if (outcome === "unchecked") return <span class="lab-verdict">Not judged</span>;
  if (stale) return <span class="lab-verdict">Out of date</span>;
  const words =
    outcome === "too_short" ? "Not met: runs too short" : OUTCOMES[outcome][within_noise ? "narrowly" : "clearly"];
  return (
    <span class="lab-verdict" data-tone={met ? "good" : "bad"}>
      <Icon name={met ? "pass" : "fail"} /> {words}
    </span>
  );
}
