import type { Parts } from "../../state/app";
import { clock } from "../clock";

/** Each spell in which a rule was broken, as a way to its moment. */
export function Audit({ run }: Parts<"run">) {
  const { breaches } = run.progress.value;
  return (
    <div class="scroll entries audit">
      {breaches.length === 0 && (
        <p class="empty">
          No rule has been broken. An audit with geometry of its own checks every tick of this run, such as that no
          machine sees without a clear line or relocates in view.
        </p>
      )}
      {breaches.map(({ tick, t, last, who, machine, rule }, index) => (
        <button key={index} type="button" data-topic="danger" title={rule} onClick={() => run.visit(tick, machine)}>
          <time>{clock(t)}</time> <b class="words">{who}</b>
          <span class="words">
            {rule}
            {last > tick && `, for ${last - tick + 1} ticks`}
          </span>
        </button>
      ))}
    </div>
  );
}
