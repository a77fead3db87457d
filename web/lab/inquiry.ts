// One study, or one search for exploits, on the page: under way, or kept for its results.

import { batch, computed, type Signal, signal } from "@preact/signals";
import type { DrawnStorey, ExploitReport, Headway, StudyConditions, StudyQuestion, StudyReport } from "#types";
import { Search, type Study } from "#wasm";
import { refusalOf } from "../state/notices";
import { Crew } from "./crew";
import { Keeper } from "./keeper";
import type { Label } from "./store";

export type StudyKind = StudyQuestion["kind"];
export type Kind = StudyKind | "exploits";
export type AnyInquiry = Inquiry<Study> | Inquiry<Search>;

export const isSearch = (inquiry: AnyInquiry): inquiry is Inquiry<Search> => inquiry.study instanceof Search;

/** Results are redrawn no more often than this, and never for more than a tenth of the time. */
const REDRAW_MS = 500;
const REST_PER_MS_OF_WORK = 10;

export class Inquiry<S extends Study | Search = Study> {
  /** It waits while another study has the workers. Once stopped, it has finished or was cut short. */
  readonly state = signal<"waiting" | "running" | "stopped">("stopped");
  readonly underWay = computed(() => this.state.value !== "stopped");
  readonly failure = signal<string | null>(null);
  readonly headway: Signal<Headway>;
  readonly report: Signal<S extends Search ? ExploitReport : StudyReport>;
  readonly kind: Kind;
  readonly conditions: StudyConditions;
  /** Of the level that it is played in. */
  readonly storeys: DrawnStorey[];
  readonly warnings: string[];
  /** How long it has run, in seconds. */
  readonly elapsed: Signal<number>;
  readonly keeper: Keeper;
  private crew: Crew | undefined;
  private onStop: (() => void) | undefined;
  /** When it would have begun, had it never been stopped. */
  private began = 0;
  private rest = REDRAW_MS;
  private redraw: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly study: S,
    readonly label: Label,
    elapsed = 0,
  ) {
    this.headway = signal(study.headway());
    this.report = signal(JSON.parse(study.json()));
    this.kind = study instanceof Search ? "exploits" : study.plan().question.kind;
    this.conditions = study.conditions();
    this.storeys = study.storeys();
    this.warnings = study.warnings();
    this.elapsed = signal(elapsed);
    const entry = () => ({
      ...label,
      searches: study instanceof Search,
      elapsed: this.elapsed.peek(),
      saved: study.save(),
    });
    this.keeper = new Keeper(label.id, entry, this.headway.peek().done);
  }

  /** Until `start`. `onStop` is called once, however it comes to stop. */
  wait(onStop: () => void): void {
    this.onStop = onStop;
    this.failure.value = null;
    this.state.value = "waiting";
    this.keeper.flush();
  }

  /** Plays whichever of its runs are missing. */
  start(): void {
    this.began = performance.now() - this.elapsed.peek() * 1000;
    this.state.value = "running";
    // A level in which nobody may attack gives a search nothing to try.
    if (this.headway.peek().finished) {
      this.stop();
      return;
    }
    try {
      this.crew = new Crew(
        this.study,
        (record) => this.advance(record),
        (cause) => this.stop(cause),
      );
    } catch (error) {
      this.stop(refusalOf(error));
    }
  }

  /** What has come in stays on show. */
  stop(failure: string | null = null): void {
    if (!this.underWay.peek()) return;
    this.crew?.dismiss();
    this.study.recallJobs();
    batch(() => {
      this.refresh();
      this.keeper.flush();
      this.failure.value = failure;
      this.state.value = "stopped";
    });
    this.onStop?.();
  }

  /** For good, from storage too. */
  discard(): void {
    this.stop();
    this.keeper.forget();
    // Its charts may still be on the page until the next render.
    setTimeout(() => this.study.free());
  }

  private advance(record: string): void {
    batch(() => {
      this.keeper.add(record);
      this.headway.value = this.study.headway();
      this.elapsed.value = (performance.now() - this.began) / 1000;
    });
    if (this.headway.peek().finished) this.stop();
    else this.redraw ??= setTimeout(() => this.refresh(), this.rest);
  }

  /** Reads its report again. */
  refresh(): void {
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
