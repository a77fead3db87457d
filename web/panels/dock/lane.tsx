import type { Band, Entry, GameSign, Lane, ToldMoment } from "#types";
import type { Parts } from "../../state/app";
import { flip } from "../../state/display";
import { clock } from "../clock";
import { Icon, type IconName } from "../icon";
import { MomentButton, PlayersName, TensionCurve } from "./tension";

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

const ALERTS: Record<string, string> = {
  cooldown: "Calming down",
  suspicious: "Suspicious",
  investigating: "Investigating",
  searching: "Searching",
  engaged: "Engaged",
};

export function LaneRow({
  run,
  display,
  timeline,
  why,
  lane,
}: Parts<"run" | "display" | "timeline" | "why"> & { lane: Lane }) {
  const isPlayers = lane.bands.some((band) => band.tension !== null);
  return (
    <div class="row lane" data-member={lane.member}>
      {isPlayers ? <PlayersName run={run} display={display} /> : <Name run={run} timeline={timeline} lane={lane} />}
      <div>
        {lane.bands.map((band) => (
          <BandTrack key={band.side} run={run} timeline={timeline} why={why} band={band} />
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
function BandTrack({ run, timeline, why, band }: Parts<"run" | "timeline" | "why"> & { band: Band }) {
  const { side, end, spans, marks, tension } = band;
  const shown = run.progress.value.what_if?.side;
  const visit = (entry: Entry) => {
    run.change((sandbox) => sandbox.show(side));
    why.visit(entry);
  };
  const visitMoment = ({ tick, machine }: ToldMoment) => {
    run.change((sandbox) => sandbox.show(side));
    run.visit(tick, machine);
  };
  return (
    <div
      class="band"
      data-tension={tension !== null}
      data-side={shown && side.toUpperCase()}
      data-ghost={shown && shown !== side}
    >
      <div class="strip">
        <span class="span played" style={{ "--at": 0, "--until": end }} />
        {tension && <TensionCurve track={tension} from={timeline.range.value[0]} />}
        {tension?.moments.map((mark) => (
          <MomentButton key={mark.moment.tick} run={run} mark={mark} onVisit={visitMoment} />
        ))}
        {spans.map(({ from, to, alert }) => (
          <span
            key={from}
            class="span"
            data-alert={alert}
            title={`${ALERTS[alert] ?? alert} from ${run.clock(from)} to ${run.clock(to)}`}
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
