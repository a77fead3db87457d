//! Swerving for the bodies that she knows of, and backing off where two have jammed.

use super::steering::STILL;
use super::{Move, Presence, Purpose};
use crate::{angle, knowledge::Knowledge};
use custodian_model::{DT, Param::*};
use glam::Vec2;

/// The turns that she tries, in radians. Each is tried to her right first, so that two machines
/// that meet head on never mirror each other.
const SWERVES: [f32; 9] = [0.0, 0.3, -0.3, 0.6, -0.6, 1.0, -1.0, 1.45, -1.45];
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
        let (at, space, wanted) = (known.body.at, &known.floor.space, step / DT);
        // What lies beyond her next corner or her destination is not in her way yet.
        let to_corner = self.follower.ahead().first().map_or(0.0, |corner| corner.distance(at));
        let clear_for = self.follower.remaining(at).min(to_corner + space.radius())
            / wanted.length().max(STILL);
        let horizon = known.tuning[CrowdLookAhead].min(clear_for);
        let danger = |velocity: Vec2| {
            let meetings =
                self.neighbours(known).filter(|other| other.under_way).filter_map(|other| {
                    time_to_meet(other.at - at, velocity - other.velocity, 2.0 * space.radius())
                });
            meetings.map(|time| 1.0 - time / horizon).fold(0.0, f32::max)
        };
        if danger(wanted) == 0.0 {
            return step;
        }
        let mut best = (f32::INFINITY, Vec2::ZERO);
        for turn in SWERVES {
            let heading = angle::direction(turn).rotate(wanted);
            if turn != 0.0 && !space.on_mesh(at + heading.normalize_or_zero() * space.radius()) {
                continue;
            }
            for pace in PACES {
                let bias = if turn < 0.0 { 0.1 } else { 0.0 };
                let cost = (heading * pace - wanted).length() / wanted.length()
                    + bias
                    + 3.0 * danger(heading * pace);
                best = if cost < best.0 { (cost, heading * pace * DT) } else { best };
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

    /// Where two jam in a passage, the junior steps aside and waits. If she has no room to, the
    /// senior does so a moment later.
    pub(super) fn give_way(&mut self, known: &Knowledge) -> Option<Vec2> {
        let (at, patience) = (known.body.at, known.tuning.ticks(MoveBlockedTime));
        if self.giving_way.is_none() && self.stalled >= patience / 2 {
            let yields = |other: &Presence| {
                other.under_way
                    && (other.rank < known.brief.rank || self.stalled >= patience * 3 / 4)
            };
            let aside =
                self.against(known).filter(yields).and_then(|other| self.lay_by(other.at, known));
            self.giving_way = aside.map(|aside| (aside, known.now + patience));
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
        Some((aside - at).clamp_length_max(known.tuning[self.speed] * DT))
    }

    /// A near spot away from the other machine: behind her and off her line, if there is one.
    fn lay_by(&self, other: Vec2, known: &Knowledge) -> Option<Vec2> {
        let (floor, at, width) = (&known.floor, known.body.at, 2.0 * known.floor.space.radius());
        let beyond =
            self.follower.ahead().iter().find(|point| point.distance(at) > floor.cell_size);
        let ahead = (*beyond.unwrap_or(&self.resolved) - at).normalize_or_zero();
        let start = floor.space.nearest(at, width)?;
        let free = |spot: &Vec2| {
            spot.distance(other) > 2.0 * width
                && (other - at).dot((*spot - at).normalize_or_zero()) < width / 4.0
                && floor.space.walkable_line(start, *spot, known.passage())
        };
        let in_the_way = |spot: &Vec2| {
            ahead.dot(*spot - at) > 0.0 || ahead.perp_dot(*spot - at).abs() < 1.25 * width
        };
        let spots = floor.cells_within(at, 4.0 * floor.cell_size).map(|cell| floor.cells[cell].at);
        spots.filter(free).min_by(|a, b| {
            in_the_way(a).cmp(&in_the_way(b)).then(a.distance(at).total_cmp(&b.distance(at)))
        })
    }
}

/// The step by which an idle machine gets off a slot that a BOB is coming to.
pub(super) fn make_room(known: &Knowledge) -> Vec2 {
    let (at, berth) = (known.body.at, 2.3 * known.floor.space.radius());
    let slots = known.machines.iter().filter(|other| !other.slotted).filter_map(|other| other.slot);
    let away: Vec2 = slots
        .filter(|slot| slot.distance(at) < berth)
        .map(|slot| (at - slot).normalize_or(Vec2::X))
        .sum();
    if known.duty.is_some() {
        Vec2::ZERO
    } else {
        away.normalize_or_zero() * known.tuning[MoveWalkSpeed] * DT
    }
}

/// Seconds until two bodies come within `width`, given the other's offset and their closing velocity.
fn time_to_meet(offset: Vec2, closing: Vec2, width: f32) -> Option<f32> {
    let (towards, speed) = (offset.dot(closing), closing.length_squared());
    let discriminant = towards * towards - speed * (offset.length_squared() - width * width);
    (towards > 0.0 && discriminant > 0.0)
        .then(|| ((towards - discriminant.sqrt()) / speed).max(0.0))
}
