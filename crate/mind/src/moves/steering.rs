//! Walks the present move, one tick at a time, by what she knows of doors and bodies.

use super::{Completion, Failure, Move, Mover, Presence, Turn, avoidance, queue};
use crate::{angle, knowledge::Knowledge, note::Notes};
use custodian_model::{DT, OpeningId, Param::*, Tick};
use glam::Vec2;

/// Less than this, in metres, is not movement.
pub(super) const STILL: f32 = 0.02;
/// Less than this is no distance.
const THERE: f32 = 0.001;

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Stride {
    pub step: Vec2,
    /// The way that the path leads, even while she waits at a door.
    pub heading: Option<f32>,
    pub door: Option<OpeningId>,
}

impl Mover {
    /// `faces_path` makes her slow down until she has turned the way that she is going.
    pub fn steer(&mut self, faces_path: bool, known: &Knowledge, notes: &mut Notes) -> Stride {
        self.watch_over(known, notes);
        self.renew_ticket(known, notes);
        let Some(current) = &mut self.current else {
            let step = avoidance::make_room(known);
            self.making_room = step != Vec2::ZERO;
            return Stride { step, ..Stride::default() };
        };
        if let Some(turn) = self.turn.filter(|turn| turn.held) {
            return current.wait_for(&turn, known);
        }
        if let Some(step) = current.give_way(known) {
            return Stride { step, ..Stride::default() };
        }
        let remaining = current.follower.remaining(known.body.at);
        let pressed = current.stalled > 0 && remaining <= known.tuning[MoveTolerance];
        if remaining > THERE && !pressed {
            return current.walk(faces_path, known);
        }
        // A lock that stops her path may have been undone, so she tries it before giving up.
        let lock = known.locked_door_at_hand().filter(|_| !current.follower.is_complete());
        if lock.is_some() && !std::mem::replace(&mut current.tried_lock, true) {
            return Stride { door: lock, ..Stride::default() };
        }
        self.inbox.push(Completion { serial: current.serial, destination: current.resolved });
        Stride::default()
    }

    fn renew_ticket(&mut self, known: &Knowledge, notes: &mut Notes) {
        let had = self.turn;
        let ticket =
            |mover: &Self| mover.current.as_ref().and_then(|current| current.turn(had, known));
        self.turn = ticket(self);
        // She has stood aside for the other side, and the path that she had starts somewhere else.
        let released = had.zip(self.turn).is_some_and(|(had, now)| !had.going && now.going);
        let left_early = self.turn.is_none() && had.is_some_and(|turn| turn.left > 0.0);
        if released || (left_early && self.is_off_her_line(known)) {
            self.reroute(known, notes);
            self.turn = ticket(self);
        }
    }

    /// Standing aside has put a wall between her and her next corner.
    fn is_off_her_line(&self, known: &Knowledge) -> bool {
        let space = &known.floor.space;
        let corner = self.current.as_ref().and_then(|current| current.follower.ahead().first());
        let line = space.nearest(known.body.at, space.radius()).zip(corner);
        line.is_some_and(|(from, to)| !space.walkable_line(from, *to, known.passage()))
    }

    /// Stands still for a tick, without that counting against the move or holding up a door.
    pub fn pause(&mut self) {
        self.turn = None;
        self.making_room = false;
        if let Some(current) = &mut self.current {
            current.deadline += 1;
        }
    }

    fn watch_over(&mut self, known: &Knowledge, notes: &mut Notes) {
        let Some(current) = &mut self.current else { return };
        let patience = known.tuning.ticks(MoveBlockedTime);
        let queued_out =
            self.turn.is_some_and(|turn| known.since(turn.since) >= known.tuning[CrowdWaitTime]);
        let crowded = current.is_in_a_crowd(known);
        if crowded {
            current.bear_with_the_crowd(patience);
        }
        let queued_out = queued_out || current.crowded >= known.tuning.ticks(CrowdWaitTime);
        let jammed = !crowded && self.jam.gives_up(current, known);
        let checks = [
            (Failure::Blocked, current.stalled >= patience || queued_out || jammed),
            (Failure::TimedOut, known.now >= current.deadline),
        ];
        let failed: Vec<_> = checks.into_iter().filter_map(|(f, is)| is.then_some(f)).collect();
        if !failed.is_empty() {
            let door =
                |body: Presence| current.follower.opening_near(body.at, known.tuning[DoorReach]);
            // She may have backed off from whoever stands in the door.
            let near =
                |body: &Presence| body.at.distance(known.body.at) <= known.tuning[CrowdDoorRange];
            self.obstructed = current
                .neighbours(known)
                .filter(near)
                .find_map(door)
                .map(|door| (door, known.now))
                .or(self.obstructed);
            return self.conclude(failed, notes);
        }
        let unlocked = current.tried_lock && known.locked_door_at_hand().is_none();
        current.tried_lock &= !unlocked;
        if unlocked || current.follower.is_cut(known.body.at, &known.floor.space, known.passage()) {
            self.detour(known, notes);
        } else if current.stalled == patience / 4 {
            // She may only have been pushed off her line. That earns her no more time.
            current.stalled += 1;
            self.reroute(known, notes);
        }
    }
}

impl Move {
    /// What she does while it is not her turn at a door. Waiting costs the move nothing.
    fn wait_for(&mut self, turn: &Turn, known: &Knowledge) -> Stride {
        let aside = queue::stand_aside(turn, known);
        self.deadline += 1;
        self.stalled = 0;
        self.closest = f32::INFINITY;
        let door = &known.floor.space.plan().openings[turn.opening];
        let heading = Some(angle::of(door.from.midpoint(door.to) - known.body.at));
        Stride { step: aside * known.tuning[MoveWalkSpeed] * DT, heading, door: None }
    }

    /// A crowd costs the move no time, and a stall in one only makes her try afresh.
    fn bear_with_the_crowd(&mut self, patience: Tick) {
        self.crowded += 1;
        self.deadline += 1;
        if self.stalled >= patience {
            self.stalled = 0;
            self.closest = f32::INFINITY;
            self.giving_way = None;
        }
    }

    fn walk(&mut self, faces_path: bool, known: &Knowledge) -> Stride {
        let at = known.body.at;
        let space = &known.floor.space;
        self.go_round(known);
        let step = self.follower.step(at, known.tuning[self.speed] * DT);
        let heading = angle::of(step);
        if let Some(door) =
            self.follower.door_ahead(at, known.tuning[DoorReach], space, &known.doors)
        {
            self.at_door += 1;
            let ready = self.at_door > known.tuning.ticks(MoveDoorTime);
            return Stride {
                step: Vec2::ZERO,
                heading: Some(heading),
                door: ready.then_some(door),
            };
        }
        self.at_door = 0;
        let turn = angle::between(known.body.facing, heading);
        let pace = if faces_path { (0.5 + libm::cosf(turn)).clamp(0.0, 1.0) } else { 1.0 };
        // Turning to face her path is no stall, unless a body is what keeps her turning.
        if pace == 1.0 || self.against(known).is_some() {
            self.track_progress(self.follower.remaining(at));
        }
        let swerved = self.swerve(step, known);
        if swerved != step {
            self.follower.cut_corner(at, space, known.passage());
        }
        Stride { step: swerved * pace, heading: Some(heading), door: None }
    }

    fn track_progress(&mut self, remaining: f32) {
        if remaining < self.closest - STILL {
            self.closest = remaining;
            self.stalled = 0;
        } else {
            self.stalled += 1;
        }
    }
}
