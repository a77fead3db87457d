import type { Blocker } from "#types";
import { Tool } from "../../panels/icon";
import { tenths } from "../words";
import { Card, type Shown } from "./parts";

const MOST_GATES = 4;
/** In seconds a run. Less would read as none. */
const LEAST = 0.05;
const ABOUT =
  "By the zone that she stalks in: the seconds in an average run for which one gate alone kept her from relocating.";

export function Blockers({ lab, inquiry, report }: Shown<"batch">) {
  const zones = report.places.blockers.toSorted((a, b) => b.stalking - a.stalking);
  const most = Math.max(...zones.flatMap(({ gates }) => gates.map(({ alone }) => alone)));
  const row = ({ gate, title, param, alone, at_all, example }: Blocker) => (
    <li key={gate}>
      <button
        type="button"
        title={`It failed for ${tenths(at_all)} a run, counting time with other gates. Click to see it happen.`}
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
          onClick={() => lab.host.reveal(param, `The only blocker for ${tenths(alone)} a run`)}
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
                {zone ?? "In no zone"} <small>stalks for {tenths(stalking)}</small>
              </h3>
              <ol>{worst.map(row)}</ol>
              {worst.length === 0 && <small>No gate blocks her by itself here.</small>}
            </div>
          );
        })}
      </div>
    </Card>
  );
}
