import { computed } from "@preact/signals";
import { bots, levels, Sandbox } from "#wasm";
import { Plan } from "../canvas/plan";
import { Audio } from "./audio";
import { Display } from "./display";
import { Lines, withKeptLines } from "./lines";
import { sandboxFromAddress, setAddress } from "./links";
import { Modes } from "./modes";
import { tell } from "./notices";
import { Run } from "./run";
import { Speech } from "./speech";
import { Timeline } from "./timeline";
import { type Revealed, Tuning } from "./tuning";
import { Why } from "./why";

/** Everything that the panels and the canvas share. */
export class App {
  readonly levels = levels();
  readonly bots = bots();
  readonly run = new Run(sandboxFromAddress() ?? withKeptLines(Sandbox.shipped()));
  readonly tuning = new Tuning(this.run);
  readonly display = new Display();
  readonly timeline = new Timeline(this.run);
  readonly why = new Why(this.run);
  readonly audio = new Audio();
  readonly speech = new Speech(this.run, this.audio);
  // A reload opens the link in the address bar, so that must have the new lines too.
  readonly lines = new Lines(this.run, () => location.hash && setAddress(this.link()));
  readonly plan = new Plan(this);
  readonly modes = new Modes(this);

  constructor() {
    this.run.selected.subscribe(() => {
      if (!this.display.faultsShown.peek()) this.display.inspectorView.value = "machine";
    });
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

  /** Clears whatever stands over the sliders, and shows one. */
  reveal(slider: Revealed): void {
    this.why.close();
    this.display.closeMenus();
    this.display.tuningShown.value = true;
    this.tuning.reveal(slider);
  }

  visitNeighbour(later: boolean): void {
    const entry = this.run.sandbox.neighbour(this.timeline.topics.peek(), later);
    if (entry) this.why.visit(entry);
  }

  openAddress(): void {
    const sandbox = sandboxFromAddress();
    if (sandbox) this.open(sandbox);
  }

  /** The lines and the tuning for all machines come along, since trying them in another level is the reason to switch. */
  openLevel(name: string): void {
    const sandbox = Sandbox.shipped(name);
    sandbox.setLayers({ shared: this.tuning.state.value.layers.shared, machines: {} });
    sandbox.openLines("Your lines", this.lines.file.peek());
    sandbox.restart(this.run.about.value.seed);
    this.open(sandbox);
    setAddress(location.pathname + location.search);
  }

  open(sandbox: Sandbox): void {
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
