//! How much she likes each tactic. Only ways of stalking compete, and their scores are sliders. In
//! every other band the order is fixed, and needs alone decide.

use super::{Planner, Tactic};
use crate::reason::Outcome;
use custodian_model::{MarkerKind, Param::*};

impl Planner<'_> {
    /// `roll` is one throw of the dice, from 0 to 1.
    pub(super) fn score(&self, tactic: Tactic, roll: f32) -> f32 {
        let known = self.known;
        let tuning = &known.tuning;
        let advances = || self.has_waited_in_vain() || roll < self.advance_chance();
        match tactic {
            Tactic::Observe => self.observe_score() * tuning[StalkObserveWeight],
            Tactic::Follow => self.follow_score() * tuning[StalkShadowWeight],
            Tactic::Reposition => tuning[ScoreMarker] * tuning[StalkMarkerWeight],
            Tactic::Ambush => tuning[AmbushWeight],
            Tactic::Advance if advances() => tuning[ScoreAdvance],
            Tactic::Advance => tuning[ScoreAdvanceCornered],
            Tactic::Withdraw if known.overpressed() => tuning[ScoreWithdrawPressed],
            Tactic::Withdraw => tuning[ScoreWithdraw],
            _ => tactic.precedence() as f32,
        }
    }

    fn observe_score(&self) -> f32 {
        let sees_afresh = self.known.sighting.is_some() && self.last != Tactic::Observe;
        self.known.tuning[match self.ended {
            Some(Outcome::Arrived | Outcome::Relocated | Outcome::Noticed) => ScoreObserveArrived,
            // She stops to make sure of what she has half seen.
            _ if self.known.has_a_glimpse() => ScoreObserveArrived,
            _ if sees_afresh => ScoreObserveSighted,
            _ => ScoreObserveIdle,
        }]
    }

    /// She trails a player who is walking away, and closes in on one who has gone quiet.
    fn follow_score(&self) -> f32 {
        let known = self.known;
        let tuning = &known.tuning;
        let leaving = known.sighting.is_some_and(|seen| {
            seen.velocity.dot(known.step_between(known.body.at, seen.at)) > 0.0
        });
        let silence = known.trail.map_or(0.0, |trail| known.since(trail.origin));
        let closing_in = (silence / tuning[StalkCloseIn]).min(tuning[ScoreFollowSilent]);
        match self.ended {
            _ if self.last == Tactic::Follow => tuning[ScoreFollowAgain],
            Some(Outcome::BeatOver) => tuning[ScoreFollowFresh],
            Some(Outcome::EvidenceMoved) => tuning[ScoreFollowLeaving],
            _ if leaving => tuning[ScoreFollowLeaving],
            _ => closing_in.max(tuning[ScoreFollowFresh]),
        }
    }

    fn advance_chance(&self) -> f32 {
        let known = self.known;
        known.tuning[match known.at_marker.map(|marker| known.floor.markers[marker].kind) {
            Some(MarkerKind::Door) => MarkersDoorAdvance,
            Some(MarkerKind::Corner) => MarkersCornerAdvance,
            Some(MarkerKind::Alcove) => MarkersAlcoveAdvance,
            Some(MarkerKind::Sightline) | None => StalkAdvanceChance,
        }]
    }
}
