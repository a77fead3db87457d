import type { Estimate, MetricInfo } from "#types";
import { RunsChart } from "../charts/runs";
import { INK } from "../charts/scales";
import type { Lab } from "../lab";
import { capital } from "../words";
import { Beats } from "./beats";
import { Blockers } from "./blockers";
import { Outcomes } from "./outcomes";
import { Card, LIKELY, Met, type Shown } from "./parts";
import { Places } from "./places";

export function BatchResults(props: Shown<"batch">) {
  const { lab, inquiry, report } = props;
  const tiled = lab.metrics.filter(
    ({ topic }) => topic === "encounter" || (topic === "beats" && report.beats.length > 0),
  );
  return (
    <>
      <Outcomes {...props} />
      <Beats lab={lab} inquiry={inquiry} title="Beats" beats={report.beats} />
      <div class="lab-tiles">
        {tiled.map((info) => (
          <Tile key={info.key} lab={lab} info={info} estimate={report.metrics[info.key]} />
        ))}
      </div>
      {report.bounds.length > 0 && <Bounds {...props} />}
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
