import type { MetricInfo } from "#types";
import { RunsChart } from "../charts/runs";
import { INK } from "../charts/scales";
import { Card, Noise, type Shown } from "./parts";

export function CompareResults(props: Shown<"compare">) {
  const { lab, inquiry, report } = props;
  const { key, label, help } = lab.info(lab.metric.value);
  const real = lab.metrics.filter((it) => report.differences[it.key]?.beyond_noise).length;
  const title =
    real > 0 ? `B really differs in ${real} of ${lab.metrics.length} ways` : "Every difference is within the noise";
  const about = `A: ${inquiry.names[0]}. B: ${inquiry.names[1]}. A difference within the noise could be luck; more runs may show it to be real.`;
  const strips = [
    { name: "A", ink: INK.main, dots: inquiry.study.dots(0, key), estimate: report.a[key] },
    { name: "B", ink: INK.other, dots: inquiry.study.dots(1, key), estimate: report.b[key] },
  ];
  return (
    <div class="lab-columns wide-first">
      <Card title={title} about={about}>
        <table>
          <thead>
            <tr>
              <td />
              <th scope="col">A</th>
              <th scope="col">B</th>
              <th scope="col">Change, and its likely range</th>
              <th scope="col">In B it is</th>
            </tr>
          </thead>
          <tbody>
            {lab.metrics.map((info) => (
              <Change key={info.key} {...props} info={info} />
            ))}
          </tbody>
        </table>
      </Card>
      <Card title={label} about={help}>
        <RunsChart lab={lab} inquiry={inquiry} strips={strips} />
      </Card>
    </div>
  );
}

function Change({ lab, report, info: { key, label, help } }: Shown<"compare"> & { info: MetricInfo }) {
  const difference = report.differences[key];
  return (
    <tr data-metric={key}>
      <th scope="row">
        <button type="button" title={help} aria-pressed={lab.metric.value === key} onClick={() => lab.choose(key)}>
          {label}
        </button>
      </th>
      <td>{report.a[key]?.text}</td>
      <td>{report.b[key]?.text}</td>
      <td>
        <b>{difference?.text}</b> <small>{difference?.range}</small>
      </td>
      <td>{difference && <Noise difference={difference} />}</td>
    </tr>
  );
}
