import type { Comparison, Decision, Driver, Side } from "#types";
import type { Parts } from "../../state/app";
import { clock } from "../clock";
import { Icon } from "../icon";

const SIDES: Side[] = ["a", "b"];

export function WhatIf({ run, doc, why, plan }: Parts<"run" | "doc" | "why" | "plan">) {
  const comparison = run.progress.value.what_if;
  if (!comparison) return <Invitation run={run} />;
  const differences = comparison.differences.join("; ");
  return (
    <div class="scroll what-if">
      <div class="line">
        <fieldset class="sides" aria-label="Run on show">
          {SIDES.map((side) => (
            <button
              key={side}
              type="button"
              title="The other run is the ghost"
              aria-pressed={comparison.side === side}
              onClick={() => run.change((sandbox) => sandbox.show(side))}
            >
              Show {side.toUpperCase()}
            </button>
          ))}
        </fieldset>
        <span class="grow" />
        {SIDES.map((side) => (
          <button
            key={side}
            type="button"
            class="button"
            title="End the what-if, and go on with this run"
            onClick={() => run.change((sandbox) => sandbox.keep(side))}
          >
            Keep {side.toUpperCase()}
          </button>
        ))}
      </div>
      <p class="words differences" title={differences}>
        {differences ? `B has ${differences}` : "Move a slider to make B differ from A."}
      </p>
      <Verdict run={run} doc={doc} why={why} plan={plan} comparison={comparison} />
    </div>
  );
}

function Invitation({ run }: Parts<"run">) {
  return (
    <div class="scroll what-if unpinned">
      <p>Pin this run as A, then move sliders. The same player inputs are replayed as B, a ghost on the plan.</p>
      <button type="button" class="button primary" onClick={() => run.change((sandbox) => sandbox.pin())}>
        <Icon name="pin" />
        Pin as A
      </button>
    </div>
  );
}

function Verdict({
  run,
  doc,
  why,
  plan,
  comparison: { parting, takeover, differences },
}: Parts<"run" | "doc" | "why" | "plan"> & { comparison: Comparison }) {
  if (!parting && !run.settled.value) return <p>Replaying B…</p>;
  if (!parting) return differences.length > 0 ? <p>They have not parted yet. Play on to compare further.</p> : null;
  const { tick, t, decision } = parting;
  return (
    <>
      <p class="words">
        <button type="button" class="parting" onClick={() => run.visit(tick, decision?.machine ?? null)}>
          <Icon name="fork" />
          They part at {clock(t)}
        </button>
        {decision
          ? ` ${decision.who} decides differently${decision.tick > tick + 1 ? ` at ${clock(decision.t)}` : ""}:`
          : " No decision differs yet, only where bodies are."}
      </p>
      {decision && <Decided run={run} why={why} decision={decision} />}
      <Takeover run={run} doc={doc} plan={plan} from={tick} takeover={takeover} />
    </>
  );
}

function Decided({ run, why, decision: { tick, machine, sides } }: Parts<"run" | "why"> & { decision: Decision }) {
  const visit = (side: Side, id: number | null) => {
    run.change((sandbox) => sandbox.show(side));
    run.visit(tick, machine);
    why.ask(id ?? run.sandbox.doing(machine) ?? null);
  };
  return (
    <div class="entries">
      {sides.map(([text, id], index) => {
        const side = SIDES[index] ?? "a";
        return (
          <button key={side} type="button" title={`${text}. Click to ask why`} onClick={() => visit(side, id)}>
            <kbd>{side.toUpperCase()}</kbd> <span class="words">{text}</span>
          </button>
        );
      })}
    </div>
  );
}

/** The recorded player was answering A, so from the parting on it no longer fits B. */
function Takeover({
  run,
  doc,
  plan,
  from,
  takeover,
}: Parts<"run" | "doc" | "plan"> & { from: number; takeover: number | null }) {
  const bots = doc.bots.value.map((bot) => bot.name);
  const handTo = (driver: Driver | undefined) => {
    if (!driver) return;
    run.goTo(from);
    run.handTo(driver);
    run.togglePause();
    plan.focus();
  };
  return (
    <div class="line">
      <span class="words">
        {takeover === null ? "B replays keys that were pressed for A" : `B was taken over at ${run.clock(takeover)}`}
      </span>
      <select
        aria-label="Let a bot take over B"
        value=""
        onChange={(event) => handTo(bots[event.currentTarget.selectedIndex - 1])}
      >
        <option value="">Let a bot…</option>
        {bots.map((bot) => (
          <option key={bot} value={bot}>
            {bot}
          </option>
        ))}
      </select>
      <button type="button" class="button" title="Play B from where they part" onClick={() => handTo("you")}>
        Take over
      </button>
    </div>
  );
}
