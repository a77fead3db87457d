import { ZOOM_STEP } from "../canvas/pointer";
import type { Parts } from "../state/app";
import { reload } from "../state/navigation";
import { EndCard } from "./end-card";
import { FirstPersonBar, FirstPersonButton, HeadsUp, HerSideKey, Inset } from "./first-person";
import { GoalLine, Objectives, SpokenPrompt } from "./goal";
import { Icon, Tool } from "./icon";
import { KeyHints, Legend, OverlayToggles } from "./legend";
import { MarkerCard } from "./marker-card";
import { PlightLayer } from "./plight";
import { ProbeLayer } from "./probe/layer";
import { ProbeNotes } from "./probe/notes";
import { ProbeToolbar } from "./probe/toolbar";
import { RunView } from "./run-view";
import { StoreyControls } from "./storeys";
import { FarTalk, Subtitles } from "./subtitles";
import { CaptureOffer } from "./why";

const PLAN = "The floor plan. The inspector says in words what it shows.";
const FIRST_PERSON = "The level in first person. Captions say what can be heard, and the timeline what happens.";

/** The plan, and what stands round it. */
export function Stage({
  run,
  display,
  why,
  ending,
  speech,
  probe,
  plan,
  head,
  storeys,
  sharing,
}: Parts<"run" | "display" | "why" | "ending" | "speech" | "probe" | "plan" | "head" | "storeys" | "sharing">) {
  const probing = probe.active.value;
  const [eyes, markers] = [display.eyes.value, run.usesMarkers.value];
  const [hidesPlan, isInThePlayer] = [display.hidesPlan.value, display.isInThePlayer.value];
  return (
    <main class="stage">
      <div class="bar">
        {hidesPlan ? (
          <FirstPersonBar run={run} display={display} head={head} plan={plan} />
        ) : eyes ? (
          <Whereabouts run={run} storeys={storeys} />
        ) : (
          <OverlayToggles display={display} markers={markers} isStacked={run.about.value.is_stacked} />
        )}
        <div class="watching">
          <button
            type="button"
            class="button"
            aria-pressed={probe.active.value}
            title="Pause, then move the player, a machine or its evidence, and see what the gates would say (P)"
            onClick={() => probe.toggle()}
          >
            <Icon name="probe" />
            Probe
          </button>
          <button
            type="button"
            class="button eyes"
            aria-pressed={eyes}
            title="Hide all that the player cannot see (V)"
            onClick={() => display.toggleEyes()}
          >
            <Icon name="eye" />
            Player's eyes
          </button>
          <FirstPersonButton display={display} />
        </div>
      </div>
      {!eyes && !hidesPlan && <StoreyControls run={run} storeys={storeys} />}
      <div class="over-plan">
        <GoalLine run={run} ending={ending} />
        <FarTalk display={display} speech={speech} />
        <RunView run={run} />
        {probing && <ProbeToolbar run={run} probe={probe} />}
      </div>
      <div class="plan">
        <canvas id="glcanvas" tabIndex={0} aria-label={hidesPlan ? FIRST_PERSON : PLAN} />
        {display.keepsSecrets.value && <Objectives run={run} />}
        {isInThePlayer && <HeadsUp run={run} head={head} />}
        {display.firstPerson.value?.inset && <Inset run={run} display={display} />}
        {(isInThePlayer || !hidesPlan) && <PlightLayer run={run} plan={plan} />}
        <Subtitles run={run} display={display} speech={speech} plan={plan} />
        {probing && <ProbeLayer run={run} display={display} probe={probe} plan={plan} storeys={storeys} />}
        <MarkerCard run={run} display={display} plan={plan} />
        <SpokenPrompt run={run} />
        {!ending.isOnShow.value && <CaptureOffer run={run} display={display} why={why} />}
        <EndCard run={run} display={display} why={why} ending={ending} plan={plan} />
        <Replaying run={run} />
        <Fault plan={plan} sharing={sharing} />
      </div>
      <div class="bar">
        {probing ? (
          <ProbeNotes run={run} probe={probe} storeys={storeys} />
        ) : hidesPlan && !isInThePlayer ? (
          <HerSideKey run={run} />
        ) : run.steered.value || eyes || hidesPlan ? (
          <KeyHints />
        ) : (
          <Legend markers={markers} />
        )}
        {!hidesPlan && <CameraTools plan={plan} />}
      </div>
    </main>
  );
}

function Whereabouts({ run, storeys }: Parts<"run" | "storeys">) {
  const { room, locker, player_storey } = run.moment.value;
  const storey = storeys.areSeveral.value && storeys.all.value[player_storey]?.label;
  const place = [locker === null ? room : `Hidden in ${locker}`, storey].filter(Boolean).join(", ");
  return (
    <p class="whereabouts">
      <b>{place}</b> Red arcs are steps that the player can hear.
    </p>
  );
}

function CameraTools({ plan }: Parts<"plan">) {
  return (
    <div class="camera">
      <ScaleBar plan={plan} />
      <Tool icon="minus" label="Zoom out" shortcut="−" onClick={() => plan.zoom(1 / ZOOM_STEP)} />
      <Tool icon="plus" label="Zoom in" shortcut="+" onClick={() => plan.zoom(ZOOM_STEP)} />
      <Tool icon="fit" label="Fit to view" shortcut="0" onClick={() => plan.fit()} />
    </div>
  );
}

function ScaleBar({ plan }: Parts<"plan">) {
  const scale = plan.scale.value;
  const metres = [500, 200, 100, 50, 20, 10, 5, 2, 1, 0.5].find((length) => length * scale <= 70);
  if (!scale || !metres) return null;
  return (
    <span class="scale">
      {metres} m <span style={{ width: `${metres * scale}px` }} />
    </span>
  );
}

function Replaying({ run }: Parts<"run">) {
  const { ready, tick } = run.progress.value;
  return ready ? null : <p class="card replaying">Replaying to {run.clock(tick)}…</p>;
}

function Fault({ plan, sharing }: Parts<"plan" | "sharing">) {
  if (!plan.fault.value) return null;
  const reloadHere = () => {
    sharing.markMoment();
    reload();
  };
  return (
    <div class="fault" role="alert">
      <p>{plan.fault.value}</p>
      <button type="button" class="button" onClick={reloadHere}>
        Reload with my work
      </button>
    </div>
  );
}
