//! The one rule by which machines share the floor.
//!
//! A machine signals a [`Lane`] where she cannot go round others: through a narrow place, or among
//! bodies that hold her up. Lanes have a total order, their [`Precedence`]. One whose way crosses a
//! lane that goes first waits for it. One who is standing, for any reason, gets off every lane that
//! is in use, and does so with that lane's precedence, so those behind her make way in turn.

use super::lane::{Meeting, Stretch};
use super::precedence::{Precedence, Priority, Stage};
use super::yielding::Yielding;
use super::{Lane, Mover, Presence, Whom};
use crate::knowledge::Knowledge;
use crate::note::Notes;
use custodian_model::{MachineId, Param::*, TICKS_PER_SECOND, Tick};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// She applies the rule once in so many ticks, and on the tick after she starts a move.
const INTERVAL: Tick = TICKS_PER_SECOND / 5;
/// In body widths: in a file she stands still this far behind the one ahead, and has her full pace
/// from this far.
const FILE: (f32, f32) = (1.0, 1.6);
/// In body widths: how near the one ahead must be for her to hang back.
const CONVERGING: f32 = 3.5;

/// What she keeps from one application of the rule to the next.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct RightOfWay {
    pub lane: Option<Arc<Lane>>,
    pub yielding: Option<Yielding>,
    /// Whom she hangs back for, and the share of her speed that this leaves her.
    pub leader: Option<(MachineId, f32)>,
    pub next_review: Tick,
    /// When she first and last needed a lane. It outlasts a move that is replaced, since a chase
    /// makes many.
    pub needed: Option<(Tick, Tick)>,
    /// Where bodies last held her up, until she is well past there.
    held_at: Option<Vec2>,
}

impl RightOfWay {
    /// When she first needed the way that she needs now.
    fn since(&self, known: &Knowledge) -> Tick {
        let is_recent =
            |(_, last): &(Tick, Tick)| known.since(*last) <= known.tuning[MoveBlockedTime];
        self.needed.filter(is_recent).map_or(known.now, |(first, _)| first)
    }
}

/// One machine's side of the rule.
struct Traveller<'a> {
    at: Vec2,
    /// The lane for her own walk, if she has one and it may matter.
    wanted: Option<&'a Lane>,
    is_held_up: bool,
    /// Whom she is already making way for.
    awaited: Option<Whom>,
}

impl Traveller<'_> {
    /// Whether she must put off her own walk for another's.
    fn waits_for(&self, theirs: &Lane) -> bool {
        let Some(hers) = self.wanted else { return false };
        let goes_first = theirs.precedence < hers.precedence;
        let is_awaited = self.awaited == Some(Whom::Machine(theirs.owner));
        let would_stop_on_it = hers.stretch.end.is_some_and(|end| theirs.stretch.covers(end));
        let is_in_the_way = self.is_held_up && theirs.is_pressing && theirs.is_blocked_at(self.at);
        if is_awaited && would_stop_on_it && theirs.is_in_use {
            return true;
        }
        match hers.meeting(theirs) {
            // One who has not yet set off does not turn back one who is already inside.
            Some(Meeting::Opposed) => {
                goes_first && (theirs.is_in_use || !hers.stretch.starts_in_a_narrow_place())
            }
            _ if !theirs.is_in_use => false,
            // In a file, whoever is ahead goes first.
            Some(Meeting::InFile(lead)) if lead > 0.0 => is_in_the_way,
            Some(Meeting::InFile(_)) => {
                let overtakes = theirs.precedence.priority == Priority::Chase
                    && hers.precedence.priority != Priority::Chase;
                overtakes || (goes_first && would_stop_on_it)
            }
            None => {
                let is_passing = || hers.stretch.first_steps().any(|it| theirs.stretch.covers(it));
                goes_first && (is_in_the_way || (is_awaited && is_passing()))
            }
        }
    }
}

impl Mover {
    /// The lane that she signals.
    pub fn lane(&self) -> Option<&Arc<Lane>> {
        self.way.lane.as_ref()
    }

    /// Whether she will apply the rule on that tick, and so has a use for the others' lanes.
    pub fn reads_lanes(&self, now: Tick) -> bool {
        now >= self.way.next_review
    }

    /// Applies the rule.
    pub(super) fn review(
        &mut self,
        priority: Priority,
        lanes: &[Arc<Lane>],
        known: &Knowledge,
        notes: &mut Notes,
    ) {
        let rank = known.brief.rank;
        self.way.next_review = known.now + INTERVAL - (known.now + rank.index() as Tick) % INTERVAL;
        if self.way.yielding.is_some() {
            self.find_the_way_from_here(known);
        }
        let wanted = self.wanted_lane(priority, known);
        let mut yielding =
            if self.is_fixed { None } else { self.yielding(wanted.as_ref(), lanes, known) };
        match (&yielding, self.way.yielding.is_some()) {
            (Some(_), false) => self.leave_her_way(known),
            (None, true) => self.resume(known, notes),
            _ => {}
        }
        let lane = match yielding.as_mut().and_then(|yielding| yielding.lane(known)) {
            Some(aside) => Some(aside),
            None => {
                wanted.filter(|it| it.is_pressing || it.stretch.has_a_narrow_place()).map(|it| {
                    let stage = stage(&it.stretch, yielding.is_some());
                    let since = self.way.since(known);
                    let precedence = Precedence::new(priority, since, stage, rank, &known.tuning);
                    Lane { precedence, is_in_use: yielding.is_none(), ..it }
                })
            }
        };
        if lane.is_some() || yielding.is_some() {
            self.way.needed = Some((self.way.since(known), known.now));
        }
        self.way.leader = lane.as_ref().and_then(|lane| leader(lane, lanes, known));
        self.way.lane = lane.map(Arc::new);
        self.way.yielding = yielding;
    }

    /// The lane for her own walk, as things stood until now.
    fn wanted_lane(&mut self, priority: Priority, known: &Knowledge) -> Option<Lane> {
        let at = known.body.at;
        let range = known.tuning[CrowdDoorRange];
        let is_yielding = self.way.yielding.is_some();
        let is_held = self.own_walk().map(|it| it.is_hemmed_in || it.is_held_up(known));
        self.way.held_at = match is_held {
            Some(true) => Some(at),
            Some(false) => self.way.held_at.filter(|place| place.distance(at) < range),
            None => None,
        };
        let is_pressing = self.way.held_at.is_some();
        let stretch = Stretch::ahead(self.own_path()?, known);
        if !is_pressing && !is_yielding && !stretch.has_a_narrow_place() {
            return None;
        }
        let stretch = stretch.clone();
        let owner = known.brief.rank;
        let stage = stage(&stretch, is_yielding);
        let precedence =
            Precedence::new(priority, self.way.since(known), stage, owner, &known.tuning);
        Some(Lane { owner, precedence, stretch, is_in_use: !is_yielding, is_pressing })
    }

    /// Whom she must make way for now, if anyone, and how she goes about it.
    fn yielding(
        &self,
        wanted: Option<&Lane>,
        lanes: &[Arc<Lane>],
        known: &Knowledge,
    ) -> Option<Yielding> {
        let had = self.way.yielding.as_ref();
        if let Some(kept) = had.and_then(|had| had.seen_through(lanes, known)) {
            return Some(kept);
        }
        let walk = self.own_walk();
        let her = Traveller {
            at: known.body.at,
            wanted,
            is_held_up: walk.is_some_and(|walk| walk.is_held_up(known)),
            awaited: had.map(|had| had.whom),
        };
        // Those who are making way for her ask nothing of her.
        let others = lanes.iter().map(|lane| &**lane).filter(|lane| {
            lane.precedence.source != known.brief.rank || lane.precedence.is_for_the_cornered()
        });
        let others: Vec<&Lane> = others.collect();
        // She names the same machine for as long as that is a reason, though a file may be coming.
        let is_new = |lane: &Lane| her.awaited != Some(Whom::Machine(lane.owner));
        let reasons = others.iter().filter(|lane| her.waits_for(lane));
        let first = reasons.min_by_key(|lane| (is_new(lane), lane.precedence));
        // One who is free to walk on is soon out of the way.
        let is_standing = walk.is_none() || first.is_some();
        let is_blocked = |lane: &Lane| {
            let is_awaited = !is_new(lane) || first.is_some_and(|first| first.owner == lane.owner);
            lane.is_blocked_at(her.at)
                || (is_awaited && lane.is_in_use && lane.stretch.covers(her.at))
        };
        let blocked = others.iter().filter(|lane| is_standing && is_blocked(lane));
        match (blocked.min_by_key(|lane| lane.precedence), first) {
            (Some(lane), _) => Some(Yielding::get_off(lane, &others, had, known)),
            (None, Some(lane)) => Some(Yielding::stay_off(lane, &others, had, known)),
            (None, None) => Yielding::to_the_player(walk.is_some(), lanes, known),
        }
    }
}

fn stage(stretch: &Stretch, is_yielding: bool) -> Stage {
    if is_yielding {
        Stage::Waiting
    } else if stretch.starts_in_a_narrow_place() {
        Stage::Inside
    } else {
        Stage::Approaching
    }
}

/// The machine that she must hang back for most, and the share of her speed that this leaves her.
fn leader(hers: &Lane, lanes: &[Arc<Lane>], known: &Knowledge) -> Option<(MachineId, f32)> {
    let width = 2.0 * known.floor.space.radius();
    // Three who each hung back for a stalled neighbour would stand for ever.
    let is_worth_it = |theirs: &Lane| {
        let is_stalled = |it: &Presence| it.rank == theirs.owner && it.is_standing();
        hers.stretch.covers(theirs.stretch.start())
            || !(theirs.is_pressing && known.machines.iter().any(is_stalled))
    };
    let pace_behind = |theirs: &Lane| {
        let is_near = theirs.stretch.start().distance(known.body.at) < CONVERGING * width;
        let is_for_her =
            theirs.precedence.source == hers.owner && hers.precedence < theirs.precedence;
        if !is_near && !is_for_her {
            return None;
        }
        match hers.meeting(theirs)? {
            Meeting::InFile(lead) if is_near && lead > 0.0 && is_worth_it(theirs) => {
                Some(((lead / width - FILE.0) / (FILE.1 - FILE.0)).max(0.0))
            }
            // One who is coming out to make way for her is let out.
            Meeting::Opposed if is_for_her && !hers.stretch.starts_in_a_narrow_place() => Some(0.0),
            _ => None,
        }
    };
    let in_use = lanes.iter().filter(|theirs| hers.is_in_use && theirs.is_in_use);
    let paces = in_use.filter_map(|theirs| Some((theirs.owner, pace_behind(theirs)?)));
    paces.filter(|(_, pace)| *pace < 1.0).min_by(|a, b| a.1.total_cmp(&b.1))
}
