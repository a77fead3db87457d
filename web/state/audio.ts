import { effect, signal } from "@preact/signals";
import type { Line, PlayerAudio } from "#types";
import { addressOf, isSingleFile } from "../site";
import type { Sound } from "../voice";
import { dismiss, messageOf, notice, tell } from "./notices";
import { recall, remember } from "./storage";

export const NO_VOICE = "The voice is 15 MB, so it is left out of this single file. Subtitles and other sounds work.";
const USUAL_VOLUME = 0.8;
/** No line takes longer, so one that is tried out is never hurried. */
const AUDITION_SECONDS = 30;

/** The sound controls. The sound module is fetched on the first click or key, and its failures stop nothing else. */
export class Audio {
  readonly muted = signal(recall("muted") === "true");
  readonly volume = signal(Number(recall("volume") ?? USUAL_VOLUME));
  readonly speech = signal<"off" | "loading" | "on">("off");
  /** The latest failure, for a dialog that hides the notice. */
  readonly failure = signal<string | null>(null);
  private sound?: Sound;
  private loading?: Promise<void>;
  private damage = 0;

  constructor() {
    // Every click and key, since a browser may have suspended the sound, or want it started within one.
    for (const type of ["click", "keydown"]) addEventListener(type, () => this.start(), { capture: true });
    effect(() => {
      remember("muted", String(this.muted.value));
      remember("volume", String(this.volume.value));
      this.setLevel();
    });
  }

  async setSpeech(on: boolean): Promise<void> {
    if (isSingleFile) return this.fail(NO_VOICE);
    this.speech.value = on ? "loading" : "off";
    await this.start();
    const speaks = await this.sound?.setSpeech(this.speech.peek() !== "off");
    this.speech.value = speaks ? "on" : "off";
  }

  /** Starts what is new, and follows what is being said. */
  play({ subtitles, stings, damage }: PlayerAudio): void {
    this.setDamage(damage);
    for (const { id, text, voice, variant, seconds, fresh, cut, heard } of subtitles) {
      if (cut) this.sound?.stop(id);
      else if (fresh && heard) this.sound?.say({ id, text, voice, variant, seconds, ...heard });
      else this.sound?.move(id, heard ?? { pan: 0, gain: 0 });
    }
    for (const { kind, heard } of stings) this.sound?.sting(kind, heard);
  }

  /** Speaks a line from the editor, switching speech on for it. */
  async audition({ text, speaker }: Line): Promise<void> {
    this.muted.value = false;
    await this.setSpeech(true);
    this.sound?.setDamage(this.damage);
    this.sound?.say({ id: "audition", text, voice: speaker, variant: 0, seconds: AUDITION_SECONDS, pan: 0, gain: 1 });
  }

  setDamage(damage: number): void {
    this.damage = damage;
    this.sound?.setDamage(damage);
  }

  hush(): void {
    this.sound?.stopAll();
  }

  private start(): Promise<void> {
    this.sound?.start();
    this.loading ??= this.load();
    return this.loading;
  }

  private async load(): Promise<void> {
    try {
      // A computed address keeps it out of the page's bundle.
      const voice: typeof import("../voice") = await import(addressOf("voice.js"));
      this.sound = voice.createSound({
        onFailure: (message) => this.fail(message),
        onRecovery: (message) => this.withdraw(message),
      });
      this.setLevel();
      this.sound.start();
    } catch (error) {
      this.fail(`Sound could not be loaded (${messageOf(error)}). Subtitles go on.`);
    }
  }

  private setLevel(): void {
    this.sound?.setMuted(this.muted.peek());
    this.sound?.setVolume(this.volume.peek());
  }

  /** Takes down word of a failure that is over. Word of anything else stays. */
  private withdraw(detail: string): void {
    if (this.failure.peek() === detail) this.failure.value = null;
    if (notice.peek()?.detail === detail) dismiss();
  }

  private fail(detail: string): void {
    this.failure.value = detail;
    tell({ tone: "warning", title: "There is a problem with sound", detail });
  }
}
