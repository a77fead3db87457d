//! How much she likes each tactic. Scores are ranks in effect: 2 or more is what the moment calls
//! for, about 1 a fair option, and less a last resort. Weights and chance decide among equals.

use super::{Planner, Tactic};
use crate::Reason;
use custodian_model::{MarkerKind, Param::*};

impl Planner<'_> {
    /// `roll` is one throw of the dice, from 0 to 1.
    pub(super) fn score(&self, tactic: Tactic, roll: f32) -> f32 {
        let known = self.known;
        let tuning = &self.known.tuning;
        let has_other_work = !known.brief.route.is_empty() || known.station().is_some();
        match tactic {
            Tactic::Observe => self.observe_rank() * tuning[StalkObserveWeight],
            Tactic::Follow => self.follow_rank() * tuning[StalkShadowWeight],
            Tactic::Reposition => 0.85 * tuning[StalkMarkerWeight],
            Tactic::Ambush => tuning[AmbushWeight],
            Tactic::Advance if roll < self.advance_chance() => 3.0,
            Tactic::Withdraw if known.overpressed() => 10.0,
            Tactic::Withdraw | Tactic::Converse | Tactic::Attack => 2.0,
            Tactic::Flee => 1.5,
            Tactic::Hunt if known.rooms.robbed.is_some() => 1.5,
            Tactic::Hunt if self.last == Tactic::Hunt && has_other_work => 0.2,
            Tactic::Routine => 0.7,
            Tactic::Advance | Tactic::Challenge | Tactic::Look | Tactic::Patrol => 0.5,
            Tactic::Pursue
            | Tactic::Search
            | Tactic::Inspect
            | Tactic::Investigate
            | Tactic::Hunt
            | Tactic::Answer
            | Tactic::Obey
            | Tactic::Form
            | Tactic::Capture => 1.0,
        }
    }

    fn observe_rank(&self) -> f32 {
        match self.cue {
            Reason::Arrived | Reason::Relocated | Reason::Noticed => 2.0,
            _ if self.known.sighting.is_some() && self.last != Tactic::Observe => 1.0,
            _ => 0.1,
        }
    }

    /// She trails a player who is walking away, and closes in on one who has gone quiet.
    fn follow_rank(&self) -> f32 {
        let known = self.known;
        let leaving =
            known.sighting.is_some_and(|seen| seen.velocity.dot(seen.at - known.body.at) > 0.0);
        let silence = known.trail.map_or(0.0, |trail| known.since(trail.origin));
        match self.last {
            Tactic::Follow => 0.05,
            _ if self.cue == Reason::BeatOver => 0.2,
            _ if leaving || self.cue == Reason::EvidenceMoved => 1.0,
            _ => (silence / known.tuning[StalkCloseIn]).clamp(0.2, 1.4),
        }
    }

    fn advance_chance(&self) -> f32 {
        match self.known.at_marker.map(|marker| self.known.floor.markers[marker].kind) {
            Some(MarkerKind::Door | MarkerKind::Corner) => 0.0,
            Some(MarkerKind::Alcove) => 1.0,
            Some(MarkerKind::Sightline) | None => self.known.tuning[StalkAdvanceChance],
        }
    }
}
