// Live sound for the page. Nothing here throws at its caller: the run and its subtitles must go on.

import { DEFAULT_DAMAGE } from "./damage";
import { Engine } from "./engine";
import { type Line, speak } from "./line";
import { Channel, clamp, Output, type Place } from "./mixer";
import { playSting, type StingKind } from "./stings";

export type LineId = number | string;

export interface SoundOptions {
  /** Called once for each kind of failure, with a sentence to show. */
  onFailure(message: string): void;
  /** Called when the engine loads after all, with the sentence that told of its failure. */
  onRecovery?(message: string): void;
}

export const DEFAULT_VOLUME = 0.8;

const NO_AUDIO = "Sound could not be played";
const NO_ENGINE = "The speech engine could not be loaded";
const NO_SPEECH = "A line could not be spoken";

export class Sound {
  private context?: AudioContext;
  private output?: Output;
  private engine?: Engine;
  private loading?: Promise<void>;
  private speech = false;
  private volume = DEFAULT_VOLUME;
  private muted = false;
  private damage = DEFAULT_DAMAGE;
  /** Lines under their ids, and stings under symbols. */
  private readonly playing = new Map<LineId | symbol, Channel>();
  /** By kind of failure, the sentence that told of it. */
  private readonly reported = new Map<string, string>();

  constructor(private readonly options: SoundOptions) {}

  /** Call it from a click. Calling it again wakes sound that the browser has suspended. */
  start(): void {
    this.guard(NO_AUDIO, () => {
      this.context ??= new AudioContext();
      this.output ??= new Output(this.context, this.level());
      return this.context.resume();
    });
  }

  /** Resolves to whether speech is now on. After a failure, switching it on tries again. */
  async setSpeech(on: boolean): Promise<boolean> {
    this.speech = on;
    if (!on) for (const id of this.playing.keys()) if (typeof id !== "symbol") this.close(id);
    if (on && !this.engine) await this.load();
    return this.speech && this.engine !== undefined;
  }

  setVolume(volume: number): void {
    this.volume = clamp(volume);
    this.output?.setVolume(this.level());
  }

  setMuted(muted: boolean): void {
    this.muted = muted;
    this.output?.setVolume(this.level());
  }

  /** It applies from the next line. */
  setDamage(damage: number): void {
    this.damage = clamp(damage);
  }

  /** Does nothing until sound has started and speech has loaded: said later, the line might be untrue. */
  say(line: Line & Place & { id: LineId }): void {
    const { engine } = this;
    if (!this.speech || !engine) return;
    this.guard(NO_SPEECH, () => this.play(line.id, line, (channel) => speak(engine, channel, line, this.damage)));
  }

  sting(kind: StingKind, place: Place): void {
    this.guard(NO_AUDIO, () => this.play(Symbol(kind), place, (channel) => playSting(channel, kind)));
  }

  move(id: LineId, place: Place): void {
    this.guard(NO_AUDIO, () => this.playing.get(id)?.move(place));
  }

  stop(id: LineId): void {
    this.close(id);
  }

  stopAll(): void {
    for (const id of this.playing.keys()) this.close(id);
  }

  /** Squared, so that the slider is even to the ear. */
  private level(): number {
    return this.muted ? 0 : this.volume ** 2;
  }

  private async load(): Promise<void> {
    this.loading ??= this.guard(NO_ENGINE, async () => {
      this.engine = await Engine.load();
      const told = this.reported.get(NO_ENGINE);
      if (told) this.options.onRecovery?.(told);
    });
    await this.loading;
    this.loading = undefined;
  }

  /** `schedule` gives the time at which its sound ends. */
  private async play(id: LineId | symbol, place: Place, schedule: (channel: Channel) => number | Promise<number>) {
    // A suspended context would keep every sound, and play them all at once on waking.
    if (!this.output || this.context?.state !== "running") return;
    for (const [other, { isOpen }] of this.playing) if (other === id || !isOpen) this.close(other);
    const channel = new Channel(this.output, place);
    this.playing.set(id, channel);
    channel.endAt(await schedule(channel));
  }

  private close(id: LineId | symbol): void {
    this.playing.get(id)?.close();
    this.playing.delete(id);
  }

  private async guard(failure: string, action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      if (this.reported.has(failure)) return;
      const message = `${failure} (${error instanceof Error ? error.message : error}). Subtitles go on.`;
      this.reported.set(failure, message);
      this.options.onFailure(message);
    }
  }
}

export function createSound(options: SoundOptions): Sound {
  return new Sound(options);
}
