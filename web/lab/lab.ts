// The Lab's state: it joins the form and the studies to the scenario on show.

import { batch, computed, signal } from "@preact/signals";
import type { BotKind, Layers, Metric, ParamInfo, SliderSpan, StudyChanges, StudyPlan, StudySpot } from "#types";
import { metricTable, Specimen } from "#wasm";
import { refusalOf } from "../state/notices";
import { Draft } from "./draft";
import type { LabHost } from "./host";
import { type AnyInquiry, type Inquiry, isSearch, type Kind, type StudyKind } from "./inquiry";
import { Shelf } from "./shelf";

/** A slider with a value for it. */
interface Setting {
  key: string;
  value: number;
}

export class Lab {
  readonly metrics = metricTable();
  readonly draft: Draft;
  readonly shelf = new Shelf();
  readonly kind = signal<Kind>("batch");
  /** The study whose results are on show. */
  readonly inquiry = computed(() => this.shelf.shown(this.kind.value));
  /** Why the last question could not be asked. */
  readonly refusal = signal<string | null>(null);
  /** The one that the charts show. */
  readonly metric = signal<Metric>("time_to_detection");
  /** Whether a batch shows all its figures, and not only the main ones. */
  readonly allFigures = signal(false);
  readonly heat = signal<"presence" | "player" | "detections" | "captures" | "markers">("presence");
  /** The bot whose runs the map of the player shows, or null for all runs. */
  readonly mapped = signal<string | null>(null);
  /** The id of the storey that the maps show, once one has been picked. */
  readonly storey = signal<string | null>(null);
  readonly scrolled: Partial<Record<Kind, number>> = {};

  readonly subject = computed(() => this.examine((specimen) => specimen.about()));
  readonly bots = computed(() => this.subject.value.bots);
  /** What is no longer as it was when the results on show were played. */
  readonly changes = computed<StudyChanges>(() => {
    const inquiry = this.inquiry.value;
    if (!inquiry) return { subject: null, question: null };
    if (isSearch(inquiry)) return this.examine((specimen) => inquiry.study.changes(specimen, this.draft.search.value));
    const { kind } = inquiry.study.plan().question;
    const compare = (specimen: Specimen) => specimen.changesSince(inquiry.study, this.plan(kind));
    return this.examine(compare, this.draft.layers(inquiry.kind));
  });
  /** The results on show do not describe the scenario on show, so their verdicts no longer hold. */
  readonly stale = computed(() => this.changes.value.subject !== null);

  private readonly level = computed(() => JSON.stringify(JSON.parse(this.host.scenario.value).level));
  /** The level that the form was last suited to. */
  private suited = "";

  constructor(readonly host: LabHost) {
    this.draft = new Draft(host);
    this.suitTheLevel();
    this.draft.swept.value = [this.usualSweep("sight.range")];
    this.draft.free.value = ["engage.aggression", "sight.range"].map((key) => this.wholeSlider(key));
    this.restore();
  }

  /** Keeps the form suited to the level, until the function that it returns is called. */
  followTheLevel(): () => void {
    return this.level.subscribe(() => this.suitTheLevel());
  }

  param(key: string): ParamInfo {
    const found = this.host.parameters.find((it) => it.key === key);
    if (!found) throw new Error(`there is no parameter ${key}`);
    return found;
  }

  info(metric: Metric) {
    const found = this.metrics.find((it) => it.key === metric);
    if (!found) throw new Error(`there is no metric ${metric}`);
    return found;
  }

  usualSweep(key: string): SliderSpan {
    const [from, to] = this.examine((specimen) => specimen.usualRange(key));
    const { unit } = this.param(key);
    // An odd number, so that a dial's sweep has 0 in the middle.
    if (unit === "dial") return { key, from, to, steps: 5 };
    return { key, from, to, steps: unit === "on/off" ? 2 : 6 };
  }

  wholeSlider(key: string): SliderSpan {
    return { key, from: this.param(key).min, to: this.param(key).max };
  }

  choose(metric: Metric): void {
    this.metric.value = metric;
    for (const ranking of this.shelf.of("rank")) {
      if (isSearch(ranking)) continue;
      ranking.study.rankBy(metric);
      ranking.refresh();
    }
  }

  /** Asks the form's question, unless one of its kind is under way. */
  run(): void {
    const kind = this.kind.value;
    if (this.shelf.underWay(kind)) return;
    try {
      const ask = (specimen: Specimen) =>
        kind === "exploits" ? specimen.search(this.draft.search.value) : specimen.study(this.plan(kind));
      const study = this.examine(ask, this.draft.layers(kind));
      this.refusal.value = null;
      this.shelf.add(study, this.draft.names());
    } catch (error) {
      this.refusal.value = refusalOf(error);
    }
  }

  /** Shows that moment of that run on the timeline. */
  open(inquiry: Inquiry, spot: StudySpot | null): void {
    if (spot) this.host.openRun(inquiry.study.scenario(spot));
  }

  /** The same, and plays on from there. */
  play(inquiry: Inquiry, spot: StudySpot): void {
    this.host.playRun(inquiry.study.scenario(spot));
  }

  openTypical(inquiry: Inquiry, arm: number, metric: Metric, bot: BotKind | null = null): void {
    this.open(inquiry, inquiry.study.typical(arm, metric, bot));
  }

  /** As one step to undo. */
  apply(settings: Setting[]): void {
    this.host.setLayers(this.examine((specimen) => specimen.withValues(keysOf(settings), valuesOf(settings))));
  }

  /** Whether applying these would change nothing. */
  isApplied(settings: Setting[]): boolean {
    return this.examine((specimen) => specimen.hasValues(keysOf(settings), valuesOf(settings)));
  }

  private plan(kind: StudyKind): StudyPlan {
    return this.draft.plan(kind, this.subject.value, this.metric.value);
  }

  private suitTheLevel(): void {
    if (this.suited === this.level.peek()) return;
    this.suited = this.level.peek();
    this.draft.suit(this.subject.peek());
  }

  /** Brings back the kept studies. Those of this level bring their questions back to the form. */
  private async restore(): Promise<void> {
    const onShow = () => `${this.kind.peek()} ${this.draft.fingerprint()}`;
    const untouched = onShow();
    await this.shelf.load();
    batch(() => {
      // Storage may be slow, and must not undo what was typed meanwhile.
      if (onShow() === untouched) this.adoptQuestions();
      this.choose(this.metric.value);
    });
  }

  /** Oldest first, so that the latest decides the tab, and what the tabs share. */
  private adoptQuestions(): void {
    const latest = this.shelf.all.value.filter((it) => it === this.shelf.shown(it.kind));
    const ofThisLevel = this.examine((specimen) =>
      latest.filter((it) => (isSearch(it) ? it.study.isAbout(specimen) : specimen.hasLevelOf(it.study))),
    );
    for (const inquiry of ofThisLevel.toReversed()) this.adopt(inquiry);
  }

  private adopt(inquiry: AnyInquiry): void {
    this.kind.value = inquiry.kind;
    if (isSearch(inquiry)) {
      this.draft.search.value = inquiry.study.plan();
      return;
    }
    const report = inquiry.report.value;
    if (report.kind === "rank") this.metric.value = report.metric;
    this.draft.adopt(inquiry);
  }

  /** Whatever calls this while it renders or computes is run again when the scenario changes. */
  private examine<T>(look: (specimen: Specimen) => T, layers: Layers = this.host.layers.value): T {
    const specimen = new Specimen(this.host.scenario.value, layers);
    try {
      return look(specimen);
    } finally {
      specimen.free();
    }
  }
}

const keysOf = (settings: Setting[]) => settings.map(({ key }) => key);
const valuesOf = (settings: Setting[]) => Float64Array.from(settings, ({ value }) => value);
