import { effect, type Signal, signal } from "@preact/signals";
import type { Caption, Subtitle } from "#types";
import type { Audio } from "./audio";
import type { Display } from "./display";
import type { Run } from "./run";

/** Any faster, and each line would be overtaken by the next. */
const FASTEST_AUDIBLE = 1;

/** Follows what is said: as subtitles always, and as sound while the run plays in real time. */
export class Speech {
  readonly subtitles = signal<Subtitle[]>([]);
  readonly captions = signal<Caption[]>([]);
  /** The tick that was last listened to, while sound is playing. */
  private last: number | null = null;

  constructor(
    private readonly run: Run,
    private readonly audio: Audio,
    private readonly display: Display,
  ) {
    effect(() => this.listen());
  }

  private listen(): void {
    const { run, audio } = this;
    const sandbox = run.readEachTick();
    const [tick, ready] = [sandbox.tick(), run.progress.peek().ready];
    const audible = ready && !run.paused.value && run.speed.value <= FASTEST_AUDIBLE;
    if (this.last !== null && (!audible || tick < this.last)) audio.hush();
    const heard = sandbox.audio(this.last ?? tick, this.display.isInThePlayer.value);
    if (audible) audio.play(heard);
    else audio.setDamage(heard.damage);
    this.last = audible ? tick : null;
    update(this.subtitles, ready ? heard.subtitles : []);
    update(this.captions, ready ? heard.captions : []);
  }
}

/** Its readers hear of it only if it says something else. */
function update<T>(list: Signal<T[]>, items: T[]): void {
  if (JSON.stringify(items) !== JSON.stringify(list.peek())) list.value = items;
}
