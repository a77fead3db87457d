import type { App } from "../state/app";
import { Dock } from "./dock/dock";
import { Inspector } from "./inspector";
import { LinesEditor } from "./lines/editor";
import { Stage } from "./stage";
import { TopBar } from "./top-bar";
import { TuningPanel } from "./tuning-panel";
import { WhyPanel } from "./why";

export function Page({ app }: { app: App }) {
  const { tuningShown, inspectorShown, eyes } = app.display;
  const asking = app.why.open.value && !eyes.value;
  return (
    <div class="page" data-tuning={tuningShown.value && !asking} data-inspector={inspectorShown.value}>
      <TopBar app={app} />
      <TuningPanel tuning={app.tuning} />
      {asking && <WhyPanel app={app} />}
      <Stage app={app} />
      {!eyes.value && <Inspector app={app} />}
      {!eyes.value && <Dock app={app} />}
      {app.lines.open.value && <LinesEditor app={app} />}
    </div>
  );
}
