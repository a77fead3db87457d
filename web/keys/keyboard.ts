// Hears the keyboard, and passes each key to the player, the probe or a table of shortcuts.

import type { Pad } from "#types";
import { dismiss } from "../state/notices";
import { watchControls } from "./controls";
import { belongsToControl, enterTypedValue, isChord, isOn } from "./focus";
import { CROUCH, SPINS, THROW, TORCH, USE, WAYS } from "./player";
import { FILES, HELP, type KeyParts, shortcuts } from "./shortcuts";
import { handle } from "./table";
import { TIMELINE, TimelinePanels } from "./timeline";

export class Keyboard {
  private readonly held = new Set<string>();
  /** Pressed since the last frame, so that a tap between two frames still counts. */
  private readonly tapped = new Set<string>();
  /** Counted, since a struggle can be quicker than the frames. */
  private uses = 0;
  /** The torch's key has been pressed an odd number of times since the last frame. */
  private switchesTorch = false;
  private running = false;
  /** Space is down, and has been taken for a shortcut. */
  private hasSpace = false;
  private readonly timelinePanels = new TimelinePanels();

  constructor(private readonly parts: KeyParts) {
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("keyup", (event) => this.release(event));
    // A key let go in another window sends no event here.
    addEventListener("blur", () => this.releaseAll());
    // These come before any listener that saves. A phone sends only the second.
    addEventListener("beforeunload", enterTypedValue, { capture: true });
    addEventListener("pagehide", enterTypedValue, { capture: true });
    watchControls();
  }

  /** Passes on what is being pressed. Call it before the run advances. */
  send(): void {
    const { run, plan } = this.parts;
    if (run.driver.peek() === "you") run.sandbox.press(this.pad(plan.aim()));
    this.tapped.clear();
    this.uses = 0;
    this.switchesTorch = false;
  }

  private pad(aim: Pad["aim"]): Pad {
    const { display, head } = this.parts;
    const isInside = display.isInThePlayer.peek();
    const down = [...new Set([...this.held, ...this.tapped])];
    const moving = down.filter((code) => !(isInside && code in SPINS));
    const pushes = (axis: 0 | 1, sign: number) => Number(moving.some((code) => WAYS[code]?.[axis] === sign));
    const spin = down.reduce((sum, code) => sum + (SPINS[code] ?? 0), 0);
    return {
      direction: [pushes(0, 1) - pushes(0, -1), pushes(1, 1) - pushes(1, -1)],
      gait: this.held.has(CROUCH) ? "crouch" : this.running ? "run" : "walk",
      aim,
      uses: this.uses,
      throw: this.tapped.has(THROW),
      torch: this.switchesTorch,
      head: isInside ? head.take(spin) : null,
    };
  }

  private press(event: KeyboardEvent): void {
    const { parts } = this;
    const mode = parts.modes.current.peek();
    // macOS sends no keyup for a key that is let go while Command is down.
    if (isChord(event)) this.releaseAll();
    else this.running = event.shiftKey;
    if (event.key === "Escape") this.escape(event);
    if (handle(event, [FILES], parts) || belongsToControl(event)) return;
    const isPlain = mode === "play" && !isChord(event);
    if (isPlain && this.lookBack(event)) return;
    const tables = [...shortcuts(mode, parts.storeys.areSeveral.peek()), HELP];
    if (isPlain && this.play(event)) event.preventDefault();
    else if (handle(event, tables, parts) && event.key === " ") this.hasSpace = true;
  }

  /** On the timeline and in Why the arrows go through the run, and leave the player alone. */
  private lookBack(event: KeyboardEvent): boolean {
    const panels = this.timelinePanels;
    return panels.areInUse() && (panels.goThroughList(event) || handle(event, [TIMELINE], this.parts.run));
  }

  private play({ code, repeat }: KeyboardEvent): boolean {
    const { run, plan, probe } = this.parts;
    if (probe.active.peek()) return probe.press(code);
    // A replay of your own play is taken over too.
    const takesOver = code in WAYS || (code === USE && run.plight.peek()?.kind === "held");
    if (takesOver && !run.sandbox.moment().steered) run.handTo("you");
    if (run.driver.peek() !== "you" || !(code in WAYS || [CROUCH, USE, THROW, TORCH].includes(code))) return false;
    this.held.add(code);
    if (!repeat) this.tapped.add(code);
    if (!repeat && code === USE) this.uses += 1;
    if (!repeat && code === TORCH) this.switchesTorch = !this.switchesTorch;
    // Or the arrows would stay with whichever slider or panel was clicked last.
    plan.focus();
    return true;
  }

  private escape(event: KeyboardEvent): void {
    dismiss();
    this.parts.ending.dismiss();
    // An Escape that closes a dialog, or gives the pointer back, has done its work.
    if (this.parts.head.isPlaying.peek()) this.parts.run.pause();
    else if (!isOn(event, "dialog, dialog *")) this.parts.help.endTour();
    this.parts.display.closeMenus();
    this.parts.display.forgetMarkers();
    this.parts.why.close();
    this.parts.probe.stop();
    this.parts.tuning.revealed.value = null;
  }

  private release(event: KeyboardEvent): void {
    this.running = event.shiftKey;
    this.held.delete(event.code);
    if (event.key !== " ") return;
    // Some browsers press the focused button as Space comes up, whatever was done as it went down.
    if (this.hasSpace) event.preventDefault();
    this.hasSpace = false;
  }

  private releaseAll(): void {
    this.held.clear();
    this.running = false;
  }
}
