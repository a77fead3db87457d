//! A slider as the search sees it.

use crate::slider::{SliderSpan, present_value, snap};
use custodian_model::{Param, Setup};

/// A slider as an axis from -1 to 1, with its present value at 0. A *position* has a coordinate on
/// each of a search's axes.
#[derive(Debug, Clone, Copy)]
pub struct SliderAxis {
    pub param: Param,
    /// The slider's value before the fit.
    pub present: f64,
    /// The lowest value that it may take.
    pub from: f64,
    /// The highest value that it may take.
    pub to: f64,
}

impl SliderAxis {
    /// An end that the span leaves out is the slider's own.
    pub fn new(span: &SliderSpan, setup: &Setup) -> Result<Self, String> {
        if span.steps.is_some() || span.values.is_some() {
            return Err(format!(
                "a fit chooses the values of `{}`; give it only two ends",
                span.key
            ));
        }
        let param = Param::find(&span.key)?;
        if param.is_tension() {
            return Err(format!(
                "a fit cannot move `{}`, which changes how a run is measured and nothing in the run",
                span.key
            ));
        }
        let (from, to) = span.ends(param, (param.info().min, param.info().max))?;
        Ok(Self { param, present: present_value(param, setup), from, to })
    }

    /// The slider's value at a coordinate. The change grows with the coordinate's square, so steps
    /// are fine near the present value, where a designer would like the answer, and coarse far off.
    pub fn value_at(&self, coordinate: f64) -> f64 {
        let start = self.present.clamp(self.from, self.to);
        // From an end of its range, it can only go one way.
        let upwards = start == self.from || (coordinate > 0.0 && start < self.to);
        let end = if upwards { self.to } else { self.from };
        let change = (end - start) * coordinate * coordinate;
        if change == 0.0 {
            return start;
        }
        snap(self.param, start + change).clamp(self.from, self.to)
    }

    /// The nearest coordinate within [`Self::limits`].
    pub fn clamp(&self, coordinate: f64) -> f64 {
        let (low, high) = self.limits();
        coordinate.clamp(low, high)
    }

    /// The lowest and highest coordinate. A slider that is at an end has only half of the axis.
    pub fn limits(&self) -> (f64, f64) {
        let low = if self.present > self.from { -1.0 } else { 0.0 };
        let high = if self.present < self.to { 1.0 } else { 0.0 };
        (low, high)
    }
}
