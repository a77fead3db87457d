// The workers that play one study's jobs.

import { Search, type Study } from "#wasm";
import { compiledModule } from "../module";
import { addressOf } from "../site";
import type { Reply, Request } from "./worker";

const MOST_WORKERS = 16;
/** So that a worker has its next job in hand while the page is busy drawing. */
const JOBS_EACH = 2;

interface Hand {
  worker: Worker;
  jobs: number;
}

export class Crew {
  private hands: Hand[];

  constructor(
    private readonly study: Study | Search,
    private readonly onRecord: (record: string) => void,
    private readonly onFailure: (cause: string) => void,
  ) {
    const cores = navigator.hardwareConcurrency || 2;
    const { done, total } = study.headway();
    const length = Math.min(cores > 4 ? cores - 1 : cores, MOST_WORKERS, total - done);
    const base = study.base();
    this.hands = Array.from({ length }, () => this.hire(base));
    this.deal();
  }

  /** Stops at once, even in the middle of a run. */
  dismiss(): void {
    for (const { worker } of this.hands.splice(0)) worker.terminate();
  }

  private hire(base: string): Hand {
    // A classic script, since a page that was opened as a file may not start a module.
    const hand = { worker: new Worker(addressOf("lab-worker.js")), jobs: 0 };
    hand.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(hand, data);
    hand.worker.onerror = (event) => {
      // Unhandled, it would reach the page as a crash.
      event.preventDefault();
      this.receive(hand, { error: event.message || "a worker did not start; check the connection" });
    };
    const searches = this.study instanceof Search;
    hand.worker.postMessage({ module: compiledModule(), base, searches } satisfies Request);
    return hand;
  }

  private receive(hand: Hand, reply: Reply): void {
    if (!this.hands.includes(hand)) return;
    if ("error" in reply) {
      this.onFailure(reply.error);
      return;
    }
    hand.jobs -= 1;
    this.study.accept(reply.record);
    this.deal();
    this.onRecord(reply.record);
  }

  private deal(): void {
    for (let held = 0; held < JOBS_EACH; held++) {
      for (const hand of this.hands.filter(({ jobs }) => jobs <= held)) {
        const job = this.study.nextJob();
        if (job === undefined) return;
        hand.jobs += 1;
        hand.worker.postMessage({ job } satisfies Request);
      }
    }
  }
}
