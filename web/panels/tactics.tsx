import { useSignal } from "@preact/signals";
import type { TacticRow } from "#types";
import type { Parts } from "../state/app";
import { Gates, Meter } from "./gates";
import { Icon } from "./icon";
import { MoreRows, type Unfolding } from "./unfolding";

/** A row for each, always in the same order: its score, or else its first refusal. */
export function Tactics({
  gateLinks,
  rows,
  ruledOut,
}: Parts<"gateLinks"> & { rows: TacticRow[]; ruledOut: Unfolding }) {
  const unfolded = useSignal<string | null>(null);
  const full = Math.max(1, ...rows.map(({ score }) => score ?? 0));
  const refused = rows.filter(({ score }) => score === null).length;
  return (
    <>
      <ul class="tactics">
        {rows.map((row, index) => (
          <li
            key={row.name}
            hidden={row.score === null && !ruledOut.isOpen}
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
              <div
                class="reason"
                title={`${row.help}. Of the tactics in the top group that has any possible, the highest score wins`}
              >
                <Icon name={row.chosen ? "chosen" : "pass"} />
                <b>{row.name}</b>
                <span class="words">{row.chosen ? "doing this" : "possible"}</span>
                <Meter value={row.score} full={full} />
              </div>
            )}
          </li>
        ))}
      </ul>
      <MoreRows unfolding={ruledOut} what={`the ${refused} ruled out`} />
    </>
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
  return (
    <>
      <button
        type="button"
        class="reason"
        aria-expanded={open}
        title={[`${row.help}. It is ruled out:`, ...row.refusals.map(({ text }) => text)].join("\n")}
        onClick={toggle}
      >
        <Icon name="fail" />
        <b>{row.name}</b>
        <span class="words">{row.summary}</span>
        <Icon name="fold" />
      </button>
      {open && (
        <div class="detail">
          <Gates links={gateLinks} gates={row.refusals} />
        </div>
      )}
    </>
  );
}
