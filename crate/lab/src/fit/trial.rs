//! A setting that the search has tried, and how good it is.

use super::target::InnerTarget;
use crate::estimate::estimate_for;
use crate::plan::StudyPlan;
use crate::record::Record;
use crate::schedule::Schedule;
use custodian_model::Bound;

/// Of two settings that do as well, the one nearer the designer's own wins.
const COST_OF_CHANGE: f64 = 0.03;
/// An uncertain measurement counts against a setting, or else the luckiest would always lead.
const COST_OF_ERROR: f64 = 0.2;

/// What a trial's runs say of one target's metric.
#[derive(Debug, Clone, Copy)]
pub struct Measurement {
    /// `None` if there was nothing to measure.
    pub value: Option<f64>,
    /// Runs ended before the wait did, so the true value is greater.
    pub at_least: bool,
    /// About the standard error.
    pub error: f64,
    /// The runs that had anything to say about it.
    pub runs: usize,
}

impl Measurement {
    fn of(target: &Bound, runs: &[&Record]) -> Self {
        let estimate = estimate_for(target, runs);
        let error = match estimate.low.zip(estimate.high) {
            // A 95% interval is about four standard errors wide.
            Some((low, high)) => (high - low) / 4.0,
            None => estimate.value.unwrap_or(0.0),
        };
        Self { value: estimate.value, at_least: estimate.at_least, error, runs: estimate.runs }
    }

    fn miss(&self, target: &InnerTarget) -> f64 {
        if self.at_least { target.miss_of_at_least(self.value) } else { target.miss(self.value) }
    }
}

/// One setting of the sliders, with what its runs have shown.
#[derive(Debug, Clone)]
pub struct Trial {
    /// A coordinate on each axis.
    pub position: Vec<f64>,
    /// The arm on the search's seeds, then those of any checks that it has failed.
    pub arms: Vec<usize>,
    /// How many runs it had when it was last measured.
    pub runs: usize,
    /// By target. It is empty until the trial is measured.
    pub measurements: Vec<Measurement>,
}

impl Trial {
    pub fn new(position: Vec<f64>, arm: usize) -> Self {
        Self { position, arms: vec![arm], runs: 0, measurements: Vec::new() }
    }

    /// The arm that plays it on the search's seeds.
    pub fn search_arm(&self) -> usize {
        self.arms[0]
    }

    /// Measures it again, from the runs of all of its arms.
    pub fn measure(&mut self, targets: &[Bound], schedule: &Schedule, plan: &StudyPlan) {
        let arms: Vec<_> = self.arms.iter().map(|&arm| &schedule.arms[arm]).collect();
        self.runs = arms.iter().map(|arm| arm.runs().len()).sum();
        self.measurements.clear();
        for target in targets {
            let runs: Vec<_> = arms.iter().flat_map(|arm| arm.runs_of(target.bot, plan)).collect();
            self.measurements.push(Measurement::of(target, &runs));
        }
    }

    /// The sum of its squared misses. It is 0 if it lies inside every target.
    pub fn miss(&self, targets: &[InnerTarget]) -> f64 {
        sum_of_squares(self.measurements.iter().zip(targets).map(|(it, target)| it.miss(target)))
    }

    pub fn squared_distance_to(&self, position: &[f64]) -> f64 {
        sum_of_squares(self.position.iter().zip(position).map(|(a, b)| a - b))
    }

    /// What trials are ranked by. The least is the best.
    pub fn cost(&self, targets: &[InnerTarget]) -> f64 {
        let measurements = self.measurements.iter().zip(targets);
        let error = sum_of_squares(measurements.map(|(it, target)| it.error / target.scale));
        let change = sum_of_squares(self.position.iter().copied());
        self.miss(targets) + COST_OF_ERROR * error + COST_OF_CHANGE * change
    }
}

pub fn sum_of_squares(values: impl Iterator<Item = f64>) -> f64 {
    values.map(|value| value * value).sum()
}
