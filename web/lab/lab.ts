// The Lab's state: what is being asked, and the latest answer to each kind of question.

import { computed, signal } from "@preact/signals";
import type { BotKind, Bound, Layers, Metric, ParamInfo, SliderSpan, StudyQuestion, StudySpot } from "#types";
import { metricTable, Specimen, usualSuspects } from "#workshop";
import { refusalOf } from "../state/notices";
import type { LabHost } from "./host";
import { Inquiry } from "./inquiry";

export type Kind = StudyQuestion["kind"];

/** A tuning that can be compared. With no layers, it is whatever the sliders say. */
interface Contender {
  name: string;
  layers?: Layers;
}

export class Lab {
  readonly metrics = metricTable();
  readonly kind = signal<Kind>("batch");
  readonly inquiries = signal<Partial<Record<Kind, Inquiry>>>({});
  readonly inquiry = computed(() => this.inquiries.value[this.kind.value]);
  /** Why the last question could not be asked. */
  readonly refusal = signal<string | null>(null);
  /** The one that the charts show. */
  readonly metric = signal<Metric>("time_to_detection");
  readonly heat = signal<"presence" | "detections" | "captures" | "markers">("presence");
  readonly scrolled: Partial<Record<Kind, number>> = {};

  readonly seeds = signal<Record<Kind, number>>({ batch: 60, sweep: 18, compare: 45, rank: 12, fit: 15 });
  readonly seconds = signal(180);
  /** A bot's name, "all" for each in turn, or "none". */
  readonly player = signal("all");
  readonly swept = signal<SliderSpan[]>([]);
  readonly contenders = signal<Contender[]>([{ name: "The sliders, as they stand" }]);
  /** A and B, among the contenders. */
  readonly compared = signal<[number, number]>([0, 0]);
  readonly ranked = signal(usualSuspects());
  readonly targets = signal<Bound[]>([{ metric: "capture_rate", min: 0.3, max: 0.4 }]);
  readonly free = signal<SliderSpan[]>([]);

  readonly layers = computed(() => this.host.layers.value);
  readonly subject = computed(() => {
    this.host.scenario.value;
    return this.examine((specimen) => specimen.about());
  });
  readonly bots = computed(() => this.subject.value.bots);
  private readonly level = computed(() => JSON.stringify(JSON.parse(this.host.scenario.value).level));

  constructor(readonly host: LabHost) {
    const presets = host.presets.map(({ name, tuning }) => ({ name, layers: { shared: tuning, machines: {} } }));
    const other = presets.findLastIndex((it) => JSON.stringify(it.layers) !== JSON.stringify(this.layers.peek()));
    this.contenders.value = [...this.contenders.value, ...presets];
    this.compared.value = [0, other + 1];
    this.level.subscribe(() => this.suitTheLevel());
    this.swept.value = [this.usualSweep("sight.range")];
    this.free.value = ["engage.aggression", "sight.range"].map((key) => this.wholeSlider(key));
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
    return { key, from, to, steps: this.param(key).unit === "on/off" ? 2 : 6 };
  }

  wholeSlider(key: string): SliderSpan {
    return { key, from: this.param(key).min, to: this.param(key).max };
  }

  presentValues(keys: string[]): number[] {
    this.layers.value;
    return this.examine((specimen) => keys.map((key) => specimen.presentValue(key)));
  }

  /** Keeps the sliders as they are now as A, to compare with wherever they go next. */
  pin(): void {
    const all = this.contenders.value;
    const name = `Pinned tuning ${all.length - this.host.presets.length}`;
    this.contenders.value = [...all, { name, layers: this.layers.value }];
    this.compared.value = [all.length, 0];
  }

  choose(metric: Metric): void {
    this.metric.value = metric;
    this.inquiries.value.rank?.rankBy(metric);
  }

  /** Changes when results of this kind no longer describe what is on show. */
  stamp(kind: Kind): string {
    return JSON.stringify(kind === "compare" ? this.contestedLayers() : this.layers.value) + this.level.value;
  }

  run(): void {
    const kind = this.kind.value;
    const plan = {
      seeds: this.seeds.value[kind],
      seconds: this.seconds.value,
      bots: this.cast(),
      question: this.question(),
    };
    try {
      const layers = kind === "compare" ? this.contestedLayers()[0] : undefined;
      const study = this.examine((specimen) => specimen.study(plan), layers);
      const earlier = this.inquiries.value;
      for (const inquiry of Object.values(earlier)) inquiry.stop();
      const names = this.compared.value.map((it) => this.contenders.value[it]?.name ?? "");
      this.inquiries.value = { ...earlier, [kind]: new Inquiry(study, this.stamp(kind), names) };
      this.refusal.value = null;
      // Its charts are still on the page until the next render.
      setTimeout(() => earlier[kind]?.discard());
    } catch (error) {
      this.refusal.value = refusalOf(error);
    }
  }

  /** Shows that moment of that run on the timeline. */
  open(inquiry: Inquiry, spot: StudySpot | null): void {
    if (spot) this.host.openRun(inquiry.study.scenario(spot));
  }

  openTypical(inquiry: Inquiry, arm: number, metric: Metric, bot: BotKind | null = null): void {
    this.open(inquiry, inquiry.study.typical(arm, metric, bot));
  }

  /** As one step to undo. */
  apply(values: { key: string; value: number }[]): void {
    const [keys, numbers] = [values.map(({ key }) => key), Float64Array.from(values, ({ value }) => value)];
    this.host.setLayers(this.examine((specimen) => specimen.withValues(keys, numbers)));
  }

  cast(): BotKind[] {
    return this.bots.value.filter((bot) => this.player.value === "all" || this.player.value === bot);
  }

  /** A new level brings its own player, and its bounds bring their length of run. */
  private suitTheLevel(): void {
    const { scripted, bounds, seconds, bots } = this.subject.peek();
    if (scripted) this.player.value = "none";
    else if (!bots.some((bot) => bot === this.player.peek())) this.player.value = "all";
    if (bounds.length > 0) [this.targets.value, this.seconds.value] = [bounds, seconds];
  }

  private question(): StudyQuestion {
    const kind = this.kind.value;
    switch (kind) {
      case "batch":
        return { kind };
      case "sweep":
        return { kind, sliders: this.swept.value };
      case "compare":
        return { kind, b: this.contestedLayers()[1] };
      case "rank":
        return { kind, metric: this.metric.value, sliders: this.ranked.value };
      case "fit":
        return { kind, targets: this.targets.value, sliders: this.free.value, rounds: 6 };
    }
  }

  private contestedLayers(): [Layers, Layers] {
    const layersOf = (index: number) => this.contenders.value[index]?.layers ?? this.layers.value;
    return [layersOf(this.compared.value[0]), layersOf(this.compared.value[1])];
  }

  private examine<T>(look: (specimen: Specimen) => T, layers = this.layers.peek()): T {
    const specimen = new Specimen(this.host.scenario.peek(), layers);
    try {
      return look(specimen);
    } finally {
      specimen.free();
    }
  }
}
