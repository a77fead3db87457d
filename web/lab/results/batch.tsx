import type { Estimate, Metric, MetricInfo } from "#types";
import { Icon } from "../../panels/icon";
import { flip } from "../../state/display";
import { RunsChart } from "../charts/runs";
import { INK } from "../charts/scales";
import type { Lab } from "../lab";
import { capital } from "../words";
import { Beats } from "./beats";
import { Blockers } from "./blockers";
import { Outcomes } from "./outcomes";
import { Card, LIKELY, Met, type Shown } from "./parts";
import { Places } from "./places";
import { BatchTension } from "./tension";

/** The rest wait to be asked for. */
const MAIN_FIGURES: Metric[] = ["capture_rate", "time_to_detection", "mean_tension", "near_misses", "longest_lull"];

export function BatchResults(props: Shown<"batch">) {
  const { lab, inquiry, report } = props;
  return (
    <>
      <Verdict {...props} />
      {report.bounds.length > 0 && <Bounds {...props} />}
      <BatchTension {...props} />
      <Outcomes {...props} />
      <Beats lab={lab} inquiry={inquiry} title="Beats" beats={report.beats} />
      <Figures {...props} />
      <div class="lab-columns">
        <div>
          <Runs {...props} />
          <Blockers {...props} />
        </div>
        <Places {...props} />
      </div>
    </>
  );
}

function Verdict({ lab, inquiry, report: { verdict, finished } }: Shown<"batch">) {
  if (!verdict) return null;
  const { headline, grounds, worry } = verdict;
  const caveat = lab.stale.value ? "Before your changes" : !finished && "So far";
  return (
    <section class="lab-card lab-summary" aria-label="Verdict">
      {caveat && <small>{caveat}</small>}
      <p class="lab-sentence">
        <b>{headline}:</b> {grounds}.
      </p>
      {worry && (
        <div class="line lab-worry">
          <Icon name="warn" />
          <span>{worry.text}</span>
          <button type="button" class="lab-add" onClick={() => lab.openTypical(inquiry, 0, worry.metric)}>
            See such a run
          </button>
        </div>
      )}
    </section>
  );
}

/** Each chooses what the chart of runs shows. */
function Figures({ lab, report }: Shown<"batch">) {
  const others = lab.metrics.filter(
    ({ key, topic }) =>
      !MAIN_FIGURES.includes(key) && (topic === "encounter" || (topic === "beats" && report.beats.length > 0)),
  );
  const showsAll = lab.allFigures.value;
  const tiled = [...MAIN_FIGURES.map((key) => lab.info(key)), ...(showsAll ? others : [])];
  return (
    <>
      <div class="lab-tiles">
        {tiled.map((info) => (
          <Tile key={info.key} lab={lab} info={info} estimate={report.metrics[info.key]} />
        ))}
      </div>
      <button type="button" class="lab-add lab-more" aria-expanded={showsAll} onClick={() => flip(lab.allFigures)}>
        {showsAll ? "Show only the main figures" : `Show ${others.length} more figures`}
      </button>
    </>
  );
}

function Tile({ lab, info, estimate }: { lab: Lab; info: MetricInfo; estimate: Estimate | undefined }) {
  return (
    <button
      type="button"
      class="lab-tile"
      data-metric={info.key}
      title={`${info.help}\n${LIKELY}`}
      aria-pressed={lab.metric.value === info.key}
      onClick={() => lab.choose(info.key)}
    >
      <span>{info.label}</span>
      <b>{estimate?.text}</b>
      <small>{estimate?.range && `likely ${estimate.range}`}</small>
    </button>
  );
}

function Runs({ lab, inquiry, report }: Shown<"batch">) {
  const { key, label, help } = lab.info(lab.metric.value);
  const dots = inquiry.study.dots(0, key);
  const strips = (report.bots.length > 0 ? report.bots : [null]).map((bot) => ({
    name: capital(bot ?? "all runs"),
    ink: INK.main,
    dots: dots.filter((dot) => dot.bot === bot),
    estimate: ((bot && report.by_bot[bot]) || report.metrics)[key],
  }));
  const basis = report.metrics[key]?.basis;
  return (
    <Card title={label} about={help} tools={basis && <span class="lab-hint">{capital(basis)}</span>}>
      <RunsChart lab={lab} inquiry={inquiry} strips={strips} />
    </Card>
  );
}

function Bounds({ lab, report }: Shown<"batch">) {
  return (
    <Card title="The scenario's bounds">
      <table>
        <tbody>
          {report.bounds.map((check, index) => (
            <tr key={index}>
              <th scope="row">{check.title}</th>
              <td>should be {check.wanted}</td>
              <td>
                <b>{check.found.text}</b> <small>{check.found.range}</small>
              </td>
              <td>
                <Met check={check} stale={lab.stale.value} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
