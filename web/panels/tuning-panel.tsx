import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { ParamInfo } from "#types";
import type { OpenDocument } from "../state/document";
import type { Tuning } from "../state/tuning";
import { Icon, Tool } from "./icon";
import { ParamRow } from "./param-row";
import { TuningDials } from "./tuning-dials";
import { TuningScope } from "./tuning-scope";

/** The group whose gates the inspector shows, so that cause and effect are side by side. */
const FIRST_OPEN = "Relocation";
/** These come first, so that they are in reach on the first screen however many groups there are. */
const LEADING = ["Sight", "Hearing", "Evidence", "Search", FIRST_OPEN];

export function TuningPanel({ tuning, doc }: { tuning: Tuning; doc: OpenDocument }) {
  const sliders = tuning.parameters.filter(({ unit }) => unit !== "dial");
  const groups = [...new Set([...LEADING, ...sliders.map((info) => info.group)])];
  const pointed = useSignal<string | undefined>(undefined);
  const point = ({ target }: Event) => {
    if (target instanceof Element)
      pointed.value = target.closest<HTMLElement>(".param, .dial")?.dataset.key ?? pointed.value;
  };
  return (
    <aside class="panel tuning" aria-label="Tuning">
      {tuning.forB.value && <p class="for-b">A is pinned. These sliders set B.</p>}
      <Header tuning={tuning} doc={doc} />
      <div class="scroll" data-searching={tuning.search.value !== ""} onPointerOver={point} onFocusIn={point}>
        <TuningDials tuning={tuning} isShown={(index) => isShown(tuning, index)} />
        {groups.map((group) => (
          <Group key={group} tuning={tuning} name={group} startsOpen={group === FIRST_OPEN} />
        ))}
        {!tuning.parameters.some((_, index) => isShown(tuning, index)) && (
          <p class="empty">No parameter matches “{tuning.search.value}”.</p>
        )}
        {tuning.alone.value && <p class="empty">The player, the building and the bots are under All machines.</p>}
      </div>
      <Warnings tuning={tuning} />
      <HelpStrip parameters={tuning.worded.value} pointed={pointed} />
    </aside>
  );
}

function isShown(tuning: Tuning, index: number): boolean {
  const [info, slider] = [tuning.parameters[index], tuning.state.value.sliders[index]];
  return !!info && matches(info, tuning.search.value) && !(tuning.alone.value && slider?.world);
}

/** A word's ending is left off, so that "aggressive" finds "aggression". */
function matches({ key, group, label, help }: ParamInfo, search: string): boolean {
  const text = `${key} ${group} ${label} ${help}`.toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word.replace(/(?<=.{4})(ive|ing|ed|s)$/, "")));
}

function Header({ tuning, doc }: { tuning: Tuning; doc: OpenDocument }) {
  const { layers, preset } = tuning.state.value;
  const changes = Object.keys(layers.shared).length + Object.keys(layers.machines).length;
  const choose = (id: string) => {
    const chosen = tuning.presets.find((it) => it.id === id);
    if (chosen) tuning.usePreset(chosen);
  };
  return (
    <header>
      <div class="line">
        <h2>Tuning</h2>
        <input
          type="search"
          class="field grow"
          placeholder="Search"
          aria-label="Search parameters"
          value={tuning.search.value}
          onInput={(event) => {
            tuning.search.value = event.currentTarget.value;
          }}
        />
        <Tool icon="undo" label="Undo" shortcut="Z" disabled={!doc.status.value.undo} onClick={() => doc.undo()} />
        <Tool icon="redo" label="Redo" shortcut="Y" disabled={!doc.status.value.redo} onClick={() => doc.redo()} />
      </div>
      <div class="line">
        <label for="preset">Preset</label>
        <select
          id="preset"
          class="grow"
          title={tuning.presets.find(({ id }) => id === preset)?.about}
          value={preset ?? ""}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {preset === null && <option value="">Custom</option>}
          {tuning.presets.map(({ id, name, about }) => (
            <option key={id} value={id} title={about}>
              {name}
            </option>
          ))}
        </select>
        <button type="button" class="button" disabled={changes === 0} onClick={() => tuning.resetAll()}>
          Reset all
        </button>
      </div>
      <TuningScope tuning={tuning} />
    </header>
  );
}

/** Its rows stay in the page when it is folded or searched, for scripts that drive the sliders. */
function Group({ tuning, name, startsOpen }: { tuning: Tuning; name: string; startsOpen: boolean }) {
  const open = useSignal(startsOpen);
  const search = tuning.search.value;
  const rows = tuning.worded.value.flatMap((info, index) => {
    const slider = tuning.state.value.sliders[index];
    return info.group === name && slider ? [{ info, slider, hidden: !isShown(tuning, index) }] : [];
  });
  const revealed = tuning.revealed.value;
  useLayoutEffect(() => {
    if (rows.some(({ info }) => info.key === revealed?.key)) open.value = true;
  }, [revealed]);
  const changes = rows.filter(({ slider }) => slider.changed).length;
  const dialled = rows.filter(({ slider }) => slider.dial?.from != null).length;
  const toggle = (event: Event) => {
    event.preventDefault();
    open.value = !open.value;
  };
  return (
    <details class="group" open={open.value || search !== ""} hidden={rows.every((row) => row.hidden)}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button already */}
      <summary onClick={toggle}>
        <Icon name="fold" />
        <h3>{name}</h3>
        {changes > 0 && <span class="tally accent">{changes} changed</span>}
        {changes === 0 && dialled > 0 && <span class="tally accent">{dialled} on a dial</span>}
        {changes === 0 && dialled === 0 && <span class="tally">{rows.filter(({ hidden }) => !hidden).length}</span>}
      </summary>
      {rows.map((row) => (
        <ParamRow key={row.info.key} tuning={tuning} {...row} />
      ))}
    </details>
  );
}

/** Below the sliders, so that one which appears in mid-drag does not move them. */
function Warnings({ tuning }: { tuning: Tuning }) {
  return (
    <div class="warnings" role="status">
      {tuning.state.value.warnings.map(({ param, text }) => (
        <button key={text} type="button" onClick={() => tuning.reveal({ key: param, reason: text })}>
          <b>Warning.</b> {text}
        </button>
      ))}
    </div>
  );
}

/** Help in one fixed place, so that rows neither crowd nor jump. Each slider also carries its own for screen readers. */
function HelpStrip({ parameters, pointed }: { parameters: ParamInfo[]; pointed: { value: string | undefined } }) {
  const info = parameters.find(({ key }) => key === pointed.value);
  return (
    <footer aria-hidden="true">
      <p>{info?.help ?? "Every slider acts at once, even while paused. Point at one to read what it does."}</p>
      {info && <code>{info.key}</code>}
    </footer>
  );
}
