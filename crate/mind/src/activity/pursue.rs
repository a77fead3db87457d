//! The chase. It starts with a tell, and ends in an attack or on losing the player.

use super::{Context, Gaze, Step};
use crate::{Purpose, Reason, Source, knowledge::Knowledge};
use custodian_model::Param::*;
use glam::Vec2;

pub(super) fn step(cx: &mut Context) -> Step {
    let told = cx.lasted(PursueTell);
    let reached = told && within_reach(cx.known);
    if reached
        && cx
            .known
            .last_attack
            .is_none_or(|last| cx.known.since(last) >= cx.known.tuning[AttackCooldown])
    {
        return Step::Stop(Reason::ReachedPlayer);
    }
    if let Some(stop) = disengage(cx) {
        return stop;
    }
    let Some(quarry) = quarry(cx.known).filter(|_| told) else {
        return Step::Go(cx.known.believed.map_or(Gaze::Ahead, Gaze::At));
    };
    if reached {
        cx.halt();
    } else {
        cx.head_for(quarry, Purpose::Chase, MovePursueSpeed);
    }
    Step::Go(cx.known.contact().map_or(Gaze::Ahead, Gaze::At))
}

/// Ends an engagement that has lost the player, which forces a search, or has run too long.
pub(super) fn disengage(cx: &mut Context) -> Option<Step> {
    let first_hand = |source| cx.known.evidence.from(source).map(|evidence| evidence.origin);
    let contact = first_hand(Source::Sight).max(first_hand(Source::Touch));
    let hid = cx.known.encounter.hider.is_some();
    let lost = (hid || contact.is_none_or(|tick| cx.passed(tick, EngageLoseTime)))
        && cx.lasted(EngageMinTime);
    if !lost && !cx.lasted(EngageDuration) {
        return None;
    }
    if cx.known.contact().is_some() {
        return Some(Step::Stop(Reason::TimeUp));
    }
    cx.known.break_off();
    Some(Step::Stop(if hid { Reason::SawHide } else { Reason::LostSight }))
}

/// Out of sight, she carries on the motion that she saw, as far as the floor allows.
fn quarry(known: &Knowledge) -> Option<Vec2> {
    let lead = known.evidence.lead()?;
    let guess = |share: f32| lead.at + lead.velocity * known.tuning[PursueExtrapolate] * share;
    let walkable = |to: &Vec2| known.floor.space.walkable_line(lead.at, *to, known.access());
    known.contact().or([1.0, 0.5, 0.25].map(guess).into_iter().find(walkable)).or(Some(lead.at))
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
    let reach = 2.0 * space.radius() + known.tuning[PursueReach].max(longest);
    let route = |to: Vec2| space.route(at, to, known.access()).ok();
    let unscreened = |player: Vec2| {
        !known.machines.iter().any(|other| other.screens(at, player, space.radius()))
    };
    let near = known.contact().filter(|player| player.distance(at) <= reach && unscreened(*player));
    near.and_then(route).is_some_and(|route| route.complete && route.length <= reach)
}
