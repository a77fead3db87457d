//! Walks the present move, one tick at a time, by what she knows of doors and bodies.

use super::{Completion, Failure, Move, Mover};
use crate::{angle, knowledge::Knowledge, note::Notes};
use custodian_model::{DT, Param::*};
use glam::Vec2;

/// Less than this, in metres, is not movement.
const STILL: f32 = 0.02;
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
        let step = sidestep(current, step, known) * pace;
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
            return self.conclude(failed, notes);
        }
        if current.follower.is_cut(known.body.at, &known.floor.space, known.access()) {
            self.detour(known, notes);
        } else if current.stalled == patience / 4 {
            // She may only have been pushed off her line. That earns her no more time.
            current.stalled += 1;
            self.reroute(known, notes);
        }
    }
}

impl Move {
    /// Where two machines meet head on and neither can pass, one steps aside and waits. Both see
    /// the same two positions, so they agree on which.
    fn give_way(&mut self, known: &Knowledge) -> Option<Vec2> {
        let (at, patience) = (known.body.at, known.tuning.ticks(MoveBlockedTime));
        if self.giving_way.is_none() && self.stalled >= patience / 4 {
            let against = |other: &&Vec2| other.distance(at) < 3.0 * known.floor.space.radius();
            let other = known
                .machines
                .iter()
                .find(against)
                .filter(|other| at.to_array() < other.to_array());
            let beyond = self
                .follower
                .ahead()
                .iter()
                .find(|point| point.distance(at) > known.floor.cell_size);
            let ahead = (*beyond.unwrap_or(&self.resolved) - at).normalize_or_zero();
            self.giving_way = other
                .and_then(|other| lay_by(*other, ahead, known))
                .map(|aside| (aside, known.now + patience));
        }
        let (aside, until) = self.giving_way.filter(|(_, until)| known.now < *until)?;
        self.deadline += 1;
        // When the wait is over she finds her way again from where she stands.
        self.stalled = if known.now + 1 == until { patience / 4 } else { 0 };
        Some((aside - at).clamp_length_max(known.tuning[self.speed] * DT))
    }

    fn track_progress(&mut self, remaining: f32) {
        if remaining < self.closest - STILL {
            (self.closest, self.stalled) = (remaining, 0);
        } else {
            self.stalled += 1;
        }
    }
}

/// The nearest spot that is behind her, off the line of her path, and not past the other machine.
fn lay_by(other: Vec2, ahead: Vec2, known: &Knowledge) -> Option<Vec2> {
    let (floor, at, width) = (&known.floor, known.body.at, 2.0 * known.floor.space.radius());
    let start = floor.space.nearest(at, width)?;
    let aside = |spot: &Vec2| {
        ahead.dot(*spot - at) <= 0.0
            && ahead.perp_dot(*spot - at).abs() > 1.25 * width
            && (other - at).dot((*spot - at).normalize_or_zero()) < width / 2.0
            && floor.space.walkable_line(start, *spot, known.access())
    };
    let spots = floor.cells_within(at, 4.0 * floor.cell_size).map(|cell| floor.cells[cell].at);
    spots.filter(aside).min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))
}

/// Bends her step round the nearest body that she perceives in her way.
fn sidestep(current: &mut Move, step: Vec2, known: &Knowledge) -> Vec2 {
    let (at, space) = (known.body.at, &known.floor.space);
    let (ahead, width) = (step.normalize_or_zero(), 2.0 * space.radius());
    let lookahead = (3.0 * width).min(current.follower.remaining(at));
    let in_the_way = |body: &Vec2| {
        let along = (*body - at).dot(ahead);
        along > 0.0 && along < lookahead && ahead.perp_dot(*body - at).abs() < width
    };
    let player = known.obstacle.filter(|_| current.purpose != super::Purpose::Chase);
    let bodies = known.machines.iter().copied().chain(player).filter(in_the_way);
    let Some(body) = bodies.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at))) else {
        return step;
    };
    current.follower.cut_corner(at, space, known.access());
    // Dead ahead, both keep to their right, so two machines never mirror each other.
    let away = if ahead.perp_dot(body - at) > STILL { -ahead.perp() } else { ahead.perp() };
    let free = |side: &Vec2| space.on_mesh(at + (*side + ahead) * space.radius() / 2.0);
    let side = [away, -away].into_iter().find(free).unwrap_or(Vec2::ZERO);
    (ahead + side).normalize_or_zero() * step.length()
}
