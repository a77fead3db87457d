// The runs that are no longer on show.

import type { BranchCause, BranchRow } from "#types";
import { mostBranches } from "#wasm";
import type { OpenDocument } from "../../state/document";
import type { Run } from "../../state/run";
import type { Visits } from "../../state/visits";
import { Icon } from "../icon";
import { Modal } from "../modal";

const CAUSES: Record<BranchCause, string> = {
  branched: "Before you branched at",
  compared: "Both runs of a what-if, ended at",
  restarted: "Before you restarted at",
  edited: "Before the level or the seed changed, at",
  left: "Left at",
  reloaded: "Before the page was reloaded, at",
};

/** Enough to tell one branch from the next. */
const SLIDERS_NAMED = 3;

function describe(tuning: string[]): string {
  const more = tuning.length > SLIDERS_NAMED ? `; and ${tuning.length - SLIDERS_NAMED} more` : "";
  return tuning.length > 0 ? `${tuning.slice(0, SLIDERS_NAMED).join("; ")}${more}.` : "Shipped tuning.";
}

export function Branches({ run, doc, visits }: { run: Run; doc: OpenDocument; visits: Visits }) {
  const { branches } = doc.status.value;
  if (branches.length === 0) return null;
  const show = (shown: boolean) => () => {
    visits.branchesShown.value = shown;
  };
  const row = ({ number, title, cause, tick, length, has_controls, tuning }: BranchRow) => (
    <li key={number}>
      <button type="button" onClick={() => visits.returnToBranch(number)}>
        <Icon name="fork" />
        <b class="words">
          {number}. {title}
        </b>
        <span class="tally">{run.clock(length)} long</span>
        <p>
          {CAUSES[cause]} {run.clock(tick)}.{has_controls && " It holds recorded play."} {describe(tuning)}
        </p>
      </button>
    </li>
  );
  return (
    <>
      <button
        type="button"
        class="button branches"
        aria-label={`Branches: ${branches.length}`}
        title="Branches: return to a run that you left"
        onClick={show(true)}
      >
        <Icon name="fork" />
        <span>Branches</span>
        <small>{branches.length}</small>
      </button>
      {visits.branchesShown.value && (
        <Modal title="Branches" kind="gallery" onClose={show(false)}>
          <p>
            This tab keeps the latest {mostBranches()}.{" "}
            {branches.length >= mostBranches() && `With the next, number ${branches.at(-1)?.number} goes. `}
            To keep one for good, return to it and share or download it.
          </p>
          <ul>{branches.map(row)}</ul>
        </Modal>
      )}
    </>
  );
}
