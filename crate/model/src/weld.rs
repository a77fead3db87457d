//! Closes the hairline gaps and overlaps that rounding leaves between rooms.

use crate::plane::{Segment, Sets, Squares};
use crate::{Level, Point, validate};
use glam::DVec2;

/// Two rooms that are each a millimetre out still meet.
const NEAR: f64 = 0.0025;
/// One weld can bring a corner near another, but not for long.
const ROUNDS: usize = 4;

impl Level {
    /// Drops repeated corners, and joins rooms and openings that miss each other by a hair. The
    /// level must be valid, and stays so. A second weld changes nothing.
    pub fn weld(&mut self) {
        self.drop_repeats();
        let Some(mut welded) = self.joined() else { return };
        for _ in 0..ROUNDS {
            match welded.joined() {
                Some(next) => welded = next,
                None if validate::level(&welded).0.is_empty() => return *self = welded,
                None => return,
            }
        }
    }

    fn drop_repeats(&mut self) {
        let rooms = self.rooms.iter_mut().map(|it| &mut it.polygon);
        for polygon in rooms.chain(self.obstacles.iter_mut().map(|it| &mut it.polygon)) {
            drop_repeats(polygon);
        }
    }

    /// `None` if nothing misses.
    fn joined(&self) -> Option<Level> {
        let corners = Corners::of(self);
        let moved = corners.joined().settle(&corners.points);
        if moved == corners.points {
            return None;
        }
        let mut level = self.clone();
        let rooms = level.rooms.iter_mut().flat_map(|room| &mut room.polygon);
        let ends = level.openings.iter_mut().flat_map(|it| [&mut it.from, &mut it.to]);
        rooms.chain(ends).zip(moved).for_each(|(point, moved)| *point = moved);
        level.drop_repeats();
        Some(level)
    }
}

/// Leaves out a corner that is the same as the one before it, and a last that is the first again.
pub(crate) fn drop_repeats(polygon: &mut Vec<Point>) {
    polygon.dedup();
    if polygon.len() > 1 && polygon.first() == polygon.last() {
        polygon.pop();
    }
}

/// The corners of rooms, and then the ends of openings. Edge `i` runs from corner `i` to its next.
#[derive(Default)]
struct Corners {
    points: Vec<Point>,
    next: Vec<usize>,
    /// The first corner of the same room or opening.
    owner: Vec<usize>,
}

impl Corners {
    fn of(level: &Level) -> Self {
        let mut corners = Self::default();
        level.rooms.iter().for_each(|room| corners.add(&room.polygon));
        level.openings.iter().for_each(|it| corners.add(&[it.from, it.to]));
        corners
    }

    fn add(&mut self, ring: &[Point]) {
        let first = self.points.len();
        for (i, point) in ring.iter().enumerate() {
            self.points.push(*point);
            self.next.push(first + (i + 1) % ring.len());
            self.owner.push(first);
        }
    }

    /// Which coordinates are meant to be the same.
    fn joined(&self) -> Groups {
        let ends = self.points.iter().zip(&self.next);
        let edges: Vec<Segment> = ends
            .map(|(from, next)| Segment::new((*from).into(), self.points[*next].into()))
            .collect();
        let mut groups = Groups(Sets::new(2 * edges.len()));
        for (i, edge) in edges.iter().enumerate() {
            // A corner that moves takes its straight walls along.
            for axis in 0..2 {
                if edge.from[axis] == edge.to[axis] {
                    groups.join(i, self.next[i], axis);
                }
            }
        }
        for square in Squares::new(&edges).each() {
            for corner in square.clone() {
                for edge in square.clone().filter(|it| self.owner[*it] != self.owner[corner]) {
                    self.meet(corner, edge, edges[edge], &mut groups);
                }
            }
        }
        groups
    }

    fn meet(&self, corner: usize, edge: usize, line: Segment, groups: &mut Groups) {
        let Segment { from, to } = line;
        let at = self.points[corner];
        let near = |end: DVec2, axis: usize| (end[axis] - at[axis]).abs() <= NEAR;
        let between = |axis: usize| {
            (from[axis].min(to[axis]) - NEAR..=from[axis].max(to[axis]) + NEAR).contains(&at[axis])
        };
        for axis in 0..2 {
            let lies_along = near(from, axis) && near(to, axis) && between(1 - axis);
            if lies_along && line.length() > 2.0 * NEAR {
                groups.join(corner, edge, axis);
                groups.join(corner, self.next[edge], axis);
            } else if near(from, 0) && near(from, 1) {
                groups.join(corner, edge, axis);
            }
        }
    }
}

/// Disjoint sets of coordinates. Corner `i` has its x at `2 * i`, and its y after that.
struct Groups(Sets);

impl Groups {
    /// A set is named by its first member, whose value wins among equally round ones.
    fn join(&mut self, corner: usize, other: usize, axis: usize) {
        let a = self.0.find(2 * corner + axis);
        let b = self.0.find(2 * other + axis);
        self.0.join(a.max(b), a.min(b));
    }

    /// Each set takes its roundest value, which is the one that a person meant.
    fn settle(mut self, points: &[Point]) -> Vec<Point> {
        let values = points.as_flattened();
        let mut best = values.to_vec();
        for (member, value) in values.iter().enumerate() {
            let root = self.0.find(member);
            if roughness(*value) < roughness(best[root]) {
                best[root] = *value;
            }
        }
        let mut moved = points.to_vec();
        for (member, value) in moved.as_flattened_mut().iter_mut().enumerate() {
            // A chain of near misses, as along a fine curve, can span much more than a hair.
            let best = best[self.0.find(member)];
            if (best - *value).abs() <= NEAR {
                *value = best;
            }
        }
        moved
    }
}

/// The finest of the usual grids that it takes to hold this value.
fn roughness(value: f64) -> usize {
    const STEPS_PER_METRE: [f64; 8] = [1.0, 2.0, 4.0, 10.0, 20.0, 8.0, 100.0, 1000.0];
    STEPS_PER_METRE.iter().take_while(|steps| (value * *steps).round() / *steps != value).count()
}
