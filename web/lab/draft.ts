// What the Lab's form says: the question that Run would ask next.

import { signal } from "@preact/signals";
import type {
  BotKind,
  Bound,
  ExploitPlan,
  Layers,
  Metric,
  SliderSpan,
  StudyPlan,
  StudyQuestion,
  StudySubject,
} from "#types";
import { usualSuspects } from "#wasm";
import type { LabHost } from "./host";
import type { Inquiry, Kind, StudyKind } from "./inquiry";

/** A tuning that can be compared. With no layers, it is whatever the sliders say. */
interface Contender {
  name: string;
  layers?: Layers;
}

const FIT_ROUNDS = 6;
/** What results call the first contender, since the sliders may have moved by the time that they are read. */
const SLIDERS_THEN = "The sliders, as they stood";

export class Draft {
  readonly seeds = signal<Record<StudyKind, number>>({ batch: 60, sweep: 18, compare: 45, rank: 12, fit: 15 });
  /** What suits the level, and is kept to until the designer types another length. */
  private usualSeconds = 0;
  readonly seconds = signal(this.usualSeconds);
  /** A bot's name, "all" for several in turn, or "none". */
  readonly player = signal("all");
  /** The bots that take the runs in turn, once the designer has chosen them. */
  readonly ticked = signal<BotKind[] | null>(null);
  readonly swept = signal<SliderSpan[]>([]);
  readonly contenders = signal<Contender[]>([{ name: "The sliders, as they stand" }]);
  /** A and B, among the contenders. */
  readonly compared = signal<[number, number]>([0, 0]);
  readonly ranked = signal(usualSuspects());
  readonly targets = signal<Bound[]>([{ metric: "capture_rate", min: 0.3, max: 0.4 }]);
  readonly free = signal<SliderSpan[]>([]);
  readonly search = signal<ExploitPlan>({ seeds: 5, thorough: false });

  constructor(private readonly host: LabHost) {
    const presets = host.presets.map(({ name, tuning }) => ({ name, layers: { shared: tuning, machines: {} } }));
    const other = presets.findLastIndex((it) => JSON.stringify(it.layers) !== JSON.stringify(host.layers.peek()));
    this.contenders.value = [...this.contenders.value, ...presets];
    this.compared.value = [0, other + 1];
  }

  /** `metric` is what a ranking is by. */
  plan(kind: StudyKind, subject: StudySubject, metric: Metric): StudyPlan {
    return {
      seeds: this.seeds.value[kind],
      seconds: this.seconds.value,
      bots: this.players(subject),
      question: this.question(kind, metric),
    };
  }

  /** What the list of players shows. A bot that has been renamed or deleted gives way to several in turn. */
  playedBy({ bots }: StudySubject): string {
    const player = this.player.value;
    return player === "none" || bots.includes(player) ? player : "all";
  }

  /** The bots that would play. */
  players(subject: StudySubject): BotKind[] {
    const player = this.playedBy(subject);
    if (player !== "all") return player === "none" ? [] : [player];
    const ticked = subject.bots.filter((bot) => this.ticked.value?.includes(bot));
    return ticked.length > 0 ? ticked : subject.usual_bots;
  }

  /** The tuning that a study of this kind starts from. */
  layers(kind: Kind): Layers {
    return kind === "compare" ? this.layersOf(this.compared.value[0]) : this.host.layers.value;
  }

  /** What a comparison's results will call A and B. */
  names(): string[] {
    return this.compared.value.map((index) =>
      index === 0 ? SLIDERS_THEN : (this.contenders.value[index]?.name ?? ""),
    );
  }

  /** Keeps the sliders as they are now as A, to compare with wherever they go next. */
  pin(): void {
    const all = this.contenders.value;
    let number = 1;
    while (all.some(({ name }) => name === `Pinned tuning ${number}`)) number += 1;
    this.contenders.value = [...all, { name: `Pinned tuning ${number}`, layers: this.host.layers.value }];
    this.compared.value = [all.length, 0];
  }

  /** A new level brings its own player, and its bounds bring their length of run. */
  suit({ scripted, bounds, seconds, bots, usual_bots, usual_seconds }: StudySubject): void {
    if (this.seconds.peek() === this.usualSeconds) this.seconds.value = usual_seconds;
    this.usualSeconds = usual_seconds;
    if (scripted) this.player.value = "none";
    else if (!bots.some((bot) => bot === this.player.peek())) this.player.value = "all";
    if (bounds.length > 0) {
      this.targets.value = bounds;
      this.seconds.value = seconds;
    }
    const bounded = bounds.flatMap((bound) => bound.bot ?? []);
    if (bounded.some((bot) => !usual_bots.includes(bot))) this.ticked.value = bounded;
  }

  /** Fills in the form as it was when that study was asked. */
  adopt({ study, label, kind }: Inquiry): void {
    const { seeds, seconds, bots, question } = study.plan();
    this.seeds.value = { ...this.seeds.value, [kind]: seeds };
    this.seconds.value = seconds;
    this.player.value = bots.length > 1 ? "all" : (bots[0] ?? "none");
    if (bots.length > 1) this.ticked.value = bots;
    switch (question.kind) {
      case "sweep":
        this.swept.value = question.sliders;
        break;
      case "compare": {
        const [a = "", b = ""] = label.names;
        this.compared.value = [this.findOrAdd(a, study.layers()), this.findOrAdd(b, question.b)];
        break;
      }
      case "rank":
        this.ranked.value = question.sliders;
        break;
      case "fit":
        this.targets.value = question.targets;
        this.free.value = question.sliders;
        break;
    }
  }

  /** Differs after any edit of the form. */
  fingerprint(): string {
    const { seeds, seconds, player, ticked, swept, compared, ranked, targets, free, search } = this;
    return JSON.stringify(
      [seeds, seconds, player, ticked, swept, compared, ranked, targets, free, search].map((it) => it.peek()),
    );
  }

  private question(kind: StudyKind, metric: Metric): StudyQuestion {
    switch (kind) {
      case "batch":
        return { kind };
      case "sweep":
        return { kind, sliders: this.swept.value };
      case "compare":
        return { kind, b: this.layersOf(this.compared.value[1]) };
      case "rank":
        return { kind, metric, sliders: this.ranked.value };
      case "fit":
        return { kind, targets: this.targets.value, sliders: this.free.value, rounds: FIT_ROUNDS };
    }
  }

  private layersOf(contender: number): Layers {
    return this.contenders.value[contender]?.layers ?? this.host.layers.value;
  }

  /** The index of the contender with that name. A pinned tuning comes back with its comparison. */
  private findOrAdd(name: string, layers: Layers): number {
    if (name === SLIDERS_THEN) return 0;
    const isListed = this.contenders.value.some((it) => it.name === name);
    if (!isListed) this.contenders.value = [...this.contenders.value, { name, layers }];
    return this.contenders.value.findIndex((it) => it.name === name);
  }
}
