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
use ts_rs::TS;

const MISS: f64 = 0.05;
const Z: f64 = 1.959_963_984_540_054;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Estimate {
    /// With none, there was nothing to measure.
    pub value: Option<f64>,
    /// The 95% interval. It takes two runs.
    pub low: Option<f64>,
    pub high: Option<f64>,
    /// The standard error.
    pub error: Option<f64>,
    /// The runs that had anything to say about it.
    pub runs: usize,
    /// For a rate, the runs in which it happened; for a time, how often it was measured.
    pub count: usize,
    /// Waits that were still open when their run ended.
    pub unfinished: usize,
    /// So many were that the true value is greater.
    pub at_least: bool,
    /// The value, its interval and what it rests on, in words.
    #[serde(default)]
    pub text: String,
    #[serde(default)]
    pub range: String,
    #[serde(default)]
    pub basis: String,
    /// By run, how far it moves the value. Two of these on the same seeds give a paired variance.
    #[serde(skip)]
    pub(crate) influence: Vec<f64>,
}

impl Estimate {
    /// The share of runs in which something happened, with Wilson's interval.
    pub(crate) fn rate(happened: &[bool]) -> Self {
        let parts: Vec<_> = happened.iter().map(|it| (f64::from(u8::from(*it)), 1.0)).collect();
        let count = happened.iter().filter(|it| **it).count();
        let (low, high) = (!parts.is_empty()).then(|| wilson(count, parts.len())).unzip();
        Self { low, high, count, ..Self::ratio(&parts) }
    }

    /// One total over another, from each run's part of both.
    pub(crate) fn ratio(parts: &[(f64, f64)]) -> Self {
        let (above, below) = parts.iter().fold((0.0, 0.0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        if below == 0.0 {
            return Self::default();
        }
        let value = above / below;
        let influence = parts.iter().map(|(above, part)| (above - value * part) / below).collect();
        Self::around(value, influence, parts.iter().filter(|it| it.1 > 0.0).count())
    }

    /// The mean wait, counting those that were cut short for as long as they were seen to last.
    pub(crate) fn wait(waits: Vec<Wait>, runs: usize) -> Self {
        if waits.is_empty() {
            return Self::default();
        }
        let count = waits.iter().filter(|wait| wait.ended).count();
        let unfinished = waits.len() - count;
        // A wait that was cut short early says little, and many such must not look like certainty.
        let longest = waits.iter().map(|wait| wait.seconds).fold(0.0, f64::max);
        let tells = |run: &&[Wait]| run.iter().any(|wait| wait.ended || wait.seconds == longest);
        let telling = waits.chunk_by(|a, b| a.run == b.run).filter(tells).count();
        let area = survival::area(waits, runs);
        let mut estimate = Self::around(area.mean, area.influence, telling);
        if count == 0 {
            // No spread was seen, but the next run's wait might have ended at once.
            estimate.low = estimate.low.map(|_| area.mean * wilson(telling, telling).0);
        }
        let high = estimate.high.map(|high| if area.open { high.min(longest) } else { high });
        Self { high, count, unfinished, at_least: area.open, ..estimate }
    }

    /// Never seen is not impossible: allows for as many runs as may have one of `size` unseen.
    pub(crate) fn allowing_for_rare(mut self, size: f64) -> Self {
        if self.value == Some(0.0) {
            self.high = self.high.map(|_| size * wilson(0, self.runs).1);
        }
        self
    }

    fn around(value: f64, influence: Vec<f64>, runs: usize) -> Self {
        let error = standard_error(influence.iter().copied(), runs);
        let reach = error.map(|error| error * student::critical(MISS, runs - 1));
        let (low, high) = reach.map(|reach| ((value - reach).max(0.0), value + reach)).unzip();
        Self { value: Some(value), low, high, error, runs, influence, ..Self::default() }
    }
}

fn standard_error(influence: impl Iterator<Item = f64>, runs: usize) -> Option<f64> {
    let squares: f64 = influence.map(|it| it * it).sum();
    (runs > 1).then(|| (squares * runs as f64 / (runs - 1) as f64).sqrt())
}

fn wilson(count: usize, runs: usize) -> (f64, f64) {
    let (k, n) = (count as f64, runs as f64);
    let middle = (k + Z * Z / 2.0) / (n + Z * Z);
    let reach = Z / (n + Z * Z) * (k * (n - k) / n + Z * Z / 4.0).sqrt();
    (
        if count == 0 { 0.0 } else { middle - reach },
        if count == runs { 1.0 } else { middle + reach },
    )
}
