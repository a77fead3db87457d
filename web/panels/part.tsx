import type { ComponentChildren } from "preact";
import type { MarkerStatus } from "#types";
import { Icon } from "./icon";
import type { Unfolding } from "./unfolding";

interface Props {
  title: string;
  tally: string;
  /** Without it, the part starts open. */
  unfolding?: Unfolding;
  children: ComponentChildren;
}

/** A part of the inspector, which folds. */
export function Part({ title, tally, unfolding, children }: Props) {
  const onClick = (event: Event) => {
    if (!unfolding) return;
    event.preventDefault();
    unfolding.toggle();
  };
  return (
    <details class="group" open={unfolding?.isOpen ?? true}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button, and Enter clicks it. */}
      <summary onClick={onClick}>
        <Icon name="fold" />
        <h3>{title}</h3>
        <span class="tally">{tally}</span>
      </summary>
      {children}
    </details>
  );
}

/** Such as "3 of 52 are usable". */
export function tally(rows: { status: MarkerStatus }[]): string {
  const usable = rows.filter(({ status }) => status !== "rejected").length;
  return `${usable} of ${rows.length} ${usable === 1 ? "is" : "are"} usable`;
}

export const STATUS_WORDS: Record<MarkerStatus, string> = { chosen: "chosen", valid: "usable", rejected: "rejected" };

export function verdictOf(status: MarkerStatus, reasons: string[]): string {
  return status === "rejected" ? reasons.join(", ") : STATUS_WORDS[status];
}

/** A share from 0 to 1, such as "44%". */
export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
