// Breaks things on demand. The kinds of fault never move, and their targets hold still while in use.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Fault, FaultGroup } from "#types";
import type { Parts } from "../state/app";
import { Icon, Tool } from "./icon";

const HINT = "Break something, and watch the run recover. A fault can be rewound and shared.";

/** A click elsewhere leaves it open, so that the run can be paused and scrubbed meanwhile. */
export function FaultsMenu({ run, onClose }: Parts<"run"> & { onClose(): void }) {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => card.current?.querySelector<HTMLElement>("[role=menuitem]")?.focus(), []);
  return (
    <div ref={card} class="card faults">
      <header class="line">
        <h2 class="grow">Faults</h2>
        <Tool icon="fail" label="Close the faults" shortcut="Escape" onClick={onClose} />
      </header>
      <Kinds run={run} />
    </div>
  );
}

function Kinds({ run }: Parts<"run">) {
  const [unfolded, done] = [useSignal<string | null>(null), useSignal(HINT)];
  const inject = ({ title }: FaultGroup, { label, action }: Fault) => {
    done.value = `Done at ${run.clock(run.sandbox.tick())}. ${title}: ${label}.`;
    run.change((sandbox) => sandbox.act(action));
    // It acts on the next tick, and a paused run would show nothing.
    if (run.paused.peek()) run.step();
  };
  return (
    <>
      <div role="menu" aria-label="Faults" onKeyDown={moveFocus}>
        {run
          .read()
          .faults(run.selected.value)
          .map((group) => (
            <div key={group.title}>
              <button
                type="button"
                role="menuitem"
                aria-expanded={unfolded.value === group.title}
                onClick={() => {
                  unfolded.value = unfolded.value === group.title ? null : group.title;
                }}
              >
                <Icon name="fold" />
                {group.title}
                <span class="tally" aria-hidden="true">
                  {group.faults.length || "none"}
                </span>
              </button>
              {unfolded.value === group.title && <Targets group={group} inject={(fault) => inject(group, fault)} />}
            </div>
          ))}
      </div>
      <p role="status">{done.value}</p>
    </>
  );
}

function Targets({ group, inject }: { group: FaultGroup; inject: (fault: Fault) => void }) {
  const [list, shown] = [useRef<HTMLFieldSetElement>(null), useRef(new Map<string, Fault>())];
  const offered = new Map(group.faults.map((fault) => [fault.toggles ?? JSON.stringify(fault.action), fault]));
  // A map keeps its first order, so new targets go last, and those that are gone keep their places.
  shown.current = list.current?.matches(":hover, :focus-within") ? new Map([...shown.current, ...offered]) : offered;
  return (
    <fieldset ref={list} class="targets" aria-label={group.title}>
      {[...shown.current].map(([key, fault]) => (
        <button
          key={key}
          type="button"
          role="menuitem"
          aria-disabled={!offered.has(key)}
          onClick={() => offered.has(key) && inject(fault)}
        >
          {fault.label}
        </button>
      ))}
      {shown.current.size === 0 && <p>{group.none}</p>}
    </fieldset>
  );
}

function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const items = [...event.currentTarget.querySelectorAll("button")];
  const at = items.findIndex((item) => item.matches(":focus"));
  const to = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
  const unfolds = { ArrowRight: "false", ArrowLeft: "true" }[event.key];
  if (to !== undefined) items.at(to)?.focus();
  else if (unfolds === items[at]?.ariaExpanded) items[at]?.click();
  else return;
  event.preventDefault();
}
