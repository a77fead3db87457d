//! How she makes way, once the [rule](super::right_of_way) says that she must.

use super::lane::Stretch;
use super::lay_by::{self, Found, LayBy};
use super::precedence::{Precedence, Priority, Stage};
use super::walk::{STILL, Stride, Walk};
use super::{Follower, Lane, WaitReason, Whom};
use crate::{angle, knowledge::Knowledge};
use custodian_model::{Entrant, MachineKind, Param, Param::*, Tick};
use custodian_space::{Gap, Route};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// In body widths: a player who comes at her from this near wants to get by.
const APPROACH: f32 = 2.5;
/// In body widths: bodies this near are against each other.
const TOUCHING: f32 = 1.1;
/// In metres a second: slower than this, the player is not going anywhere.
const DAWDLING: f32 = 0.3;

/// A walk that is no move of hers: out of the way, or back to where she stood.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Trip {
    pub follower: Follower,
    pub walk: Walk,
}

impl Trip {
    pub fn new(route: Route, speed: Param) -> Self {
        Self { follower: Follower::new(route), walk: Walk::new(speed, false) }
    }

    pub fn end(&self) -> Vec2 {
        self.follower.ahead().last().copied().unwrap_or_default()
    }

    pub fn is_over(&self, known: &Knowledge) -> bool {
        self.follower.remaining(known.body.at) <= STILL
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Yielding {
    pub whom: Whom,
    pub reason: WaitReason,
    /// The way to her lay-by, until she is there.
    pub trip: Option<Trip>,
    /// What she may ask of those who are in that way.
    precedence: Precedence,
    /// When she last looked for a lay-by or, if it is for the player, saw that they still need the way.
    renewed: Tick,
    /// Where the other was when she last knew. She faces that way.
    other_at: Vec2,
}

impl Yielding {
    /// She is not on the lane, and waits for it to be free. Any walk to a lay-by goes on.
    pub fn stay_off(lane: &Lane, lanes: &[&Lane], had: Option<&Self>, known: &Knowledge) -> Self {
        let new = Self::standing(lane, known);
        let trip = had.and_then(|had| new.still_serves(had, lanes, known));
        let has_moved = had.is_some_and(|it| it.whom == new.whom && it.reason != WaitReason::Turn);
        let reason = if has_moved { WaitReason::MakingWay } else { WaitReason::Turn };
        Self { reason, trip, ..new }
    }

    /// She is on the lane. If there is no lay-by on her side of its owner, she comes out past them.
    pub fn get_off(lane: &Lane, lanes: &[&Lane], had: Option<&Self>, known: &Knowledge) -> Self {
        let new = Self { reason: WaitReason::MakingWay, ..Self::standing(lane, known) };
        if let Some(had) = had {
            let is_recent = known.since(had.renewed) < known.tuning[MoveBlockedTime] / 2.0;
            if had.reason == WaitReason::NoRoom && is_recent {
                return had.clone();
            }
            if let Some(trip) = new.still_serves(had, lanes, known) {
                return Self { trip: Some(trip), ..new };
            }
        }
        if let Some(route) = had.and_then(|had| had.ease_off(lanes, known)) {
            return new.going(WaitReason::MakingWay, route);
        }
        let mut needs = new.needs(lanes, known);
        let cramped = match needs.find(known) {
            Found::Clear(route) => return new.going(WaitReason::MakingWay, route),
            Found::Cramped(route) => route,
        };
        // If both were cornered, each would wait for the other to back out.
        if !lane.precedence.is_for_the_cornered() {
            needs.obstacles = firm_bodies(known).collect();
            needs.in_the_open = true;
            if let Found::Clear(route) = needs.find(known) {
                let precedence = lane.precedence.yielded_to(known.brief.rank);
                return Self { precedence, ..new }.going(WaitReason::Cornered, route);
            }
        }
        new.going(WaitReason::NoRoom, cramped)
    }

    /// She lets by a player whom she cannot capture, if they come up to her and she is in their only way.
    pub fn to_the_player(is_walking: bool, lanes: &[Arc<Lane>], known: &Knowledge) -> Option<Self> {
        let player = known.obstacle.filter(|player| wants_to_get_by(*player, is_walking, known))?;
        let gap = mouth_that_she_stops(known)
            .or_else(|| gap_that_she_stops(player, known))
            .or_else(|| pen_that_she_closes(player, known))?;
        let needs = LayBy {
            rather_off: lanes.iter().map(|lane| &**lane).filter(|lane| lane.is_in_use).collect(),
            obstacles: firm_bodies(known).collect(),
            in_the_open: true,
            gap: Some(gap),
            ..LayBy::default()
        };
        let Found::Clear(route) = needs.find(known) else { return None };
        let rank = known.brief.rank;
        let new = Self {
            whom: Whom::Player,
            reason: WaitReason::MakingWay,
            trip: None,
            precedence: Precedence::new(
                Priority::Player,
                known.now,
                Stage::Inside,
                rank,
                &known.tuning,
            ),
            renewed: known.now,
            other_at: player,
        };
        Some(new.going(WaitReason::MakingWay, route))
    }

    /// What she goes on with though no lane asks it of her now. The machine that cornered her has
    /// turned to let her out, and the player signals nothing.
    pub fn seen_through(&self, lanes: &[Arc<Lane>], known: &Knowledge) -> Option<Self> {
        let at = known.body.at;
        let patience = known.tuning.ticks(MoveBlockedTime);
        let is_on_her_way = self.trip.as_ref().is_some_and(|trip| trip.walk.stalled < patience);
        let is_outranked = |it: &Arc<Lane>| it.precedence < self.precedence && it.is_blocked_at(at);
        if lanes.iter().any(is_outranked) {
            return None;
        }
        if self.whom != Whom::Player {
            return (self.reason == WaitReason::Cornered && is_on_her_way).then(|| self.clone());
        }
        let is_coming = known.sighting.is_some_and(|seen| {
            known.distance_to(seen.at) < known.tuning[CrowdDoorRange]
                && seen.velocity.dot(known.step_between(seen.at, at).normalize_or_zero()) > DAWDLING
        });
        let renewed = if is_on_her_way || is_coming { known.now } else { self.renewed };
        let other_at = known.obstacle.unwrap_or(self.other_at);
        (known.now - renewed < patience && !can_capture(known)).then(|| Self {
            renewed,
            other_at,
            ..self.clone()
        })
    }

    /// The lane to her lay-by, while she walks there.
    pub fn lane(&mut self, known: &Knowledge) -> Option<Lane> {
        Some(Lane {
            owner: known.brief.rank,
            precedence: self.precedence,
            stretch: Stretch::ahead(&mut self.trip.as_mut()?.follower, known).clone(),
            is_in_use: true,
            is_pressing: true,
        })
    }

    pub fn stride(&mut self, faces_path: bool, pace: f32, known: &Knowledge) -> Stride {
        let has_no_room = self.reason == WaitReason::NoRoom;
        self.trip.take_if(|it| it.is_over(known) || (has_no_room && it.walk.is_held_up(known)));
        match &mut self.trip {
            Some(trip) => trip.walk.stride(&mut trip.follower, faces_path, pace, known),
            None => {
                let heading = Some(angle::of(known.step_between(known.body.at, self.other_at)));
                Stride { heading, ..Stride::default() }
            }
        }
    }

    /// She is as far out of the way as she can get, and still in it.
    pub fn is_boxed_in(&self) -> bool {
        self.reason == WaitReason::NoRoom && self.trip.is_none()
    }

    fn standing(lane: &Lane, known: &Knowledge) -> Self {
        Self {
            whom: Whom::Machine(lane.owner),
            reason: WaitReason::Turn,
            trip: None,
            precedence: lane.precedence.passed_to(known.brief.rank),
            renewed: known.now,
            other_at: lane.stretch.start(),
        }
    }

    fn going(self, reason: WaitReason, route: Route) -> Self {
        Self { reason, trip: Some(Trip::new(route, CrowdAsideSpeed)), ..self }
    }

    /// Her walk to a lay-by, if it gets on and leads clear of those who go before her.
    fn still_serves(&self, had: &Self, lanes: &[&Lane], known: &Knowledge) -> Option<Trip> {
        let trip = had.trip.as_ref().filter(|trip| !trip.walk.is_held_up(known))?;
        let is_taken = |lane: &&Lane| self.defers_to(lane) && lane.stretch.covers(trip.end());
        (!lanes.iter().any(is_taken)).then(|| trip.clone())
    }

    /// If she has stalled wedged against a machine that goes after her, that one can do nothing
    /// until she has drawn back.
    fn ease_off(&self, lanes: &[&Lane], known: &Knowledge) -> Option<Route> {
        self.trip.as_ref().filter(|trip| trip.walk.is_held_up(known))?;
        let at = known.body.at;
        let is_wedged = |lane: &&&Lane| {
            lane.is_pressing
                && !self.defers_to(lane)
                && lane.is_blocked_at(at)
                && lane.stretch.start().distance(at) < TOUCHING * 2.0 * known.floor.space.radius()
        };
        let lane = *lanes.iter().find(is_wedged)?;
        let machines = known.machines.iter().map(|other| other.at);
        let obstacles = machines.chain(known.obstacle).collect();
        let needs = LayBy { off: vec![lane], obstacles, ..LayBy::default() };
        let (Found::Clear(route) | Found::Cramped(route)) = needs.find(known);
        (route.length > STILL).then_some(route)
    }

    fn defers_to(&self, lane: &Lane) -> bool {
        lane.is_in_use && lane.precedence < self.precedence
    }

    fn needs<'a>(&self, lanes: &[&'a Lane], known: &Knowledge) -> LayBy<'a> {
        let in_use = lanes.iter().copied().filter(|lane| lane.is_in_use);
        let (off, rather_off): (Vec<&Lane>, _) = in_use.partition(|lane| self.defers_to(lane));
        let oncoming = off.iter().filter(|lane| lane.stretch.covers(known.body.at));
        let obstacles =
            oncoming.map(|lane| lane.stretch.start()).chain(firm_bodies(known)).collect();
        LayBy { off, rather_off, obstacles, ..LayBy::default() }
    }
}

fn firm_bodies(known: &Knowledge) -> impl Iterator<Item = Vec2> {
    let machines = known.machines.iter().filter(|other| other.stands_firm);
    machines.map(|other| other.at).chain(known.obstacle)
}

/// A BOB with a slot is part of a capture, though it makes none itself.
fn can_capture(known: &Knowledge) -> bool {
    let on = |switch| known.tuning.on(switch);
    let is_armed = known.brief.kind != MachineKind::Pacifier
        || (known.charges > 0 && (on(PacifierKnocksOut) || on(PacifierStuns)));
    let may_attack = on(EngageAllowed) && on(EngageCombatAllowed) && is_armed;
    known.duty.is_some() || (may_attack && known.now >= known.encounter.truce_until)
}

/// They are seen coming at her, or are against her though she did not walk into them.
fn wants_to_get_by(player: Vec2, is_walking: bool, known: &Knowledge) -> bool {
    let width = 2.0 * known.floor.space.radius();
    let towards = known.step_between(player, known.body.at);
    let is_coming =
        known.sighting.is_some_and(|it| it.velocity.dot(towards.normalize_or_zero()) > DAWDLING);
    let is_against = towards.length() < TOUCHING * width && !is_walking;
    !can_capture(known) && ((is_coming && towards.length() < APPROACH * width) || is_against)
}

/// The mouth of the stairs or ladder that she stands on.
fn mouth_that_she_stops(known: &Knowledge) -> Option<Gap> {
    let space = &known.floor.space;
    let at = known.body.at;
    let mut seams = space.sheet().seams_from(at).iter();
    let seam = seams.find(|seam| {
        seam.is_inward
            && seam.from.distance(at) < 2.0 * space.radius()
            && !known.floor.closed_to(Entrant::Player).has_connector(seam.connector)
    })?;
    Some(Gap { middle: seam.from, axis: space.sheet().heading_over(*seam) })
}

/// The gap that she is in or at the mouth of, on the line from the player through her.
fn gap_that_she_stops(player: Vec2, known: &Knowledge) -> Option<Gap> {
    let space = &known.floor.space;
    let at = known.body.at;
    let width = 2.0 * space.radius();
    let onward = known.step_between(player, at).normalize_or_zero() * width;
    let probes =
        [0.0, -0.5, 0.5, -1.0, 1.0].map(|widths| space.slide(at, onward * widths, known.passage()));
    let gaps =
        probes.into_iter().filter_map(|it| space.gap_at(it, known.tuning[CrowdNarrow] * width));
    gaps.into_iter().find(|gap| lay_by::is_in_the_mouth(*gap, at, width))
}

/// With a colleague against the player too, a wall or a desk is enough to box them in.
fn pen_that_she_closes(player: Vec2, known: &Knowledge) -> Option<Gap> {
    let at = known.body.at;
    let width = 2.0 * known.floor.space.radius();
    let is_against = |body: Vec2| body.distance(player) < TOUCHING * width;
    let is_penned = is_against(at) && known.machines.iter().any(|other| is_against(other.at));
    is_penned.then(|| Gap { middle: at, axis: (at - player).normalize_or_zero() })
}
