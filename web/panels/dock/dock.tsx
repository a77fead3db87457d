// The foot of the page: the timeline, and beside it the events, the what-if, the note and the audit.

import type { ComponentChildren } from "preact";
import { longestNote } from "#wasm";
import type { App } from "../../state/app";
import type { DockTab } from "../../state/display";
import { Icon } from "../icon";
import { Audit } from "./audit";
import { Events } from "./events";
import { TimelinePanel } from "./timeline";
import { WhatIf } from "./what-if";

const PAGES = { events: Events, "what-if": WhatIf, note: Note, audit: Audit };

export function Dock({ app }: { app: App }) {
  const { what_if, breaches } = app.run.progress.value;
  const Shown = PAGES[app.display.dockTab.value];
  return (
    <footer class="dock" data-comparing={what_if !== null}>
      <TimelinePanel app={app} />
      <section class="dock-side">
        <header>
          <Tab app={app} name="events">
            Events
          </Tab>
          <Tab app={app} name="what-if">
            What-if {what_if && <small>A/B</small>}
          </Tab>
          <Tab app={app} name="note">
            Note {app.doc.status.value.note !== "" && <small>1</small>}
          </Tab>
          <Tab app={app} name="audit">
            <span class="badge" data-broken={breaches.length > 0}>
              <Icon name={breaches.length > 0 ? "fail" : "shield"} />
              Rules broken: {app.run.progress.value.violations}
            </span>
          </Tab>
        </header>
        <Shown app={app} />
      </section>
    </footer>
  );
}

function Tab({ app: { display }, name, children }: { app: App; name: DockTab; children: ComponentChildren }) {
  const show = () => {
    display.dockTab.value = name;
  };
  return (
    <button type="button" data-tab={name} aria-pressed={display.dockTab.value === name} onClick={show}>
      {children}
    </button>
  );
}

function Note({ app: { doc } }: { app: App }) {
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
