//! How far a measurement is from a target, as one number for the search to lessen.

use custodian_model::Bound;

/// The miss for a metric that never had anything to measure.
const UNMEASURED: f64 = 30.0;
/// Added to the miss of a figure such as "over 42 s" if the target has an upper end, which such a
/// figure cannot meet. It is more than the miss of any value that lies in the target.
const OPEN_ENDED: f64 = 1.0;
/// The share of a target's margin by which each end is moved inwards.
const INSET: f64 = 0.6;

/// The inner part of a target, which is what the search aims for. A search that stopped at the
/// target's edge would fail half of its checks.
#[derive(Debug, Clone, Copy)]
pub struct InnerTarget {
    low: f64,
    high: f64,
    /// The distance that counts as a miss of 1, so that seconds and rates can be added.
    pub scale: f64,
}

impl InnerTarget {
    pub fn new(target: &Bound) -> Self {
        let top = target.metric.greatest();
        // An end at the metric's own limit cannot be missed, so it counts as no end.
        let min = target.min.filter(|min| *min > 0.0);
        let max = target.max.filter(|max| *max < top);
        let margin = match (min, max) {
            (Some(min), Some(max)) => (max - min) / 2.0,
            (Some(end), None) | (None, Some(end)) => end.min(top - end).min(top / 4.0) / 2.0,
            (None, None) => 0.0,
        };
        Self {
            low: min.map_or(0.0, |min| min + margin * INSET),
            high: max.map_or(top, |max| max - margin * INSET),
            scale: margin.max(0.02).max(min.or(max).unwrap_or(0.0) / 20.0),
        }
    }

    /// How far outside it the value lies, in units of `scale`.
    pub fn miss(&self, value: Option<f64>) -> f64 {
        let Some(value) = value else { return UNMEASURED };
        (self.low - value).max(value - self.high).max(0.0) / self.scale
    }

    /// The same for a figure that only says how great the value is at least.
    pub fn miss_of_at_least(&self, value: Option<f64>) -> f64 {
        let has_upper_end = self.high.is_finite();
        self.miss(value) + if has_upper_end { OPEN_ENDED } else { 0.0 }
    }
}
