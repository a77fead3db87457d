import type { Blocker } from "#types";
import { Tool } from "../../panels/icon";
import { tenths } from "../words";
import { Card, type Shown } from "./parts";

const MOST_GATES = 4;
/** In seconds a run. Less would read as none. */
const LEAST = 0.05;
const ABOUT =
  "For each zone that she stalks in: the conditions that kept her from relocating when all the others were met, and for how long in an average run.";

export function Blockers({ lab, inquiry, report }: Shown<"batch">) {
  const zones = report.places.blockers.toSorted((a, b) => b.stalking - a.stalking);
  const most = Math.max(...zones.flatMap(({ gates }) => gates.map(({ alone }) => alone)));
  const row = ({ gate, title, param, alone, at_all, example }: Blocker) => (
    <li key={gate}>
      <button
        type="button"
        title={`It stood in her way for ${tenths(at_all)} a run, counting the time when others did too. Click to see it happen.`}
        onClick={() => lab.open(inquiry, example)}
      >
        <span>{title}</span>
        <span class="lab-bar">
          <i style={{ width: `${(100 * alone) / most}%` }} />
        </span>
        <b>{tenths(alone)}</b>
      </button>
      {param && (
        <Tool
          icon="slider"
          label={`Show the slider for ${title}`}
          onClick={() => lab.host.reveal(param, `This alone kept her from relocating for ${tenths(alone)} a run`)}
        />
      )}
    </li>
  );
  return (
    <Card title="What blocks her" about={ABOUT}>
      {zones.length === 0 && <p class="empty">She never stalked, so she never tried to relocate.</p>}
      <div class="lab-zones">
        {zones.map(({ zone, stalking, gates }) => {
          const worst = gates.filter(({ alone }) => alone >= LEAST).slice(0, MOST_GATES);
          return (
            <div key={zone}>
              <h3>
                {zone ?? "Outside any zone"} <small>stalks for {tenths(stalking)}</small>
              </h3>
              <ol>{worst.map(row)}</ol>
              {worst.length === 0 && <small>No one condition stops her here by itself.</small>}
            </div>
          );
        })}
      </div>
    </Card>
  );
}
