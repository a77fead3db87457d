import { useErrorBoundary } from "preact/hooks";
import { GalleryDialog } from "../help/gallery";
import { KeysDialog } from "../help/keys";
import { TOUR, Tour } from "../help/tour";
import type { App } from "../state/app";
import { Dock } from "./dock/dock";
import { Inspector } from "./inspector";
import { LinesEditor } from "./lines/editor";
import { NoticeBox } from "./notice";
import { Stage } from "./stage";
import { TopBar } from "./top-bar";
import { TuningPanel } from "./tuning-panel";
import { SaveWarning, VisitBar } from "./visit-bar";
import { WhyPanel } from "./why";

/** Lays the panels out, and gives each the parts that it uses. */
export function Page({ app }: { app: App }) {
  const { run, doc, library, visits, sharing, modes, help } = app;
  const { tuning, lines, display, timeline, why, probe, plan, gateLinks, audio, speech, ending, storeys } = app;
  // Panels render in a promise, where an error would leave a dead page and no word of why.
  useErrorBoundary((error) => reportError(error));
  const { tuningShown, inspectorShown, eyes } = display;
  const [mode, workspace] = [modes.current.value, modes.workspace()];
  const watching = mode === "play" && !eyes.value;
  const asking = why.open.value && watching;
  const showsSliders = tuningShown.value && !asking && mode !== "edit";
  const [step, dialog] = [help.tourStep.value, help.dialog.value];
  const touring = mode === "play" && step !== null;
  const isHiding = touring && help.isHiding.value;
  const Caption = mode === "play" && !touring && doc.visit.value?.kind === "gallery" && help.caption.value;
  return (
    <div
      class="page"
      data-mode={mode}
      data-tuning={showsSliders}
      data-inspector={inspectorShown.value}
      data-in-the-player={display.isInThePlayer.value}
      data-first-person={display.hidesPlan.value}
      data-playing={app.head.isPlaying.value}
      data-watching={watching}
      data-tour={touring ? TOUR[step]?.[0] : undefined}
    >
      <TopBar
        run={run}
        doc={doc}
        library={library}
        lines={lines}
        display={display}
        audio={audio}
        gateLinks={gateLinks}
        modes={modes}
        visits={visits}
        sharing={sharing}
        help={help}
      />
      {Caption ? <Caption /> : !isHiding && <VisitBar doc={doc} visits={visits} library={library} />}
      <SaveWarning doc={doc} library={library} sharing={sharing} />
      {touring && <Tour run={run} doc={doc} visits={visits} display={display} plan={plan} help={help} step={step} />}
      <TuningPanel tuning={tuning} doc={doc} />
      {asking && (
        <WhyPanel run={run} tuning={tuning} display={display} why={why} gateLinks={gateLinks} storeys={storeys} />
      )}
      <Stage
        run={run}
        display={display}
        why={why}
        ending={ending}
        speech={speech}
        probe={probe}
        plan={plan}
        head={app.head}
        storeys={storeys}
        sharing={sharing}
      />
      {workspace && <workspace.View />}
      {watching && (
        <Inspector run={run} lines={lines} display={display} why={why} gateLinks={gateLinks} probe={probe} />
      )}
      {watching && (
        <Dock
          run={run}
          doc={doc}
          display={display}
          timeline={timeline}
          why={why}
          plan={plan}
          visits={visits}
          gateLinks={gateLinks}
        />
      )}
      {lines.open.value && <LinesEditor lines={lines} audio={audio} />}
      {dialog === "keys" && <KeysDialog modes={modes} probe={probe} help={help} storeys={storeys} />}
      {dialog === "gallery" && (
        <GalleryDialog
          run={run}
          doc={doc}
          modes={modes}
          help={help}
          visits={visits}
          display={display}
          timeline={timeline}
          plan={plan}
        />
      )}
      <NoticeBox />
    </div>
  );
}
