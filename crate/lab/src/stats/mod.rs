//! Estimates with 95% intervals. Runs are independent of each other; what happens in one is not,
//! so every variance is made of whole runs' contributions.

mod difference;
mod student;
mod survival;
#[cfg(test)]
mod tests;

pub use difference::Difference;
pub use survival::Wait;

use serde::{Deserialize, Serialize};
use survival::MeanWait;
use ts_rs::TS;

/// How often an interval may miss the true value.
const MISS_CHANCE: f64 = 0.05;
/// The normal distribution's critical value for that chance.
const Z: f64 = 1.959_963_984_540_054;

/// What many runs say of a metric.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Estimate {
    /// `None` if there was nothing to measure.
    pub value: Option<f64>,
    /// The lower end of the 95% interval. But for a rate, an interval takes two runs.
    pub low: Option<f64>,
    /// Its upper end.
    pub high: Option<f64>,
    /// The standard error.
    pub error: Option<f64>,
    /// The runs that had anything to say about it.
    pub runs: usize,
    /// For a rate, the runs in which it happened; for a time, how often it was measured.
    pub count: usize,
    /// How many waits had not ended when their run did.
    pub unfinished: usize,
    /// The longest wait was one of those, so the true value is greater.
    pub at_least: bool,
    /// The value in words.
    #[serde(default)]
    pub text: String,
    /// The interval in words.
    #[serde(default)]
    pub range: String,
    /// What it rests on, such as "3 of 10 runs".
    #[serde(default)]
    pub basis: String,
    /// By run, how far it moves the value. Two of these on the same seeds give a paired variance.
    #[serde(skip)]
    pub(crate) influence: Vec<f64>,
}

impl Estimate {
    /// The share of runs in which something happened, with Wilson's interval.
    pub(crate) fn rate(happened: &[bool]) -> Self {
        if happened.is_empty() {
            return Self::default();
        }
        let parts: Vec<_> = happened.iter().map(|&it| (if it { 1.0 } else { 0.0 }, 1.0)).collect();
        let count = happened.iter().filter(|it| **it).count();
        let (low, high) = wilson_interval(count, happened.len());
        Self { low: Some(low), high: Some(high), count, ..Self::ratio(&parts) }
    }

    /// One total divided by another. Each run gives a sum and a weight, its parts of the two.
    pub(crate) fn ratio(parts: &[(f64, f64)]) -> Self {
        let mut total_sum = 0.0;
        let mut total_weight = 0.0;
        for (sum, weight) in parts {
            total_sum += sum;
            total_weight += weight;
        }
        if total_weight == 0.0 {
            return Self::default();
        }
        let value = total_sum / total_weight;
        let influence = parts.iter().map(|(sum, weight)| (sum - value * weight) / total_weight);
        let runs = parts.iter().filter(|(_, weight)| *weight > 0.0).count();
        Self::with_student_interval(value, influence.collect(), runs)
    }

    /// The mean wait, counting those that were cut short for as long as they were seen to last.
    pub(crate) fn wait(waits: Vec<Wait>, runs: usize) -> Self {
        if waits.is_empty() {
            return Self::default();
        }
        let count = waits.iter().filter(|wait| wait.ended).count();
        let unfinished = waits.len() - count;
        // A wait that was cut short early says little, so a run with only such waits is not counted.
        let longest = waits.iter().map(|wait| wait.seconds).fold(0.0, f64::max);
        let informative_runs = waits
            .chunk_by(|a, b| a.run == b.run)
            .filter(|run| run.iter().any(|wait| wait.ended || wait.seconds == longest))
            .count();
        let MeanWait { mean, at_least, influence } = survival::mean_wait(waits, runs);
        let mut estimate = Self::with_student_interval(mean, influence, informative_runs);
        if count == 0 {
            // No spread was seen, but the next run's wait might have ended at once.
            let (least_share, _) = wilson_interval(informative_runs, informative_runs);
            estimate.low = estimate.low.map(|_| mean * least_share);
        }
        if at_least {
            estimate.high = estimate.high.map(|high| high.min(longest));
        }
        Self { count, unfinished, at_least, ..estimate }
    }

    /// Widens the interval of a value of 0, since a thing that was never seen may still happen.
    /// `size` is the value of a run in which it does.
    pub(crate) fn allowing_for_rare(mut self, size: f64) -> Self {
        if self.value == Some(0.0) {
            let (_, greatest_share) = wilson_interval(0, self.runs);
            self.high = self.high.map(|_| size * greatest_share);
        }
        self
    }

    fn with_student_interval(value: f64, influence: Vec<f64>, runs: usize) -> Self {
        let error = standard_error(influence.iter().copied(), runs);
        let margin = error.map(|error| error * student::critical(MISS_CHANCE, runs - 1));
        let low = margin.map(|margin| (value - margin).max(0.0));
        let high = margin.map(|margin| value + margin);
        Self { value: Some(value), low, high, error, runs, influence, ..Self::default() }
    }
}

/// `None` with fewer than two runs.
fn standard_error(influence: impl Iterator<Item = f64>, runs: usize) -> Option<f64> {
    let squares: f64 = influence.map(|it| it * it).sum();
    (runs > 1).then(|| (squares * runs as f64 / (runs - 1) as f64).sqrt())
}

/// The 95% interval for the rate of something that happened in `count` of `runs`.
fn wilson_interval(count: usize, runs: usize) -> (f64, f64) {
    let k = count as f64;
    let n = runs as f64;
    let middle = (k + Z * Z / 2.0) / (n + Z * Z);
    let margin = Z / (n + Z * Z) * (k * (n - k) / n + Z * Z / 4.0).sqrt();
    let low = if count == 0 { 0.0 } else { middle - margin };
    let high = if count == runs { 1.0 } else { middle + margin };
    (low, high)
}
