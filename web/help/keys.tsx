// The keys of the mode on show.

import { CROUCH, SPINS, THROW, TORCH, TURNS, USE, WAYS } from "../keys/player";
import { FILES, HELP, shortcuts } from "../keys/shortcuts";
import { type KeyTable, nameOf } from "../keys/table";
import { TIMELINE } from "../keys/timeline";
import { Modal } from "../panels/modal";
import type { Parts } from "../state/app";

const names = (keys: object) => Object.keys(keys).map(nameOf).join(" ");

const PLAYER: KeyTable = [
  "The player",
  [
    [names(WAYS), "Move, and take over from a bot"],
    ["Mouse", "Face"],
    [names(SPINS), "In first person: turn"],
    ["Shift", "Held: run"],
    [nameOf(CROUCH), "Held: crouch"],
    [nameOf(USE), "Use a door, item, switch, locker or ladder; struggle"],
    [nameOf(THROW), "Throw something at the pointer, or in first person ahead"],
    [nameOf(TORCH), "Switch the torch on or off"],
  ],
];

const PROBE: KeyTable = [
  "The probe",
  [
    [names(WAYS), "Move what is picked"],
    [names(TURNS), "Turn it"],
  ],
];

const TITLES = { play: "Keys in Play", edit: "Keys in Edit", lab: "Keys in the Lab" };

export function KeysDialog({ modes, probe, help, storeys }: Parts<"modes" | "probe" | "help" | "storeys">) {
  const mode = modes.current.value;
  const own = mode === "play" ? [probe.active.value ? PROBE : PLAYER, TIMELINE] : (modes.editor()?.keys ?? []);
  return (
    <Modal title={TITLES[mode]} kind="keys" onClose={() => help.close()}>
      <div>
        {[...own, ...shortcuts(mode, storeys.areSeveral.value), FILES, HELP].map(([title, bindings]) => (
          <section key={title}>
            <h3>{title}</h3>
            <dl>{bindings.map(([keys, does]) => row(keys, does))}</dl>
          </section>
        ))}
      </div>
    </Modal>
  );
}

function row(keys: string, does: string) {
  return (
    <div key={keys}>
      <dt>
        {keys.split(" ").map((key) => (
          <kbd key={key}>{key}</kbd>
        ))}
      </dt>
      <dd>{does}</dd>
    </div>
  );
}
