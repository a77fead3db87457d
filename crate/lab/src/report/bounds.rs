//! A metric against the range that it should lie in.

use crate::arm::Arm;
use crate::estimate::estimate_for;
use crate::metric::{metric_info, show_exactly};
use crate::plan::StudyPlan;
use crate::stats::Estimate;
use custodian_model::Bound;
use serde::Serialize;
use ts_rs::TS;

/// What the runs say of a bound.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum BoundOutcome {
    /// The value lies in the range.
    Met,
    /// It lies outside, or there was nothing to measure.
    Missed,
    /// Runs ended before the wait did, so the true value may lie in the range or above it.
    TooShort,
    /// The runs that would decide it have not all been played.
    Unchecked,
}

/// A bound, with what was measured for it.
#[derive(Debug, Clone, Serialize, TS)]
pub struct BoundCheck {
    /// The metric and its range.
    pub bound: Bound,
    /// The metric in words, such as "Capture rate (sneaker)".
    pub title: String,
    /// The range in words, such as "10% to 20%".
    pub wanted: String,
    /// What was measured.
    pub found: Estimate,
    /// Whether that lies in the range.
    pub outcome: BoundOutcome,
    /// The outcome is `Met`.
    pub met: bool,
    /// It was met or missed, but other seeds could turn the result.
    pub within_noise: bool,
}

impl BoundCheck {
    pub(crate) fn new(bound: Bound, arm: &Arm, plan: &StudyPlan) -> Self {
        let found = estimate_for(&bound, &arm.runs_of(bound.bot, plan));
        let outcome = outcome(&bound, &found);
        let bot = bound.bot.map(|bot| format!(" ({})", bot.name())).unwrap_or_default();
        let beat = bound.beat.as_ref().map(|beat| format!(": {beat}")).unwrap_or_default();
        Self {
            title: metric_info(bound.metric).label.to_owned() + &beat + &bot,
            wanted: wanted(&bound),
            outcome,
            met: outcome == BoundOutcome::Met,
            within_noise: is_within_noise(&bound, &found, outcome),
            found,
            bound,
        }
    }

    /// Keeps the figure and takes back the verdict, for a study that has not finished.
    pub(crate) fn mark_unchecked(&mut self) {
        self.outcome = BoundOutcome::Unchecked;
        self.met = false;
        self.within_noise = false;
    }

    /// The outcome in words.
    pub fn verdict(&self) -> &'static str {
        match self.outcome {
            BoundOutcome::Met if self.within_noise => "met, narrowly",
            BoundOutcome::Met => "met",
            BoundOutcome::Missed if self.within_noise => "missed, within the noise",
            BoundOutcome::Missed => "missed",
            BoundOutcome::TooShort => "not met: the runs ended too soon to tell",
            BoundOutcome::Unchecked => "not judged",
        }
    }
}

fn outcome(bound: &Bound, found: &Estimate) -> BoundOutcome {
    let Some(value) = found.value else { return BoundOutcome::Missed };
    let is_too_high = bound.max.is_some_and(|max| value > max);
    let is_too_low = bound.min.is_some_and(|min| value < min);
    if is_too_high {
        BoundOutcome::Missed
    } else if found.at_least && (is_too_low || bound.max.is_some()) {
        // "Over 42 s" shows that a wait is at least so long, and nothing else.
        BoundOutcome::TooShort
    } else if is_too_low {
        BoundOutcome::Missed
    } else {
        BoundOutcome::Met
    }
}

fn is_within_noise(bound: &Bound, found: &Estimate, outcome: BoundOutcome) -> bool {
    let min = bound.min.unwrap_or(0.0);
    let max = bound.max.unwrap_or(f64::INFINITY);
    // One run gives no interval, and so rules nothing out.
    let low = found.low.unwrap_or(0.0);
    let high = found.high.unwrap_or(f64::INFINITY);
    match outcome {
        BoundOutcome::Met => low < min || max < high,
        BoundOutcome::Missed => found.value.is_some() && low <= max && min <= high,
        BoundOutcome::TooShort | BoundOutcome::Unchecked => false,
    }
}

/// The range in words.
fn wanted(bound: &Bound) -> String {
    let show = |end: f64| show_exactly(bound.metric, end);
    match (bound.min.map(show), bound.max.map(show)) {
        (Some(min), Some(max)) => format!("{min} to {max}"),
        (Some(min), None) => format!("{min} or more"),
        (None, Some(max)) if bound.max == Some(0.0) => max,
        (None, max) => format!("{} or less", max.unwrap_or_default()),
    }
}
