import type { LibraryEntry } from "#types";
import type { OpenDocument } from "../state/document";
import type { Library } from "../state/library";
import { dateOf } from "./level-picker";
import { Modal } from "./modal";

/** Deleted levels. They stay until they are deleted here. */
export function Bin({ doc, library }: { doc: OpenDocument; library: Library }) {
  const binned = doc.entries.value.filter((entry) => entry.binned);
  const close = () => {
    library.binShown.value = false;
  };
  const destroy = ({ id, name }: LibraryEntry) => confirm(`Delete “${name}” for good?`) && library.destroy(id);
  return (
    <Modal title="Bin" kind="bin" onClose={close}>
      <p>{binned.length > 0 ? "Deleted levels stay here, and take up storage." : "The bin is empty."}</p>
      <ul>
        {binned.map((entry) => (
          <li key={entry.id} class="line">
            <span class="words grow">
              <b>{entry.name}</b> {entry.shipped ? "tuned" : "changed"} {dateOf(entry)}
            </span>
            <button type="button" class="button" onClick={() => library.restore(entry.id)}>
              Bring it back
            </button>
            <button type="button" class="button" onClick={() => destroy(entry)}>
              Delete for good
            </button>
          </li>
        ))}
      </ul>
    </Modal>
  );
}
