//! How a metric slopes around the best trial: a plane through all trials, in which the near ones
//! count most. It pools their runs, so it is less noisy than a comparison of any two.

use super::trial::Trial;

/// A trial at this squared distance from the best counts a quarter as much.
const NEIGHBOURHOOD: f64 = 0.5;
/// The penalty of ridge regression, which keeps the plane level where no trial says otherwise.
const RIDGE: f64 = 0.01;
/// How many times every coefficient is improved.
const PASSES: usize = 60;

/// A linear prediction of one metric from a position.
pub struct Plane {
    /// The best trial's position.
    origin: Vec<f64>,
    /// The height at the origin, then a gradient for each axis.
    coefficients: Vec<f64>,
    /// A rate flattens towards 0 and 1, so the plane is fitted to its log-odds.
    is_rate: bool,
}

/// One trial, as the regression takes it.
struct Sample {
    inputs: Vec<f64>,
    height: f64,
    weight: f64,
}

impl Plane {
    /// Fits the metric of the target with this index. `None` if no trial has a value for it.
    pub fn fit(trials: &[Trial], best: &Trial, target: usize, is_rate: bool) -> Option<Self> {
        let coefficients = vec![0.0; best.position.len() + 1];
        let mut plane = Self { origin: best.position.clone(), coefficients, is_rate };
        let samples: Vec<Sample> =
            trials.iter().filter_map(|trial| plane.sample(trial, target)).collect();
        if samples.is_empty() {
            return None;
        }
        for _ in 0..PASSES {
            plane.improve(&samples);
        }
        Some(plane)
    }

    /// The metric's likely value there.
    pub fn predict(&self, position: &[f64]) -> f64 {
        let height = self.height(&self.inputs(position));
        if self.is_rate { 1.0 / (1.0 + libm::exp(-height)) } else { height }
    }

    fn sample(&self, trial: &Trial, target: usize) -> Option<Sample> {
        let measurement = trial.measurements.get(target)?;
        let runs = measurement.runs as f64;
        let mut height = measurement.value?;
        let mut weight = runs;
        if self.is_rate {
            // Half a run each way keeps the log-odds finite. They are least certain near 0 and 1.
            let rate = (height * runs + 0.5) / (runs + 1.0);
            height = libm::log(rate / (1.0 - rate));
            weight *= 4.0 * rate * (1.0 - rate);
        }
        let remoteness = 1.0 + trial.squared_distance_to(&self.origin) / NEIGHBOURHOOD;
        weight /= remoteness * remoteness;
        (weight > 0.0).then(|| Sample { inputs: self.inputs(&trial.position), height, weight })
    }

    /// One pass of weighted least squares by coordinate descent.
    fn improve(&mut self, samples: &[Sample]) {
        for i in 0..self.coefficients.len() {
            let mut gradient = -RIDGE * self.coefficients[i];
            let mut curvature = RIDGE;
            for Sample { inputs, height, weight } in samples {
                gradient += weight * inputs[i] * (height - self.height(inputs));
                curvature += weight * inputs[i] * inputs[i];
            }
            self.coefficients[i] += gradient / curvature;
        }
    }

    /// What the coefficients multiply: 1, then the offset from the origin along each axis.
    fn inputs(&self, position: &[f64]) -> Vec<f64> {
        let offsets = position.iter().zip(&self.origin).map(|(at, origin)| at - origin);
        std::iter::once(1.0).chain(offsets).collect()
    }

    fn height(&self, inputs: &[f64]) -> f64 {
        self.coefficients.iter().zip(inputs).map(|(coefficient, input)| coefficient * input).sum()
    }
}
