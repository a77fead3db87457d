import { useErrorBoundary } from "preact/hooks";
import { TOUR, Tour } from "../help/tour";
import type { App } from "../state/app";
import { Dock } from "./dock/dock";
import { Inspector } from "./inspector";
import { LinesEditor } from "./lines/editor";
import { NoticeBox } from "./notice";
import { Stage } from "./stage";
import { TopBar } from "./top-bar";
import { TuningPanel } from "./tuning-panel";
import { useFetched } from "./use-fetched";
import { SaveWarning, VisitBar } from "./visit-bar";
import { WhyPanel } from "./why";

export function Page({ app }: { app: App }) {
  // Panels render in a promise, where an error would leave a dead page and no word of why.
  useErrorBoundary((error) => reportError(error));
  const { tuningShown, inspectorShown, eyes } = app.display;
  const [mode, workspace] = [app.modes.current.value, app.modes.workspace()];
  const watching = mode === "play" && !eyes.value;
  const asking = app.why.open.value && watching;
  const tuning = tuningShown.value && !asking && mode !== "edit";
  const [step, dialog] = [app.help.tourStep.value, app.help.dialog.value];
  const touring = mode === "play" && step !== null;
  const Caption = mode === "play" && !touring && app.doc.visit.value?.kind === "gallery" && app.help.caption.value;
  const Keys = useFetched(
    dialog === "keys",
    () => import("../help/keys"),
    () => app.help.close(),
  )?.Dialog;
  const Gallery = useFetched(
    dialog === "gallery",
    () => import("../help/gallery"),
    () => app.help.close(),
  )?.Dialog;
  return (
    <div
      class="page"
      data-mode={mode}
      data-tuning={tuning}
      data-inspector={inspectorShown.value}
      data-watching={watching}
      data-tour={touring ? TOUR[step]?.[0] : undefined}
    >
      <TopBar app={app} />
      {Caption ? <Caption /> : <VisitBar doc={app.doc} visits={app.visits} library={app.library} />}
      <SaveWarning doc={app.doc} library={app.library} sharing={app.sharing} />
      {touring && <Tour app={app} step={step} />}
      <TuningPanel tuning={app.tuning} doc={app.doc} />
      {asking && <WhyPanel app={app} />}
      <Stage app={app} />
      {workspace && <workspace.View />}
      {watching && <Inspector app={app} />}
      {watching && <Dock app={app} />}
      {app.lines.open.value && <LinesEditor app={app} />}
      {Keys && <Keys app={app} />}
      {Gallery && <Gallery app={app} />}
      <NoticeBox />
    </div>
  );
}
