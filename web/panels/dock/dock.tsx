// The foot of the page: the timeline, and beside it the events, the player's side, the what-if, the note and the audit.

import type { ComponentChildren } from "preact";
import { longestNote } from "#wasm";
import type { Parts } from "../../state/app";
import type { DockTab } from "../../state/display";
import { Icon } from "../icon";
import { Audit } from "./audit";
import { Events } from "./events";
import { PlayersSide } from "./players-side";
import { TimelinePanel } from "./timeline";
import { WhatIf } from "./what-if";

export function Dock({
  run,
  doc,
  display,
  timeline,
  why,
  plan,
  visits,
  gateLinks,
}: Parts<"run" | "doc" | "display" | "timeline" | "why" | "plan" | "visits" | "gateLinks">) {
  const { what_if, breaches } = run.progress.value;
  const shown = display.dockTab.value;
  return (
    <footer class="dock" data-comparing={what_if !== null}>
      <TimelinePanel run={run} doc={doc} display={display} timeline={timeline} why={why} visits={visits} />
      <section class="dock-side">
        <header>
          <Tab display={display} name="events">
            Events
          </Tab>
          <Tab display={display} name="players-side">
            Player's side
          </Tab>
          <Tab display={display} name="what-if">
            What-if {what_if && <small>A/B</small>}
          </Tab>
          <Tab display={display} name="note">
            Note {doc.status.value.note !== "" && <small title="There is a note">•</small>}
          </Tab>
          <Tab display={display} name="audit">
            <span class="badge" data-broken={breaches.length > 0}>
              <Icon name={breaches.length > 0 ? "fail" : "shield"} />
              Rules broken: {run.progress.value.violations}
            </span>
          </Tab>
        </header>
        {shown === "events" && <Events run={run} timeline={timeline} why={why} />}
        {shown === "players-side" && <PlayersSide run={run} why={why} gateLinks={gateLinks} />}
        {shown === "what-if" && <WhatIf run={run} doc={doc} why={why} plan={plan} />}
        {shown === "note" && <Note doc={doc} />}
        {shown === "audit" && <Audit run={run} />}
      </section>
    </footer>
  );
}

function Tab({ display, name, children }: Parts<"display"> & { name: DockTab; children: ComponentChildren }) {
  const show = () => {
    display.dockTab.value = name;
  };
  return (
    <button type="button" data-tab={name} aria-pressed={display.dockTab.value === name} onClick={show}>
      {children}
    </button>
  );
}

function Note({ doc }: Parts<"doc">) {
  return (
    <textarea
      class="field"
      aria-label="Note"
      placeholder="A note for whoever opens your link"
      maxLength={longestNote()}
      value={doc.status.value.note}
      onInput={(event) => doc.typeNote(event.currentTarget.value)}
      onBlur={() => doc.endStep()}
    />
  );
}
