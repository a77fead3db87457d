// Keys: the player's, by their place on the keyboard, and the page's, by their letter.

import type { Pad } from "#types";
import type { App } from "./state/app";
import { flip } from "./state/display";
import { dismiss } from "./state/notices";

const LEFT = ["KeyA", "ArrowLeft"];
const RIGHT = ["KeyD", "ArrowRight"];
const UP = ["KeyW", "ArrowUp"];
const DOWN = ["KeyS", "ArrowDown"];
const MOVES = [...LEFT, ...RIGHT, ...UP, ...DOWN];
const [CROUCH, USE, THROW] = ["KeyC", "KeyE", "KeyF"];
export const ZOOM_STEP = 1.4;

const SHORTCUTS: Record<string, (app: App) => void> = {
  " ": ({ run }) => run.togglePause(),
  ".": ({ run }) => run.step(),
  ",": ({ run }) => run.step(-1),
  "[": (app) => app.visitNeighbour(false),
  "]": (app) => app.visitNeighbour(true),
  b: ({ modes }) => modes.go("edit"),
  v: ({ display }) => flip(display.eyes),
  p: ({ probe }) => probe.toggle(),
  m: ({ run }) => run.selectNext(),
  x: ({ display }) => flip(display.faultsShown),
  l: ({ lines }) => lines.show(),
  z: ({ tuning }) => tuning.undo(),
  y: ({ tuning }) => tuning.redo(),
  "+": ({ plan }) => plan.zoom(ZOOM_STEP),
  "=": ({ plan }) => plan.zoom(ZOOM_STEP),
  "-": ({ plan }) => plan.zoom(1 / ZOOM_STEP),
  "0": ({ plan }) => plan.fit(),
};

export class Keyboard {
  private readonly held = new Set<string>();
  /** Pressed since the last frame, so that a tap between two frames still counts. */
  private readonly tapped = new Set<string>();
  /** Counted, since a struggle can be quicker than the frames. */
  private uses = 0;
  private running = false;

  constructor(private readonly app: App) {
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("keyup", (event) => this.release(event));
    // A key let go in another window sends no event here.
    addEventListener("blur", () => this.releaseAll());
  }

  /** Passes on what is being pressed. Call it before the run advances. */
  send(): void {
    const { run, plan } = this.app;
    if (run.driver.peek() === "you") run.sandbox.press(this.pad(plan.aim()));
    this.tapped.clear();
    this.uses = 0;
  }

  private pad(aim: Pad["aim"]): Pad {
    const isDown = (codes: string[]) => Number(codes.some((code) => this.held.has(code) || this.tapped.has(code)));
    return {
      direction: [isDown(RIGHT) - isDown(LEFT), isDown(DOWN) - isDown(UP)],
      gait: this.held.has(CROUCH) ? "crouch" : this.running ? "run" : "walk",
      aim,
      uses: this.uses,
      throw: this.tapped.has(THROW),
    };
  }

  private press(event: KeyboardEvent): void {
    this.running = event.shiftKey;
    if (event.key === "Escape") this.escape();
    if (this.app.modes.current.peek() !== "play") return;
    // macOS sends no keyup for a key that is let go while Command is down.
    if (event.ctrlKey || event.metaKey || event.altKey) this.releaseAll();
    else if (!belongsToControl(event) && (this.play(event) || this.shortcut(event))) event.preventDefault();
  }

  private play({ code, repeat }: KeyboardEvent): boolean {
    const { run, plan, probe } = this.app;
    if (probe.active.peek()) return probe.press(code);
    // A replay of your own play is taken over too.
    const takesOver = MOVES.includes(code) || (code === USE && run.plight.peek()?.kind === "held");
    if (takesOver && !run.sandbox.moment().steered) run.handTo("you");
    if (run.driver.peek() !== "you" || ![...MOVES, CROUCH, USE, THROW].includes(code)) return false;
    this.held.add(code);
    if (!repeat) this.tapped.add(code);
    if (!repeat && code === USE) this.uses += 1;
    // Or Space would press whichever button was clicked last.
    plan.focus();
    return true;
  }

  private shortcut({ key }: KeyboardEvent): boolean {
    const action = /^[1-9]$/.test(key)
      ? ({ run }: App) => run.selectListed(Number(key) - 1)
      : SHORTCUTS[key.toLowerCase()];
    action?.(this.app);
    return action !== undefined;
  }

  private escape(): void {
    dismiss();
    this.app.display.closeMenus();
    this.app.display.forgetMarkers();
    this.app.why.close();
    this.app.probe.stop();
    this.app.tuning.revealed.value = null;
  }

  private release(event: KeyboardEvent): void {
    this.running = event.shiftKey;
    this.held.delete(event.code);
  }

  private releaseAll(): void {
    this.held.clear();
    this.running = false;
  }
}

/** Dialogs and text boxes keep every key; other controls keep those that work them. */
function belongsToControl({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (document.querySelector("dialog[open]")) return true;
  if (target.matches("input:not([type=range], [type=checkbox]), textarea")) return true;
  if (code.startsWith("Arrow"))
    return target.matches("select, [type=range], [role=slider], [role=log] *, [role=menuitem]");
  // In the Faults menu Space still pauses, to catch the moment for a fault.
  return code === "Space" && target.matches("button:not([role=menuitem]), summary, select, [type=checkbox]");
}
