import type { Band, Entry, GameSign, Lane } from "#types";
import type { Parts } from "../../state/app";
import { flip } from "../../state/display";
import { clock } from "../clock";
import { Icon, type IconName } from "../icon";

const SIGNS: Record<GameSign, IconName> = {
  lit: "bulb",
  dark: "dark",
  key: "key",
  objective: "star",
  fired: "flag",
  landed: "pass",
  missed: "fail",
  life: "heart",
};

export function LaneRow({ run, timeline, why, lane }: Parts<"run" | "timeline" | "why"> & { lane: Lane }) {
  return (
    <div class="row lane" data-member={lane.member}>
      <Name run={run} timeline={timeline} lane={lane} />
      <div>
        {lane.bands.map((band) => (
          <BandTrack key={band.side} run={run} why={why} band={band} />
        ))}
      </div>
    </div>
  );
}

function Name({ run, timeline, lane: { name, machines } }: Parts<"run" | "timeline"> & { lane: Lane }) {
  const [first, second] = machines;
  if (first === undefined) return <span class="name">{name}</span>;
  if (second !== undefined) {
    const { unfolded } = timeline;
    return (
      <button type="button" class="name" aria-expanded={unfolded.value} onClick={() => flip(unfolded)}>
        <Icon name="fold" /> {name}
      </button>
    );
  }
  return (
    <button type="button" class="name" aria-current={run.selected.value === first} onClick={() => run.select(first)}>
      <span class="words">{name}</span>
    </button>
  );
}

/** A more urgent alert is taller, as well as another colour. */
function BandTrack({ run, why, band: { side, end, spans, marks } }: Parts<"run" | "why"> & { band: Band }) {
  const shown = run.progress.value.what_if?.side;
  const visit = (entry: Entry) => {
    run.change((sandbox) => sandbox.show(side));
    why.visit(entry);
  };
  return (
    <div class="band" data-side={shown && side.toUpperCase()} data-ghost={shown && shown !== side}>
      <div class="strip">
        <span class="span played" style={{ "--at": 0, "--until": end }} />
        {spans.map(({ from, to, alert }) => (
          <span
            key={from}
            class="span"
            data-alert={alert}
            title={`${alert}, ${run.clock(from)} to ${run.clock(to)}`}
            style={{ "--at": from, "--until": to }}
          />
        ))}
        {marks.map((entry) => {
          const words = `${clock(entry.t)} ${entry.who}: ${entry.text}`;
          return (
            // The keyboard reaches events through the list, and with [ and ].
            <button
              key={entry.id}
              type="button"
              class="mark"
              tabIndex={-1}
              title={words}
              aria-label={words}
              data-topic={entry.topic}
              data-sign={entry.sign}
              style={{ "--at": entry.tick, "--nudge": entry.nudge }}
              onClick={() => visit(entry)}
            >
              {entry.sign ? <Icon name={SIGNS[entry.sign]} /> : <i class="glyph" />}
            </button>
          );
        })}
      </div>
    </div>
  );
}
