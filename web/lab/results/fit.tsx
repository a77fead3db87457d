import type * as Plot from "@observablehq/plot";
import type { BoundCheck, Fitted, Tried } from "#types";
import { showMetric, withUnit } from "#wasm";
import { Icon } from "../../panels/icon";
import { Chart, type Marks, pressable } from "../charts/figure";
import { INK, metricAxis } from "../charts/scales";
import { plural } from "../words";
import { Card, Met, type Shown } from "./parts";

type Props = Shown<"fit"> & { answer: Fitted };

const TITLES = {
  unchecked: "The best so far",
  met: "Found it",
  close: "Nearly",
  too_short: "The runs are too short to tell",
  unmet: "Out of reach",
};
const STALE = {
  verdict: "stale",
  title: "This fit is out of date",
  about: "It was found before those changes, so it does not say whether the targets are met now.",
};

export function FitResults(props: Shown<"fit">) {
  const { answer } = props.report;
  if (!answer) return null;
  const stale = props.lab.stale.value;
  const { verdict, title, about } = stale
    ? STALE
    : { verdict: answer.verdict, title: TITLES[answer.verdict], about: answer.text };
  const applied = props.lab.isApplied(answer.sliders);
  const apply = applied ? (
    <span class="lab-verdict">
      <Icon name="pass" /> The sliders have these values
    </span>
  ) : (
    <button type="button" class="button primary" onClick={() => props.lab.apply(answer.sliders)}>
      <Icon name="slider" /> Apply
    </button>
  );
  return (
    <div class="lab-columns" data-verdict={verdict}>
      <Card title={title} about={about} tools={apply}>
        <Sliders answer={answer} />
        <Targets answer={answer} stale={stale} />
      </Card>
      <Card
        title="The search"
        about={`${plural(answer.tried.length, "setting")} tried, from left to right. The band is the target.`}
      >
        {answer.targets.map((target, index) => (
          <Search key={index} {...props} answer={answer} target={target} index={index} />
        ))}
      </Card>
    </div>
  );
}

function Sliders({ answer }: { answer: Fitted }) {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Slider</th>
          <th scope="col">Was</th>
          <th scope="col">Fitted</th>
        </tr>
      </thead>
      <tbody>
        {answer.sliders.map(({ key, title, was, value, at_limit }) => (
          <tr key={key}>
            <th scope="row">{title}</th>
            <td>{withUnit(key, was)}</td>
            <td>
              <b>{withUnit(key, value)}</b> {at_limit && <small>as far as it may go</small>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Targets({ answer: { targets, before, verdict, seeds }, stale }: { answer: Fitted; stale: boolean }) {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Target</th>
          <th scope="col">Was</th>
          <th scope="col" colSpan={2}>
            {verdict === "unchecked" ? "So far" : `On fresh seeds, ${seeds.join(" to ")}`}
          </th>
        </tr>
      </thead>
      <tbody>
        {targets.map((check, index) => (
          <tr key={index}>
            <th scope="row">
              {check.title} <small>{check.wanted}</small>
            </th>
            <td>{before[index]?.found.text}</td>
            <td>
              <b>{check.found.text}</b> <small>{check.found.range}</small>
            </td>
            <td>
              <Met check={check} stale={stale} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Search({ lab, inquiry, answer: { tried }, target, index }: Props & { target: BoundCheck; index: number }) {
  const { metric, bot, min, max } = target.bound;
  const value = (it: Tried) => it.values[index] ?? null;
  const isOver = (it: Tried) => it.at_least[index] === true;
  const ink = (it: Tried) => (it.best ? "var(--chosen)" : INK.main);
  const found = (it: Tried) => (isOver(it) ? "over " : "") + showMetric(metric, value(it) ?? 0);
  const hollow = tried.some(isOver) ? " A hollow one is higher than it shows, since time ran out first." : "";
  const y = metricAxis(lab.info(metric), [...tried.map(value), min && min * 1.2, max]);
  const top = [...(y.domain ?? [])][1];
  const options = (marks: Marks): Plot.PlotOptions => ({
    height: 190,
    marginLeft: 48,
    marginTop: 26,
    marginBottom: 8,
    x: { axis: null, domain: [-1, tried.length] },
    y: { ...y, nice: false, label: target.title, labelArrow: "none" },
    r: { type: "identity" },
    marks: [
      marks.rect([0], { y1: min ?? 0, y2: max ?? top, fill: "var(--pass)", fillOpacity: 0.14 }),
      marks.dot(tried, {
        x: (_, i) => i,
        y: value,
        r: (it: Tried) => (it.best ? 8 : 4),
        symbol: (it: Tried) => (it.best ? "star" : "circle"),
        fill: ink,
        fillOpacity: (it: Tried) => (isOver(it) ? 0 : 1),
        stroke: ink,
        strokeWidth: 1,
        render: pressable(
          tried,
          (it) => `${it.label}: ${found(it)} in ${plural(it.runs, "run")}`,
          ({ arm }) => lab.openTypical(inquiry, arm, metric, bot),
        ),
      }),
    ],
  });
  return (
    <Chart
      label={`${target.title} in each setting`}
      hint={`The star is the answer.${hollow} Click a setting to open a typical run.`}
      options={options}
    />
  );
}
