// Importing a map into the level that is open: the choice, and what it would do.

import { computed, signal } from "@preact/signals";
import type { AgainOutcome, ImportShift, MapOutcome } from "#types";
import { warningsOf } from "#wasm";
import { Importer } from "#wasm-import";
import { boundsOf, withMargin } from "../floor-plan/bounds";
import type { OpenDocument } from "../state/document";
import { refusalOf } from "../state/notices";
import type { Draft, Imported } from "./draft";

/** The open document with the map in it, and how its things were moved. */
export interface Merged {
  scenario: string;
  shift: ImportShift;
}

export class Again {
  readonly chosen = signal(false);
  /** Null unless it is chosen, and the map makes a level. */
  readonly #merged = computed((): AgainOutcome | null => {
    const map = this.draft.outcome.value;
    if (!this.chosen.value || map?.is !== "level") return null;
    try {
      const merged = Importer.again(this.doc.scenario.value, map.level, map.guesses);
      if (merged.is === "level") merged.report.misfits.push(...warningsOf(merged.scenario));
      return merged;
    } catch (error) {
      return { is: "refused", cause: refusalOf(error) };
    }
  });

  constructor(
    private readonly draft: Draft,
    readonly doc: OpenDocument,
  ) {}

  /** The map's outcome, with the plan that importing would leave. */
  outcome(): MapOutcome | null {
    const map = this.draft.outcome.value;
    const merged = this.#merged.value;
    if (!merged || map?.is !== "level") return map;
    if (merged.is === "refused") return merged;
    const { storeys, first_storey } = merged;
    // What is stranded outside the map must be in view too.
    const points = storeys.flatMap(({ pieces }) => pieces.flatMap((piece) => piece.points));
    const { x, y, width, height } = withMargin(boundsOf(points), 1);
    return { ...map, storeys, first_storey, corner: [x, y], size: [width, height] };
  }

  /** The lines of its report, by heading. */
  report(): Record<string, string[]> {
    const merged = this.#merged.value;
    if (merged?.is !== "level") return {};
    const { misfits, changed, kept } = merged.report;
    return { "Does not fit": misfits, Changed: changed.length > 0 ? changed : ["Nothing"], Kept: kept };
  }

  result(): Imported | null {
    const imported = this.draft.result();
    const merged = this.#merged.value;
    return imported && merged?.is === "level" ? { ...imported, merged } : imported;
  }
}

export function Destination({ again }: { again: Again }) {
  // What is on show is somebody else's, or a run of the Lab's.
  if (again.doc.visit.value) return <span class="words">It opens in the editor as a new level.</span>;
  const choice = (chosen: boolean, words: string) => (
    <label>
      <input
        type="radio"
        name="destination"
        checked={again.chosen.value === chosen}
        onChange={() => {
          again.chosen.value = chosen;
        }}
      />
      {words}
    </label>
  );
  return (
    <div class="import-destination" role="radiogroup" aria-label="Where it goes">
      {choice(false, "As a new level")}
      {choice(true, `Into “${again.doc.title.value}”, keeping your markers, beats and tuning`)}
    </div>
  );
}
