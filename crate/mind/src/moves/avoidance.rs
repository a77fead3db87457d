//! Swerving for the moving bodies that she knows of.

use super::Follower;
use super::walk::{STILL, Walk};
use crate::{angle, knowledge::Knowledge};
use custodian_model::{DT, Param::*};
use glam::Vec2;
use std::sync::LazyLock;

/// The turns that she tries, in radians. Each is tried to her right first, so that two machines
/// that meet head on never mirror each other.
const SWERVES: [f32; 9] = [0.0, 0.3, -0.3, 0.6, -0.6, 1.0, -1.0, 1.45, -1.45];
static ROTATIONS: LazyLock<[Vec2; SWERVES.len()]> = LazyLock::new(|| SWERVES.map(angle::direction));
const PACES: [f32; 2] = [1.0, 0.4];

impl Walk {
    /// The step most like the one that she wants, among those that meet nobody soon. Bodies that
    /// mean to stay where they are get a detour instead.
    pub(super) fn swerve(&self, step: Vec2, follower: &Follower, known: &Knowledge) -> Vec2 {
        let at = known.body.at;
        let space = &known.floor.space;
        let wanted = step / DT;
        // What lies beyond her next corner or her destination is not in her way yet.
        let to_corner = follower.ahead().first().map_or(0.0, |corner| corner.distance(at));
        let clear_for =
            follower.remaining(at).min(to_corner + space.radius()) / wanted.length().max(STILL);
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
