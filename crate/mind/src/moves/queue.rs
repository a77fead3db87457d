//! Taking turns at a door that two bodies cannot pass in. Avoidance alone deadlocks there.
//!
//! Each machine signals a ticket and reads the others'. The side with the oldest ticket goes, in
//! single file, while the other keeps out of the way.

use super::steering::STILL;
use super::{Move, Presence, Purpose};
use crate::knowledge::Knowledge;
use custodian_model::{OpeningId, Param::*, Tick};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// In body widths: an opening narrower than this is queued for.
const NARROW: f32 = 3.0;
/// In body widths: how far past the door she keeps her turn.
const CLEAR: f32 = 1.4;
/// In body widths: the spacing of a file, and of those who wait.
const FILE: f32 = 1.25;
const ELBOW_ROOM: f32 = 1.7;
/// So many others in one queue are a crowd.
const CROWD: usize = 3;
/// How fast a wait shrinks her distance from the door, for her place in the file, per second.
const CREDIT: f32 = 0.5;
/// In body widths: the length and half the breadth of the lane before a door.
const LANE: Vec2 = Vec2::new(4.5, 2.2);

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub opening: OpeningId,
    /// A unit vector across the opening, the way that she is going.
    pub way: Vec2,
    /// When she joined the queue.
    pub since: Tick,
    /// She is in a chase, and goes before those who are not.
    pub urgent: bool,
    /// It is her side's turn, and hers.
    pub going: bool,
    /// She is waiting, for the other side or for those ahead of her in the file.
    pub held: bool,
    /// How far she is from the middle of the door; negative once through. It is measured straight,
    /// so that whoever is in the doorway is first in the file, however her path winds.
    pub left: f32,
}

impl Turn {
    fn opposes(&self, other: &Turn) -> bool {
        self.way.dot(other.way) < 0.0
    }

    /// Her place in the file. A wait brings her forward, so that a stream of newcomers cannot keep
    /// her back, but never before one who is already at the door.
    fn place(&self, known: &Knowledge) -> f32 {
        let threshold = CLEAR * 2.0 * known.floor.space.radius();
        let credit = CREDIT * known.since(self.since);
        if self.left <= threshold {
            self.left
        } else {
            threshold + (self.left - threshold) / (1.0 + credit)
        }
    }

    fn seniority(&self) -> Tick {
        if self.urgent { 0 } else { self.since }
    }
}

impl Move {
    /// Her ticket for this tick, given the one that she had.
    pub(super) fn turn(&self, had: Option<Turn>, known: &Knowledge) -> Option<Turn> {
        let floor = &known.floor;
        let at = known.body.at;
        let width = 2.0 * floor.space.radius();
        let span = |opening: OpeningId| &floor.space.plan().openings[opening];
        let passing = had.filter(|turn| turn.going).and_then(|turn| {
            let door = span(turn.opening);
            let off = floor.distance_to_opening(at, turn.opening);
            ((at - door.from).dot(turn.way) > 0.0 && off < CLEAR * width).then_some(Turn {
                left: -off,
                held: false,
                ..turn
            })
        });
        let next =
            self.follower.next_crossing(at, &floor.space).and_then(|(opening, walk, heading)| {
                let door = span(opening);
                let had = had.filter(|turn| turn.opening == opening);
                let across = (door.to - door.from).perp().normalize_or_zero();
                let way = across * across.dot(heading).signum();
                let had = had.filter(|turn| turn.way == way);
                let queued = door.from.distance(door.to) < NARROW * width
                    && (had.is_some()
                        || walk <= known.tuning[CrowdDoorRange]
                        || at_the_back(opening, way, known));
                let left = at.distance(door.from.midpoint(door.to));
                let new = Turn {
                    opening,
                    way,
                    since: known.now,
                    urgent: self.purpose == Purpose::Chase,
                    going: false,
                    held: true,
                    left,
                };
                queued.then_some(Turn { left, ..had.unwrap_or(new) })
            });
        // A new path may take her straight back through the door that she has just passed.
        let turned_back = |passed: &Turn| {
            next.is_some_and(|next| next.opening == passed.opening && next.opposes(passed))
        };
        passing
            .filter(|passed| !turned_back(passed))
            .or_else(|| next.map(|turn| judge(turn, known)))
    }
}

/// The others' tickets for the same door.
fn queue<'a>(
    turn: &Turn,
    known: &'a Knowledge,
) -> impl Iterator<Item = (&'a Presence, Turn)> + use<'a> {
    let opening = turn.opening;
    known
        .machines
        .iter()
        .filter_map(move |other| Some((other, other.turn.filter(|t| t.opening == opening)?)))
}

fn judge(turn: Turn, known: &Knowledge) -> Turn {
    let going = may_go(&turn, known);
    Turn { going, held: !going || hangs_back(&turn, known), ..turn }
}

fn may_go(turn: &Turn, known: &Knowledge) -> bool {
    let hers = (turn.seniority(), known.brief.rank);
    let opposite = || queue(turn, known).filter(|(_, other)| other.opposes(turn));
    let coming = || opposite().filter(|(_, other)| other.going);
    if turn.going {
        // Two that set off on the same tick see each other on the next, and the later gives way.
        return coming().all(|(other, theirs)| hers < (theirs.seniority(), other.rank));
    }
    let beside = || queue(turn, known).filter(|(_, other)| !other.opposes(turn));
    let Some(oldest) = opposite().map(|(other, theirs)| (theirs.seniority(), other.rank)).min()
    else {
        // Those who were here first may be waiting for someone who is too far off for her to know of.
        return beside().all(|(_, other)| other.going || other.seniority() >= hers.0);
    };
    let our_turn = hers < oldest || beside().any(|(_, other)| other.going);
    our_turn && coming().next().is_none() && hers.0 <= oldest.0 + known.tuning.ticks(CrowdTurnTime)
}

/// Whether she must hang back for one who is ahead of her in the file.
fn hangs_back(turn: &Turn, known: &Knowledge) -> bool {
    let at = known.body.at;
    let spacing = FILE * 2.0 * known.floor.space.radius();
    queue(turn, known).any(|(other, theirs)| {
        let ahead = (theirs.place(known), other.rank) < (turn.place(known), known.brief.rank);
        // Waiting for one who is further off, and getting nowhere, would stop them all.
        let worth_it = theirs.left <= turn.left || (!theirs.held && !other.is_standing());
        let converging = turn.left < 3.0 * spacing || at.distance(other.at) < 1.3 * spacing;
        theirs.going
            && !theirs.opposes(turn)
            && ahead
            && worth_it
            && converging
            && turn.left - theirs.left < spacing
    })
}

/// While she is held: the way out of the lane and away from others, of length 1 at most.
pub(super) fn stand_aside(turn: &Turn, known: &Knowledge) -> Vec2 {
    let at = known.body.at;
    let width = 2.0 * known.floor.space.radius();
    let door = &known.floor.space.plan().openings[turn.opening];
    let from_door = at - door.from.midpoint(door.to);
    let right = turn.way.perp();
    let back = -from_door.dot(turn.way) / width;
    let aside = from_door.dot(right) / width;
    let mut push = Vec2::ZERO;
    if !turn.going && back < LANE.x && aside.abs() < LANE.y {
        // Still between the doorposts, she can only back out.
        let side = if aside > -STILL { right } else { -right };
        push += if back < 0.75 { -turn.way } else { side - turn.way * 0.3 };
    }
    // One that is wedged in the doorway gets free only if the whole arch behind it eases off.
    let wedged = |(other, theirs): (&Presence, Turn)| {
        !theirs.held && other.is_standing() && theirs.left.abs() < CLEAR * width
    };
    if turn.left < LANE.x * width && queue(turn, known).any(wedged) {
        push += (from_door.normalize_or_zero() - turn.way) * 0.6;
    }
    for other in &known.machines {
        let away = (at - other.at).normalize_or_zero();
        let gap = at.distance(other.at) / width;
        let passing = other.under_way && other.turn.is_none_or(|theirs| !theirs.held);
        let in_her_file = turn.going
            && other.turn.is_some_and(|theirs| {
                theirs.going && !theirs.opposes(turn) && theirs.left < turn.left
            });
        let room = if in_her_file { FILE } else { ELBOW_ROOM };
        push += away * (room - gap).max(0.0) * if passing { 2.0 } else { 0.8 };
    }
    if push.length() < 0.15 { Vec2::ZERO } else { push.clamp_length_max(1.0) }
}

/// Whether she has come up against the back of a queue that reaches beyond her range.
fn at_the_back(opening: OpeningId, way: Vec2, known: &Knowledge) -> bool {
    let at = known.body.at;
    let width = 2.0 * known.floor.space.radius();
    let queues = |other: &Presence| {
        other.turn.is_some_and(|turn| (turn.opening, turn.way) == (opening, way))
    };
    known
        .machines
        .iter()
        .any(|other| queues(other) && other.is_standing() && other.at.distance(at) < NARROW * width)
}

impl Move {
    /// Whether she is among several who queue for a door that she has yet to pass. Being jostled
    /// there is part of the wait, and giving up would only cost her her place.
    pub(super) fn is_in_a_crowd(&self, known: &Knowledge) -> bool {
        let queuing = || known.machines.iter().filter_map(|other| other.turn);
        queuing().count() >= CROWD
            && self.follower.next_crossing(known.body.at, &known.floor.space).is_some_and(
                |(opening, ..)| queuing().filter(|turn| turn.opening == opening).count() >= CROWD,
            )
    }
}
