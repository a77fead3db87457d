//! A study's findings so far, as the page shows them and `--json` prints them.

mod bounds;
mod cautions;
mod places;
mod runs;

pub use bounds::{BoundCheck, Outcome};
pub use places::{Blocker, HeatCell, HeatMaps, MarkerUse, Usage, Whereabouts, ZoneBlockers};
pub use runs::{Dot, RunRow, Spot};

use crate::arm::Arm;
use crate::estimate::{estimate, paired};
use crate::fit::Fitted;
use crate::meter::subjects;
use crate::metric::seconds;
use crate::plan::Question;
use crate::record::Record;
use crate::slider::title;
use crate::stats::{Difference, Estimate};
use crate::study::Study;
use custodian_model::{BotKind, Metric, Param};
use serde::Serialize;
use std::collections::BTreeMap;
use ts_rs::TS;

/// How often a whole comparison or ranking may find a difference where there is none.
const FALSE_ALARMS: f64 = 0.05;
/// Past this many, more of the same help nobody.
const MOST_BROKEN_RULES: usize = 50;

pub type Metrics = BTreeMap<Metric, Estimate>;

#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "StudyReport")]
pub struct Report {
    /// Those that the findings rest on.
    pub runs: usize,
    /// Of the audit, in all runs.
    pub violations: usize,
    /// False while runs are still to come, and if it was cancelled.
    pub finished: bool,
    /// If it has not finished, what that means for the findings.
    pub cut_short: Option<String>,
    /// A caution, if the findings rest on a handful of runs.
    pub too_few: Option<String>,
    pub seconds: f64,
    /// In digits, since it can be larger than a JavaScript number holds.
    pub first_seed: String,
    pub bots: Vec<BotKind>,
    /// The machines that the metrics call "she".
    pub measured: Vec<String>,
    pub broken_rules: Vec<BrokenRule>,
    #[serde(flatten)]
    pub findings: Findings,
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "StudyFindings")]
pub enum Findings {
    Batch {
        metrics: Metrics,
        by_bot: BTreeMap<&'static str, Metrics>,
        bounds: Vec<BoundCheck>,
        places: Whereabouts,
    },
    Sweep {
        sliders: Vec<&'static str>,
        points: Vec<SweepPoint>,
    },
    Compare {
        a: Metrics,
        b: Metrics,
        differences: BTreeMap<Metric, Difference>,
    },
    Rank {
        metric: Metric,
        /// Those beyond the noise first, then by size.
        effects: Vec<Effect>,
    },
    Fit {
        answer: Option<Fitted>,
    },
}

/// The first in a run.
#[derive(Debug, Clone, Serialize, TS)]
pub struct BrokenRule {
    /// With the flags that play the run again.
    pub text: String,
    /// The same for the page, where a click plays it again.
    pub label: String,
    pub spot: Spot,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct SweepPoint {
    pub arm: usize,
    /// By slider.
    pub values: Vec<f64>,
    /// The same at every point.
    pub runs: usize,
    pub metrics: Metrics,
}

/// What a metric does as one slider goes from a lower value to a higher.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Effect {
    pub key: &'static str,
    pub title: String,
    pub arms: [usize; 2],
    pub values: [f64; 2],
    pub estimates: [Estimate; 2],
    pub difference: Difference,
}

impl Study {
    pub fn report(&self) -> Report {
        let records = || self.rack.arms.iter().flat_map(Arm::runs);
        let name = |who: usize| self.setup.level.machines[who].label().into();
        let counted = self.counted();
        let findings = self.findings(&counted);
        Report {
            runs: counted.iter().map(Vec::len).sum(),
            violations: records().map(|record| record.violations).sum(),
            finished: self.rack.is_full(),
            cut_short: self.cut_short(),
            too_few: self.too_few(&findings),
            seconds: self.plan.seconds,
            first_seed: self.seed_of(0).to_string(),
            bots: self.plan.bots.clone(),
            measured: subjects(&self.setup).into_iter().map(name).collect(),
            broken_rules: records()
                .filter_map(|it| self.broken_rule(it))
                .take(MOST_BROKEN_RULES)
                .collect(),
            findings,
        }
    }

    /// The report as the command line prints it, if wanted with a row for every run.
    pub fn json(&self, each_run: bool) -> serde_json::Value {
        let mut json = serde_json::json!(self.report());
        if each_run {
            json["each_run"] = serde_json::json!(self.rows());
        }
        json
    }

    fn findings(&self, counted: &[Vec<&Record>]) -> Findings {
        let (arms, plan) = (&self.rack.arms, &self.plan);
        match &plan.question {
            Question::Batch => self.batch(&arms[0]),
            Question::Sweep { .. } => Findings::Sweep {
                sliders: arms[0].values.iter().map(|(param, _)| param.key()).collect(),
                points: (0..arms.len()).map(|arm| point(arm, &arms[arm], &counted[arm])).collect(),
            },
            Question::Compare { .. } => comparison(&counted[0], &counted[1]),
            Question::Rank { metric, .. } => {
                Findings::Rank { metric: *metric, effects: effects(*metric, arms, counted) }
            }
            Question::Fit { .. } => {
                let search = self.search.as_ref();
                Findings::Fit {
                    answer: search.and_then(|it| it.answer(&self.rack, plan, self.seed_of(0))),
                }
            }
        }
    }

    fn batch(&self, arm: &Arm) -> Findings {
        let (plan, runs) = (&self.plan, arm.runs());
        let of_bot = |bot: &BotKind| (bot.name(), metrics(&arm.runs_of(Some(*bot), plan)));
        let bounds = self.setup.scenario.bounds.iter();
        let bounds = bounds.filter(|bound| bound.bot.is_none_or(|bot| plan.bots.contains(&bot)));
        let mut bounds: Vec<_> = bounds.map(|bound| BoundCheck::new(*bound, arm, plan)).collect();
        if !self.rack.is_full() {
            for check in &mut bounds {
                check.withhold();
            }
        }
        Findings::Batch {
            metrics: metrics(&runs),
            by_bot: plan.bots.iter().filter(|_| plan.bots.len() > 1).map(of_bot).collect(),
            bounds,
            places: Whereabouts::new(&runs, &self.setup.level),
        }
    }

    fn broken_rule(&self, record: &Record) -> Option<BrokenRule> {
        let (when, rule) = record.first_violation.as_ref()?;
        let bot = self.plan.bot_of(record.run).map(|bot| format!(" --bot {}", bot.name()));
        let set = |(param, value): &(Param, f64)| format!(" --set {}={value}", param.key());
        let flags: String =
            bot.into_iter().chain(self.rack.arms[record.arm].values.iter().map(set)).collect();
        let who = when.who.map_or("the player", |who| &self.setup.level.machines[who].id);
        let (seed, t) = (self.seed_of(record.run), seconds(when.tick));
        let text = format!("--seed {seed}{flags}: rule broken at {t:.2} s by {who}: {rule}");
        let name = when.who.map_or("the player", |who| self.setup.level.machines[who].label());
        let label = format!("Seed {seed}: rule broken at {t:.2} s by {name}: {rule}");
        Some(BrokenRule { text, label, spot: Spot::new(record, Some(*when)) })
    }
}

fn metrics(runs: &[&Record]) -> Metrics {
    Metric::ALL.iter().map(|metric| (*metric, estimate(*metric, runs))).collect()
}

fn point(index: usize, arm: &Arm, runs: &[&Record]) -> SweepPoint {
    let values = arm.values.iter().map(|(_, value)| *value).collect();
    SweepPoint { arm: index, values, runs: runs.len(), metrics: metrics(runs) }
}

fn comparison(a: &[&Record], b: &[&Record]) -> Findings {
    let chance = FALSE_ALARMS / Metric::ALL.len() as f64;
    let differences = Metric::ALL.iter().map(|it| (*it, paired(*it, a, b, chance))).collect();
    Findings::Compare { a: metrics(a), b: metrics(b), differences }
}

/// The arms come in pairs.
fn effects(metric: Metric, arms: &[Arm], counted: &[Vec<&Record>]) -> Vec<Effect> {
    let sliders = arms.len() / 2;
    let effect = |slider: usize| {
        let pair = [2 * slider, 2 * slider + 1];
        let [low, high] = pair.map(|arm| &counted[arm]);
        let param = arms[pair[0]].values[0].0;
        Effect {
            key: param.key(),
            title: title(param),
            arms: pair,
            values: pair.map(|arm| arms[arm].values[0].1),
            estimates: [estimate(metric, low), estimate(metric, high)],
            difference: paired(metric, low, high, FALSE_ALARMS / sliders as f64),
        }
    };
    let mut effects: Vec<_> = (0..sliders).map(effect).collect();
    let size = |it: &Effect| it.difference.value.map_or(0.0, f64::abs);
    let is_real = |it: &Effect| it.difference.beyond_noise;
    effects.sort_by(|a, b| is_real(b).cmp(&is_real(a)).then(size(b).total_cmp(&size(a))));
    effects
}
