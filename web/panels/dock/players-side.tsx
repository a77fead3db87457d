// The story of only what the player did, saw and heard, under what makes them tense now.

import type { PlayersLine, TensionCause } from "#types";
import type { Parts } from "../../state/app";
import { clock } from "../clock";

const ABOUT = "From 0 to 1, by what the player can see and hear. It is a model, not yet checked against people.";

export function PlayersSide({ run, why, gateLinks }: Parts<"run" | "why" | "gateLinks">) {
  const { tension, causes, lines } = run.read("events").playersSide();
  const cause = ({ key, label, adds }: TensionCause) => (
    <button
      key={key}
      type="button"
      title={`By itself it would make ${adds.toFixed(2)}. Click to show its slider`}
      onClick={() => gateLinks.reveal({ key, reason: `It made ${adds.toFixed(2)} of tension by itself` })}
    >
      {label}
    </button>
  );
  return (
    <>
      <p class="causes">
        <b title={ABOUT}>Tension {tension.toFixed(2)}</b>
        {causes.length > 0 ? causes.map(cause) : <span>Nothing adds to it now</span>}
      </p>
      <div class="scroll entries players-side" role="log" aria-live="off" aria-label="The player's side, newest first">
        {lines.length === 0 && <p class="empty">The player has noticed nothing yet.</p>}
        {lines.map((line) => (
          <Row key={line.event ?? `${line.who} ${line.machine} ${line.tick}`} run={run} why={why} {...line} />
        ))}
      </div>
    </>
  );
}

/** Its props are plain values, so it is not rendered again until one changes. */
function Row({ run, why, tick, t, who, text, tension, machine, event }: PlayersLine & Parts<"run" | "why">) {
  const visit = () => {
    run.visit(tick, machine);
    if (event !== null) why.ask(event);
  };
  return (
    <button
      type="button"
      data-named={event === null}
      title={`${text}. Tension ${tension.toFixed(2)}. Click to go there`}
      onClick={visit}
    >
      <time>{clock(t)}</time> <i class="level" style={{ "--level": tension }} /> <b class="words">{who}</b>{" "}
      <span class="words">{text}</span>
    </button>
  );
}
