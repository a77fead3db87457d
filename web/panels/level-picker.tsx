import type { App } from "../state/app";
import type { Entry } from "../state/library";

/** Saved levels' values begin with this, which no shipped level's name can. */
const OWN = "#";

export function LevelPicker({ app: { run, levels, library, work } }: { app: App }) {
  const { shipped, title } = run.about.value;
  const [claim, entries] = [library.claim.value, library.entries.value];
  const value = claim && entries.some(({ id }) => id === claim.id) ? OWN + claim.id : (shipped ?? "");
  const names = [...levels.map((level) => level.title), ...entries.map((entry) => entry.name)];
  const label = ({ name, time }: Entry) =>
    names.indexOf(name) === names.lastIndexOf(name)
      ? name
      : `${name} · ${new Date(time).toLocaleString([], { dateStyle: "short", timeStyle: "medium" })}`;
  const open = (chosen: string) =>
    chosen.startsWith(OWN) ? work.openSaved(chosen.slice(1)) : work.openShipped(chosen);
  return (
    <select class="level" aria-label="Level" value={value} onChange={(event) => open(event.currentTarget.value)}>
      {value === "" && <option value="">{title} (not saved)</option>}
      {levels.map(({ name, title }) => (
        <option key={name} value={name}>
          {title}
        </option>
      ))}
      {entries.length > 0 && (
        <optgroup label="Your levels">
          {entries.map((entry) => (
            <option key={entry.id} value={OWN + entry.id}>
              {label(entry)}
            </option>
          ))}
        </optgroup>
      )}
    </select>
  );
}
