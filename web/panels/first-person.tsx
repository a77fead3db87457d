// The controls of first person, and what lies over its picture.

import type { Parts } from "../state/app";
import { flip } from "../state/display";
import { SENSITIVITY } from "../state/head";
import type { Run } from "../state/run";
import { DropDown } from "./drop-down";
import { Icon, Tool } from "./icon";

export function FirstPersonButton({ display }: Parts<"display">) {
  return (
    <button
      type="button"
      class="button first-person"
      aria-pressed={display.firstPerson.value !== null}
      title="Step into the player (I), or show that as an inset (O)"
      onClick={() => (display.firstPerson.value ? display.leaveFirstPerson() : display.stepIn(false))}
    >
      <Icon name="corridor" />
      First person
    </button>
  );
}

/** In the bar, while the picture fills the canvas. */
export function FirstPersonBar({ run, display, head, plan }: Parts<"run" | "display" | "head" | "plan">) {
  return (
    <div class="first-person-bar">
      <Sides run={run} display={display} />
      <Tool icon="inset" label="As an inset" shortcut="O" onClick={() => display.stepIn(true)} />
      {document.fullscreenEnabled && <Tool icon="fit" label="Full screen" onClick={() => plan.fillScreen()} />}
      <MouseMenu display={display} head={head} />
    </div>
  );
}

/** It frames the part of the canvas that the picture is drawn in, and keeps clicks there off the plan. */
export function Inset({ run, display }: Parts<"run" | "display">) {
  return (
    <section class="inset" aria-label="First person">
      <Sides run={run} display={display} />
      <Tool icon="fit" label="Full size" shortcut="I" onClick={() => display.stepIn(false)} />
      <Tool icon="fail" label="Close the inset" shortcut="O" onClick={() => display.leaveFirstPerson()} />
    </section>
  );
}

function selectedName(run: Run): string | undefined {
  return run.about.value.machines[run.selected.value];
}

function Sides({ run, display }: Parts<"run" | "display">) {
  const [isHers, machine] = [display.firstPerson.value?.eyes === "machine", run.machine.value];
  if (!machine) return null;
  const side = (isChosen: boolean, label: string, title: string) => (
    <button
      type="button"
      class="button"
      aria-pressed={isChosen}
      title={title}
      onClick={() => isChosen || display.changeSides()}
    >
      {label}
    </button>
  );
  return (
    <fieldset class="sides" aria-label="Whose eyes">
      {side(!isHers, "Player", "What the player saw (H)")}
      {side(
        isHers,
        machine.kind === "custodian" ? "Her side" : "Its side",
        `What ${selectedName(run)} saw, with the evidence and belief (H)`,
      )}
    </fieldset>
  );
}

function MouseMenu({ display, head }: Parts<"display" | "head">) {
  return (
    <DropDown open={display.mouseShown} label="Mouse" title="Its sensitivity, and inverted look" closesOnBlur>
      <label>
        Mouse speed
        <input
          type="range"
          {...SENSITIVITY}
          value={head.sensitivity.value}
          onInput={(event) => {
            head.sensitivity.value = event.currentTarget.valueAsNumber;
          }}
        />
      </label>
      <label>
        Inverted look
        <input type="checkbox" checked={head.inverted.value} onChange={() => flip(head.inverted)} />
      </label>
    </DropDown>
  );
}

/** What a game would put on the player's screen. */
export function HeadsUp({ run, head }: Parts<"run" | "head">) {
  const { prompt, prompt_works, steered } = run.moment.value;
  if (!steered) return null;
  return (
    <div class="heads-up">
      <span class="crosshair" />
      {prompt && (
        <p aria-hidden="true">
          {prompt_works && <kbd>E</kbd>} {prompt}
        </p>
      )}
      {!head.hasMouse.value && (
        <p class="hint">{run.paused.value ? "Paused. Space plays on" : "Click to look with the mouse"}</p>
      )}
    </div>
  );
}

/** Under her picture: whose it is, and how to read it. */
export function HerSideKey({ run }: Parts<"run">) {
  return (
    <p class="whereabouts">
      <b>
        <bdi>{selectedName(run)}</bdi>
      </b>
      Violet tiles are where the player may be, columns are evidence, and yellow dots the route. The player shows only
      once noticed.
    </p>
  );
}
