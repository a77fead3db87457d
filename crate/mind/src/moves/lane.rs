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

impl Stretch {
    /// At least `crowd.door_range` of the path, and on through any narrow places that begin there.
    pub fn trace(follower: &Follower, known: &Knowledge) -> Self {
        let space = &known.floor.space;
        let at = known.body.at;
        let width = 2.0 * space.radius();
        let breadth = known.tuning[CrowdNarrow] * width;
        let mut wanted = (known.tuning[CrowdDoorRange] / (SPACING * width)) as usize;
        let mut points = Vec::with_capacity(2 * wanted);
        let mut bounds = (at, at);
        for (at, heading) in follower.points_along(at, SPACING * width).take(MOST_POINTS) {
            if points.len() > wanted {
                return Self { points, bounds, end: None, width };
            }
            let through =
                space.gap_at(at, breadth).map(|it| it.axis * it.axis.dot(heading).signum());
            if through.is_some() {
                wanted = wanted.max(points.len() + (RUN_OUT / SPACING) as usize);
            }
            points.push(Point { at, through });
            bounds = (bounds.0.min(at), bounds.1.max(at));
        }
        let end = points.last().map(|last| last.at).filter(|_| points.len() < MOST_POINTS);
        Self { points, bounds, end, width }
    }

    /// Drops what she has walked.
    pub fn advance(&mut self, at: Vec2) {
        let spacing = SPACING * self.width;
        while self.points.len() > 2
            && (at.distance(self.points[1].at) < 0.5 * spacing
                || at.distance(self.points[2].at) < at.distance(self.points[1].at))
        {
            self.points.remove(0);
        }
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
        match index {
            0 => 0.0,
            _ => {
                self.start().distance(self.points[1].at) + (index - 1) as f32 * SPACING * self.width
            }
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
