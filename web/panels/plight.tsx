// What the player's screen shows while a machine has hold of them.

import type { GripRow } from "#types";
import type { Parts } from "../state/app";
import type { Run } from "../state/run";

export function PlightLayer({ run, plan }: Parts<"run" | "plan">) {
  const plight = run.plight.value;
  if (!plight) return null;
  if (plight.kind === "captured") {
    return (
      <div class="fade" style={{ opacity: plight.fade }}>
        <p role="status">{plight.caption}</p>
      </div>
    );
  }
  // Near the player, where the eye is, but never over them.
  const depth = plan.playerDepth();
  return (
    <div class="plight" data-plight={plight.kind} data-above={depth > 0.5} style={{ "--depth": depth }}>
      <div class="card">
        <h2 aria-live="assertive">
          {plight.kind === "held" ? "Held" : "Stunned"} by {plight.by}
        </h2>
        {plight.kind === "held" ? <Struggle run={run} grip={plight} /> : <p>You can look, but not move</p>}
        <p class="time-left">
          <span class="meter" style={{ "--share": plight.share_left }} />
          {plight.seconds_left.toFixed(1)} s
        </p>
      </div>
    </div>
  );
}

function Struggle({ run, grip: { presses, needed } }: { run: Run; grip: GripRow }) {
  return (
    <>
      <p>
        Tap <kbd>E</kbd> to {run.steered.value ? "break free" : "take over and break free"}
      </p>
      <p class="presses">
        <span class="pips" style={{ "--share": presses / needed, "--pips": needed }} />
        {presses} of {needed}
      </p>
    </>
  );
}
