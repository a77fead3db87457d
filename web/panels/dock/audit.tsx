import type { Parts } from "../../state/app";
import { clock } from "../clock";

/** Each spell in which a rule was broken, as a way to its moment. */
export function Audit({ run }: Parts<"run">) {
  const { breaches, ticks_per_second } = run.progress.value;
  return (
    <div class="scroll entries audit">
      {breaches.length === 0 && (
        <p class="empty">
          She has played fair. Every moment of this run is checked: for instance, that no machine sees through a wall,
          or relocates while the player can see her.
        </p>
      )}
      {breaches.map(({ tick, t, last, who, machine, rule }, index) => (
        <button key={index} type="button" data-topic="danger" title={rule} onClick={() => run.visit(tick, machine)}>
          <time>{clock(t)}</time> <b class="words">{who}</b>
          <span class="words">
            {rule}
            {last > tick && `, for ${((last - tick + 1) / ticks_per_second).toFixed(2)} s`}
          </span>
        </button>
      ))}
    </div>
  );
}
