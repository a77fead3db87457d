import type { Difference, MetricInfo } from "#types";
import { RunsChart } from "../charts/runs";
import { INK } from "../charts/scales";
import { Beats } from "./beats";
import { Card, Noise, type Shown } from "./parts";
import { ComparedTension } from "./tension";

export function CompareResults(props: Shown<"compare">) {
  const { lab, inquiry, report } = props;
  const { key, label, help } = lab.info(lab.metric.value);
  const [nameOfA, nameOfB] = inquiry.label.names;
  const about = `A: ${nameOfA}. B: ${nameOfB}. Where a difference could be luck, more runs may show it to be real.`;
  const strips = [
    { name: "A", ink: INK.main, dots: inquiry.study.dots(0, key), estimate: report.a[key] },
    { name: "B", ink: INK.other, dots: inquiry.study.dots(1, key), estimate: report.b[key] },
  ];
  const [beatsInA, beatsInB] = report.beats;
  const listed = lab.metrics.filter(({ topic }) => topic !== "beats" || beatsInA.length > 0);
  return (
    <>
      <div class="lab-columns wide-first">
        <Card title={headline(listed.flatMap(({ key }) => report.differences[key] ?? []))} about={about}>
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
              {listed.map((info) => (
                <Change key={info.key} {...props} info={info} />
              ))}
            </tbody>
          </table>
        </Card>
        <Card title={label} about={help}>
          <RunsChart lab={lab} inquiry={inquiry} strips={strips} />
        </Card>
      </div>
      <ComparedTension {...props} />
      <Beats lab={lab} inquiry={inquiry} title="Beats in A" beats={beatsInA} />
      <Beats lab={lab} inquiry={inquiry} title="Beats in B" beats={beatsInB} />
    </>
  );
}

function headline(differences: Difference[]): string {
  const real = differences.filter((it) => it.beyond_noise).length;
  if (real > 0) return `B really differs in ${real} of ${differences.length} ways`;
  const untold = differences.filter((it) => it.value !== null && it.low === null).length;
  if (untold > 0) return `No real difference shows, and for ${untold} there is too little to tell`;
  return "Every difference could be luck";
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
