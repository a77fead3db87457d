// What belongs to no one machine: owners, wake points, beats, lights, formations and zones.

import { useSignal } from "@preact/signals";
import type { FormationRow, OwnerRow, WakePointRow, ZoneRow } from "#types";
import type { Parts } from "../state/app";
import { flip } from "../state/display";
import { BeatsPart, LightsPart } from "./game";
import { Gates } from "./gates";
import { Icon } from "./icon";
import { MARKER_ICONS } from "./legend";
import { Part, tally, verdictOf } from "./part";

export function SituationView({ run, why, gateLinks }: Parts<"run" | "why" | "gateLinks">) {
  const { owners, wake_points, formations, zones, beats, lights } = run.read("mind").situation();
  const [moves, claims] = [owners.filter(({ kind }) => kind === "move"), owners.filter(({ kind }) => kind !== "move")];
  const hasBobs = run.moment.value.machines.some(({ kind }) => kind === "bob");
  return (
    <div class="scroll situation">
      <Part title="The player's controls" tally={claims.length > 0 ? "locked" : "free"}>
        <div class="claims">
          <Owners run={run} rows={claims} none="Nothing holds the player's controls." />
        </div>
      </Part>
      <Part title="Wake points" tally={tally(wake_points)}>
        {wake_points.length === 0 && <p class="none">There are none, so the player wakes where they fell.</p>}
        <ul>
          {wake_points.map((row) => (
            <WakePoint key={row.id} gateLinks={gateLinks} row={row} />
          ))}
        </ul>
      </Part>
      {beats.length > 0 && <BeatsPart why={why} gateLinks={gateLinks} rows={beats} />}
      {lights.length > 0 && <LightsPart rows={lights} />}
      {zones.length > 0 && <Zones zones={zones} />}
      {(hasBobs || formations.length > 0) && <Formations gateLinks={gateLinks} rows={formations} />}
      <Part title="Moves" tally={`${moves.length} under way`}>
        <Owners run={run} rows={moves} none="No machine is moving." />
      </Part>
    </div>
  );
}

function Owners({ run, rows, none }: Parts<"run"> & { rows: OwnerRow[]; none: string }) {
  if (rows.length === 0) return <p class="none">{none}</p>;
  return (
    <ul>
      {rows.map(({ kind, what, owner, detail, machine }) => (
        <li key={kind === "move" ? machine : what} data-owner={kind}>
          <button
            type="button"
            title={`${what} (${owner}). ${detail}`}
            disabled={machine === null}
            onClick={() => machine !== null && run.select(machine)}
          >
            <b>{what}</b>
            <span class="words owner">{owner}</span>
            <span class="words">{detail}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}

function WakePoint({
  gateLinks,
  row: { id, name, status, reasons, gates },
}: Parts<"gateLinks"> & { row: WakePointRow }) {
  const open = useSignal(false);
  const verdict = verdictOf(status, reasons);
  return (
    <li data-wake-point={id} data-status={status}>
      <button
        type="button"
        class="reason"
        aria-expanded={open.value}
        title={`${name}: ${verdict}`}
        onClick={() => flip(open)}
      >
        <Icon name={MARKER_ICONS[status]} />
        <span class="words">{name}</span>
        <span class="verdict">{verdict}</span>
      </button>
      {open.value && (
        <div class="detail">
          <Gates links={gateLinks} gates={gates} />
        </div>
      )}
    </li>
  );
}

function Formations({ gateLinks, rows }: Parts<"gateLinks"> & { rows: FormationRow[] }) {
  const standing = rows.filter(({ failed }) => !failed).length;
  return (
    <Part title="Formations" tally={standing > 0 ? `${standing} under way` : "none"}>
      {rows.length === 0 && <p class="none">No formation stands. Ask for one under Tools, Faults.</p>}
      {rows.map(({ text, failed, gates }, index) => (
        <div key={index} data-formation={failed ? "failed" : "standing"}>
          <p>{text}</p>
          <Gates links={gateLinks} gates={gates} />
        </div>
      ))}
    </Part>
  );
}

function Zones({ zones }: { zones: ZoneRow[] }) {
  return (
    <Part title="Zones" tally={`${zones.filter(({ loaded }) => loaded).length} of ${zones.length} are loaded`}>
      <ul class="zones">
        {zones.map(({ id, loaded }) => (
          <li key={id} data-zone={id} data-passed={loaded}>
            <span class="reason">
              <Icon name={loaded ? "pass" : "fail"} />
              {loaded ? id : `${id} is not loaded`}
            </span>
          </li>
        ))}
      </ul>
    </Part>
  );
}
