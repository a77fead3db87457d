//! What a search has to show.

use super::Search;
use crate::arm::{Arm, Rack};
use crate::plan::Plan;
use crate::report::{BoundCheck, Outcome};
use crate::slider::{names, title};
use crate::words::setting;
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "FitVerdict")]
pub enum Verdict {
    /// It has not finished its check.
    Unchecked,
    /// On fresh seeds, every value lies in its range.
    Met,
    /// Some do not, but each miss is within the noise.
    Close,
    /// None is clearly missed, but runs ended before a wait that a target is about.
    TooShort,
    Unmet,
}

impl Verdict {
    pub(super) fn of(checks: &[BoundCheck]) -> Self {
        if checks.iter().all(|it| it.met) {
            Verdict::Met
        } else if checks.iter().any(|it| it.outcome == Outcome::Missed && !it.within_noise) {
            Verdict::Unmet
        } else if checks.iter().any(|it| it.outcome == Outcome::TooShort) {
            Verdict::TooShort
        } else {
            Verdict::Close
        }
    }

    fn text(self, tried: usize) -> String {
        match self {
            Verdict::Unchecked => "The best so far. It has not been checked on fresh seeds.".into(),
            Verdict::Met => "Every target is met, on seeds that the search never played.".into(),
            Verdict::Close => "Close: on fresh seeds it misses, but by no more than the noise. \
                Give it more runs, or widen the targets."
                .into(),
            Verdict::TooShort => {
                "Not met: some runs ended before the wait did, so its true length \
                is unknown. Play longer runs, or set the target on a rate."
                    .into()
            }
            Verdict::Unmet => format!(
                "The targets cannot be met, as far as {tried} settings of these sliders show. \
                This is the nearest. Let other sliders move, or widen the targets."
            ),
        }
    }
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct FittedSlider {
    pub key: &'static str,
    /// What to give `--set`: the key, with a machine's id before it where the value is her own.
    pub names: Vec<String>,
    pub title: String,
    pub was: f64,
    pub value: f64,
    /// It was allowed no further.
    pub at_limit: bool,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct Tried {
    pub arm: usize,
    /// Its values, as `--set` takes them.
    pub name: String,
    /// The same, as the page names them.
    pub label: String,
    pub runs: usize,
    /// By target.
    pub values: Vec<Option<f64>>,
    /// By target: runs ended before the wait did, so the true value is greater.
    pub at_least: Vec<bool>,
    pub best: bool,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct Fitted {
    pub verdict: Verdict,
    pub text: String,
    pub sliders: Vec<FittedSlider>,
    /// The answer against each target: on fresh seeds once it has been checked.
    pub targets: Vec<BoundCheck>,
    /// The same for the setting that it started from, on the search's seeds.
    pub before: Vec<BoundCheck>,
    /// The arm behind `targets`.
    pub arm: usize,
    /// Its first and last seed.
    pub seeds: [String; 2],
    /// A second check follows a first that failed.
    pub checks: usize,
    pub tried: Vec<Tried>,
}

impl Search {
    /// There is none until the first round is in.
    pub fn answer(&self, rack: &Rack, plan: &Plan, first_seed: u64) -> Option<Fitted> {
        let check = self.checks.last().filter(|_| self.checking);
        let best = check.map(|it| it.0).or(self.standings().first().copied())?;
        let check = check.filter(|_| rack.is_full());
        let index = check.map_or(self.trials[best].arms[0], |it| it.1);
        let arm = &rack.arms[index];
        let mut targets = self.judge(arm, plan);
        let mut before = self.judge(&rack.arms[0], plan);
        let verdict = check.map_or(Verdict::Unchecked, |_| Verdict::of(&targets));
        if verdict == Verdict::Unchecked {
            // The best of many settings, on the seeds that chose it, looks better than it is.
            for check in targets.iter_mut().chain(&mut before) {
                check.withhold();
            }
        }
        let sliders =
            self.dials.iter().zip(&arm.values).map(|(dial, &(param, value))| FittedSlider {
                key: param.key(),
                names: names(param, &self.base),
                title: title(param),
                was: dial.present,
                value,
                at_limit: value == dial.from || value == dial.to,
            });
        let tried = self.trials.iter().enumerate().filter(|(_, trial)| trial.runs > 0);
        let tried = tried.map(|(i, trial)| Tried {
            arm: trial.arms[0],
            name: rack.arms[trial.arms[0]].name.clone(),
            label: label(&rack.arms[trial.arms[0]]),
            runs: trial.runs,
            values: trial.found.iter().map(|it| it.value).collect(),
            at_least: trial.found.iter().map(|it| it.at_least).collect(),
            best: i == best,
        });
        let seed = |run: u32| first_seed.wrapping_add(run.into()).to_string();
        let first = arm.numbers().start;
        let last = arm.runs().last().map_or(first, |record| record.run);
        Some(Fitted {
            verdict,
            text: verdict.text(self.trials.len()),
            sliders: sliders.collect(),
            targets,
            before,
            arm: index,
            seeds: [first, last].map(seed),
            checks: self.checks.len(),
            tried: tried.collect(),
        })
    }
}

fn label(arm: &Arm) -> String {
    let settings: Vec<_> = arm.values.iter().map(|&(param, value)| setting(param, value)).collect();
    settings.join(", ")
}
