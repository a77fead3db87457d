// Why one event happened, and why not some tactic or marker. It stands in for the sliders while open.

import { useSignal } from "@preact/signals";
import { Fragment } from "preact";
import type { WhyNot as Answer, EventRef } from "#types";
import type { Parts } from "../state/app";
import { clock } from "./clock";
import { Gates } from "./gates";
import { Icon, Tool } from "./icon";
import { pronouns } from "./pronouns";

/** How long after a capture the question is offered, in seconds. */
const OFFERED_FOR = 20;

export function WhyPanel({
  run,
  tuning,
  display,
  why,
  gateLinks,
  storeys,
}: Parts<"run" | "tuning" | "display" | "why" | "gateLinks" | "storeys">) {
  return (
    <aside class="panel why" aria-label="Why" tabIndex={-1}>
      <header class="line">
        <h2 class="grow">{why.chain.value?.question ?? "Why?"}</h2>
        <Tool icon="fail" label="Back to the sliders" shortcut="Escape" onClick={() => why.close()} />
      </header>
      <div class="scroll">
        {why.chain.value ? <Steps run={run} why={why} storeys={storeys} /> : <NoChain run={run} />}
        {why.steps.value.length === 1 && <p class="empty">Nothing earlier led to this.</p>}
      </div>
      {run.inspection.value && <WhyNot run={run} tuning={tuning} display={display} gateLinks={gateLinks} />}
    </aside>
  );
}

/** What a machine has done since the run began has no event behind it, and that is the answer. */
function NoChain({ run }: Parts<"run">) {
  const mind = run.inspection.value;
  const isUnchanged = mind && run.read("mind").doing(run.selected.value) === undefined;
  if (!isUnchanged) return <p class="empty">Click an event for its chain of causes.</p>;
  return (
    <p class="empty">
      {mind.name}: {mind.headline}. That is how {pronouns(mind.kind).she} began the run, and nothing has changed it.
    </p>
  );
}

function Steps({ run, why, storeys }: Parts<"run" | "why" | "storeys">) {
  const point = (number: number | null) => () => {
    why.pointed.value = number;
  };
  const unfold = () => {
    why.whole.value = true;
  };
  return (
    <ol class="steps">
      {why.steps.value.map(({ index, number, skipped, tick, t, who, machine, by_beat, text, storey }) => (
        <Fragment key={index}>
          {skipped > 0 && (
            <li class="skipped">
              <button type="button" onClick={unfold}>
                Show {skipped} more
              </button>
            </li>
          )}
          <li data-player={machine === null && !by_beat} data-by-beat={by_beat}>
            <button
              type="button"
              title="Go to this moment"
              aria-current={tick === run.progress.value.tick}
              onClick={() => {
                run.visit(tick, machine);
                storeys.visit(storey);
              }}
              onPointerEnter={point(number)}
              onPointerLeave={point(null)}
              onFocus={point(number)}
              onBlur={point(null)}
            >
              <b class="pin">{number}</b>
              <small class="words">
                {clock(t)} · {by_beat && <Icon name="flag" />} {who}
                {storeys.areSeveral.value && ` · ${storeys.all.value[storey]?.label}`}
              </small>
              <span>{text}</span>
            </button>
          </li>
        </Fragment>
      ))}
    </ol>
  );
}

function WhyNot({ run, tuning, display, gateLinks }: Parts<"run" | "tuning" | "display" | "gateLinks">) {
  const tactic = useSignal("");
  const rows = run.read("mind").whyNot(run.selected.value);
  const marker = display.openMarker.value;
  const asked = rows.find((row) => row.marker === marker && (marker !== null || row.id === tactic.value));
  const ask = (row: Answer | undefined) => {
    display.openMarker.value = row?.marker ?? null;
    tactic.value = row?.id ?? "";
  };
  const options = (markers: boolean) =>
    rows.map(
      (row, index) =>
        (row.marker !== null) === markers && (
          <option key={index} value={index}>
            {row.name}
          </option>
        ),
    );
  return (
    <section class="why-not">
      <label class="line">
        <b>Why not</b>
        <select
          class="grow"
          value={asked ? rows.indexOf(asked) : -1}
          onChange={(event) => ask(rows[Number(event.currentTarget.value)])}
        >
          <option value={-1}>a tactic or marker…</option>
          <optgroup label="Tactics">{options(false)}</optgroup>
          <optgroup label="Markers">{options(true)}</optgroup>
        </select>
      </label>
      {asked && (
        <>
          <p>
            <small>
              {clock(run.moment.value.seconds)} · {tuning.machineName.value}
            </small>
            {asked.answer}
          </p>
          <Gates links={gateLinks} gates={asked.gates} />
        </>
      )}
    </section>
  );
}

/** On a phone the panel lies below the first screen. It takes the focus too, as the button that had it is gone. */
function goToAnswer(): void {
  const panel = document.querySelector<HTMLElement>(".panel.why");
  panel?.focus({ preventScroll: true });
  panel?.scrollIntoView({ block: "nearest" });
}

/** Goes to the moment at which she found the player, and opens its chain. */
export function askHowFound({ display, why }: Parts<"display" | "why">, finding: EventRef): void {
  display.showPlan();
  why.visit(finding);
  requestAnimationFrame(goToAnswer);
}

export function CaptureOffer({ run, display, why }: Parts<"run" | "display" | "why">) {
  const { capture, tick, ticks_per_second } = run.progress.value;
  if (!capture || tick - capture.tick > OFFERED_FOR * ticks_per_second || why.event.value === capture.id) return null;
  const captor = run.moment.value.machines[capture.machine ?? 0];
  return (
    <button type="button" class="button primary offer" onClick={() => askHowFound({ display, why }, capture)}>
      <Icon name="why" />
      How did {pronouns(captor?.kind).she} find me?
    </button>
  );
}
