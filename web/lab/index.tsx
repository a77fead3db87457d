import { computed } from "@preact/signals";
import type { App } from "../state/app";
import type { Workspace } from "../state/modes";
import { tell } from "../state/notices";
import { loadWorkshop } from "../workshop";
import type { LabHost } from "./host";
import { Lab } from "./lab";
import { LabView } from "./view";
import { visit } from "./visit";

export async function create(app: App): Promise<Workspace> {
  await loadWorkshop();
  const lab = new Lab(hostOf(app));
  return { View: () => <LabView lab={lab} />, enter() {}, leave: () => true };
}

function hostOf(app: App): LabHost {
  const { limit, ticks_per_second } = app.run.progress.peek();
  return {
    scenario: computed(() => {
      app.run.about.value;
      app.run.edition.value;
      app.lines.file.value;
      return app.run.sandbox.scenario();
    }),
    layers: computed(() => app.tuning.state.value.layers),
    parameters: app.tuning.parameters,
    presets: app.tuning.presets,
    longestRun: limit / ticks_per_second,
    setLayers: (layers) => app.tuning.replace(layers),
    openRun(scenario) {
      visit(app, scenario);
      app.modes.go("play");
      const title = `The Lab's run with seed ${app.run.about.value.seed}`;
      tell({ tone: "good", title, detail: "Go back to the Lab for your results, and your own run and tuning." });
    },
    reveal: (key, reason) => app.reveal({ key, reason }),
  };
}
