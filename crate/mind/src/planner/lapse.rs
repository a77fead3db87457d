//! What a tactic needs in order to go on.

use super::{Band, Planner, Tactic};
use crate::Gate;
use crate::reason::Outcome;
use custodian_model::Param::*;

impl Planner<'_> {
    /// Why she cannot go on with what she has been doing, if she cannot. Going on takes less than
    /// starting: a chase outlasts her sight, and a search her evidence.
    pub fn lapse(&self) -> Option<Outcome> {
        let known = self.known;
        let tactic = self.last;
        let on = |switch| known.tuning.on(switch);
        // A blow, a capture and a slot each have another owner, which ends them.
        let is_hers_to_drop = tactic.is_planned() && tactic != Tactic::Attack;
        let switch = tactic.band().switch().filter(|_| is_hers_to_drop)?;
        if !on(switch) || (tactic == Tactic::Flee && !on(EngageFlees)) {
            return Some(Outcome::Retuned);
        }
        if tactic.goes_after_the_player() && known.is_shut_out() {
            return Some(Outcome::ShutOut);
        }
        if tactic == Tactic::Lurk && known.trail.is_some() && !self.has_cause_to_lurk() {
            return Some(Outcome::CameOut);
        }
        if tactic == Tactic::Pursue && !Gate::all_pass(&self.arms()) {
            return Some(if on(EngageCombatAllowed) {
                Outcome::OutOfCharge
            } else {
                Outcome::Retuned
            });
        }
        if tactic.band() == Band::Stalk && !self.patience().passed {
            return Some(Outcome::OutOfPatience);
        }
        let stalks_on = || Gate::all_pass(&self.band_needs(tactic));
        (known.trail.is_none() || (tactic.band() == Band::Stalk && !stalks_on()))
            .then_some(Outcome::EvidenceFaded)
    }
}
