// How runs end and how they build, for all runs and for each bot.

import type { BotKind, Estimate, Metric } from "#types";
import { capital } from "../words";
import { Card, LIKELY, type Shown } from "./parts";

const ABOUT =
  "She counts as near when she is within a walk of 10 m, and runs that timed out are left out of those figures. Click a figure to open a typical run.";
const ENDINGS: Metric[] = ["escape_rate", "lost_rate", "timed_out_rate"];

type Metrics = Partial<Record<Metric, Estimate>>;

export function Outcomes({ lab, inquiry, report }: Shown<"batch">) {
  const columns = lab.metrics.filter(({ topic }) => topic === "outcome" || topic === "build");
  const row = (bot: BotKind | null, metrics: Metrics) => (
    <tr key={bot}>
      <th scope="row">{capital(bot ?? "all runs")}</th>
      <td>
        <Endings metrics={metrics} />
      </td>
      {columns.map(({ key, label }) => (
        <td key={key} data-metric={key}>
          <button
            type="button"
            class="lab-figure"
            title={`${capital(metrics[key]?.basis ?? "")}\n${LIKELY}`}
            disabled={metrics[key]?.value === null}
            onClick={() => lab.openTypical(inquiry, 0, key, bot)}
          >
            <span class="unseen">{`${label}, ${bot ?? "all runs"}: `}</span>
            <b>{metrics[key]?.text}</b>
            <small>{metrics[key]?.range}</small>
          </button>
        </td>
      ))}
    </tr>
  );
  const mostTimedOut =
    (report.metrics.timed_out_rate?.value ?? 0) > 0.5 &&
    inquiry.storeys.flatMap(({ pieces }) => pieces).some(({ list }) => list === "exits");
  const advice = mostTimedOut && (
    <span class="lab-hint">Most runs timed out, and may need more than {report.seconds} s</span>
  );
  return (
    <Card title="How runs end" about={ABOUT} tools={advice}>
      <table class="lab-outcomes">
        <thead>
          <tr>
            <td />
            <th scope="col">Escaped, lost, timed out</th>
            {columns.map(({ key, label, help }) => (
              <th key={key} scope="col">
                <button
                  type="button"
                  title={help}
                  aria-pressed={lab.metric.value === key}
                  onClick={() => lab.choose(key)}
                >
                  {label}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {report.bots.flatMap((bot) => {
            const metrics = report.by_bot[bot];
            return metrics ? [row(bot, metrics)] : [];
          })}
          {row(null, report.metrics)}
        </tbody>
      </table>
    </Card>
  );
}

/** The figures beside it say the same, so a screen reader skips it. */
function Endings({ metrics }: { metrics: Metrics }) {
  return (
    <span class="lab-endings" aria-hidden="true">
      {ENDINGS.map((key) => (
        <i key={key} data-ending={key} style={{ width: `${100 * (metrics[key]?.value ?? 0)}%` }} />
      ))}
    </span>
  );
}
