//! Walks the present move, one tick at a time, by what she knows of doors and bodies.

use super::{Completion, Failure, Move, Mover};
use crate::{angle, knowledge::Knowledge, note::Notes};
use custodian_model::{DT, Param::*};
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
    pub door: Option<usize>,
}

impl Mover {
    /// `faces_path` makes her slow down until she has turned the way that she is going.
    pub fn steer(&mut self, faces_path: bool, known: &Knowledge, notes: &mut Notes) -> Stride {
        self.watch_over(known, notes);
        let Some(current) = &mut self.current else { return Stride::default() };
        let (at, space) = (known.body.at, &known.floor.space);
        if let Some(step) = current.give_way(known) {
            return Stride { step, ..Stride::default() };
        }
        let remaining = current.follower.remaining(at);
        let pressed = current.stalled > 0 && remaining <= known.tuning[MoveTolerance];
        if remaining <= THERE || pressed {
            // A lock that stops her path may have been undone, so she tries it before giving up.
            let lock = known.locked_door_at_hand().filter(|_| !current.follower.is_complete());
            if lock.is_some() && !std::mem::replace(&mut current.tried_lock, true) {
                return Stride { door: lock, ..Stride::default() };
            }
            self.inbox.push(Completion { serial: current.serial, destination: current.resolved });
            return Stride::default();
        }
        let step = current.follower.step(at, known.tuning[current.speed] * DT);
        let heading = angle::of(step);
        let reach = known.tuning[DoorReach];
        if let Some(door) = current.follower.door_ahead(at, reach, space, &known.doors) {
            current.at_door += 1;
            let ready = current.at_door > known.tuning.ticks(MoveDoorTime);
            return Stride {
                step: Vec2::ZERO,
                heading: Some(heading),
                door: ready.then_some(door),
            };
        }
        current.at_door = 0;
        let turn = angle::between(known.body.facing, heading);
        let pace = if faces_path { (0.5 + libm::cosf(turn)).clamp(0.0, 1.0) } else { 1.0 };
        if pace == 1.0 {
            current.track_progress(remaining);
        }
        let step = current.sidestep(step, known) * pace;
        Stride { step, heading: Some(heading), door: None }
    }

    /// Stands still for a tick, without that counting against the move.
    pub fn pause(&mut self) {
        if let Some(current) = &mut self.current {
            current.deadline += 1;
        }
    }

    fn watch_over(&mut self, known: &Knowledge, notes: &mut Notes) {
        let Some(current) = &mut self.current else { return };
        let patience = known.tuning.ticks(MoveBlockedTime);
        let checks = [
            (Failure::Blocked, current.stalled >= patience),
            (Failure::TimedOut, known.now >= current.deadline),
        ];
        let failed: Vec<_> = checks.into_iter().filter_map(|(f, is)| is.then_some(f)).collect();
        if !failed.is_empty() {
            let door = |body| current.follower.opening_near(body, known.tuning[DoorReach]);
            self.obstructed = current.against(known).and_then(door).map(|door| (door, known.now));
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
    fn track_progress(&mut self, remaining: f32) {
        if remaining < self.closest - STILL {
            (self.closest, self.stalled) = (remaining, 0);
        } else {
            self.stalled += 1;
        }
    }
}
