//! Moving a body against walls.
//!
//! Each barrier near the body gives a half-plane that the next short move must stay in. Distance
//! from a segment is convex, so a move that obeys the half-plane cannot get nearer than it allows:
//! there is no overlap to undo, and no way to tunnel.

use glam::{DVec2, Vec2};

use crate::access::Access;
use crate::barrier::{BODY, Barrier, Kind};
use crate::mesh::Spot;
use crate::segment::Segment;
use crate::space::{DOOR_MARGIN, MARGIN, Space};

/// Longer steps are cut to this.
const MAX_STEP: f32 = 4.0;
/// How far off the mesh a body may get.
pub(crate) const LEASH: f32 = 0.055;
/// How much of an overlap, as with a door that was shut on the body, one short move undoes.
const EASE: f64 = 0.02;
/// Smaller overlaps are rounding. Undoing them would make a resting body tremble.
const SLOP: f64 = 0.0002;
/// How much further than the rest of a grown outline its corners reach: 1 / cos 22.5°, rounded up.
const CORNER_REACH: f32 = 1.09;

impl Space {
    /// Where a body at `from` ends up when it tries to move by `step`.
    pub fn slide(&self, from: Vec2, step: Vec2, access: Access) -> Vec2 {
        if !step.is_finite() {
            return from;
        }
        let step = step.clamp_length_max(MAX_STEP);
        let near = self.stopping_bodies(from, self.mesh_clearance() + step.length(), access);
        if near.is_empty() {
            return from + step;
        }
        // Moves this short pass a corner at the mesh's margin without being turned aside.
        let longest = (1.2 * MARGIN * self.radius).sqrt();
        let count = (step.length() / longest).ceil().max(1.0);
        let (mut at, mut limits) = (from, Vec::new());
        for _ in 0..count as u32 {
            let next = at + self.permitted(at, step / count, &near, &mut limits);
            if next == at || !self.may_move(Segment::new(at, next), &near) {
                break;
            }
            at = next;
        }
        at
    }

    /// More than a slide by `step` can move a body, though it be eased out of a door as it goes.
    pub fn furthest_slide(step: Vec2) -> f32 {
        // With the least radius, a step is made in moves of a centimetre.
        let moves = step.length() / 0.01 + 1.0;
        step.length() + moves * 2.0 * EASE as f32 + 0.01
    }

    /// A point on open floor that is this far from every barrier is surely on the mesh.
    fn mesh_clearance(&self) -> f32 {
        (self.radius + MARGIN) * CORNER_REACH + 0.003
    }

    fn stopping_bodies(&self, at: Vec2, reach: f32, access: Access) -> Vec<Barrier> {
        let stops = |barrier: &Barrier| match barrier.kind {
            Kind::Passage(index) => {
                let passage = &self.layout.passages[index as usize];
                access.forbids(passage, passage.segment.side_index(at))
            }
            _ => barrier.stops(BODY, access.doors),
        };
        let mut near = Vec::new();
        for barrier in self.barriers.around(at, reach).filter(|it| stops(it)) {
            if barrier.segment.distance(at) <= reach && !near.contains(barrier) {
                near.push(*barrier);
            }
        }
        near
    }

    /// The move most like `wish` that takes the body into nothing.
    fn permitted(&self, at: Vec2, wish: Vec2, near: &[Barrier], limits: &mut Vec<Limit>) -> Vec2 {
        let (at, wish) = (at.as_dvec2(), wish.as_dvec2());
        let furthest = wish.length() + 2.0 * EASE;
        limits.clear();
        limits.extend(near.iter().filter_map(|it| Limit::new(it, at, self.radius)));
        limits.retain(|limit| limit.least > -furthest);
        let eased = nearest_within(limits, wish).filter(|it| it.length() <= furthest);
        let found = eased.or_else(|| {
            // Wedged, so settle for getting no deeper.
            limits.iter_mut().for_each(|limit| limit.least = limit.least.min(0.0));
            nearest_within(limits, wish)
        });
        found.unwrap_or_default().as_vec2()
    }

    fn may_move(&self, path: Segment, near: &[Barrier]) -> bool {
        let is_tight = |barrier: &Barrier| {
            path.ends().iter().any(|&end| barrier.segment.distance(end) < self.mesh_clearance())
        };
        // Rounding alone could carry a body that is almost on a barrier's line across it.
        !near.iter().any(|barrier| barrier.segment.is_crossed_by(path))
            && (!near.iter().any(is_tight) || self.keeps_to_mesh(path))
    }

    /// A body fits through gaps that the mesh, with its margin, does not. Those are refused.
    fn keeps_to_mesh(&self, path: Segment) -> bool {
        let beside = |point| self.mesh.nearest(point, LEASH, |_| true);
        if let Some(before) = beside(path.from) {
            return beside(path.to).is_some_and(|after| self.are_joined(before, after));
        }
        // The body was put down off the mesh, and may move so long as it strays no further.
        let gap = |point: Vec2| {
            self.snap(point, self.snap_distance()).map_or(f32::MAX, |it| it.point.distance(point))
        };
        gap(path.to) <= gap(path.from) + SLOP as f32
    }

    fn are_joined(&self, before: Spot, after: Spot) -> bool {
        let reach = before.point.distance(after.point) + LEASH;
        before.triangle == after.triangle
            || self.mesh.connects(
                before,
                |triangle| triangle == after.triangle as usize,
                |edge, _, _| edge.distance(before.point) <= reach,
            )
    }
}

/// A move must go at least `least` along `normal`. That is negative where there is room to spare.
#[derive(Clone, Copy)]
struct Limit {
    normal: DVec2,
    least: f64,
}

impl Limit {
    /// `None` for a body exactly on the barrier, which may leave by either side.
    fn new(barrier: &Barrier, at: DVec2, radius: f32) -> Option<Self> {
        let is_door = matches!(barrier.kind, Kind::Door(_) | Kind::Passage(_));
        let standoff = if is_door { radius + DOOR_MARGIN } else { radius };
        let from = barrier.segment.from.as_dvec2();
        let span = barrier.segment.to.as_dvec2() - from;
        let fraction = ((at - from).dot(span) / span.length_squared()).clamp(0.0, 1.0);
        let away = at - (from + span * fraction);
        let distance = away.length();
        let overlap = f64::from(standoff) - distance;
        let least = overlap.min(if overlap > SLOP { EASE } else { 0.0 });
        (distance > 1e-9).then(|| Self { normal: away / distance, least })
    }

    fn shortfall(&self, step: DVec2) -> f64 {
        self.least - self.normal.dot(step)
    }

    fn allows(&self, step: DVec2) -> bool {
        self.shortfall(step) <= 1e-7
    }

    /// The move nearest to `wish` on this limit's own line that `others` allow.
    fn slide(&self, wish: DVec2, others: &[Self]) -> Option<DVec2> {
        let base = wish + self.normal * self.shortfall(wish);
        let along = self.normal.perp();
        let (mut low, mut high) = (f64::NEG_INFINITY, f64::INFINITY);
        for other in others {
            let (rate, shortfall) = (other.normal.dot(along), other.shortfall(base) - 1e-8);
            if rate > 1e-9 {
                low = low.max(shortfall / rate);
            } else if rate < -1e-9 {
                high = high.min(shortfall / rate);
            } else if !other.allows(base) {
                return None;
            }
        }
        (low <= high).then(|| base + along * 0.0_f64.clamp(low, high))
    }
}

/// The move nearest to `wish` that obeys all the limits, if any does.
fn nearest_within(limits: &[Limit], wish: DVec2) -> Option<DVec2> {
    limits.iter().enumerate().try_fold(wish, |best, (index, limit)| {
        if limit.allows(best) { Some(best) } else { limit.slide(wish, &limits[..index]) }
    })
}
