//! Whether two estimates differ by more than chance would have them.

use super::{Estimate, standard_error, student};
use serde::Serialize;
use ts_rs::TS;

/// Summing the same runs in another order must not count as a change.
const ROUNDING: f64 = 1e-9;

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct Difference {
    /// The second less the first, if both were measured.
    pub value: Option<f64>,
    /// Widened for the number of differences that are judged together.
    pub low: Option<f64>,
    pub high: Option<f64>,
    /// The interval leaves out zero.
    pub beyond_noise: bool,
    pub text: String,
    pub range: String,
}

/// In each, `chance` is how often it may call a difference real when there is none.
impl Difference {
    /// Of estimates from the same seeds, in the same order.
    pub(crate) fn paired(a: &Estimate, b: &Estimate, chance: f64) -> Self {
        let runs = a.runs.min(b.runs);
        let error = standard_error(a.influence.iter().zip(&b.influence).map(|(a, b)| b - a), runs);
        // A few seeds may all change by the same amount through luck, as a coin may fall the same
        // way each time. Then the lack of any spread is no sign of certainty.
        let may_agree_by_luck = 2.0 * libm::pow(0.5, runs as f64) > chance;
        let error = error.filter(|error| *error > ROUNDING || !may_agree_by_luck);
        Self::judged(a, b, gap(a, b).zip(error), runs, chance)
    }

    /// Of rates from the same seeds, where `changed` seeds came out differently. Half a run is added
    /// to each of the four outcomes (Agresti and Min), or a handful of seeds would look certain.
    pub(crate) fn paired_rates(a: &Estimate, b: &Estimate, changed: usize, chance: f64) -> Self {
        let (net, n) = (b.count as f64 - a.count as f64, a.runs as f64 + 2.0);
        let error = (changed as f64 + 1.0 - net * net / n).sqrt() / n;
        Self::judged(a, b, Some((net / n, error)), a.runs, chance)
    }

    /// Of estimates from any seeds, with the smaller batch's degrees of freedom.
    pub(crate) fn unpaired(a: &Estimate, b: &Estimate, chance: f64) -> Self {
        let error = a.error.zip(b.error).map(|(a, b)| (a * a + b * b).sqrt());
        Self::judged(a, b, gap(a, b).zip(error), a.runs.min(b.runs), chance)
    }

    /// Of rates from any seeds, with a success and a failure added to each (Agresti and Caffo).
    pub(crate) fn unpaired_rates(a: &Estimate, b: &Estimate, chance: f64) -> Self {
        let [(from, one), (to, other)] = [a, b].map(|it| {
            let n = it.runs as f64 + 2.0;
            let rate = (it.count as f64 + 1.0) / n;
            (rate, rate * (1.0 - rate) / n)
        });
        Self::judged(a, b, Some((to - from, (one + other).sqrt())), a.runs.min(b.runs), chance)
    }

    fn judged(
        a: &Estimate,
        b: &Estimate,
        centre_and_error: Option<(f64, f64)>,
        runs: usize,
        chance: f64,
    ) -> Self {
        let interval = centre_and_error.filter(|_| runs > 1).map(|(centre, error)| {
            let reach = error * student::critical(chance, runs - 1);
            (centre - reach, centre + reach)
        });
        let beyond_noise = interval.is_some_and(|(low, high)| low > ROUNDING || high < -ROUNDING);
        let (low, high) = interval.unzip();
        Self { value: gap(a, b), low, high, beyond_noise, ..Self::default() }
    }
}

fn gap(a: &Estimate, b: &Estimate) -> Option<f64> {
    Some(b.value? - a.value?)
}
