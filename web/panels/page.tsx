import type { App } from "../state/app";
import { Inspector } from "./inspector";
import { Stage } from "./stage";
import { TopBar } from "./top-bar";
import { TuningPanel } from "./tuning-panel";

export function Page({ app }: { app: App }) {
  const { tuningShown, inspectorShown, eyes } = app.display;
  return (
    <div class="page" data-tuning={tuningShown.value} data-inspector={inspectorShown.value}>
      <TopBar app={app} />
      <TuningPanel tuning={app.tuning} />
      <Stage app={app} />
      {!eyes.value && <Inspector app={app} />}
    </div>
  );
}
