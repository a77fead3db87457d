// What is left when the page cannot go on. Nothing here may call the wasm module.

import { render } from "preact";
import { download, fileName } from "../state/download";
import { reload } from "../state/navigation";
import type { Rescue } from "../state/rescue";

const TITLE = "Custodian has stopped";

/** There is no `work` if the page never started. */
export function showCrash(cause: string, work: Rescue["work"] | undefined): void {
  if (document.querySelector(".crash")) return;
  const root = document.body.appendChild(document.createElement("div"));
  const open = () => root.querySelector("dialog")?.showModal();
  render(
    <>
      {/* It stays when the dialog is closed, so that a dead page never looks alive. */}
      <button type="button" class="stopped" onClick={open}>
        {TITLE}. Click for the way on.
      </button>
      <dialog class="crash card" aria-label={TITLE}>
        <h2>{TITLE}</h2>
        <pre>{cause}</pre>
        {work ? <Work {...work} /> : <Reload label="Reload" />}
      </dialog>
    </>,
    root,
  );
  open();
}

function Work({ title, scenario, link, isSaved }: Rescue["work"]) {
  if (link) {
    return (
      <>
        <p>Your level, tuning, lines and seed are safe in this link. Please include it if you report the fault.</p>
        <input class="field" readOnly aria-label="Link" value={link} />
        <Reload label="Reload with my work" />
      </>
    );
  }
  return (
    <>
      <p>
        {isSaved
          ? "Your level, tuning and lines are safe, to the last change."
          : "This level is not saved in the browser, so download it before you reload."}{" "}
        Please include the file if you report the fault.
      </p>
      <button type="button" class="button" onClick={() => download(fileName(title), scenario)}>
        Download my work
      </button>
      <Reload label={isSaved ? "Reload with my work" : "Reload"} />
    </>
  );
}

function Reload({ label }: { label: string }) {
  return (
    <div class="line">
      <button
        type="button"
        class="button"
        title="In case what was open is the cause. Saved levels and lines stay"
        onClick={() => reload({ afresh: true })}
      >
        Start afresh
      </button>
      <button type="button" class="button primary" onClick={() => reload()}>
        {label}
      </button>
    </div>
  );
}
