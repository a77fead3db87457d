//! The stretch of floor that a machine signals that she needs.

use super::Follower;
use super::precedence::Precedence;
use crate::knowledge::Knowledge;
use custodian_model::{MachineId, Param::*};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// In body widths: the spacing of a lane's points.
const SPACING: f32 = 0.5;
/// In body widths: how far a lane runs on past a narrow place, so that she can get clear of it.
const RUN_OUT: f32 = 3.0;
/// In body widths: a body this near a lane's points is in the way.
const IN_THE_WAY: f32 = 1.05;
/// A bound on work. A lane through a longer passage grows as she walks.
const MOST_POINTS: usize = 128;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Point {
    at: Vec2,
    /// Metres from here to the end of her path.
    left: f32,
    /// If it is too narrow here for two to pass: a unit vector through the gap, the way that she goes.
    through: Option<Vec2>,
}

/// Her path from her body on: through the narrow places ahead, or past the bodies that hold her up.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Stretch {
    points: Vec<Point>,
    /// The least and greatest corner of the box round the points.
    bounds: (Vec2, Vec2),
    /// Her destination, if the stretch reaches it.
    pub end: Option<Vec2>,
    /// Of a body.
    width: f32,
}

/// How two stretches share a narrow place.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Meeting {
    Opposed,
    /// They go the same way, and the other is ahead by so many metres. It is behind if that is negative.
    InFile(f32),
}

/// What a machine signals when she needs a stretch of floor. Like a [`Presence`](super::Presence),
/// it is never evidence.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Lane {
    pub owner: MachineId,
    pub(super) precedence: Precedence,
    pub(super) stretch: Stretch,
    /// She is walking it now, and not waiting for her turn.
    pub(super) is_in_use: bool,
    /// She cannot get round the bodies on it, so she needs all of it and not only the narrow parts.
    pub(super) is_pressing: bool,
}

impl Lane {
    /// Whether some of it may be within `range`.
    pub fn is_near(&self, at: Vec2, range: f32) -> bool {
        self.stretch.is_near(at, range)
    }

    /// How the other shares a narrow place with this, if it does. Both owners measure along the same
    /// one of the two, so that they agree on who is ahead.
    pub(super) fn meeting(&self, other: &Self) -> Option<Meeting> {
        if self.owner < other.owner {
            return self.stretch.meeting(&other.stretch);
        }
        other.stretch.meeting(&self.stretch).map(|meeting| match meeting {
            Meeting::InFile(lead) => Meeting::InFile(-lead),
            Meeting::Opposed => Meeting::Opposed,
        })
    }

    /// Whether a body that stood there would stop her.
    pub(super) fn is_blocked_at(&self, at: Vec2) -> bool {
        let mut touched = self.stretch.points_by(at, IN_THE_WAY);
        self.is_in_use && touched.any(|point| self.is_pressing || point.through.is_some())
    }
}

impl Point {
    fn on(follower: &Follower, left: f32, known: &Knowledge) -> Self {
        let space = &known.floor.space;
        let (at, heading) = follower.point_short_of_the_end(known.body.at, left);
        let gap = space.gap_at(at, known.tuning[CrowdNarrow] * 2.0 * space.radius());
        Self { at, left, through: gap.map(|gap| gap.axis * gap.axis.dot(heading).signum()) }
    }
}

/// Leaves first the last point that she has passed.
fn drop_walked(points: &mut Vec<Point>, at: Vec2, width: f32) {
    let has_passed = |pair: &[Point]| {
        let to_next = at.distance(pair[0].at);
        to_next < 0.5 * SPACING * width || at.distance(pair[1].at) < to_next
    };
    let passed = points.windows(2).skip(1).take_while(|pair| has_passed(pair)).count();
    points.drain(..passed);
}

impl Stretch {
    /// At least `crowd.door_range` of the path, and on through any narrow places that begin there.
    /// The follower keeps it, so that only the part that has come into range is new work.
    pub fn ahead<'a>(follower: &'a mut Follower, known: &Knowledge) -> &'a Self {
        let at = known.body.at;
        let width = 2.0 * known.floor.space.radius();
        let mut points = follower.stretch.take().map(|it| it.points).unwrap_or_default();
        drop_walked(&mut points, at, width);
        if points.get(1).is_none_or(|next| next.at.distance(at) > 2.0 * SPACING * width) {
            points.clear();
            points.push(Point::on(follower, follower.remaining(at), known));
        }
        points[0].at = at;
        let mut last = points[points.len() - 1];
        let in_range = (known.tuning[CrowdDoorRange] / (SPACING * width)) as usize;
        while last.left > 0.0 && points.len() < MOST_POINTS {
            let mut run_out = points.iter().rev().take((RUN_OUT / SPACING) as usize);
            if points.len() > in_range && run_out.all(|point| point.through.is_none()) {
                break;
            }
            last = Point::on(follower, (last.left - SPACING * width).max(0.0), known);
            points.push(last);
        }
        let grow =
            |(low, high): (Vec2, Vec2), point: &Point| (low.min(point.at), high.max(point.at));
        let bounds = points.iter().fold((at, at), grow);
        let end = (last.left == 0.0).then_some(last.at);
        follower.stretch.insert(Self { points, bounds, end, width })
    }

    /// Drops what she has walked.
    pub fn advance(&mut self, at: Vec2) {
        drop_walked(&mut self.points, at, self.width);
        self.points[0].at = at;
    }

    /// Where her body is.
    pub fn start(&self) -> Vec2 {
        self.points[0].at
    }

    pub fn has_a_narrow_place(&self) -> bool {
        self.points.iter().any(|point| point.through.is_some())
    }

    pub fn starts_in_a_narrow_place(&self) -> bool {
        self.points.iter().take(2).any(|point| point.through.is_some())
    }

    /// Whether a body there would touch hers as she walks it.
    pub fn covers(&self, at: Vec2) -> bool {
        self.comes_within(at, IN_THE_WAY)
    }

    /// Whether it passes within so many body widths.
    pub fn comes_within(&self, at: Vec2, widths: f32) -> bool {
        self.points_by(at, widths).next().is_some()
    }

    /// From a place to the nearest of its points.
    pub fn distance(&self, at: Vec2) -> f32 {
        self.points.iter().map(|point| point.at.distance(at)).fold(f32::INFINITY, f32::min)
    }

    /// Her own place, and the next few steps.
    pub fn first_steps(&self) -> impl Iterator<Item = Vec2> {
        self.points.iter().take(4).map(|point| point.at)
    }

    fn meeting(&self, other: &Self) -> Option<Meeting> {
        let mut last_shared = None;
        for (index, point) in self.points.iter().enumerate() {
            let Some(through) = point.through else { continue };
            let Some((their_index, theirs)) = other.nearest_narrow_point(point.at) else {
                continue;
            };
            // Two that merge at a junction are at cross purposes only until they have merged.
            let lead = self.along(index) - other.along(their_index)
                + (other.points[their_index].at - point.at).dot(through);
            last_shared = Some((through.dot(theirs), lead));
            if through.dot(theirs) < -0.7 && !other.leads_on_with(self, index) {
                return Some(Meeting::Opposed);
            }
        }
        last_shared.map(|(_, lead)| Meeting::InFile(lead))
    }

    /// Whether, further on than `other`'s point `index`, the two go the same way.
    fn leads_on_with(&self, other: &Self, index: usize) -> bool {
        other.points.get(index + 4).is_some_and(|point| {
            let theirs = self.nearest_narrow_point(point.at);
            point
                .through
                .zip(theirs)
                .is_some_and(|(through, (_, theirs))| through.dot(theirs) > 0.7)
        })
    }

    /// Its index, and the way through it, if one is near enough for bodies to touch.
    fn nearest_narrow_point(&self, at: Vec2) -> Option<(usize, Vec2)> {
        // Paths that hug opposite sides of a gap may be further apart than a body, but then two can pass.
        let reach = 1.2 * self.width;
        if !self.is_near(at, reach) {
            return None;
        }
        let mut nearest = None;
        let mut least = reach * reach;
        for (index, point) in self.points.iter().enumerate() {
            let distance = point.at.distance_squared(at);
            if let Some(through) = point.through.filter(|_| distance < least) {
                least = distance;
                nearest = Some((index, through));
            }
        }
        nearest
    }

    /// Metres from her body to a point.
    fn along(&self, index: usize) -> f32 {
        match self.points.get(1) {
            Some(next) if index > 0 => {
                self.start().distance(next.at) + next.left - self.points[index].left
            }
            _ => 0.0,
        }
    }

    /// The points within so many body widths of a place. Her own does not count for one behind her.
    fn points_by(&self, at: Vec2, widths: f32) -> impl Iterator<Item = &Point> {
        let reach = widths * self.width;
        let ahead = match self.points[..] {
            _ if !self.is_near(at, reach) => &[],
            [start, next, ..] if (at - start.at).dot(next.at - start.at) > 0.0 => &self.points[..],
            _ => &self.points[1..],
        };
        ahead.iter().filter(move |point| point.at.distance_squared(at) < reach * reach)
    }

    fn is_near(&self, at: Vec2, range: f32) -> bool {
        at.max(self.bounds.0).min(self.bounds.1).distance_squared(at) <= range * range
    }
}
