//! How a metric slopes round the best trial: a plane through all trials, with the near ones
//! counting most. It pools their runs, so it sees through more noise than any two of them could.

use super::trial::Trial;

/// A trial this far from the best, in squared turns, counts a quarter as much.
const NEIGHBOURHOOD: f64 = 0.5;
/// Keeps a slope level where no trial says otherwise.
const RIDGE: f64 = 0.01;
const PASSES: usize = 60;

pub struct Slope {
    origin: Vec<f64>,
    /// The height at the origin, then a gradient for each dial.
    terms: Vec<f64>,
    /// A rate flattens towards 0 and 1, so the plane is fitted to its log-odds.
    is_rate: bool,
}

struct Sample {
    place: Vec<f64>,
    height: f64,
    weight: f64,
}

impl Slope {
    /// There is none if no trial has a value for that target.
    pub fn fit(trials: &[Trial], best: &Trial, target: usize, is_rate: bool) -> Option<Self> {
        let terms = vec![0.0; best.turns.len() + 1];
        let mut slope = Self { origin: best.turns.clone(), terms, is_rate };
        let sample = |trial: &Trial| {
            let found = trial.found.get(target)?;
            let (value, runs) = (found.value?, found.runs as f64);
            let rate = (value * runs + 0.5) / (runs + 1.0);
            let (height, sureness) = match is_rate {
                true => (libm::log(rate / (1.0 - rate)), 4.0 * rate * (1.0 - rate)),
                false => (value, 1.0),
            };
            let remoteness = 1.0 + best.distance(&trial.turns) / NEIGHBOURHOOD;
            let weight = runs * sureness / (remoteness * remoteness);
            Some(Sample { place: slope.place(&trial.turns), height, weight })
        };
        let samples: Vec<_> =
            trials.iter().filter_map(sample).filter(|it| it.weight > 0.0).collect();
        (0..PASSES).for_each(|_| slope.improve(&samples));
        (!samples.is_empty()).then_some(slope)
    }

    pub fn predict(&self, turns: &[f64]) -> f64 {
        let height = self.height(&self.place(turns));
        if self.is_rate { 1.0 / (1.0 + libm::exp(-height)) } else { height }
    }

    /// Least squares, one term at a time.
    fn improve(&mut self, samples: &[Sample]) {
        for term in 0..self.terms.len() {
            let (mut pull, mut stiffness) = (-RIDGE * self.terms[term], RIDGE);
            for Sample { place, height, weight } in samples {
                pull += weight * place[term] * (height - self.height(place));
                stiffness += weight * place[term] * place[term];
            }
            self.terms[term] += pull / stiffness;
        }
    }

    fn place(&self, turns: &[f64]) -> Vec<f64> {
        std::iter::once(1.0).chain(turns.iter().zip(&self.origin).map(|(a, b)| a - b)).collect()
    }

    fn height(&self, place: &[f64]) -> f64 {
        self.terms.iter().zip(place).map(|(term, at)| term * at).sum()
    }
}
