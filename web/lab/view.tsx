import { useLayoutEffect, useRef } from "preact/hooks";
import { Backticks } from "../panels/backticks";
import { ExploitsForm } from "./forms/exploits";
import { FitForm } from "./forms/fit";
import { CompareForm, RankForm, SweepForm } from "./forms/questions";
import { RunsForm } from "./forms/runs";
import { type AnyInquiry, type Inquiry, isSearch, type Kind, type StudyKind } from "./inquiry";
import type { Lab } from "./lab";
import { BatchResults } from "./results/batch";
import { CompareResults } from "./results/compare";
import { Conditions } from "./results/conditions";
import { ExploitResults } from "./results/exploits";
import { FitResults } from "./results/fit";
import { RankResults } from "./results/rank";
import { Remarks, StorageRemarks } from "./results/remarks";
import { Status } from "./results/status";
import { SweepResults } from "./results/sweep";
import { capital } from "./words";

const QUESTIONS: Record<Kind, { name: string; question: string; about: string }> = {
  batch: {
    name: "Measure",
    question: "How does this tuning play?",
    about:
      "Bots play the level many times, with the sliders as they stand. You get a verdict, how tense it was, the best and dullest moments to watch, and where she spends her time.",
  },
  sweep: {
    name: "Sweep",
    question: "What does a slider do?",
    about: "The same runs are played at several values of one slider, for a curve, or of two, for a grid.",
  },
  compare: {
    name: "Compare",
    question: "Is this tuning really different?",
    about: "Two tunings play the same seeds. You see which differences are real, and which could be luck.",
  },
  rank: {
    name: "Rank",
    question: "Which slider matters most?",
    about: "Each slider is moved down and up by a third, one at a time, and ranked by how far the result moves.",
  },
  fit: {
    name: "Fit",
    question: "Which values hit my targets?",
    about:
      "Set targets, and the sliders that may move. The Lab searches, then checks its answer on seeds that it has not played.",
  },
  exploits: {
    name: "Exploits",
    question: "How will players cheat?",
    about:
      "Cheats keep still at each kind of spot, circle obstacles, hop in lockers, slam doors, throw decoys, dodge blows and plug passages. You see which of them she keeps perceiving, and never catches.",
  },
};

const FORMS = { batch: () => null, sweep: SweepForm, compare: CompareForm, rank: RankForm, fit: FitForm };

export function LabView({ lab }: { lab: Lab }) {
  const [kind, inquiry] = [lab.kind.value, lab.inquiry.value];
  const refusal = lab.refusal.value;
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => scroller.current?.scrollTo(0, lab.scrolled[kind] ?? 0), [kind]);
  useLayoutEffect(() => lab.followTheLevel(), [lab]);
  const remember = () => {
    lab.scrolled[kind] = scroller.current?.scrollTop;
  };
  return (
    <main class="workspace lab" aria-label="Lab">
      <Tabs lab={lab} />
      <div class="scroll" ref={scroller} onScroll={remember}>
        <div class="lab-sheet">
          <section class="lab-card lab-form" aria-label="Question">
            {kind === "exploits" ? <ExploitsForm lab={lab} /> : <StudyForm lab={lab} kind={kind} />}
            {refusal && (
              <p class="lab-remark" data-tone="bad" role="alert">
                <Backticks text={capital(refusal)} />.
              </p>
            )}
          </section>
          <StorageRemarks lab={lab} />
          {inquiry && <Answer key={kind} lab={lab} inquiry={inquiry} />}
          {!inquiry && !lab.shelf.loading.value && <Invitation kind={kind} />}
        </div>
      </div>
    </main>
  );
}

function StudyForm({ lab, kind }: { lab: Lab; kind: StudyKind }) {
  const Form = FORMS[kind];
  return (
    <>
      <Form lab={lab} />
      <RunsForm lab={lab} kind={kind} />
    </>
  );
}

function Tabs({ lab }: { lab: Lab }) {
  const show = (kind: Kind) => {
    lab.kind.value = kind;
    lab.refusal.value = null;
  };
  return (
    <div class="lab-tabs" role="tablist" aria-label="Question">
      {(Object.keys(QUESTIONS) as Kind[]).map((kind) => (
        <button
          key={kind}
          type="button"
          role="tab"
          aria-description={QUESTIONS[kind].question}
          aria-selected={lab.kind.value === kind}
          onClick={() => show(kind)}
        >
          <b>
            {QUESTIONS[kind].name} <small>{lab.shelf.underWay(kind)?.state.value}</small>
          </b>
          <span aria-hidden="true">{QUESTIONS[kind].question}</span>
        </button>
      ))}
    </div>
  );
}

function Invitation({ kind }: { kind: Kind }) {
  return (
    <section class="lab-invitation">
      <h2>{QUESTIONS[kind].question}</h2>
      <p>{QUESTIONS[kind].about}</p>
      <p>{kind === "exploits" ? "Each find" : "Any point in a chart"} opens its run on the timeline.</p>
    </section>
  );
}

function Answer(props: { lab: Lab; inquiry: AnyInquiry }) {
  const { lab, inquiry } = props;
  return (
    <>
      <Status inquiry={inquiry} />
      <Conditions {...props} />
      <Remarks {...props} />
      {isSearch(inquiry) ? <ExploitResults lab={lab} inquiry={inquiry} /> : <Results lab={lab} inquiry={inquiry} />}
    </>
  );
}

function Results(props: { lab: Lab; inquiry: Inquiry }) {
  const report = props.inquiry.report.value;
  if (report.runs === 0) return null;
  switch (report.kind) {
    case "batch":
      return <BatchResults {...props} report={report} />;
    case "sweep":
      return <SweepResults {...props} report={report} />;
    case "compare":
      return <CompareResults {...props} report={report} />;
    case "rank":
      return <RankResults {...props} report={report} />;
    case "fit":
      return <FitResults {...props} report={report} />;
  }
}
