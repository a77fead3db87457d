//! Swerving for the bodies that she knows of, and backing off where two have jammed.

use super::steering::STILL;
use super::{Move, Presence, Purpose};
use crate::{angle, knowledge::Knowledge};
use custodian_model::{DT, MachineKind, Param::*};
use custodian_space::{Access, polygon};
use glam::Vec2;
use std::f32::consts::TAU;
use std::sync::LazyLock;

/// The turns that she tries, in radians. Each is tried to her right first, so that two machines
/// that meet head on never mirror each other.
const SWERVES: [f32; 9] = [0.0, 0.3, -0.3, 0.6, -0.6, 1.0, -1.0, 1.45, -1.45];
static ROTATIONS: LazyLock<[Vec2; SWERVES.len()]> = LazyLock::new(|| SWERVES.map(angle::direction));
/// How many ways she looks for room to step aside.
const BEARINGS: u8 = 24;
const PACES: [f32; 2] = [1.0, 0.4];

impl Move {
    /// The bodies to keep clear of. In a chase, the player's is not one.
    pub(super) fn neighbours<'a>(
        &self,
        known: &'a Knowledge,
    ) -> impl Iterator<Item = Presence> + use<'a> {
        let player = known.obstacle.filter(|_| self.purpose != Purpose::Chase);
        let velocity = known.sighting.map_or(Vec2::ZERO, |seen| seen.velocity);
        known.machines.iter().copied().chain(player.map(|at| Presence {
            at,
            velocity,
            under_way: true,
            ..Presence::default()
        }))
    }

    /// The step most like the one that she wants, among those that meet nobody soon. Bodies that
    /// mean to stay where they are get a detour instead.
    pub(super) fn swerve(&self, step: Vec2, known: &Knowledge) -> Vec2 {
        let at = known.body.at;
        let space = &known.floor.space;
        let wanted = step / DT;
        // What lies beyond her next corner or her destination is not in her way yet.
        let to_corner = self.follower.ahead().first().map_or(0.0, |corner| corner.distance(at));
        let clear_for = self.follower.remaining(at).min(to_corner + space.radius())
            / wanted.length().max(STILL);
        let horizon = known.tuning[CrowdLookAhead].min(clear_for);
        let width = 2.0 * space.radius();
        let speed = wanted.length();
        let mut threats = Vec::with_capacity(known.machines.len() + 1);
        let reach = width + speed * horizon + STILL;
        // This is hot, and `for_each` runs a `chain` as two loops, where `for` would not.
        self.neighbours(known).for_each(|other| {
            // No swerve is faster than the step, so most could not be met in time by any.
            let offset = other.at - at;
            let drift = other.velocity * horizon;
            if other.under_way && comes_within(offset, drift, reach) {
                threats.push((offset, other.velocity));
            }
        });
        let danger = |velocity: Vec2| {
            let meets =
                |&(offset, theirs): &(Vec2, Vec2)| time_to_meet(offset, velocity - theirs, width);
            let sooner = |first: f32, time: f32| if time < first { time } else { first };
            let first = threats.iter().filter_map(meets).fold(horizon, sooner);
            if first < horizon { 1.0 - first / horizon } else { 0.0 }
        };
        if danger(wanted) == 0.0 {
            return step;
        }
        let mut best = (f32::INFINITY, Vec2::ZERO);
        for (turn, rotation) in SWERVES.into_iter().zip(*ROTATIONS) {
            let heading = rotation.rotate(wanted);
            let bias = if turn < 0.0 { 0.1 } else { 0.0 };
            let has_room =
                || turn == 0.0 || space.on_mesh(at + heading.normalize_or_zero() * space.radius());
            for pace in PACES {
                // The dearer tests are made only for a swerve that may yet be the best.
                let departure = (heading * pace - wanted).length() / speed + bias;
                if departure >= best.0 {
                    continue;
                }
                let cost = departure + 3.0 * danger(heading * pace);
                if cost < best.0 && has_room() {
                    best = (cost, heading * pace * DT);
                }
            }
        }
        best.1
    }

    /// The body that she is up against.
    pub(super) fn against(&self, known: &Knowledge) -> Option<Presence> {
        let gap = |other: &Presence| other.at.distance(known.body.at);
        let near =
            self.neighbours(known).filter(|other| gap(other) < 3.0 * known.floor.space.radius());
        near.min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// Where two jam, the junior steps aside and waits. If she has no room to, the senior does so a
    /// moment later. Against a body that means to stay, she backs off once to find another way.
    pub(super) fn give_way(&mut self, known: &Knowledge) -> Option<Vec2> {
        let at = known.body.at;
        let patience = known.tuning.ticks(MoveBlockedTime);
        if self.giving_way.is_none() && self.stalled >= patience / 2 {
            let other = self.against(known)?;
            let first = other.under_way && other.rank < known.brief.rank;
            let ahead = self
                .follower
                .ahead()
                .first()
                .map_or(Vec2::ZERO, |corner| (*corner - at).normalize_or_zero());
            let aside =
                (first || self.stalled >= patience * 3 / 4).then(|| lay_by(ahead, known))??;
            self.giving_way =
                Some((aside, known.now + if other.under_way { patience } else { patience / 2 }));
        }
        let (aside, until) = self.giving_way.filter(|(_, until)| known.now < *until)?;
        let passed = self
            .neighbours(known)
            .all(|other| other.at.distance(at) > 2.0 * known.tuning[DoorReach]);
        let over = known.now + 1 == until || (passed && at.distance(aside) <= STILL);
        if over {
            self.giving_way = Some((aside, known.now));
        }
        self.deadline += 1;
        // When the wait is over she finds her way again from where she stands.
        self.stalled = if over { patience / 4 } else { 0 };
        Some(
            (aside - at)
                .clamp_length_max(known.tuning[self.speed].max(known.tuning[MoveWalkSpeed]) * DT),
        )
    }
}

/// The step by which an idle machine gets off a slot that a BOB is coming to, and by which a lesser
/// machine makes way for one that it is holding up.
pub(super) fn make_room(known: &Knowledge) -> Vec2 {
    let at = known.body.at;
    let berth = 2.3 * known.floor.space.radius();
    let defers = |other: &&Presence| {
        let held_up =
            other.under_way && other.is_standing() && other.turn.is_none_or(|turn| !turn.held);
        known.brief.kind != MachineKind::Custodian && held_up
    };
    let slots = known.machines.iter().filter(|other| !other.slotted).filter_map(|other| other.slot);
    let wanted = slots.chain(known.machines.iter().filter(defers).map(|other| other.at));
    let away: Vec2 = wanted
        .filter(|place| place.distance(at) < berth)
        .map(|place| (at - place).normalize_or(Vec2::X))
        .sum();
    if known.duty.is_some() {
        Vec2::ZERO
    } else {
        away.normalize_or_zero() * known.tuning[MoveWalkSpeed] * DT
    }
}

/// A spot two or three widths off that she can walk straight to: as far from every body as she can
/// get, and for choice off her own path.
fn lay_by(ahead: Vec2, known: &Knowledge) -> Option<Vec2> {
    let space = &known.floor.space;
    let at = known.body.at;
    let width = 2.0 * space.radius();
    let start = space.nearest(at, space.radius())?;
    let bodies = || known.machines.iter().map(|other| other.at).chain(known.obstacle);
    let doors = known.doors_as_they_stand();
    let free = |spot: &Vec2| {
        let passes = |body: Vec2| {
            polygon::distance_to_segment(body, at, *spot) >= 0.95 * width.min(body.distance(at))
        };
        bodies().all(passes)
            && space.walkable_line(start, *spot, Access { doors: &doors, ..known.passage() })
    };
    let room = |spot: &Vec2| {
        let nearest = bodies().map(|body| body.distance(*spot)).fold(3.0 * width, f32::min);
        nearest + ahead.perp_dot(*spot - at).abs().min(1.25 * width)
    };
    let bearings =
        (0..BEARINGS).map(|i| angle::direction(TAU * f32::from(i) / f32::from(BEARINGS)));
    let spots = bearings.flat_map(|way| [1.8, 3.0].map(|widths| at + way * widths * width));
    spots.filter(free).max_by(|a, b| room(a).total_cmp(&room(b)))
}

/// Whether a body at `offset` comes within `reach` as it moves by `drift`.
fn comes_within(offset: Vec2, drift: Vec2, reach: f32) -> bool {
    let towards = -offset.dot(drift);
    let length = drift.length_squared();
    let outside = offset.length_squared() - reach * reach;
    // It is nearest at one end or, if it passes her, between them.
    let passes = (towards > 0.0) & (towards < length) & (outside * length <= towards * towards);
    (outside <= 0.0) | (outside + length <= 2.0 * towards) | passes
}

/// Seconds until two bodies come within `width`, given the other's offset and their closing velocity.
fn time_to_meet(offset: Vec2, closing: Vec2, width: f32) -> Option<f32> {
    let towards = offset.dot(closing);
    let speed = closing.length_squared();
    let discriminant = towards * towards - speed * (offset.length_squared() - width * width);
    (towards > 0.0 && discriminant > 0.0)
        .then(|| ((towards - discriminant.sqrt()) / speed).clamp(0.0, f32::INFINITY))
}
