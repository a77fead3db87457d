//! A metric against the range that it should lie in.

use crate::arm::Arm;
use crate::estimate::estimate;
use crate::metric::{info, show_exactly};
use crate::plan::Plan;
use crate::stats::Estimate;
use custodian_model::Bound;
use serde::Serialize;
use ts_rs::TS;

/// What the runs say of a bound.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "BoundOutcome")]
pub enum Outcome {
    Met,
    Missed,
    /// Runs ended before the wait did, so the true value may lie in the range or above it.
    TooShort,
    /// The runs that would decide it have not all been played.
    Unchecked,
}

/// A bound, with what was measured for it.
#[derive(Debug, Clone, Serialize, TS)]
pub struct BoundCheck {
    pub bound: Bound,
    /// Such as "Capture rate (sneaker)" and "10% to 20%".
    pub title: String,
    pub wanted: String,
    pub found: Estimate,
    pub outcome: Outcome,
    /// The outcome is `Met`.
    pub met: bool,
    /// It was met or missed, but other seeds could turn the result.
    pub within_noise: bool,
}

impl BoundCheck {
    pub(crate) fn new(bound: Bound, arm: &Arm, plan: &Plan) -> Self {
        let found = estimate(bound.metric, &arm.runs_of(bound.bot, plan));
        let outcome = outcome(&bound, &found);
        let bot = bound.bot.map(|bot| format!(" ({})", bot.name())).unwrap_or_default();
        Self {
            bound,
            title: info(bound.metric).label.to_owned() + &bot,
            wanted: wanted(&bound),
            outcome,
            met: outcome == Outcome::Met,
            within_noise: is_within_noise(&bound, &found, outcome),
            found,
        }
    }

    /// Keeps the figure and takes back the verdict, for a study that has not finished.
    pub(crate) fn withhold(&mut self) {
        self.outcome = Outcome::Unchecked;
        self.met = false;
        self.within_noise = false;
    }

    /// The outcome in words.
    pub fn verdict(&self) -> &'static str {
        match self.outcome {
            Outcome::Met if self.within_noise => "met, narrowly",
            Outcome::Met => "met",
            Outcome::Missed if self.within_noise => "missed, within the noise",
            Outcome::Missed => "missed",
            Outcome::TooShort => "not met: the runs ended too soon to tell",
            Outcome::Unchecked => "not judged",
        }
    }
}

fn outcome(bound: &Bound, found: &Estimate) -> Outcome {
    let Some(value) = found.value else { return Outcome::Missed };
    let is_too_high = bound.max.is_some_and(|max| value > max);
    let is_too_low = bound.min.is_some_and(|min| value < min);
    if is_too_high {
        Outcome::Missed
    } else if found.at_least && (is_too_low || bound.max.is_some()) {
        // "Over 42 s" shows that a wait is at least so long, and nothing else.
        Outcome::TooShort
    } else if is_too_low {
        Outcome::Missed
    } else {
        Outcome::Met
    }
}

fn is_within_noise(bound: &Bound, found: &Estimate, outcome: Outcome) -> bool {
    let min = bound.min.unwrap_or(0.0);
    let max = bound.max.unwrap_or(f64::INFINITY);
    // One run gives no interval, and so rules nothing out.
    let low = found.low.unwrap_or(0.0);
    let high = found.high.unwrap_or(f64::INFINITY);
    match outcome {
        Outcome::Met => low < min || max < high,
        Outcome::Missed => found.value.is_some() && low <= max && min <= high,
        Outcome::TooShort | Outcome::Unchecked => false,
    }
}

fn wanted(bound: &Bound) -> String {
    let show = |end: f64| show_exactly(bound.metric, end);
    match (bound.min.map(show), bound.max.map(show)) {
        (Some(min), Some(max)) => format!("{min} to {max}"),
        (Some(min), None) => format!("{min} or more"),
        (None, Some(max)) if bound.max == Some(0.0) => max,
        (None, max) => format!("{} or less", max.unwrap_or_default()),
    }
}
