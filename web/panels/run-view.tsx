import type { Run } from "../state/run";

/** Says that the run is rewound or compared, and offers the way back. A probe has a bar of its own. */
export function RunView({ run }: { run: Run }) {
  const { view, other_values, length, what_if } = run.progress.value;
  if (view !== "rewound" && view !== "what_if") return null;
  const isRewound = view === "rewound";
  const rewound = other_values ? "with earlier values" : "A change here branches";
  const detail = isRewound ? rewound : `${what_if?.side.toUpperCase()} on show. Sliders set B`;
  return (
    <section class="run-view" aria-label="View">
      <b>{isRewound ? "Rewound" : "What-if"}</b>{" "}
      <p class="words" title={detail}>
        {detail}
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
