// Ready scenarios: the list, and the caption over one that is playing.

import { batch, signal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Poster } from "#types";
import { poster } from "#wasm";
import { Guide } from "../panels/guide";
import { Icon } from "../panels/icon";
import { Modal } from "../panels/modal";
import { UseValues } from "../panels/visit-bar";
import type { Parts } from "../state/app";
import { EXHIBITS, type Exhibit, textOf } from "./exhibits";
import { PosterPicture } from "./poster";

/** A scenario sets the whole page to suit its story. */
type GalleryParts = Parts<"run" | "doc" | "modes" | "help" | "visits" | "display" | "timeline" | "plan">;

/** In the order of the exhibits. Each is made when the gallery first needs it, and then kept. */
const posters = signal<Poster[]>([]);

export function GalleryDialog(parts: GalleryParts) {
  // One at a time, since each plays its scenario, and the page must answer in between.
  useSignalEffect(() => {
    const next = EXHIBITS[posters.value.length];
    if (!next) return;
    const timer = setTimeout(() => {
      posters.value = [...posters.value, poster(textOf(next), next.pictured)];
    }, 16);
    return () => clearTimeout(timer);
  });
  return (
    <Modal title="Gallery" kind="gallery" onClose={() => parts.help.close()}>
      <p>
        Each shows one idea, with a scripted player. Pause it, move a slider or take over at any moment. In the pictures
        she is the red arrowhead, and the player the blue dot.
      </p>
      <ul>
        {EXHIBITS.map((exhibit, place) => {
          const { name, note, seconds } = exhibit.scenario;
          const picture = posters.value[place];
          return (
            <li key={name}>
              <button type="button" onClick={() => show(parts, exhibit)}>
                <Icon name="play" />
                <b>{name}</b>
                <span class="tally">{seconds / (exhibit.speed ?? 1)} s</span>
                <p>{note}</p>
                <div class="picture" aria-hidden="true">
                  {picture && <PosterPicture poster={picture} exhibit={exhibit} />}
                </div>
              </button>
            </li>
          );
        })}
      </ul>
    </Modal>
  );
}

function show(parts: GalleryParts, exhibit: Exhibit): void {
  const { run, modes, help, visits } = parts;
  help.close();
  help.endTour();
  modes.go("play");
  if (modes.current.peek() !== "play") return;
  visits.openScenario("gallery", textOf(exhibit), () => show(parts, exhibit));
  batch(() => {
    arrange(parts, exhibit);
    help.caption.value = () => <Caption parts={parts} exhibit={exhibit} />;
    run.speed.value = exhibit.speed ?? 1;
    run.paused.value = false;
  });
}

function arrange({ run, display, timeline, plan }: GalleryParts, { overlays, inspector, topic }: Exhibit): void {
  run.selectListed(0);
  display.showPanels();
  display.showOnly(overlays);
  display.inspectorView.value = inspector;
  display.dockTab.value = "events";
  timeline.span.value = null;
  if (topic && !timeline.topics.peek().includes(topic)) timeline.toggle(topic);
  plan.fit();
}

function Caption({ parts, exhibit }: { parts: GalleryParts; exhibit: Exhibit }) {
  const { run, doc, visits } = parts;
  const { name, note, seconds } = exhibit.scenario;
  const [place, wasOver] = [EXHIBITS.indexOf(exhibit), useRef(false)];
  const next = EXHIBITS[place + 1];
  // It pauses where its story ends, and can be played on from there.
  useSignalEffect(() => {
    const isOver = run.moment.value.seconds >= seconds;
    const endsNow = isOver && !wasOver.current;
    wasOver.current = isOver;
    if (endsNow) run.pause();
  });
  const again = () => {
    run.restart();
    run.paused.value = false;
  };
  return (
    <Guide label="Gallery" place={place} of={EXHIBITS.length} title={name} text={note} onClose={() => visits.leave()}>
      <button type="button" class="button" onClick={again}>
        Watch again
      </button>
      <UseValues doc={doc} visits={visits} />
      <button type="button" class="button primary" onClick={() => (next ? show(parts, next) : visits.leave())}>
        {next ? "Next scenario" : "Back to my level"}
      </button>
    </Guide>
  );
}
