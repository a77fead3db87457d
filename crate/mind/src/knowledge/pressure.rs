//! How hard she believes that she has been leaning on the player.

use super::Knowledge;
use custodian_model::{DT, Param::*};

impl Knowledge {
    pub(super) fn feel_pressure(&mut self) {
        let tuning = &self.tuning;
        let at = self.body.at;
        let near = self.encounter.certain_since.is_some()
            && self
                .believed
                .is_some_and(|player| self.distance(player, at) <= tuning[PressureRange]);
        let rates = [
            (near, tuning[PressureNearRate] * self.confidence()),
            (self.noticed(), tuning[PressureFacingRate]),
        ];
        let rising = rates.into_iter().filter(|(applies, _)| *applies).map(|(_, rate)| rate);
        let rate = rising.reduce(|a, b| a + b).unwrap_or(-tuning[PressureReliefRate]);
        self.pressure = (self.pressure + rate * DT).clamp(0.0, tuning[PressureLimit]);
    }

    pub fn overpressed(&self) -> bool {
        self.pressure >= self.tuning[PressureLimit]
    }
}
