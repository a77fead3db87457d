import { bots, levels, Sandbox } from "#wasm";
import { Plan } from "../canvas/plan";
import { Display } from "./display";
import { sandboxFromAddress, setAddress } from "./links";
import { Run } from "./run";
import { Tuning } from "./tuning";

/** Everything that the panels and the canvas share. */
export class App {
  readonly levels = levels();
  readonly bots = bots();
  readonly run = new Run(sandboxFromAddress() ?? Sandbox.shipped());
  readonly tuning = new Tuning(this.run);
  readonly display = new Display();
  readonly plan = new Plan(this);

  openAddress(): void {
    const sandbox = sandboxFromAddress();
    if (sandbox) this.open(sandbox);
  }

  /** The tuning for all machines comes along, since trying it in another level is the reason to switch. */
  openLevel(name: string): void {
    const sandbox = Sandbox.shipped(name);
    sandbox.setLayers({ shared: this.tuning.state.value.layers.shared, machines: {} });
    sandbox.restart(this.run.about.value.seed);
    this.open(sandbox);
    setAddress(location.pathname + location.search);
  }

  private open(sandbox: Sandbox): void {
    this.tuning.adopt(() => {
      this.display.forgetMarkers();
      this.run.open(sandbox);
    });
  }
}
