// How tense the runs were, and the moments that are most worth watching.

import type { StudyMoment } from "#types";
import { clock } from "../../panels/clock";
import { MOMENT_ICONS } from "../../panels/dock/tension";
import { Icon } from "../../panels/icon";
import { BandChart } from "../charts/band";
import { INK } from "../charts/scales";
import type { Inquiry } from "../inquiry";
import type { Lab } from "../lab";
import { Card, type Shown } from "./parts";

const TITLE = "Tension through a run";
const ABOUT = "From 0 to 1, by what the player can see and hear. It is a model, not yet checked against people.";

export function BatchTension({ lab, inquiry, report: { tension } }: Shown<"batch">) {
  const context = { lab, inquiry };
  return (
    <>
      <Card title={TITLE} about={ABOUT}>
        <BandChart {...context} bands={[{ ink: "var(--tension)", points: tension.band }]} />
      </Card>
      <div class="lab-columns lab-halves">
        <Moments
          {...context}
          title="Best moments"
          none="No run had a glimpse, a near miss or a chase that the player survived."
          moments={tension.best}
        />
        <Moments {...context} title="Dullest moments" none="No run had a long lull." moments={tension.dullest} />
      </div>
    </>
  );
}

export function ComparedTension({ lab, inquiry, report }: Shown<"compare">) {
  const [a, b] = report.tension;
  const bands = [
    { name: "A", ink: INK.main, points: a.band },
    { name: "B", ink: INK.other, points: b.band },
  ];
  const key = (
    <span class="lab-hint">
      <b style={{ color: INK.main }}>A is blue</b>, and <b style={{ color: INK.other }}>B is orange and dashed</b>
    </span>
  );
  return (
    <Card title={TITLE} about={ABOUT} tools={key}>
      <BandChart lab={lab} inquiry={inquiry} bands={bands} />
    </Card>
  );
}

interface MomentsProps {
  lab: Lab;
  inquiry: Inquiry;
  title: string;
  /** What to say if there are no moments. */
  none: string;
  moments: StudyMoment[];
}

function Moments({ lab, inquiry, title, none, moments }: MomentsProps) {
  const row = ({ kind, name, text, t, seconds, tension, seed, bot, spot }: StudyMoment) => (
    <li key={spot.run}>
      <button type="button" data-moment={kind} title="Play this moment" onClick={() => lab.play(inquiry, spot)}>
        <Icon name={MOMENT_ICONS[kind]} />
        <span>
          <b>{name}</b>{" "}
          <small>
            {kind === "long_lull" ? `${Math.round(seconds)} s long` : `tension ${tension.toFixed(2)}`} · seed {seed}
            {bot && `, ${bot}`} · at {clock(t)}
          </small>
        </span>
        <Icon name="play" />
        <span>{text}</span>
      </button>
    </li>
  );
  return (
    <Card title={title}>
      {moments.length === 0 ? <p class="empty">{none}</p> : <ol class="lab-moments">{moments.map(row)}</ol>}
    </Card>
  );
}
