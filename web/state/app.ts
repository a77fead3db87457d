// Builds the page's parts, each from those before it. No part is handed the whole.

import { computed, effect } from "@preact/signals";
import type { Picture } from "#types";
import { Sandbox } from "#wasm";
import { Plan } from "../canvas/plan";
import { createEditor } from "../editor";
import { createLab } from "../lab";
import { Audio } from "./audio";
import { Display } from "./display";
import { OpenDocument } from "./document";
import { Ending } from "./ending";
import { GateLinks } from "./gate-links";
import { Head } from "./head";
import { Help } from "./help";
import { Library } from "./library";
import { Lines } from "./lines";
import { Looks } from "./looks";
import { Modes } from "./modes";
import { type HistoryEntry, Navigation } from "./navigation";
import { tellNews } from "./news";
import { tell } from "./notices";
import { Probe } from "./probe";
import { Rescue } from "./rescue";
import { Run } from "./run";
import { Sharing } from "./sharing";
import { Speech } from "./speech";
import { documentStore } from "./storage";
import { Storeys } from "./storeys";
import { Timeline } from "./timeline";
import { Tuning } from "./tuning";
import { Visits } from "./visits";
import { Why } from "./why";

/** Where `screens.css` leaves out all that needs a keyboard. */
const PHONE = matchMedia("(width < 600px), (height < 480px)");

export type App = ReturnType<typeof createApp>;

/** The parts that a panel uses, which it is given one by one. */
export type Parts<Name extends keyof App> = Pick<App, Name>;

export function createApp(entry: HistoryEntry | undefined, firstPictures: Record<string, Picture>) {
  const sandbox = new Sandbox(documentStore, {
    place: entry?.place ?? null,
    shipped_id: entry?.shippedId ?? null,
    first_pictures: firstPictures,
    has_keys: !PHONE.matches,
  });
  PHONE.addEventListener("change", () => sandbox.setHasKeys(!PHONE.matches));

  const run = new Run(sandbox);
  const doc = new OpenDocument(run);
  const library = new Library(run, doc);
  const tuning = new Tuning(run);
  const lines = new Lines(run, doc);
  const display = new Display();
  const timeline = new Timeline(run);
  const why = new Why(run);
  const storeys = new Storeys(run, display, why);
  const ending = new Ending(run);
  const audio = new Audio();
  const speech = new Speech(run, audio, display);
  const gateLinks = new GateLinks(run, display, why, tuning);
  const modes: Modes = new Modes(run, {
    edit: () => createEditor({ run, doc, modes, probe, storeys, parameters: tuning.parameters }),
    lab: () => createLab({ run, doc, modes, visits, tuning, gateLinks }),
  });
  const probe: Probe = new Probe(run, display, storeys);
  const head = new Head();
  const plan = new Plan({ run, display, why, probe, modes, storeys, head, ending });
  const looks = new Looks({ run, display, timeline, tuning, why, plan, storeys });
  const visits: Visits = new Visits(run, doc, looks);
  const navigation = new Navigation(run, doc, visits, modes);
  const sharing = new Sharing(run, doc, looks, navigation);
  const rescue = new Rescue({ run, doc, looks, visits, navigation });
  const help = new Help(modes, display, why, doc, visits);

  tellNews({ run, library, visits, modes });
  run.selected.subscribe(() => {
    if (!display.faultsShown.peek()) display.inspectorView.value = "machine";
  });
  effect(() => {
    const isGone = () => (run.machine.value?.alert ?? "destroyed") === "destroyed";
    if (display.firstPerson.value?.eyes !== "machine" || !isGone()) return;
    display.changeSides();
    tell({ tone: "note", title: "There is no machine to look through", detail: "This is the player's side." });
  });
  // A marker is known by its place in the list, which an edit can change.
  computed(() => run.about.value.markers).subscribe(() => display.forgetMarkers());
  computed(() => run.progress.value.drift).subscribe((drift) => {
    if (drift) tell({ tone: "warning", title: "This link plays differently now", detail: drift });
  });

  return {
    run,
    doc,
    library,
    tuning,
    lines,
    display,
    timeline,
    why,
    storeys,
    ending,
    audio,
    speech,
    gateLinks,
    modes,
    probe,
    head,
    plan,
    visits,
    navigation,
    sharing,
    rescue,
    help,
  };
}
