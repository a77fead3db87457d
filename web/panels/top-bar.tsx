import { useSignal } from "@preact/signals";
import type { Driver } from "#types";
import { HelpMenu } from "../help/menu";
import { addressOf } from "../site";
import type { Parts } from "../state/app";
import { flip } from "../state/display";
import type { OpenDocument } from "../state/document";
import { type Run, SPEEDS } from "../state/run";
import { BotsDialog } from "./bots";
import { clock } from "./clock";
import { FileMenu } from "./file-menu";
import { Icon, Tool } from "./icon";
import { LevelPicker } from "./level-picker";
import { ModePicker } from "./mode-picker";
import { SoundMenu } from "./sound-menu";
import { ToolsMenu } from "./tools-menu";

export function TopBar({
  run,
  doc,
  library,
  lines,
  display,
  audio,
  gateLinks,
  modes,
  visits,
  sharing,
  help,
}: Parts<
  "run" | "doc" | "library" | "lines" | "display" | "audio" | "gateLinks" | "modes" | "visits" | "sharing" | "help"
>) {
  const playing = modes.current.value === "play";
  return (
    <header class="top-bar">
      <div class="line">
        <h1>
          <img src={addressOf("icon.svg")} alt="" width="22" height="22" />
          <span>Custodian</span>
        </h1>
        <LevelPicker doc={doc} library={library} />
        <FileMenu
          run={run}
          doc={doc}
          library={library}
          display={display}
          modes={modes}
          visits={visits}
          sharing={sharing}
        />
        <ModePicker modes={modes} />
        <div class="line desktop">
          {playing && <ToolsMenu run={run} doc={doc} display={display} />}
          {playing && (
            <button type="button" class="button" title="Edit what the machines say (L)" onClick={() => lines.show()}>
              Lines
            </button>
          )}
          <button type="button" class="button roomy" title="Ready scenarios" onClick={() => help.show("gallery")}>
            Gallery
          </button>
        </div>
      </div>
      {playing ? <Transport run={run} /> : <span />}
      <div class="line">
        {playing && <PlaySettings run={run} doc={doc} display={display} audio={audio} gateLinks={gateLinks} />}
        <HelpMenu display={display} help={help} />
        <button type="button" class="button primary" onClick={() => sharing.share()}>
          <Icon name="link" />
          Share
        </button>
      </div>
    </header>
  );
}

function PlaySettings({
  run,
  doc,
  display,
  audio,
  gateLinks,
}: Parts<"run" | "doc" | "display" | "audio" | "gateLinks">) {
  return (
    <div class="line desktop">
      <PlayerPicker run={run} doc={doc} />
      <Seed run={run} doc={doc} />
      <SoundMenu display={display} audio={audio} gateLinks={gateLinks} />
      <Tool
        icon="left"
        label="Tuning panel"
        pressed={display.tuningShown.value}
        onClick={() => flip(display.tuningShown)}
      />
      <Tool
        icon="right"
        label="Inspector panel"
        pressed={display.inspectorShown.value}
        onClick={() => flip(display.inspectorShown)}
      />
    </div>
  );
}

function Transport({ run }: { run: Run }) {
  const paused = run.paused.value;
  return (
    <div class="line">
      <Tool icon="restart" label="Restart" onClick={() => run.restart()} />
      <Tool icon="back" label="Step back one tick" shortcut="," onClick={() => run.step(-1)} />
      <Tool
        icon={paused ? "play" : "pause"}
        label={paused ? "Play" : "Pause"}
        shortcut="Space"
        onClick={() => run.togglePause()}
      />
      <Tool icon="step" label="Step one tick" shortcut="." onClick={() => run.step()} />
      <select
        aria-label="Speed"
        value={run.speed.value}
        onChange={(event) => {
          run.speed.value = Number(event.currentTarget.value);
        }}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
      <Clock run={run} />
    </div>
  );
}

function Clock({ run }: { run: Run }) {
  const { tick, seconds, hash } = run.moment.value;
  return (
    <span class="clock" role="timer" title={`Tick ${tick}, hash ${hash}`} data-tick={tick} data-hash={hash}>
      {clock(seconds)}
      <small>{run.paused.value && `paused, tick ${tick}`}</small>
    </span>
  );
}

function PlayerPicker({ run, doc }: { run: Run; doc: OpenDocument }) {
  const driver = run.driver.value;
  const script: Driver[] = run.about.value.scripted || driver === "script" ? ["script"] : [];
  const drivers: Driver[] = [...doc.bots.value.map((bot) => bot.name), ...script, "you"];
  const name = (it: Driver) => (it === "you" ? "You" : it === "script" ? "Script only" : `Bot: ${it}`);
  const editing = useSignal(false);
  const pick = (list: HTMLSelectElement) => {
    const picked = drivers[list.selectedIndex];
    if (picked) return doc.setPlayer(picked);
    list.value = driver;
    editing.value = true;
  };
  const close = () => {
    editing.value = false;
  };
  return (
    <>
      <label class="line">
        <span class="optional">Player</span>
        <select class="player" aria-label="Player" value={driver} onChange={(event) => pick(event.currentTarget)}>
          {drivers.map((it) => (
            <option key={it} value={it}>
              {name(it)}
            </option>
          ))}
          <option value="">Edit bots…</option>
        </select>
      </label>
      {editing.value && <BotsDialog run={run} doc={doc} onClose={close} />}
    </>
  );
}

/** A text box, because a seed can be larger than a JavaScript number holds. */
function Seed({ run, doc }: { run: Run; doc: OpenDocument }) {
  const typed = useSignal<string | null>(null);
  const restart = (seed: string) => {
    typed.value = null;
    doc.setSeed(seed);
  };
  return (
    <>
      <label class="line">
        Seed
        <input
          class="field seed"
          inputMode="numeric"
          value={typed.value ?? run.about.value.seed}
          onInput={(event) => {
            typed.value = event.currentTarget.value;
          }}
          onChange={(event) => restart(event.currentTarget.value)}
        />
      </label>
      <Tool
        icon="dice"
        label="Restart with a random seed"
        onClick={() => restart(String(Math.ceil(Math.random() * 9999)))}
      />
    </>
  );
}
