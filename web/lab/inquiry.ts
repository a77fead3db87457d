// One study on the page: under way, or kept for its results.

import { batch, type Signal, signal } from "@preact/signals";
import type { FloorOutline, Headway, Metric, StudyReport } from "#types";
import type { Study } from "#workshop";
import { Crew } from "./crew";

/** Results are redrawn no more often than this, and never for more than a tenth of the time. */
const REDRAW_MS = 500;
const REST_PER_MS_OF_WORK = 10;

export class Inquiry {
  readonly running = signal(true);
  readonly failure = signal<string | null>(null);
  readonly headway: Signal<Headway>;
  readonly report: Signal<StudyReport>;
  readonly floor: FloorOutline;
  readonly warnings: string[];
  /** How long it has run, in seconds. */
  readonly elapsed = signal(0);
  private readonly began = performance.now();
  private readonly crew: Crew;
  private rest = REDRAW_MS;
  private redraw: ReturnType<typeof setTimeout> | undefined;

  /** `stamp` stands for the level and tuning that it was asked about, and `names` for a comparison's A and B. */
  constructor(
    readonly study: Study,
    readonly stamp: string,
    readonly names: string[],
  ) {
    this.headway = signal(study.headway());
    this.report = signal(JSON.parse(study.json()));
    this.floor = study.floor();
    this.warnings = study.warnings();
    this.crew = new Crew(
      study,
      () => this.advance(),
      (cause) => this.stop(cause),
    );
  }

  /** What has come in stays on show. */
  stop(failure: string | null = null): void {
    if (!this.running.peek()) return;
    this.crew.dismiss();
    batch(() => {
      this.refresh();
      this.failure.value = failure;
      this.running.value = false;
    });
  }

  discard(): void {
    this.stop();
    this.study.free();
  }

  rankBy(metric: Metric): void {
    this.study.rankBy(metric);
    this.refresh();
  }

  private advance(): void {
    batch(() => {
      this.headway.value = this.study.headway();
      this.elapsed.value = (performance.now() - this.began) / 1000;
    });
    if (this.headway.peek().finished) this.stop();
    else this.redraw ??= setTimeout(() => this.refresh(), this.rest);
  }

  private refresh(): void {
    const start = performance.now();
    clearTimeout(this.redraw);
    this.redraw = undefined;
    this.report.value = JSON.parse(this.study.json());
    // By then the charts have been drawn too.
    setTimeout(() => {
      this.rest = Math.max(REDRAW_MS, (performance.now() - start) * REST_PER_MS_OF_WORK);
    });
  }
}
