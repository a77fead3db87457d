//! A study's findings so far, as the page shows them and `--json` prints them.

mod beats;
mod bounds;
mod cautions;
mod places;
mod runs;
mod tension;
mod verdict;

pub use beats::{BeatFindings, MissedGate, Occurrences, Timing};
pub use bounds::{BoundCheck, BoundOutcome};
pub use places::{
    Blocker, HeatCell, HeatMaps, MarkerUsage, MarkerUse, PlayerMap, RoomVisits, StudyPlaces,
    ZoneBlockers,
};
pub use runs::{RunRow, StudyDot, StudySpot};
pub use tension::{BandPoint, StudyMoment, TensionFindings};
pub use verdict::{StudyVerdict, Worry};

use crate::arm::Arm;
use crate::estimate::{could_differ, estimate, paired_difference};
use crate::fit::Fitted;
use crate::meter::measured_machines;
use crate::metric::seconds;
use crate::plan::StudyQuestion;
use crate::record::Record;
use crate::slider::title;
use crate::stats::{Difference, Estimate};
use crate::study::Study;
use beats::beat_findings;
use custodian_model::{BotKind, Level, Metric};
use serde::Serialize;
use std::collections::BTreeMap;
use ts_rs::TS;

/// How often a whole comparison or ranking may find a difference where there is none.
const FALSE_ALARMS: f64 = 0.05;
/// The most broken rules that a report lists.
const MOST_BROKEN_RULES: usize = 50;

/// An estimate of every metric.
pub type Metrics = BTreeMap<Metric, Estimate>;

/// What a study has found so far, and what that rests on.
#[derive(Debug, Clone, Serialize, TS)]
pub struct StudyReport {
    /// How many runs the findings rest on.
    pub runs: usize,
    /// How often the audit found a rule broken, in all runs.
    pub violations: usize,
    /// False while runs are still to come, and if it was cancelled.
    pub finished: bool,
    /// If it has not finished, what that means for the findings.
    pub cut_short: Option<String>,
    /// A caution, if the findings rest on a handful of runs.
    pub too_few: Option<String>,
    /// How long each run lasts.
    pub seconds: f64,
    /// The seed of run 0. It is text, since it can be larger than a JavaScript number holds.
    pub first_seed: String,
    /// The bots that take the runs in turn.
    pub bots: Vec<BotKind>,
    /// The machines that the metrics call "she".
    pub measured: Vec<String>,
    /// The first broken rule of each run that has one, up to a limit.
    pub broken_rules: Vec<BrokenRule>,
    /// The answer to its question.
    #[serde(flatten)]
    pub findings: StudyFindings,
}

/// The answer to each kind of question.
#[derive(Debug, Clone, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum StudyFindings {
    /// How one tuning plays.
    Batch {
        /// What it comes to, once a run has been played.
        verdict: Option<Box<StudyVerdict>>,
        /// Over all runs.
        metrics: Metrics,
        /// By the bot's name. It is empty unless several bots play.
        by_bot: BTreeMap<String, Metrics>,
        /// The scenario's bounds, but for those on a bot that plays no run.
        bounds: Vec<BoundCheck>,
        /// Where things happened.
        places: StudyPlaces,
        /// What each beat did.
        beats: Vec<BeatFindings>,
        /// The tension curve's band, and the best and dullest moments.
        tension: TensionFindings,
    },
    /// How the metrics change along one slider, or across two.
    Sweep {
        /// The sliders' keys.
        sliders: Vec<&'static str>,
        /// One for each combination of values.
        points: Vec<SweepPoint>,
    },
    /// How two tunings differ.
    Compare {
        /// With the scenario's tuning.
        a: Metrics,
        /// With the other.
        b: Metrics,
        /// B less A.
        differences: BTreeMap<Metric, Difference>,
        /// What each beat did in A, and in B.
        beats: [Vec<BeatFindings>; 2],
        /// How tense A was, and B.
        tension: Box<[TensionFindings; 2]>,
    },
    /// Which sliders move a metric most.
    Rank {
        /// What they are ranked by.
        metric: Metric,
        /// Those beyond the noise first, then by size.
        effects: Vec<Effect>,
    },
    /// Which values meet the targets.
    Fit {
        /// There is none until the first round has been played.
        answer: Option<Fitted>,
    },
}

/// The first rule that the audit found broken in a run.
#[derive(Debug, Clone, Serialize, TS)]
pub struct BrokenRule {
    /// In words, with the flags that play the run again.
    pub text: String,
    /// The same for the page, where a click plays it again.
    pub label: String,
    /// When it was broken.
    pub spot: StudySpot,
}

/// One combination of values in a sweep.
#[derive(Debug, Clone, Serialize, TS)]
pub struct SweepPoint {
    /// The arm that played it.
    pub arm: usize,
    /// The value of each slider.
    pub values: Vec<f64>,
    /// How many runs are counted, which is the same at every point.
    pub runs: usize,
    /// What those runs gave.
    pub metrics: Metrics,
    /// What each beat did in them.
    pub beats: Vec<BeatFindings>,
}

/// What a metric does as one slider goes from a lower value to a higher.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Effect {
    /// The slider's key.
    pub key: &'static str,
    /// Its name on the page.
    pub title: String,
    /// The arms that played the two values.
    pub arms: [usize; 2],
    /// The lower value and the higher.
    pub values: [f64; 2],
    /// The metric at each.
    pub estimates: [Estimate; 2],
    /// The second estimate less the first.
    pub difference: Difference,
}

impl Study {
    /// Sums up the runs so far. It may be called before the study has finished.
    pub fn report(&self) -> StudyReport {
        let records: Vec<&Record> = self.schedule.arms.iter().flat_map(Arm::runs).collect();
        let broken_rules = records.iter().filter_map(|record| self.broken_rule(record));
        let machines = &self.setup.level.machines;
        let measured = measured_machines(&self.setup).into_iter().map(|who| &machines[who]);
        let counted = self.counted_runs();
        let findings = self.findings(&counted);
        StudyReport {
            runs: counted.iter().map(Vec::len).sum(),
            violations: records.iter().map(|record| record.violations).sum(),
            finished: self.schedule.is_complete(),
            cut_short: self.cut_short(),
            too_few: self.too_few(&findings),
            seconds: self.plan.seconds,
            first_seed: self.seed_of(0).to_string(),
            bots: self.plan.bots.clone(),
            measured: measured.map(|machine| machine.label().into()).collect(),
            broken_rules: broken_rules.take(MOST_BROKEN_RULES).collect(),
            findings,
        }
    }

    /// The report as the command line prints it. `each_run` adds a row for every run.
    pub fn json(&self, each_run: bool) -> serde_json::Value {
        let mut json = serde_json::json!(self.report());
        if each_run {
            json["each_run"] = serde_json::json!(self.rows());
        }
        json
    }

    fn findings(&self, counted: &[Vec<&Record>]) -> StudyFindings {
        let arms = &self.schedule.arms;
        let level = &self.setup.level;
        match &self.plan.question {
            StudyQuestion::Batch => self.batch(&arms[0]),
            StudyQuestion::Sweep { .. } => sweep(arms, counted, level),
            StudyQuestion::Compare { .. } => self.comparison(&counted[0], &counted[1]),
            StudyQuestion::Rank { metric, .. } => ranking(*metric, arms, counted),
            StudyQuestion::Fit { .. } => StudyFindings::Fit { answer: self.fitted() },
        }
    }

    fn fitted(&self) -> Option<Fitted> {
        self.search.as_ref()?.answer(&self.schedule, &self.plan, self.seed_of(0))
    }

    fn batch(&self, arm: &Arm) -> StudyFindings {
        let mut by_bot = BTreeMap::new();
        let mut runs_by_bot = Vec::new();
        if self.plan.bots.len() > 1 {
            for &bot in &self.plan.bots {
                let runs = arm.runs_of(Some(bot), &self.plan);
                by_bot.insert(bot.name().to_owned(), metrics(&runs));
                runs_by_bot.push((bot.name().to_owned(), runs));
            }
        }
        let runs = arm.runs();
        let metrics = metrics(&runs);
        let verdict = StudyVerdict::new(&runs, &metrics, &self.setup.level);
        StudyFindings::Batch {
            verdict: verdict.map(Box::new),
            metrics,
            by_bot,
            bounds: self.bound_checks(arm),
            places: StudyPlaces::new(&runs, &runs_by_bot, &self.setup.level),
            beats: beat_findings(&runs, &self.setup.level),
            tension: self.tension_findings(&runs),
        }
    }

    fn comparison(&self, a: &[&Record], b: &[&Record]) -> StudyFindings {
        let in_a = metrics(a);
        let in_b = metrics(b);
        let tests = Metric::ALL.iter().filter(|it| could_differ(&in_a[it], &in_b[it])).count();
        let chance = FALSE_ALARMS / tests.max(1) as f64;
        let differences = Metric::ALL.iter().map(|&it| (it, paired_difference(it, a, b, chance)));
        StudyFindings::Compare {
            a: in_a,
            b: in_b,
            differences: differences.collect(),
            beats: [a, b].map(|runs| beat_findings(runs, &self.setup.level)),
            tension: Box::new([a, b].map(|runs| self.tension_findings(runs))),
        }
    }

    fn bound_checks(&self, arm: &Arm) -> Vec<BoundCheck> {
        let mut checks = Vec::new();
        for bound in &self.setup.scenario.bounds {
            if bound.bot.is_some_and(|bot| !self.plan.bots.contains(&bot)) {
                continue;
            }
            let mut check = BoundCheck::new(bound.clone(), arm, &self.plan);
            if !self.schedule.is_complete() {
                check.mark_unchecked();
            }
            checks.push(check);
        }
        checks
    }

    fn broken_rule(&self, record: &Record) -> Option<BrokenRule> {
        let (when, rule) = record.first_violation.as_ref()?;
        let machine = when.who.map(|who| &self.setup.level.machines[who]);
        let id = machine.map_or("the player", |machine| &machine.id);
        let name = machine.map_or("the player", |machine| machine.label());
        let seed = self.seed_of(record.run);
        let t = seconds(when.tick);
        Some(BrokenRule {
            text: format!(
                "{}: rule broken at {t:.2} s by {id}: {rule}",
                self.flags_for(record.arm, record.run)
            ),
            label: format!("Seed {seed}: rule broken at {t:.2} s by {name}: {rule}"),
            spot: StudySpot::new(record, Some(*when)),
        })
    }

    /// The flags with which `custodian run` plays that run again.
    fn flags_for(&self, arm: usize, run: u32) -> String {
        let mut flags = format!("--seed {}", self.seed_of(run));
        if let Some(bot) = self.plan.bot_of(run) {
            flags += &format!(" {}", bot.flag());
        }
        for (param, value) in &self.schedule.arms[arm].values {
            flags += &format!(" --set {}={value}", param.key());
        }
        flags
    }
}

fn metrics(runs: &[&Record]) -> Metrics {
    Metric::ALL.iter().map(|&metric| (metric, estimate(metric, runs))).collect()
}

fn sweep(arms: &[Arm], counted: &[Vec<&Record>], level: &Level) -> StudyFindings {
    let mut points = Vec::new();
    for (index, (arm, runs)) in arms.iter().zip(counted).enumerate() {
        let values = arm.values.iter().map(|(_, value)| *value).collect();
        points.push(SweepPoint {
            arm: index,
            values,
            runs: runs.len(),
            metrics: metrics(runs),
            beats: beat_findings(runs, level),
        });
    }
    let sliders = arms[0].values.iter().map(|(param, _)| param.key()).collect();
    StudyFindings::Sweep { sliders, points }
}

/// The arms come in pairs: each slider's lower value, then its higher.
fn ranking(metric: Metric, arms: &[Arm], counted: &[Vec<&Record>]) -> StudyFindings {
    let sliders = arms.len() / 2;
    let chance = FALSE_ALARMS / sliders as f64;
    let mut effects = Vec::new();
    for slider in 0..sliders {
        let low = 2 * slider;
        let high = low + 1;
        let (param, low_value) = arms[low].values[0];
        let (_, high_value) = arms[high].values[0];
        effects.push(Effect {
            key: param.key(),
            title: title(param),
            arms: [low, high],
            values: [low_value, high_value],
            estimates: [estimate(metric, &counted[low]), estimate(metric, &counted[high])],
            difference: paired_difference(metric, &counted[low], &counted[high], chance),
        });
    }
    effects.sort_by(|a, b| {
        let real_first = b.difference.beyond_noise.cmp(&a.difference.beyond_noise);
        real_first.then(size(b).total_cmp(&size(a)))
    });
    StudyFindings::Rank { metric, effects }
}

fn size(effect: &Effect) -> f64 {
    effect.difference.value.map_or(0.0, f64::abs)
}
