//! What a fit has found.

use super::FitSearch;
use crate::arm::Arm;
use crate::plan::StudyPlan;
use crate::report::{BoundCheck, BoundOutcome};
use crate::schedule::Schedule;
use crate::slider::{set_names, title};
use crate::words::setting;
use serde::Serialize;
use ts_rs::TS;

/// Whether a fit's answer meets its targets.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum FitVerdict {
    /// It has not finished its check.
    Unchecked,
    /// On fresh seeds, every value lies in its range.
    Met,
    /// Some do not, but each miss is within the noise.
    Close,
    /// None is clearly missed, but runs ended before a wait that a target is about.
    TooShort,
    /// A target is missed by more than the noise.
    Unmet,
}

impl FitVerdict {
    pub(super) fn of(checks: &[BoundCheck]) -> Self {
        if checks.iter().all(|it| it.met) {
            Self::Met
        } else if checks.iter().any(|it| it.outcome == BoundOutcome::Missed && !it.within_noise) {
            Self::Unmet
        } else if checks.iter().any(|it| it.outcome == BoundOutcome::TooShort) {
            Self::TooShort
        } else {
            Self::Close
        }
    }

    /// It failed, and not by bad luck.
    pub(super) fn is_far_off(self) -> bool {
        matches!(self, Self::Unmet | Self::TooShort)
    }

    fn text(self, tried: usize) -> String {
        match self {
            Self::Unchecked => "The best so far. It has not been checked on fresh seeds.".into(),
            Self::Met => "Every target is met, on seeds that the search never played.".into(),
            Self::Close => "Close: on fresh seeds it misses, but by no more than the noise. \
                Give it more runs, or widen the targets."
                .into(),
            Self::TooShort => "Not met: some runs ended before the wait did, so its true length \
                is unknown. Play longer runs, or set the target on a rate."
                .into(),
            Self::Unmet => format!(
                "The targets cannot be met, as far as {tried} settings of these sliders show. \
                This is the nearest. Let other sliders move, or widen the targets."
            ),
        }
    }
}

/// A slider, and the value that a fit found for it.
#[derive(Debug, Clone, Serialize, TS)]
pub struct FittedSlider {
    /// The parameter's key.
    pub key: &'static str,
    /// What to give `--set`: the key, with a machine's id before it where the value is her own.
    pub names: Vec<String>,
    /// Its name on the page.
    pub title: String,
    /// Its value before the fit.
    pub was: f64,
    /// The value that was found.
    pub value: f64,
    /// The value is at an end of the range that the fit was allowed.
    pub at_limit: bool,
}

/// One setting that a fit tried.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Tried {
    /// The arm that played it on the search's seeds.
    pub arm: usize,
    /// Its values, as `--set` takes them.
    pub name: String,
    /// The same, as the page names them.
    pub label: String,
    /// How many runs it had.
    pub runs: usize,
    /// By target, what was measured.
    pub values: Vec<Option<f64>>,
    /// By target: runs ended before the wait did, so the true value is greater.
    pub at_least: Vec<bool>,
    /// It is the fit's answer.
    pub best: bool,
}

/// The best setting that a fit has found, and how it stands against the targets.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Fitted {
    /// Whether it meets them.
    pub verdict: FitVerdict,
    /// The verdict in words, with advice.
    pub text: String,
    /// The setting.
    pub sliders: Vec<FittedSlider>,
    /// The answer against each target: on fresh seeds once it has been checked.
    pub targets: Vec<BoundCheck>,
    /// The same for the setting that it started from, on the search's seeds.
    pub before: Vec<BoundCheck>,
    /// The arm whose runs `targets` rests on.
    pub arm: usize,
    /// That arm's first and last seed.
    pub seeds: [String; 2],
    /// How many checks were started. A second may follow a first that failed.
    pub checks: usize,
    /// Every setting that has been measured.
    pub tried: Vec<Tried>,
}

impl FitSearch {
    /// The best so far. There is none until the first round has been played.
    pub fn answer(&self, schedule: &Schedule, plan: &StudyPlan, first_seed: u64) -> Option<Fitted> {
        let check = if self.checking { self.checks.last() } else { None };
        let best = match check {
            Some(check) => check.trial,
            None => *self.ranked_trials().first()?,
        };
        let finished_check = check.filter(|_| schedule.is_complete());
        let index = finished_check.map_or(self.trials[best].search_arm(), |check| check.arm);
        let arm = &schedule.arms[index];

        let mut targets = self.judge(arm, plan);
        let mut before = self.judge(&schedule.arms[0], plan);
        let verdict = if finished_check.is_some() {
            FitVerdict::of(&targets)
        } else {
            // The best of many settings, on the seeds that chose it, looks better than it is.
            for target in targets.iter_mut().chain(&mut before) {
                target.mark_unchecked();
            }
            FitVerdict::Unchecked
        };

        let first_run = arm.run_numbers().start;
        let last_run = arm.runs().last().map_or(first_run, |record| record.run);
        Some(Fitted {
            verdict,
            text: verdict.text(self.trials.len()),
            sliders: self.fitted_sliders(arm),
            targets,
            before,
            arm: index,
            seeds: [first_run, last_run].map(|run| first_seed.wrapping_add(run.into()).to_string()),
            checks: self.checks.len(),
            tried: self.tried(best, schedule),
        })
    }

    fn fitted_sliders(&self, arm: &Arm) -> Vec<FittedSlider> {
        let sliders = self.axes.iter().zip(&arm.values);
        sliders
            .map(|(axis, &(param, value))| FittedSlider {
                key: param.key(),
                names: set_names(param, &self.base),
                title: title(param),
                was: axis.present,
                value,
                at_limit: value == axis.from || value == axis.to,
            })
            .collect()
    }

    fn tried(&self, best: usize, schedule: &Schedule) -> Vec<Tried> {
        let mut tried = Vec::new();
        for (index, trial) in self.trials.iter().enumerate() {
            if trial.runs == 0 {
                continue;
            }
            let arm = &schedule.arms[trial.search_arm()];
            tried.push(Tried {
                arm: trial.search_arm(),
                name: arm.name.clone(),
                label: label(arm),
                runs: trial.runs,
                values: trial.measurements.iter().map(|it| it.value).collect(),
                at_least: trial.measurements.iter().map(|it| it.at_least).collect(),
                best: index == best,
            });
        }
        tried
    }
}

fn label(arm: &Arm) -> String {
    let settings: Vec<_> = arm.values.iter().map(|&(param, value)| setting(param, value)).collect();
    settings.join(", ")
}
