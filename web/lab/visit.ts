// A look at one of the Lab's runs. It takes the place of the designer's own, which comes back afterwards.

import type { Layers } from "#types";
import { Sandbox } from "#wasm";
import type { App } from "../state/app";

export class Visit {
  private readonly home: { link: string; start: string; layers: Layers };
  private readonly guest: Sandbox;
  private readonly guestLayers: Layers;

  constructor(
    private readonly app: App,
    scenario: string,
  ) {
    this.guest = open(scenario);
    this.home = { link: app.link(), start: app.run.sandbox.scenario(), layers: this.layers() };
    app.open(this.guest);
    this.guestLayers = this.layers();
  }

  /** Sliders that were moved meanwhile stay moved. If another level has been opened, it stays too. */
  end(): void {
    const { app, home } = this;
    if (app.run.sandbox !== this.guest) return;
    const layers = carried(home.layers, this.guestLayers, this.layers());
    const sandbox = this.reopenHome();
    const unchanged = JSON.stringify(layers) === JSON.stringify(home.layers);
    if (!unchanged) sandbox.setLayers(layers);
    app.open(sandbox);
  }

  private reopenHome(): Sandbox {
    try {
      return Sandbox.fromLink(this.home.link);
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      // The run was too long for a link.
      return open(this.home.start);
    }
  }

  private layers(): Layers {
    return this.app.tuning.state.peek().layers;
  }
}

function open(scenario: string): Sandbox {
  return Sandbox.fromFile("The Lab's run", new TextEncoder().encode(scenario));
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
