import { computed, effect, signal } from "@preact/signals";
import type { Framing } from "#types";
import { Canvas, type InitOutput } from "#wasm";
import type { Display } from "../state/display";
import type { Ending } from "../state/ending";
import type { Head } from "../state/head";
import type { Modes } from "../state/modes";
import type { Probe } from "../state/probe";
import type { Run } from "../state/run";
import type { Storeys } from "../state/storeys";
import type { Why } from "../state/why";
import { fitToLayout, hasWebGl, loadMiniquad, paint } from "./miniquad";
import { watchMouseLook } from "./mouse-look";
import { type Point, watchPointer } from "./pointer";

const NO_WEBGL =
  "This browser has no WebGL, so the plan cannot be drawn. Turn on hardware acceleration in its settings, or try another browser. The run and the panels still work.";
const LOST_WEBGL = "The browser took away the canvas's graphics context. The run and the panels still work.";

interface Parts {
  run: Run;
  display: Display;
  why: Why;
  probe: Probe;
  modes: Modes;
  storeys: Storeys;
  head: Head;
  ending: Ending;
}

/** The floor plan on the canvas. Until it has started, or if it cannot, it does nothing. */
export class Plan {
  /** Where the pointer is, while it is over the canvas. */
  readonly pointer = signal<Point | null>(null);
  /** Pixels to the metre. */
  readonly scale = signal(0);
  /** Counts its pictures, for what must stay in place over them. */
  readonly drawn = signal(0);
  /** Why it cannot draw, if it cannot. */
  readonly fault = signal<string | null>(null);
  private live: { canvas: Canvas; element: HTMLCanvasElement } | null = null;
  /** A paused page draws only when something has changed. */
  private stale = true;
  /** From a link that opened before the canvas had started. */
  private awaited: Framing | null = null;

  constructor(private readonly parts: Parts) {}

  async start(element: HTMLCanvasElement, wasm: InitOutput): Promise<void> {
    if (!hasWebGl(element)) return this.fail(NO_WEBGL);
    element.addEventListener("webglcontextlost", () => this.fail(LOST_WEBGL));
    // Text is set once and kept, so the font must be here first. Without it, a fallback will do.
    const fonts = ["400", "600"].map((weight) => document.fonts.load(`${weight} 12px Inter`));
    await Promise.all([loadMiniquad(wasm), Promise.allSettled(fonts)]);
    const canvas = new Canvas(element, getComputedStyle(element).fontFamily, this.parts.run.sandbox);
    this.live = { canvas, element };
    new ResizeObserver(() => this.redraw()).observe(element);
    this.watch(element, canvas);
    this.watchLook(element);
    this.frame(this.awaited);
  }

  draw(): void {
    if (this.parts.modes.current.peek() !== "play") return;
    if (!this.live || (!this.stale && this.parts.run.paused.peek())) return;
    const { canvas, element } = this.live;
    this.stale = false;
    fitToLayout(element);
    canvas.compose(this.parts.run.sandbox, devicePixelRatio);
    paint();
    this.scale.value = canvas.scale();
    this.drawn.value = this.drawn.peek() + 1;
  }

  /** The point of the plan that is under the pointer. */
  aim(): Point | null {
    const pointer = this.pointer.peek();
    return pointer && (this.live?.canvas.toWorld(...pointer) ?? null);
  }

  toScreen(at: Point): Point | null {
    return this.live?.canvas.toScreen(...at) ?? null;
  }

  /** Where the player is drawn, from 0 at the top of the canvas to 1 at its foot. */
  playerDepth(): number {
    if (this.parts.display.hidesPlan.value) return 0.5;
    const at = this.toScreen(this.parts.run.moment.value.player_at);
    return at && this.live ? (at[1] / this.live.element.height) * devicePixelRatio : 0.5;
  }

  zoom(factor: number): void {
    this.live?.canvas.zoom(factor, this.live.element.clientWidth / 2, this.live.element.clientHeight / 2);
    this.redraw();
  }

  fit(): void {
    this.live?.canvas.fit();
    this.redraw();
  }

  /** `null` while the level is fitted. */
  framing(): Framing | null {
    return this.live ? this.live.canvas.framing() : this.awaited;
  }

  frame(framing: Framing | null): void {
    this.awaited = framing;
    if (framing) this.live?.canvas.frame(...framing.at, framing.span);
    else this.live?.canvas.fit();
    this.redraw();
  }

  focus(): void {
    this.live?.element.focus();
  }

  /** With all that lies over the canvas, such as the subtitles. */
  fillScreen(): void {
    this.focus();
    // A page in another site's frame may not, and then nothing changes.
    this.live?.element.parentElement?.requestFullscreen().catch(() => {});
  }

  redraw(): void {
    this.stale = true;
  }

  private fail(cause: string): void {
    this.live = null;
    this.fault.value = cause;
  }

  private watchLook(element: HTMLCanvasElement): void {
    const { run, display, modes, head, ending } = this.parts;
    const isOnShow = computed(() => display.hidesPlan.value && modes.current.value === "play");
    effect(() => {
      const isLive = run.steered.value && !run.paused.value && !ending.isOnShow.value;
      head.isPlaying.value = isLive && isOnShow.value && display.isInThePlayer.value;
    });
    watchMouseLook(element, head, () => run.pause());
    isOnShow.subscribe((shown) => {
      if (!shown && document.fullscreenElement === element.parentElement) document.exitFullscreen();
    });
  }

  private watch(element: HTMLCanvasElement, canvas: Canvas): void {
    const { run, display, why, probe, storeys } = this.parts;
    const grab = (at: Point) => probe.grab(at, canvas.machineAt(run.sandbox, ...at), (to) => this.toScreen(to));
    probe.counted.subscribe(() => this.redraw());
    effect(() => {
      canvas.survey(run.read("plan"), run.selected.value, display.options.value);
      this.redraw();
    });
    effect(() => {
      canvas.showStorey(storeys.shown.value);
      this.redraw();
    });
    effect(() => {
      canvas.trace(why.trail.value);
      this.redraw();
    });
    watchPointer(element, canvas, {
      point: (at) => {
        this.pointer.value = at;
        display.pointedMarker.value = (at && canvas.markerAt(run.sandbox, ...at)) ?? null;
        display.pointedSwitch.value = (at && canvas.switchAt(run.sandbox, ...at)) ?? null;
        element.style.cursor = at && grab(at) ? "grab" : "";
      },
      grab,
      click: (at) => {
        const machine = canvas.machineAt(run.sandbox, ...at);
        if (machine !== undefined) run.select(machine);
        // A finger points at nothing until it taps.
        display.pointedSwitch.value = canvas.switchAt(run.sandbox, ...at) ?? null;
        const marker = canvas.markerAt(run.sandbox, ...at) ?? null;
        // The marker whose gates are being watched stays open while evidence is moved about.
        const planted = machine === undefined && marker === null && probe.clickFloor(canvas.toWorld(...at));
        if (!planted) display.openMarker.value = marker;
      },
      isHidden: () => display.hidesPlan.peek(),
      moved: () => this.redraw(),
    });
  }
}
