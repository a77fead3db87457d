//! How near she is to striking.

use super::{Planner, Tactic};
use crate::{Gate, Need};
use custodian_model::Param::*;

impl Planner<'_> {
    /// Her urge to strike: aggression, the player's nearness, her spent patience, her failures, and
    /// a sprung ambush, an alarm or a call to collect.
    pub fn urge(&self) -> f32 {
        let known = self.known;
        let tuning = &self.known.tuning;
        let gap = known.quarry().map(|at| known.distance_to(at));
        let strike = tuning[EngageStrikeRange];
        let nearness =
            gap.map_or(0.0, |gap| ((3.0 * strike - gap) / (2.0 * strike)).clamp(0.0, 1.0));
        let sprung =
            self.last == Tactic::Ambush && gap.is_some_and(|gap| gap <= tuning[AmbushSpringRange]);
        tuning[EngageAggression]
            + nearness
            + self.time_stalked() / tuning[EngagePatience]
            + known.frustration()
            + f32::from(u8::from(sprung || known.is_rallied()))
    }

    /// Once it is spent she would charge at any sight of the player, so she goes to find them.
    pub(super) fn patience(&self) -> Gate<Need> {
        let tuning = &self.known.tuning;
        let gate = Gate::at_most(Need::Patience, self.time_stalked(), EngagePatience, tuning);
        let could_charge = tuning.on(EngageAllowed) && tuning.on(EngageCombatAllowed);
        Gate { passed: gate.passed || !could_charge, ..gate }
    }

    fn time_stalked(&self) -> f32 {
        self.known.encounter.certain_since.map_or(0.0, |since| self.known.since(since))
    }
}
