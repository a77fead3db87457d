use super::lane::Stretch;
use crate::Floor;
use custodian_model::OpeningId;
use custodian_space::{Access, Crossing, DoorState, OpeningKind, Route, Seam, Sheet, Space};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Keeps a body's place along a route.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Follower {
    route: Route,
    /// The index of the point that it is heading for.
    next: usize,
    /// What has been found out about the narrow places just ahead. It is dear to find out again.
    pub(super) stretch: Option<Stretch>,
}

impl Follower {
    pub fn new(route: Route) -> Self {
        Self { next: 1.min(route.points.len().saturating_sub(1)), route, stretch: None }
    }

    pub fn route(&self) -> &Route {
        &self.route
    }

    pub fn is_complete(&self) -> bool {
        self.route.complete
    }

    /// The seam that it is to cross next, if a body is that near to it.
    pub fn seam_within(&self, at: Vec2, reach: f32) -> Option<Seam> {
        let seam = self.route.onward.first()?.seam;
        (self.ahead().len() <= 1 && at.distance(seam.from) <= reach).then_some(seam)
    }

    /// Takes up the next part of the route, if the body has crossed to it. False if it is on another
    /// panel altogether.
    pub fn follow_across(&mut self, at: Vec2, sheet: &Sheet) -> bool {
        if self.route.onward.first().is_some_and(|next| sheet.share_a_panel(at, next.seam.to)) {
            self.route.points = self.route.onward.remove(0).points;
            self.next = 1.min(self.route.points.len() - 1);
            self.stretch = None;
        }
        self.route.points.first().is_none_or(|point| sheet.share_a_panel(at, *point))
    }

    /// The points still to be passed, as far as the next seam.
    pub fn ahead(&self) -> &[Vec2] {
        &self.route.points[self.next..]
    }

    pub fn remaining(&self, at: Vec2) -> f32 {
        let leg = |(length, from): (f32, Vec2), to: &Vec2| (length + from.distance(*to), *to);
        let beyond = self.route.onward.first().map_or(0.0, |next| next.left);
        self.ahead().iter().fold((beyond, at), leg).0
    }

    /// The next step, of at most `length` metres.
    pub fn step(&mut self, at: Vec2, length: f32) -> Vec2 {
        while self.ahead().len() > 1 && at.distance(self.ahead()[0]) <= length {
            self.next += 1;
        }
        self.ahead().first().map_or(Vec2::ZERO, |point| (*point - at).clamp_length_max(length))
    }

    /// Skips a near corner that a body, pushed aside, no longer needs to touch.
    pub fn cut_corner(&mut self, at: Vec2, space: &Space, access: Access) {
        let near =
            self.ahead().first().is_some_and(|corner| corner.distance(at) < 2.0 * space.radius());
        if near && self.ahead().get(1).is_some_and(|after| space.walkable_line(at, *after, access))
        {
            self.next += 1;
        }
    }

    /// Points along the way ahead, each with the index of the corner that follows it.
    pub(crate) fn samples(&self, at: Vec2, spacing: f32, length: f32) -> Vec<(Vec2, usize)> {
        let mut samples = Vec::new();
        let mut from = at;
        for (index, corner) in self.route.points.iter().enumerate().skip(self.next) {
            while from != *corner && (samples.len() as f32) < length / spacing {
                from = from.move_towards(*corner, spacing);
                samples.push((from, index));
            }
        }
        samples
    }

    /// Puts `way` in place of all that comes before the corner `rejoins`.
    pub(crate) fn splice(&mut self, at: Vec2, mut way: Vec<Vec2>, rejoins: usize, radius: f32) {
        // Crossings are measured back from the end, so those still ahead keep their places.
        let walked = self.walked(at);
        self.route.crossings.retain(|crossing| crossing.along > walked - radius);
        way.extend(&self.route.points[rejoins..]);
        way.dedup();
        self.route.points = way;
        self.next = 0;
        self.stretch = None;
    }

    /// The point of the way from `at` that is `left` metres short of its end, and the heading there.
    pub(super) fn point_short_of_the_end(&self, at: Vec2, mut left: f32) -> (Vec2, Vec2) {
        let mut to = self.ahead().last().copied().unwrap_or(at);
        left -= self.route.onward.first().map_or(0.0, |next| next.left.min(left));
        for &from in self.ahead().iter().rev().skip(1) {
            if from.distance(to) > left {
                return (to.move_towards(from, left), to - from);
            }
            left -= from.distance(to);
            to = from;
        }
        (to.move_towards(at, left), to - at)
    }

    /// Whether a wall has come between a body and its next corner.
    pub(crate) fn is_off_its_line(&self, at: Vec2, space: &Space, access: Access) -> bool {
        let line = space.nearest(at, space.radius()).zip(self.ahead().first());
        line.is_some_and(|(from, to)| !space.walkable_line(from, *to, access))
    }

    /// A shut door that the route is about to cross, within reach and with no wall between.
    pub fn door_ahead(
        &self,
        at: Vec2,
        reach: f32,
        floor: &Floor,
        doors: &[DoorState],
    ) -> Option<OpeningId> {
        let space = &floor.space;
        let is_shut = |it: &&Crossing| {
            space.plan().openings[it.opening].kind == OpeningKind::Door
                && doors[it.opening] != DoorState::Open
        };
        let is_next = |it: &&Crossing| {
            at.distance(it.at) <= reach && it.along > self.walked(at) - space.radius()
        };
        let next = self.route.crossings.iter().filter(is_shut).filter(is_next);
        next.map(|it| OpeningId::new(it.opening))
            .find(|door| floor.door_is_at_hand(at, *door, reach, doors))
    }

    /// The opening that the route crosses nearest to a point, within range of it.
    pub(crate) fn opening_near(&self, point: Vec2, range: f32) -> Option<OpeningId> {
        let near =
            self.route.crossings.iter().filter(|crossing| crossing.at.distance(point) <= range);
        near.min_by(|a, b| a.at.distance(point).total_cmp(&b.at.distance(point)))
            .map(|crossing| OpeningId::new(crossing.opening))
    }

    /// Whether a door or archway still to be crossed has become impassable.
    pub fn is_cut(&self, at: Vec2, space: &Space, access: Access) -> bool {
        let is_barred = |crossing: &&Crossing| {
            let is_unloaded = |room: &usize| access.loaded.get(*room) == Some(&false);
            access.doors[crossing.opening] == DoorState::Locked
                || (!access.loaded.is_empty()
                    && space.opening_rooms(crossing.opening).iter().flatten().any(is_unloaded))
        };
        self.route.crossings.iter().filter(is_barred).any(|it| it.along > self.walked(at))
    }

    fn walked(&self, at: Vec2) -> f32 {
        self.route.length - self.remaining(at)
    }
}
