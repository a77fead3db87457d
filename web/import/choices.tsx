import { useRef } from "preact/hooks";
import type { MapReading } from "#types";
import { Icon } from "../panels/icon";
import { NumberBox } from "../panels/number-box";
import type { Draft } from "./draft";

export function Choices({ draft }: { draft: Draft }) {
  const reading = draft.reading.value;
  if (!reading) return null;
  return (
    <>
      <Menu label="Map" all={draft.maps.value} value={draft.map.value} onPick={(it) => draft.chooseMap(it)} />
      <Menu label="Level" all={reading.levels} value={draft.level.value} onPick={(it) => draft.chooseLevel(it)} />
      {(reading.missing.length > 0 || draft.maps.value.length === 0) && <Missing draft={draft} reading={reading} />}
      {reading.format && <Scale draft={draft} reading={reading} />}
      {reading.choices.length > 0 && <Walls draft={draft} reading={reading} />}
    </>
  );
}

interface MenuProps {
  label: string;
  all: string[];
  value: string | undefined;
  onPick: (value: string) => void;
}

function Menu({ label, all, value, onPick }: MenuProps) {
  if (all.length < 2) return null;
  return (
    <label class="line">
      <b>{label}</b>
      <select class="grow" value={value ?? all[0]} onChange={(event) => onPick(event.currentTarget.value)}>
        {all.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

interface Props {
  draft: Draft;
  reading: MapReading;
}

function Missing({ draft, reading }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const add = (input: HTMLInputElement) => {
    void draft.add([...(input.files ?? [])]);
    input.value = "";
  };
  return (
    <section class="import-missing" aria-label="Missing files">
      {reading.missing.length > 0 && <h3>Missing files</h3>}
      <ul>
        {reading.missing.map((path) => (
          <li key={path}>{path}</li>
        ))}
      </ul>
      <p class="line">
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          <Icon name="plus" />
          Add files
        </button>
        or drop them here
      </p>
      <input ref={picker} type="file" multiple hidden onChange={(event) => add(event.currentTarget)} />
    </section>
  );
}

function Scale({ draft, reading }: Props) {
  const [outcome, options] = [draft.outcome.value, draft.options.value];
  const made = outcome?.is === "level" ? outcome : undefined;
  const isVtt = reading.format === "Universal VTT";
  const unit = isVtt ? "square" : reading.format === "glTF" ? "unit" : "tile";
  const tick = (key: "uncropped" | "open_portals", text: string) => (
    <label class="line">
      <input
        type="checkbox"
        checked={options[key]}
        onChange={(event) => draft.change({ [key]: event.currentTarget.checked })}
      />
      {text}
    </label>
  );
  return (
    <section>
      <div class="line import-scale">
        <b>Scale</b>
        <NumberBox
          label={`Metres to a ${unit}`}
          value={options.scale ?? made?.scale ?? 1}
          min={0}
          max={100}
          step={unit === "unit" ? 0.01 : 0.05}
          onCommit={(scale) => draft.change({ scale })}
        />
        <span class="words">m to a {unit}</span>
        <output aria-label="Size">
          {made?.size
            .map((side) => Number(side.toFixed(1)))
            .join(" × ")
            .concat(" m")}
        </output>
      </div>
      {(made?.overflows || options.uncropped) && tick("uncropped", "Keep what lies outside the map's rectangle")}
      {reading.may_have_storeys && (
        <label class="line">
          <input
            type="checkbox"
            checked={options.storeys ?? (made?.storeys.length ?? 0) > 1}
            onChange={(event) => draft.change({ storeys: event.currentTarget.checked })}
          />
          {reading.format === "LDtk" ? "Levels at other depths are storeys" : "Groups of layers are storeys"}
        </label>
      )}
      {isVtt && tick("open_portals", "Every unclosed portal is an open door")}
    </section>
  );
}

function Walls({ draft, reading }: Props) {
  const ticked = draft.walls();
  return (
    <fieldset class="import-walls">
      <legend>Walls</legend>
      {reading.choices.map(({ choice: { name, about }, sketch: [areas, lines] }) => (
        <label key={name}>
          <svg viewBox="-3 -3 106 106" aria-hidden="true">
            <path class="areas" d={areas} />
            <path class="strokes" d={lines} />
          </svg>
          <input
            type="checkbox"
            checked={ticked.includes(name)}
            onChange={(event) => draft.tickWalls(name, event.currentTarget.checked)}
          />
          <span>
            {name}
            <small>{about}</small>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
