//! Whether two estimates differ by more than chance would have them.

use super::{Estimate, standard_error, student};
use serde::Serialize;
use ts_rs::TS;

/// Summing the same runs in another order must not count as a change.
const ROUNDING: f64 = 1e-9;

/// How far two estimates of a metric differ.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct Difference {
    /// The second less the first, if both were measured.
    pub value: Option<f64>,
    /// The lower end of its interval, which is wider the more differences are judged together.
    pub low: Option<f64>,
    /// The upper end.
    pub high: Option<f64>,
    /// The interval leaves out zero.
    pub beyond_noise: bool,
    /// The value in words.
    pub text: String,
    /// The interval in words.
    pub range: String,
}

/// In each, `chance` is how often it may call a difference real when there is none.
impl Difference {
    /// The difference of estimates from the same seeds, in the same order.
    pub(crate) fn paired(a: &Estimate, b: &Estimate, chance: f64) -> Self {
        let runs = a.runs.min(b.runs);
        let error = standard_error(a.influence.iter().zip(&b.influence).map(|(a, b)| b - a), runs);
        // A few seeds may all change by the same amount through luck, as a coin may fall the same
        // way each time. Then the lack of any spread is no sign of certainty.
        let may_agree_by_luck = 2.0 * libm::pow(0.5, runs as f64) > chance;
        let error = error.filter(|error| *error > ROUNDING || !may_agree_by_luck);
        Self::with_interval(a, b, gap(a, b).zip(error), runs, chance)
    }

    /// The difference of rates from the same seeds, of which `changed` came out differently. Half a
    /// run is added to each of the four outcomes (Agresti and Min), so that a few seeds do not look
    /// certain.
    pub(crate) fn paired_rates(a: &Estimate, b: &Estimate, changed: usize, chance: f64) -> Self {
        let net = b.count as f64 - a.count as f64;
        let n = a.runs as f64 + 2.0;
        let error = (changed as f64 + 1.0 - net * net / n).sqrt() / n;
        Self::with_interval(a, b, Some((net / n, error)), a.runs, chance)
    }

    /// The difference of estimates from any seeds, with the smaller batch's degrees of freedom.
    pub(crate) fn unpaired(a: &Estimate, b: &Estimate, chance: f64) -> Self {
        let error = a.error.zip(b.error).map(|(a, b)| (a * a + b * b).sqrt());
        Self::with_interval(a, b, gap(a, b).zip(error), a.runs.min(b.runs), chance)
    }

    /// The difference of rates from any seeds.
    pub(crate) fn unpaired_rates(a: &Estimate, b: &Estimate, chance: f64) -> Self {
        let (rate_a, variance_a) = adjusted_rate(a);
        let (rate_b, variance_b) = adjusted_rate(b);
        let error = (variance_a + variance_b).sqrt();
        Self::with_interval(a, b, Some((rate_b - rate_a, error)), a.runs.min(b.runs), chance)
    }

    fn with_interval(
        a: &Estimate,
        b: &Estimate,
        centre_and_error: Option<(f64, f64)>,
        runs: usize,
        chance: f64,
    ) -> Self {
        let interval = centre_and_error.filter(|_| runs > 1).map(|(centre, error)| {
            let margin = error * student::critical(chance, runs - 1);
            (centre - margin, centre + margin)
        });
        let beyond_noise = interval.is_some_and(|(low, high)| low > ROUNDING || high < -ROUNDING);
        let (low, high) = interval.unzip();
        Self { value: gap(a, b), low, high, beyond_noise, ..Self::default() }
    }
}

/// A rate and its variance, with a success and a failure added (Agresti and Caffo).
fn adjusted_rate(estimate: &Estimate) -> (f64, f64) {
    let n = estimate.runs as f64 + 2.0;
    let rate = (estimate.count as f64 + 1.0) / n;
    (rate, rate * (1.0 - rate) / n)
}

/// The second value less the first.
fn gap(a: &Estimate, b: &Estimate) -> Option<f64> {
    Some(b.value? - a.value?)
}
