import type { ComponentChildren } from "preact";
import type { BoundCheck, Difference, StudyReport } from "#types";
import { Icon } from "../../panels/icon";
import type { Inquiry } from "../inquiry";
import type { Kind, Lab } from "../lab";

export interface Shown<K extends Kind> {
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

export function Noise({ difference: { value, low, beyond_noise } }: { difference: Difference }) {
  if (value === null) return <span class="lab-verdict">Not measured in both</span>;
  if (low === null) return <span class="lab-verdict">Too little to tell</span>;
  if (!beyond_noise) return <span class="lab-verdict">Within the noise</span>;
  return (
    <span class="lab-verdict" data-tone="real">
      Really {value > 0 ? "higher" : "lower"}
    </span>
  );
}

export function Met({ check: { met, within_noise } }: { check: BoundCheck }) {
  const words = met ? ["Met", "Met, narrowly"] : ["Missed", "Missed, within the noise"];
  return (
    <span class="lab-verdict" data-tone={met ? "good" : "bad"}>
      <Icon name={met ? "pass" : "fail"} /> {words[Number(within_noise)]}
    </span>
  );
}
