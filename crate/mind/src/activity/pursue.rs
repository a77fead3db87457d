//! The chase. It starts with a tell, and ends in an attack or on losing the player.

use super::{Context, Gaze, Step, Task};
use crate::knowledge::Knowledge;
use crate::{Purpose, Source, reason::Outcome};
use custodian_model::{Param::*, Tick};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pursue {
    /// When her tell began.
    told: Tick,
}

impl Pursue {
    /// A chase that is only planned afresh has had its tell.
    pub fn start(last: &Task, cx: &Context) -> Self {
        match last {
            Task::Pursue(last) => *last,
            _ => Self { told: cx.known.now },
        }
    }

    pub fn step(&self, cx: &mut Context) -> Step {
        let charges = cx.passed(self.told, PursueTell);
        let reached = charges && within_reach(&cx.known);
        if reached && cx.known.last_attack.is_none_or(|last| cx.passed(last, AttackCooldown)) {
            return Step::Stop(Outcome::ReachedPlayer);
        }
        if let Some(stop) = disengage(cx) {
            return stop;
        }
        let Some(target) = target(&cx.known).filter(|_| charges) else {
            return Step::Go(cx.known.believed.map_or(Gaze::Ahead, Gaze::At));
        };
        if reached {
            cx.halt();
        } else {
            cx.head_for(target, Purpose::Chase, MovePursueSpeed);
        }
        Step::Go(cx.known.prey().map_or_else(|| cx.wary_gaze(), Gaze::At))
    }
}

/// Ends an engagement that has lost the player, or has run too long.
pub(super) fn disengage(cx: &Context) -> Option<Step> {
    let known = &*cx.known;
    let first_hand = |source| known.evidence.from(source).map(|evidence| evidence.origin);
    let contact = first_hand(Source::Sight).max(first_hand(Source::Touch));
    let is_lost = contact.is_none_or(|tick| known.since(tick) >= known.lose_time())
        && known.quarry().is_none()
        && cx.lasted(EngageMinTime);
    if !is_lost && !cx.lasted(EngageDuration) {
        return None;
    }
    Some(Step::Stop(if known.quarry().is_some() { Outcome::TimeUp } else { Outcome::LostSight }))
}

/// Out of sight, she carries on the motion that she perceived, as far as the floor allows.
fn target(known: &Knowledge) -> Option<Vec2> {
    let lead = known.evidence.lead()?;
    // To aim further ahead than she can be there would swing her wide of a player close by.
    let until_there = known.distance_to(lead.at) / known.tuning[MovePursueSpeed];
    let seconds = known.tuning[PursueExtrapolate].min(known.since(lead.origin) + until_there);
    let guess = |share: f32| lead.at + lead.velocity * seconds * share;
    let walkable = |to: &Vec2| known.floor.space.walkable_line(lead.at, *to, known.access());
    known.prey().or([1.0, 0.5, 0.25].map(guess).into_iter().find(walkable)).or(Some(lead.at))
}

/// The gap between bodies at which she attacks: `pursue.reach`, unless a blow from there could not
/// land even on a player who stood still. She allows half of her wind-up for getting under way.
fn striking_gap(known: &Knowledge) -> f32 {
    let tuning = &known.tuning;
    let closed = tuning[AttackSpeed] * tuning[AttackWindUp] / 2.0;
    tuning[PursueReach].min(tuning[AttackRange] + closed)
}

/// Near by the way that she would walk, so a window or a rank of BOBs keeps the player safe.
pub(crate) fn within_reach(known: &Knowledge) -> bool {
    let space = &known.floor.space;
    let at = known.body.at;
    // If a machine with no room to make way keeps her off, she strikes from as far as a blow lands.
    let is_kept_off = known.contact().is_some_and(|player| {
        known.machines.iter().any(|other| other.is_wedged_between(at, player, space.radius()))
    });
    let longest = if is_kept_off { known.tuning[AttackRange] } else { 0.0 };
    let reach = 2.0 * space.radius() + striking_gap(known).max(longest);
    let route = |to: Vec2| space.route(at, to, known.access()).ok();
    let unscreened = |player: Vec2| {
        !known.machines.iter().any(|other| other.screens(at, player, space.radius()))
    };
    let near =
        known.prey().filter(|player| known.distance_to(*player) <= reach && unscreened(*player));
    near.and_then(route).is_some_and(|route| route.complete && route.length <= reach)
}
