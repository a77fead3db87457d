import { render } from "preact";
import { reloadWith } from "../state/links";

/** Covers the page, which cannot go on. `link` reopens the user's work. */
export function showCrash(cause: string, link: string | undefined): void {
  if (document.querySelector(".crash")) return;
  const dialog = document.body.appendChild(
    Object.assign(document.createElement("dialog"), { className: "crash card" }),
  );
  render(
    <>
      <h2>Custodian has stopped</h2>
      <pre>{cause}</pre>
      {link && (
        <>
          <p>Your level, tuning and seed are safe in this link. Please include it if you report the fault.</p>
          <input class="field" readOnly aria-label="Link" value={link} />
        </>
      )}
      <button type="button" class="button primary" onClick={() => reloadWith(link)}>
        {link ? "Reload with my work" : "Reload"}
      </button>
    </>,
    dialog,
  );
  dialog.setAttribute("aria-label", "Custodian has stopped");
  dialog.showModal();
}
