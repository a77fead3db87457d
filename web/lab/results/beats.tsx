// Each beat: how often it fired and landed, when, and why it missed.

import type { BeatFindings, MissedGate, Occurrences, SweepPoint } from "#types";
import { Tool } from "../../panels/icon";
import type { Inquiry } from "../inquiry";
import type { Lab } from "../lab";
import { capital, plural } from "../words";
import { Card, TableButton } from "./parts";

const ABOUT =
  "Each time is when it first happened in a typical run, beside the range for half of the runs. Click one, or a reason, to see it happen.";

/** In one cell of a sweep. */
const MOST_REASONS = 2;

interface Context {
  lab: Lab;
  inquiry: Inquiry;
}

export function Beats({ title, beats, ...context }: Context & { title: string; beats: BeatFindings[] }) {
  if (beats.length === 0) return null;
  return (
    <Card title={title} about={ABOUT} tools={<Tables inquiry={context.inquiry} />}>
      <table class="lab-beats">
        <thead>
          <tr>
            <td />
            <th scope="col">Fired</th>
            <th scope="col">Landed</th>
            <th scope="col">Missed, and why</th>
          </tr>
        </thead>
        <tbody>
          {beats.map((beat) => (
            <tr key={beat.id} data-beat={beat.id}>
              <th scope="row">{beat.name}</th>
              <td>
                <b>{beat.fired.runs === 0 ? "Never" : `in ${beat.fired.runs} of ${plural(beat.runs, "run")}`}</b>
                <When {...context} what={`${beat.name} firing`} occurrences={beat.fired} />
              </td>
              <td>
                {beat.fired.count > 0 && <b>{`${beat.landed.count} of ${plural(beat.fired.count, "time")}`}</b>}
                <When {...context} what={`${beat.name} landing`} occurrences={beat.landed} />
              </td>
              <td>
                <Misses {...context} beat={beat} />
                <Unsettled beat={beat} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}

/** A row for each beat, and a column for each of a sweep's settings. */
export function SweptBeats(props: Context & { points: SweepPoint[]; setting: (point: SweepPoint) => string }) {
  const { lab, inquiry, points, setting } = props;
  const beats = points[0]?.beats ?? [];
  if (beats.length === 0) return null;
  const about = "How many of its firings landed. Click a figure to see it miss, or else land.";
  const figure = (point: SweepPoint, index: number) => {
    const beat = point.beats[index];
    const moment = beat?.missed.first ?? beat?.fired.first;
    if (!beat || !moment) return <small>Never fired</small>;
    const why = beat.gates.slice(0, MOST_REASONS).map(({ title }) => title);
    return (
      <button type="button" class="lab-figure" onClick={() => lab.open(inquiry, moment.example)}>
        <b>{`${beat.landed.count} of ${beat.fired.count}`}</b>
        <small>{why.length > 0 ? `missed: ${why.join(", ")}` : `at ${moment.text}`}</small>
      </button>
    );
  };
  return (
    <Card title="Beats" about={about} tools={<Tables inquiry={inquiry} />}>
      <table class="lab-beats">
        <thead>
          <tr>
            <td />
            {points.map((point) => (
              <th key={point.arm} scope="col">
                {setting(point)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {beats.map(({ id, name }, index) => (
            <tr key={id} data-beat={id}>
              <th scope="row">{name}</th>
              {points.map((point) => (
                <td key={point.arm}>{figure(point, index)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}

function Tables({ inquiry }: { inquiry: Inquiry }) {
  return (
    <span class="lab-tables">
      <TableButton inquiry={inquiry} table="beats" label="CSV of beats" />
      <TableButton inquiry={inquiry} table="misses" label="CSV of misses" />
    </span>
  );
}

function When({ lab, inquiry, what, occurrences: { first } }: Context & { what: string; occurrences: Occurrences }) {
  if (!first) return null;
  return (
    <button
      type="button"
      class="lab-when"
      aria-label={`See ${what}, at ${first.text}`}
      onClick={() => lab.open(inquiry, first.example)}
    >
      at {first.text} <small>{first.range && `(${first.range})`}</small>
    </button>
  );
}

function Misses({ lab, inquiry, beat }: Context & { beat: BeatFindings }) {
  if (beat.missed.count === 0) return null;
  const reason = ({ gate, title, text, param, misses, example }: MissedGate) => (
    <li key={`${gate} ${title}`}>
      <button type="button" class="lab-when" onClick={() => lab.open(inquiry, example)}>
        {misses} × {capital(title)} <small>({text})</small>
      </button>
      {param && (
        <Tool
          icon="slider"
          label={`Show the slider for ${title}`}
          onClick={() => lab.host.reveal(param, `It failed in ${plural(misses, "miss", "misses")} of ${beat.name}`)}
        />
      )}
    </li>
  );
  return (
    <>
      <b>{plural(beat.missed.count, "time")}</b>
      <ol>{beat.gates.map(reason)}</ol>
    </>
  );
}

/** Without these, the firings would not add up. */
function Unsettled({ beat }: { beat: BeatFindings }) {
  const count = beat.fired.count - beat.landed.count - beat.missed.count;
  return count > 0 ? <small>{count} still under way when the run ended</small> : null;
}
