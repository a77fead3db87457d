import { computed } from "@preact/signals";
import { bots, levels, Sandbox } from "#wasm";
import { Plan } from "../canvas/plan";
import { Display } from "./display";
import { sandboxFromAddress, setAddress } from "./links";
import { tell } from "./notices";
import { Run } from "./run";
import { Timeline } from "./timeline";
import { Tuning } from "./tuning";
import { Why } from "./why";

/** Everything that the panels and the canvas share. */
export class App {
  readonly levels = levels();
  readonly bots = bots();
  readonly run = new Run(sandboxFromAddress() ?? Sandbox.shipped());
  readonly tuning = new Tuning(this.run);
  readonly display = new Display();
  readonly timeline = new Timeline(this.run);
  readonly why = new Why(this.run);
  readonly plan = new Plan(this);

  constructor() {
    this.lookAsTheLinkDid();
    computed(() => this.run.progress.value.drift).subscribe((drift) => {
      if (drift) tell({ tone: "warning", title: "This link plays differently now", detail: drift });
    });
  }

  /** A link to this moment, with what is selected and where the camera is. */
  link(): string {
    return this.run.sandbox.link(location.href, {
      machine: this.run.selected.peek(),
      marker: this.display.openMarker.peek(),
      why: this.why.event.peek(),
      camera: this.plan.framing(),
    });
  }

  visitNeighbour(later: boolean): void {
    const entry = this.run.sandbox.neighbour(this.timeline.topics.peek(), later);
    if (entry) this.why.visit(entry);
  }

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
    this.lookAsTheLinkDid();
  }

  private lookAsTheLinkDid(): void {
    const { run, display, why, plan } = this;
    const selection = run.sandbox.openedAt();
    if (run.progress.peek().what_if) display.dockTab.value = "what-if";
    if (!selection) return;
    run.pause();
    run.select(selection.machine);
    display.openMarker.value = selection.marker;
    if (selection.why !== null) why.ask(selection.why);
    plan.frame(selection.camera);
  }
}
