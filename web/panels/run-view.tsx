import type { Run } from "../state/run";

/** Says that the run is rewound or compared, and offers the way back. A probe has a bar of its own. */
export function RunView({ run }: { run: Run }) {
  const { view, other_values, length, what_if } = run.progress.value;
  if (view !== "rewound" && view !== "what_if") return null;
  const isRewound = view === "rewound";
  const rewound = other_values ? "with the sliders as they were then" : "to look. A change here starts a branch";
  return (
    <section class="run-view" aria-label="View">
      <p class="words">
        <b>{isRewound ? "Rewound" : "What-if"}</b>{" "}
        {isRewound ? rewound : `with ${what_if?.side.toUpperCase()} on show. The sliders set B`}
      </p>
      {other_values && (
        <button
          type="button"
          class="button"
          title={isRewound ? "Make them your tuning. The run is not cut" : "Make B's your tuning, and go on with B"}
          onClick={() => run.useValuesOnShow()}
        >
          Use these values
        </button>
      )}
      <button type="button" class="button" onClick={() => run.leaveView()}>
        Back to {isRewound ? run.clock(length) : "A"}
      </button>
    </section>
  );
}
