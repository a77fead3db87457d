//! A slider as the search turns it: from -1 to 1, with its present value at 0.

use crate::slider::{Span, present_value, snap};
use custodian_model::{Param, Setup};

#[derive(Debug, Clone, Copy)]
pub struct Dial {
    pub param: Param,
    pub present: f64,
    pub from: f64,
    pub to: f64,
}

impl Dial {
    pub fn new(span: &Span, setup: &Setup) -> Result<Self, String> {
        if span.steps.is_some() || span.values.is_some() {
            return Err(format!(
                "a fit chooses the values of `{}`; give it only two ends",
                span.key
            ));
        }
        let (param, from, to) = span.ends(|it| (it.info().min, it.info().max))?;
        Ok(Self { param, present: present_value(param, setup), from, to })
    }

    /// Fine near the present value, where a designer would like the answer, and coarse far off.
    pub fn value(&self, turn: f64) -> f64 {
        let start = self.present.clamp(self.from, self.to);
        // From an end of its range, it can only go one way.
        let upwards = start == self.from || (turn > 0.0 && start < self.to);
        let end = if upwards { self.to } else { self.from };
        match (end - start) * turn * turn {
            0.0 => start,
            moved => snap(self.param, start + moved).clamp(self.from, self.to),
        }
    }

    pub fn within(&self, turn: f64) -> f64 {
        turn.clamp(self.limits().0, self.limits().1)
    }

    /// The turns that lead anywhere.
    pub fn limits(&self) -> (f64, f64) {
        let open = |is_open: bool| f64::from(u8::from(is_open));
        (-open(self.present > self.from), open(self.present < self.to))
    }
}
