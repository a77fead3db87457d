import { render } from "preact";
import { download, fileName } from "../state/download";
import { reloadWith } from "../state/links";

/** Covers the page, which cannot go on. The user's work is in the `saved` level, or else in `link`. */
export function showCrash(cause: string, link: string | undefined, saved?: { name: string; scenario: string }): void {
  if (document.querySelector(".crash")) return;
  const dialog = document.body.appendChild(
    Object.assign(document.createElement("dialog"), { className: "crash card" }),
  );
  render(
    <>
      <h2>Custodian has stopped</h2>
      <pre>{cause}</pre>
      {saved && (
        <>
          <p>Your level and tuning are safe, to the last change. Please include the file if you report the fault.</p>
          <button type="button" class="button" onClick={() => download(fileName(saved.name), saved.scenario)}>
            Download my work
          </button>
        </>
      )}
      {link && !saved && (
        <>
          <p>Your level, tuning and seed are safe in this link. Please include it if you report the fault.</p>
          <input class="field" readOnly aria-label="Link" value={link} />
        </>
      )}
      <button
        type="button"
        class="button primary"
        onClick={() => reloadWith(saved ? location.pathname + location.search : link)}
      >
        {link || saved ? "Reload with my work" : "Reload"}
      </button>
    </>,
    dialog,
  );
  dialog.setAttribute("aria-label", "Custodian has stopped");
  dialog.showModal();
}
