// The World tab's parts on the level as a game: its beats and its lights.

import type { BeatRow, BeatState, LightRow } from "#types";
import type { Parts } from "../state/app";
import { Gates } from "./gates";
import { Icon, type IconName } from "./icon";
import { Part } from "./part";

const STATES: Record<BeatState, IconName> = {
  waiting: "todo",
  due: "wait",
  fired: "flag",
  landed: "pass",
  missed: "fail",
};

export function BeatsPart({ why, gateLinks, rows }: Parts<"why" | "gateLinks"> & { rows: BeatRow[] }) {
  const count = (...states: BeatState[]) => rows.filter(({ state }) => states.includes(state)).length;
  const missed = count("missed") > 0 ? `, ${count("missed")} missed` : "";
  return (
    <Part title="Beats" tally={`${rows.length - count("waiting", "due")} of ${rows.length} have fired${missed}`}>
      <ul>
        {rows.map(({ id, name, state, text, gates, latest }) => (
          <li key={id} data-beat={id} data-state={state}>
            <button
              type="button"
              title={latest ? "Go there, and ask why" : undefined}
              disabled={!latest}
              onClick={() => latest && why.visit(latest)}
            >
              <Icon name={STATES[state]} />
              <b class="words">{name}</b>
              <span class="verdict">{state}</span>
              <small>{text}</small>
            </button>
            <Gates links={gateLinks} gates={gates} />
          </li>
        ))}
      </ul>
    </Part>
  );
}

export function LightsPart({ rows }: { rows: LightRow[] }) {
  const changed = rows.filter(({ changed }) => changed).length;
  return (
    <Part title="Lights" tally={changed > 0 ? `${changed} of ${rows.length} have changed` : "all as they began"}>
      <ul>
        {rows.map(({ id, name, level, dimmed, text, changed }) => (
          <li key={id} class="reason" title={`${name}: ${text}`} data-light={id} data-changed={changed}>
            <Icon name={dimmed ? "dark" : "bulb"} />
            <b class="words">{name}</b>
            <span class="words">{text}</span>
            <span class="meter" style={{ "--share": level }} />
          </li>
        ))}
      </ul>
    </Part>
  );
}
