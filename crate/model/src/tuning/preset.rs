//! Presets, and how their values are told from those that a designer set by hand.
//!
//! Choosing a preset copies its values into the tuning for all machines, and files do not say where
//! a value came from. So a preset is recognised by its values.

use super::{Overrides, Param, Setting};
use crate::shipped;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// Enough to tell a value from a preset's in a file, and too little to change a run's `f32`.
const HAIR: f64 = 1e-9;

/// A named starting point for tuning.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Preset {
    pub id: String,
    pub name: String,
    pub about: String,
    pub tuning: Overrides,
}

impl Preset {
    /// Whether a tuning began as this preset: it still has more than half of the preset's values.
    fn underlies(&self, shared: &Overrides) -> bool {
        let kept = self.tuning.settings().filter(|setting| shared.has(*setting)).count();
        2 * kept > self.tuning.settings().count()
    }
}

/// These are for the layer that is for all machines. In any other, every value is set by hand.
impl Overrides {
    /// Whether it has a value for this parameter that no preset put there.
    pub fn sets_by_hand(&self, param: Param) -> bool {
        self.get(param).is_some() && !self.has_from_a_preset(param)
    }

    /// Makes its value for this parameter count as set by hand, even though it is the preset's.
    pub fn keep_by_hand(&mut self, param: Param) {
        let is_at_risk = param.dial().is_some() && self.has_from_a_preset(param);
        let Some(value) = self.get(param).filter(|_| is_at_risk) else { return };
        let apart = if value < param.info().max { value + HAIR } else { value - HAIR };
        self.set(param.key(), Setting::Number(crate::to_places(apart, 9)))
            .expect("no preset sets a count that a dial moves");
    }

    fn has_from_a_preset(&self, param: Param) -> bool {
        static PRESETS: LazyLock<Vec<Preset>> = LazyLock::new(shipped::presets);
        let Some(value) = self.get(param) else { return false };
        PRESETS.iter().any(|it| it.tuning.get(param) == Some(value) && it.underlies(self))
    }
}
