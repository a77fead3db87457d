// A look at one of the Lab's runs. It takes the place of the designer's own, which comes back afterwards.

import type { Layers } from "#types";
import type { App } from "../state/app";
import { fromText } from "../state/work";

/** The visit ends on going to the Lab or the editor. Sliders that were moved meanwhile stay moved. */
export function visit(app: App, scenario: string): void {
  const layers = () => app.tuning.state.peek().layers;
  const [guest, home, own] = [
    fromText("The Lab's run", scenario),
    app.run.sandbox.scenarioFile(app.selection()),
    layers(),
  ];
  const end = () => {
    // If another level has been opened since, it stays.
    if (app.run.sandbox === guest) goHome();
    app.work.visit.value = null;
  };
  const goHome = () => {
    const [sandbox, wanted] = [fromText("Your run", home), carried(own, borrowed, layers())];
    if (JSON.stringify(wanted) !== JSON.stringify(own)) sandbox.setLayers(wanted);
    app.open(sandbox);
  };
  app.work.visit.value = { guest, end };
  app.open(guest);
  const borrowed = layers();
}

/** `own`, with every change that turned `from` into `to`. */
function carried(own: Layers, from: Layers, to: Layers): Layers {
  return {
    shared: patched(own.shared, from.shared, to.shared),
    machines: patched(own.machines, from.machines, to.machines),
  };
}

function patched<T extends Record<string, unknown>>(own: T, from: T, to: T): T {
  const result: Record<string, unknown> = { ...own };
  for (const key of Object.keys({ ...from, ...to })) {
    if (!(key in to)) delete result[key];
    else if (JSON.stringify(from[key]) !== JSON.stringify(to[key])) result[key] = to[key];
  }
  return result as T;
}
