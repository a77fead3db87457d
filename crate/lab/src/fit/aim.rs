//! How far a measurement is from a target, as one number for the search to lessen.

use custodian_model::Bound;

/// The miss for a metric that never had anything to measure.
const UNMEASURED: f64 = 30.0;
/// Added for a figure such as "over 42 s" where there is an upper end, which it cannot meet. It is
/// more than the miss of any value that lies in the range.
const OPEN_ENDED: f64 = 1.0;

/// The inner part of a target. A search that stopped at the edge would fail half its checks.
#[derive(Debug, Clone, Copy)]
pub struct Aim {
    low: f64,
    high: f64,
    /// The distance that counts as a miss of 1, so that seconds and rates can be added.
    pub scale: f64,
}

impl Aim {
    pub fn new(target: &Bound) -> Self {
        let top = if target.metric.is_fraction() { 1.0 } else { f64::INFINITY };
        // Nothing can fall outside an end that lies at the metric's own limit.
        let (min, max) = (target.min.filter(|it| *it > 0.0), target.max.filter(|it| *it < top));
        let room = match (min, max) {
            (Some(min), Some(max)) => (max - min) / 2.0,
            (Some(end), None) | (None, Some(end)) => end.min(top - end).min(top / 4.0) / 2.0,
            (None, None) => 0.0,
        };
        Self {
            low: min.map_or(0.0, |min| min + room * 0.6),
            high: max.map_or(top, |max| max - room * 0.6),
            scale: room.max(0.02).max(min.or(max).unwrap_or(0.0) / 20.0),
        }
    }

    /// The miss of a figure that only says how great the value is at least.
    pub fn miss_of_at_least(&self, value: Option<f64>) -> f64 {
        let has_upper_end = self.high.is_finite();
        self.miss(value) + if has_upper_end { OPEN_ENDED } else { 0.0 }
    }

    pub fn miss(&self, value: Option<f64>) -> f64 {
        value.map_or(UNMEASURED, |it| (self.low - it).max(it - self.high).max(0.0) / self.scale)
    }
}
