import type { LibraryEntry } from "#types";
import type { OpenDocument } from "../state/document";
import type { Library } from "../state/library";

/** Saved levels' values begin with this, which no shipped level's name can. */
const OWN = "#";

export function LevelPicker({ doc, library }: { doc: OpenDocument; library: Library }) {
  const { title, place, shipped_id, visits } = doc.status.value;
  const listed = doc.entries.value.filter(({ binned, id }) => !binned && id !== shipped_id);
  const own = listed.filter(({ shipped }) => shipped === null);
  const tuned = listed.filter(({ shipped }) => shipped !== null);
  const savedValue = own.some(({ id }) => id === place.id) ? OWN + place.id : "";
  const value = visits.length > 0 ? "" : (place.shipped ?? savedValue);
  // The number goes first, since the closed list has room for only the start of a name.
  const ownLabel = (entry: LibraryEntry) =>
    entry.copy > 1 ? `(${entry.copy}) ${entry.name} · ${dateOf(entry)}` : entry.name;
  const open = (chosen: string) =>
    chosen.startsWith(OWN) ? library.openSaved(chosen.slice(OWN.length)) : library.openShipped(chosen);
  return (
    <select class="level" aria-label="Level" value={value} onChange={(event) => open(event.currentTarget.value)}>
      {value === "" && <option value="">{title} (not saved)</option>}
      {library.shipped.map(({ name, title }) => (
        <option key={name} value={name}>
          {title}
        </option>
      ))}
      <Group name="Your levels" entries={own} label={ownLabel} />
      <Group name="Tuned in other tabs" entries={tuned} label={(entry) => `${entry.name}, tuned ${dateOf(entry)}`} />
    </select>
  );
}

function Group(props: { name: string; entries: LibraryEntry[]; label(entry: LibraryEntry): string }) {
  if (props.entries.length === 0) return null;
  return (
    <optgroup label={props.name}>
      {props.entries.map((entry) => (
        <option key={entry.id} value={OWN + entry.id}>
          {props.label(entry)}
        </option>
      ))}
    </optgroup>
  );
}

export function dateOf({ time }: LibraryEntry): string {
  return new Date(time).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
}
