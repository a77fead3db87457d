import { effect, signal } from "@preact/signals";
import type { Subtitle } from "#types";
import type { Audio } from "./audio";
import type { Run } from "./run";

/** Any faster, and each line would be overtaken by the next. */
const FASTEST_AUDIBLE = 1;

/** Follows what is said: as subtitles always, and as sound while the run plays in real time. */
export class Speech {
  readonly subtitles = signal<Subtitle[]>([]);
  /** The tick that was last listened to, while sound is playing. */
  private last: number | null = null;

  constructor(
    private readonly run: Run,
    private readonly audio: Audio,
  ) {
    effect(() => this.listen());
  }

  private listen(): void {
    const { run, audio } = this;
    const sandbox = run.readEachTick();
    const [tick, ready] = [sandbox.tick(), run.progress.peek().ready];
    const audible = ready && !run.paused.value && run.speed.value <= FASTEST_AUDIBLE;
    if (this.last !== null && (!audible || tick < this.last)) audio.hush();
    const heard = sandbox.audio(this.last ?? tick);
    if (audible) audio.play(heard);
    else audio.setDamage(heard.damage);
    this.last = audible ? tick : null;
    const subtitles = ready ? heard.subtitles : [];
    if (JSON.stringify(subtitles) !== JSON.stringify(this.subtitles.peek())) this.subtitles.value = subtitles;
  }
}
