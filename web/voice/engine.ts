// The page's side of the speech worker: a queue, and a cache of what was said lately.

import type { Clip } from "./clip";
import { VOICES } from "./voices";
import type { Phrase, Reply } from "./worker";

const CACHED_PHRASES = 200;

export class Engine {
  private readonly worker = new Worker(new URL("speech-worker.js", import.meta.url), { type: "module" });
  private readonly cache = new Map<string, Clip>();
  private queue: Promise<unknown> = Promise.resolve();

  /** Resolves once the engine has proved that it can speak, which also warms it up. */
  static async load(): Promise<Engine> {
    const engine = new Engine();
    try {
      await engine.ask({ text: "Ready.", voice: VOICES.custodian, seconds: 2 });
      return engine;
    } catch (error) {
      engine.worker.terminate();
      throw error;
    }
  }

  /** Gives nothing if the phrase is no longer wanted when its turn comes, so that a backlog clears at once. */
  synthesise(phrase: Phrase, isWanted: () => boolean): Promise<Clip | undefined> {
    const cached = this.cache.get(JSON.stringify(phrase));
    if (cached) return Promise.resolve(cached);
    const clip = this.queue.then(() => (isWanted() ? this.askAndKeep(phrase) : undefined));
    this.queue = clip.catch(() => {});
    return clip;
  }

  private async askAndKeep(phrase: Phrase): Promise<Clip> {
    const clip = await this.ask(phrase);
    this.cache.set(JSON.stringify(phrase), clip);
    const [oldest = ""] = this.cache.keys();
    if (this.cache.size > CACHED_PHRASES) this.cache.delete(oldest);
    return clip;
  }

  private ask(phrase: Phrase): Promise<Clip> {
    return new Promise((resolve, reject) => {
      this.worker.onmessage = ({ data }: MessageEvent<Reply>) =>
        "clip" in data ? resolve(data.clip) : reject(new Error(data.error));
      this.worker.onerror = (event) => {
        // Unhandled, it would reach the page as a crash.
        event.preventDefault();
        reject(new Error(event.message || "its worker did not start"));
      };
      this.worker.postMessage(phrase);
    });
  }
}
