import { useSignal } from "@preact/signals";
import type { TacticRow } from "#types";
import type { Parts } from "../state/app";
import { Gates, Meter } from "./gates";
import { Icon } from "./icon";

/** A row for each, always in the same order: its score, or else its first refusal. */
export function Tactics({ gateLinks, rows }: Parts<"gateLinks"> & { rows: TacticRow[] }) {
  const unfolded = useSignal<string | null>(null);
  const full = Math.max(1, ...rows.map(({ score }) => score ?? 0));
  return (
    <ul class="tactics">
      {rows.map((row, index) => (
        <li
          key={row.name}
          data-tactic={row.name}
          data-status={status(row)}
          data-new-band={index > 0 && rows[index - 1]?.band !== row.band}
        >
          {row.score === null ? (
            <Refused
              gateLinks={gateLinks}
              row={row}
              open={unfolded.value === row.name}
              toggle={() => {
                unfolded.value = unfolded.value === row.name ? null : row.name;
              }}
            />
          ) : (
            <div class="reason" title={`In the ${row.band} band. The highest band with an open tactic wins`}>
              <Icon name={row.chosen ? "chosen" : "pass"} />
              <b>{row.name}</b>
              <span class="words">{row.chosen ? "chosen" : "open"}</span>
              <Meter value={row.score} full={full} />
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}

function status({ chosen, score }: TacticRow): string {
  if (chosen) return "chosen";
  return score === null ? "rejected" : "valid";
}

function Refused({
  gateLinks,
  row,
  open,
  toggle,
}: Parts<"gateLinks"> & { row: TacticRow; open: boolean; toggle: () => void }) {
  const others = row.refusals.length - 1;
  return (
    <>
      <button
        type="button"
        class="reason"
        aria-expanded={open}
        title={row.refusals.map(({ text }) => text).join("\n")}
        onClick={toggle}
      >
        <Icon name="fail" />
        <b>{row.name}</b>
        <span class="words">{row.summary}</span>
        {others > 0 && <span class="number">+{others}</span>}
      </button>
      {open && (
        <div class="detail">
          <Gates links={gateLinks} gates={row.refusals} />
        </div>
      )}
    </>
  );
}
