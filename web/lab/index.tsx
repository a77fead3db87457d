import { effect, signal } from "@preact/signals";
import type { OpenDocument } from "../state/document";
import type { GateLinks } from "../state/gate-links";
import type { Modes, Workspace } from "../state/modes";
import type { Run } from "../state/run";
import type { Tuning } from "../state/tuning";
import type { Visits } from "../state/visits";
import type { LabHost } from "./host";
import { Lab } from "./lab";
import { LabView } from "./view";

interface Parts {
  run: Run;
  doc: OpenDocument;
  modes: Modes;
  visits: Visits;
  tuning: Tuning;
  gateLinks: GateLinks;
}

export function createLab(parts: Parts): Workspace {
  const lab = new Lab(hostOf(parts));
  return { View: () => <LabView lab={lab} /> };
}

function hostOf({ run, doc, modes, visits, tuning, gateLinks }: Parts): LabHost {
  const { limit, ticks_per_second } = run.progress.peek();
  const scenario = signal(doc.scenario.peek());
  const layers = signal(tuning.state.peek().layers);
  // In other modes the page may be showing one of the Lab's own runs, which is not what it is asked about.
  effect(() => {
    if (modes.current.value !== "lab") return;
    scenario.value = doc.scenario.value;
    layers.value = tuning.state.value.layers;
  });
  const openRun = (text: string) => {
    modes.go("play");
    visits.openScenario("lab_run", text, () => openRun(text));
  };
  return {
    scenario,
    layers,
    parameters: tuning.parameters,
    presets: tuning.presets,
    longestRun: limit / ticks_per_second,
    setLayers: (values) => tuning.replace(values),
    openRun,
    playRun: (text) => {
      openRun(text);
      if (run.paused.peek()) run.togglePause();
    },
    reveal: (key, reason) => gateLinks.reveal({ key, reason }),
  };
}
