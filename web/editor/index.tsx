// Edit mode. Every edit is made in Rust; this shows the level and passes the pointer and the keys.

import type { ParamInfo } from "#types";
import type { OpenDocument } from "../state/document";
import type { EditorWorkspace, Modes } from "../state/modes";
import type { Probe } from "../state/probe";
import type { Run } from "../state/run";
import type { Storeys } from "../state/storeys";
import { EditBar, StatusBar } from "./bars";
import { BeatList } from "./beat-list";
import { Board } from "./board";
import { Desk } from "./desk";
import { KEYS, watchKeys } from "./keys";
import { PicturePanel } from "./picture-panel";
import { PropertiesPanel } from "./properties";
import { StoreyList } from "./storey-list";
import { Toolbox } from "./toolbox";
import { WarningsPanel } from "./warnings";

interface Parts {
  run: Run;
  doc: OpenDocument;
  modes: Modes;
  probe: Probe;
  storeys: Storeys;
  parameters: ParamInfo[];
}

export function createEditor({ run, doc, modes, probe, storeys, parameters }: Parts): EditorWorkspace {
  const desk = new Desk(run, doc, modes, parameters, storeys);
  watchKeys(desk);
  const View = () => (
    <main class="workspace editor">
      <Toolbox desk={desk} />
      <div class="stage">
        <EditBar desk={desk} probe={probe} />
        <Board desk={desk} />
        <StatusBar desk={desk} />
      </div>
      <aside class="panel edit-panel" aria-label="Details">
        <div class="scroll">
          {!desk.properties.value.sentence && <PropertiesPanel desk={desk} />}
          <StoreyList desk={desk} />
          {desk.selected.value === 0 && <PicturePanel tracing={desk.tracing} />}
          <BeatList desk={desk} list="beats" />
          <BeatList desk={desk} list="objectives" />
        </div>
        <WarningsPanel desk={desk} />
      </aside>
    </main>
  );
  return {
    View,
    keys: KEYS,
    trace: (picture) => desk.trace(picture),
  };
}
