//! A closed walk round something, measured along its length.

use custodian_model::OpeningId;
use custodian_space::polygon;
use glam::Vec2;

/// A closed walk round an obstacle, a wall or a block of rooms.
#[derive(Debug, Clone, PartialEq)]
pub struct Lap {
    points: Vec<Vec2>,
    length: f32,
    doors: Vec<OpeningId>,
}

impl Lap {
    /// The last point leads back to the first. `doors` are those on the way.
    pub fn new(points: Vec<Vec2>, doors: Vec<OpeningId>) -> Self {
        let length = polygon::sides(&points).map(|(from, to)| from.distance(to)).sum();
        Self { points, length, doors }
    }

    /// Its corners, in order.
    pub fn points(&self) -> &[Vec2] {
        &self.points
    }

    /// The doors on the way.
    pub fn doors(&self) -> &[OpeningId] {
        &self.doors
    }

    /// In metres.
    pub fn length(&self) -> f32 {
        self.length
    }

    /// How far along it is the point that is nearest to `at`.
    pub(super) fn along(&self, at: Vec2) -> f32 {
        let mut walked = 0.0;
        let mut least = f32::INFINITY;
        let mut along = 0.0;
        for (from, to) in polygon::sides(&self.points) {
            let nearest = polygon::closest_on_segment(at, from, to);
            if nearest.distance_squared(at) < least {
                least = nearest.distance_squared(at);
                along = walked + from.distance(nearest);
            }
            walked += from.distance(to);
        }
        along
    }

    /// The point that is so far along it, going round as often as that takes.
    pub fn point(&self, along: f32) -> Vec2 {
        let mut left = along.rem_euclid(self.length);
        for (from, to) in polygon::sides(&self.points) {
            if left <= from.distance(to) {
                return from.move_towards(to, left);
            }
            left -= from.distance(to);
        }
        self.points[0]
    }

    /// The shorter way from one distance along it to another. It is negative if that is backwards.
    pub(super) fn lead(&self, from: f32, to: f32) -> f32 {
        let half = self.length / 2.0;
        (to - from + half).rem_euclid(self.length) - half
    }
}
