// One machine's mind. Rows hold still under the pointer, so that they can be clicked while the run plays.

import type { Inspection, MeterRow } from "#types";
import type { Parts } from "../state/app";
import { flip } from "../state/display";
import { Gates, Reason } from "./gates";
import { Lessons } from "./lessons";
import { MachineTabs } from "./machine-tabs";
import { MarkerList } from "./marker-list";
import { Part, percent, tally } from "./part";
import { pronouns } from "./pronouns";
import { SituationView } from "./situation";
import { SpeechPart } from "./speech";
import { Tactics } from "./tactics";
import { useUnfolding } from "./unfolding";

/** Gates before this one are about her; the rest are about her best marker. */
const FIRST_MARKER_GATE = "recent_markers";

export function Inspector({
  run,
  lines,
  display,
  why,
  gateLinks,
  probe,
}: Parts<"run" | "lines" | "display" | "why" | "gateLinks" | "probe">) {
  const [mind, view] = [run.inspection.value, display.inspectorView.value];
  return (
    <aside class="panel inspector" aria-label="Inspector" data-view={view}>
      <Views run={run} display={display} />
      {probe.active.value && (
        <p class="supposed">
          <b>Supposed.</b> The run is unchanged.
        </p>
      )}
      {view === "world" && <SituationView run={run} why={why} gateLinks={gateLinks} />}
      {mind ? (
        <Mind run={run} lines={lines} display={display} why={why} gateLinks={gateLinks} probe={probe} mind={mind} />
      ) : (
        <p class="empty">This level has no machines.</p>
      )}
    </aside>
  );
}

function Views({ run, display }: Parts<"run" | "display">) {
  const { inspectorView } = display;
  const show = (view: typeof inspectorView.value) => () => {
    inspectorView.value = view;
  };
  const plight = run.plight.value?.kind;
  return (
    <div class="views">
      <button type="button" aria-pressed={inspectorView.value === "machine"} onClick={show("machine")}>
        Machine
      </button>
      <button
        type="button"
        title="Captures, wake points, beats, lights, zones, formations and who is moving"
        aria-pressed={inspectorView.value === "world"}
        onClick={show("world")}
      >
        World {plight && <small>player {plight}</small>}
      </button>
      <label class="all-detail" title="Unfold every gate, tactic and marker, and not only those that matter now">
        <input type="checkbox" checked={display.allDetail.value} onChange={() => flip(display.allDetail)} />
        All detail
      </label>
    </div>
  );
}

function Mind({
  run,
  lines,
  display,
  why,
  gateLinks,
  probe,
  mind,
}: Parts<"run" | "lines" | "display" | "why" | "gateLinks" | "probe"> & { mind: Inspection }) {
  const { evidence, tactics, relocation, markers, lessons } = mind;
  const { She, she } = pronouns(mind.kind);
  const possible = tactics.filter(({ score }) => score !== null).length;
  const isProbed = probe.active.value;
  const isStalking = run.machine.value?.doing === "stalking";
  const gates = useUnfolding({ run, display }, isStalking || isProbed);
  const otherMarkers = useUnfolding({ run, display }, isProbed);
  // With no evidence, that is why nearly every tactic is ruled out.
  const ruledOut = useUnfolding({ run, display }, evidence.length > 0 || isProbed);
  const learnt = useUnfolding({ run, display }, lessons.length > 0);
  return (
    <>
      <Header run={run} why={why} gateLinks={gateLinks} mind={mind} />
      <div class="scroll">
        <Part title="Evidence" tally={evidence.length > 0 ? `${She} has ${clues(evidence.length)}` : "none"}>
          <Evidence gateLinks={gateLinks} mind={mind} />
        </Part>
        {mind.staging && (
          <Part title="Cued by a beat" tally={mind.staging.status}>
            <Gates links={gateLinks} gates={mind.staging.gates} />
          </Part>
        )}
        {run.usesMarkers.value && (
          <Part title="Relocation" tally={relocation.status} unfolding={gates}>
            <Relocation gateLinks={gateLinks} mind={mind} />
          </Part>
        )}
        {run.usesMarkers.value && (
          <Part title="Markers" tally={tally(markers)}>
            <MarkerList run={run} display={display} gateLinks={gateLinks} markers={markers} others={otherMarkers} />
          </Part>
        )}
        <Part title="Tactics" tally={`${She} could use ${possible} of ${tactics.length}`}>
          <h4 class="columns">
            What could {she} do? <span>score</span>
          </h4>
          <Tactics gateLinks={gateLinks} rows={tactics} ruledOut={ruledOut} />
          <p class="movement">{mind.movement ?? `${She} is standing still.`}</p>
        </Part>
        <Lessons gateLinks={gateLinks} mind={mind} unfolding={learnt} />
        <SpeechPart lines={lines} gateLinks={gateLinks} speech={mind.speech} />
        {!run.usesMarkers.value && mind.kind === "custodian" && (
          <p class="empty">
            {markers.length > 0 ? "She does not stalk, so she uses no markers" : "This level has no markers"}, and she
            never relocates.
          </p>
        )}
      </div>
    </>
  );
}

function clues(count: number): string {
  return count === 1 ? "1 clue" : `${count} clues`;
}

function Header({ run, why, gateLinks, mind }: Parts<"run" | "why" | "gateLinks"> & { mind: Inspection }) {
  const ask = () => {
    run.pause();
    why.ask(run.sandbox.doing(run.selected.peek()) ?? null);
  };
  return (
    <header>
      <MachineTabs run={run} />
      <div class="doing" data-alert={mind.alert}>
        <button type="button" class="button ask" title="Why this, and why not something else?" onClick={ask}>
          Why?
        </button>
        <h2 title={mind.headline}>{mind.headline}</h2>
        <p>
          {mind.because} <span>{mind.time_left}</span>
        </p>
      </div>
      <Meters gateLinks={gateLinks} rows={mind.meters} />
    </header>
  );
}

function Meters({ gateLinks, rows }: Parts<"gateLinks"> & { rows: MeterRow[] }) {
  return (
    <div class="meters">
      {rows.map(({ name, help, share, text, param }) => (
        <Reason
          key={name}
          links={gateLinks}
          title={`${help}. It stands at ${text}`}
          slider={{ key: param, reason: `${name} ${text}` }}
        >
          <b>{name}</b>
          <span class="meter" style={{ "--share": share }} />
          <span class="words">{text}</span>
        </Reason>
      ))}
    </div>
  );
}

function Evidence({ gateLinks, mind: { evidence: rows, remarks, kind } }: Parts<"gateLinks"> & { mind: Inspection }) {
  return (
    <div class="evidence">
      {rows.length === 0 && <p class="reason">{pronouns(kind).She} knows nothing of the player.</p>}
      {rows.map(({ text, confidence, param }, index) => (
        <Reason
          key={index}
          links={gateLinks}
          title={`${text}, and is ${percent(confidence)} sure of it now`}
          slider={{ key: param, reason: text }}
        >
          <span class="words">{text}</span>
          <span class="number confidence">{percent(confidence)} sure</span>
        </Reason>
      ))}
      {remarks.map((remark) => (
        <p key={remark} class="reason remark" title={remark}>
          <span class="words">{remark}</span>
        </p>
      ))}
    </div>
  );
}

function Relocation({ gateLinks, mind: { relocation, kind } }: Parts<"gateLinks"> & { mind: Inspection }) {
  const { She, Her } = pronouns(kind);
  const first = relocation.gates.findIndex(({ gate }) => gate === FIRST_MARKER_GATE);
  const split = first < 0 ? relocation.gates.length : first;
  return (
    <div class="relocation">
      <Gates links={gateLinks} gates={relocation.gates.slice(0, split)} />
      <h4 class="words">
        {relocation.candidate ? `${Her} best marker: ${relocation.candidate}` : `${She} has no marker to go to`}
      </h4>
      <Gates links={gateLinks} gates={relocation.gates.slice(split)} />
    </div>
  );
}
