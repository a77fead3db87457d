// One machine's mind. Each part has a fixed height, so that rows can be clicked while the run plays.

import type { ComponentChildren } from "preact";
import type { EvidenceRow, Inspection, MarkerRow, TacticRow } from "#types";
import type { App } from "../state/app";
import type { Run } from "../state/run";
import { Gates, Meter, Reason } from "./gates";
import { Icon } from "./icon";
import { MarkerList } from "./marker-list";

/** Gates before this one are about her; the rest are about her best marker. */
const FIRST_MARKER_GATE = "recent_markers";

export function Inspector({ app }: { app: App }) {
  const mind = app.run.inspection.value;
  return (
    <aside class="panel inspector" aria-label="Inspector">
      {mind ? <Mind app={app} mind={mind} /> : <p class="empty">This level has no machines.</p>}
    </aside>
  );
}

function Mind({ app, mind }: { app: App; mind: Inspection }) {
  const { evidence, tactics, relocation, markers } = mind;
  const open = tactics.filter(({ score }) => score !== null).length;
  return (
    <>
      <Header run={app.run} mind={mind} />
      <div class="scroll">
        <Part title="Evidence" tally={evidence.length > 0 ? `${evidence.length} live` : "none"} open>
          <Evidence app={app} rows={evidence} />
        </Part>
        <Part title="Tactics and move" tally={`${open} open, ${tactics.length - open} refused`}>
          <p class="movement">{mind.movement ?? "No move is under way."}</p>
          <Tactics app={app} rows={tactics} />
        </Part>
        <Part title="Relocation" tally={relocation.status} open>
          <Relocation app={app} mind={mind} />
        </Part>
        <Part title="Markers" tally={tally(markers)} open>
          <MarkerList app={app} markers={markers} />
        </Part>
      </div>
    </>
  );
}

function tally(markers: MarkerRow[]): string {
  const count = (wanted: string) => markers.filter(({ status }) => status === wanted).length;
  return `${count("valid")} valid, ${count("rejected")} rejected`;
}

function Header({ run, mind }: { run: Run; mind: Inspection }) {
  return (
    <header data-alert={mind.alert}>
      <div class="line">
        <MachinePicker run={run} />
        <span class="alert">{mind.alert}</span>
      </div>
      <div class="doing">
        <h2 title={mind.headline}>{mind.headline}</h2>
        <p title={mind.because}>{mind.because}</p>
      </div>
    </header>
  );
}

function MachinePicker({ run }: { run: Run }) {
  const names = run.about.value.machines.map(({ name, disposition }) => `${name} · ${disposition}`);
  if (names.length === 1) return <b class="words">{names[0]}</b>;
  return (
    <select
      class="grow"
      aria-label="Machine"
      value={run.selected.value}
      onChange={(event) => {
        run.selected.value = event.currentTarget.selectedIndex;
      }}
    >
      {names.map((name, index) => (
        <option key={index} value={index}>
          {name}
        </option>
      ))}
    </select>
  );
}

function Part(props: { title: string; tally: string; open?: boolean; children: ComponentChildren }) {
  return (
    <details class="group" open={props.open}>
      <summary>
        <Icon name="fold" />
        <h3>{props.title}</h3>
        <span class="tally">{props.tally}</span>
      </summary>
      {props.children}
    </details>
  );
}

function Evidence({ app, rows }: { app: App; rows: EvidenceRow[] }) {
  return (
    <div class="evidence">
      {rows.length === 0 && <p class="reason">She knows nothing of the player.</p>}
      {rows.map(({ text, confidence, param }, index) => (
        <Reason
          key={index}
          app={app}
          title={`${text}, confidence ${confidence.toFixed(2)}`}
          slider={{ key: param, passesAt: null, reason: text }}
        >
          <span class="words">{text}</span>
          <span class="number confidence">{confidence.toFixed(2)}</span>
        </Reason>
      ))}
    </div>
  );
}

function Tactics({ app, rows }: { app: App; rows: TacticRow[] }) {
  const full = Math.max(1, ...rows.map(({ score }) => score ?? 0));
  return (
    <ul class="tactics">
      {rows.map(({ name, band, chosen, score, refusals }) => (
        <li key={name} data-status={chosen ? "chosen" : "other"}>
          <div class="reason">
            <b>{name}</b>
            <span class="words">{chosen ? `${band}, chosen` : band}</span>
            {score !== null && <Meter value={score} full={full} />}
          </div>
          <Gates app={app} gates={refusals} />
        </li>
      ))}
    </ul>
  );
}

function Relocation({ app, mind: { relocation } }: { app: App; mind: Inspection }) {
  const first = relocation.gates.findIndex(({ gate }) => gate === FIRST_MARKER_GATE);
  const split = first < 0 ? relocation.gates.length : first;
  return (
    <div class="relocation">
      <Gates app={app} gates={relocation.gates.slice(0, split)} />
      <h4 class="words">
        {relocation.candidate ? `Her best candidate: ${relocation.candidate}` : "She has no candidate"}
      </h4>
      <Gates app={app} gates={relocation.gates.slice(split)} />
    </div>
  );
}
