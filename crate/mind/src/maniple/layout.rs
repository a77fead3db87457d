//! Fits a shape to the room.
//!
//! A shape is one or two curves. To cross one, the player's centre must pass a point of it that is
//! on the walkable mesh. So only those stretches need BOBs: walls and furniture hold the rest.

use crate::{Floor, Pose, angle};
use custodian_model::{OpeningId, Param::*, Shape, Tuning};
use custodian_space::{Access, Distances, DoorState, OpeningKind};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::f32::consts::{PI, TAU};

/// In metres: the step along a curve, and how far off the mesh a body can squeeze.
const STEP: f32 = 0.05;
const SQUEEZE: f32 = 0.06;
/// How many ways a shape is turned when it may face any.
const BEARINGS: u8 = 8;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Layout {
    pub slots: Vec<Pose>,
    /// From the centre to the furthest slot.
    pub reach: f32,
    /// Just outside the way in, where a guard would stand.
    pub mouth: Vec2,
}

pub(super) struct Site<'a> {
    pub floor: &'a Floor,
    pub tuning: &'a Tuning,
    pub access: Access<'a>,
    pub centre: Vec2,
    pub from_centre: Distances,
    /// The least share of a ring that must be open floor.
    pub open_floor: f32,
}

/// The pose of a BOB so many metres along it.
struct Curve<F> {
    length: f32,
    closed: bool,
    pose: F,
}

impl Site<'_> {
    /// The layouts that fit, starting with the size that `members` would make in the open.
    pub fn layouts(
        &self,
        shape: Shape,
        facing: Option<f32>,
        members: usize,
    ) -> impl Iterator<Item = Layout> {
        let most = 2 * self.tuning.count(FormationMaxMembers);
        let wanted = (2 * members).min(most).max(4);
        let sizes = (4..=wanted).rev().chain(wanted + 1..=most).map(|halves| halves as f32 / 2.0);
        let bearings = if facing.is_some() || shape == Shape::Circle { 1 } else { BEARINGS };
        let facings =
            (0..bearings).map(move |i| facing.unwrap_or(TAU * f32::from(i) / f32::from(BEARINGS)));
        let tries = facings.flat_map(move |facing| sizes.clone().map(move |size| (facing, size)));
        tries
            .filter_map(move |(facing, size)| self.fit(shape, facing, size))
            .filter(|layout| self.is_sound(layout))
    }

    fn width(&self) -> f32 {
        2.0 * self.floor.space.radius()
    }

    /// Whether a layout leaves a rank's spacing to each of these slots of other formations.
    pub fn is_clear_of(&self, taken: &[Vec2], layout: &Layout) -> bool {
        let is_clear =
            |slot: &Pose| taken.iter().all(|other| other.distance(slot.at) >= self.spacing());
        layout.slots.iter().all(is_clear)
    }

    /// From one BOB's centre to the next.
    fn spacing(&self) -> f32 {
        self.width() * (1.0 + self.tuning[FormationGap])
    }

    /// `size` is how many BOBs it would take in the open.
    fn fit(&self, shape: Shape, facing: f32, size: f32) -> Option<Layout> {
        let length = size * self.spacing();
        let ahead = angle::direction(facing);
        let opening = self.tuning[FormationOpening] + self.width();
        let (slots, mouth) = match shape {
            Shape::Circle => (self.ring(facing, length, 0.0)?, self.centre),
            Shape::Horseshoe => {
                let gap = opening - self.spacing();
                let mouth = self.centre + ahead * ((length + gap) / TAU + self.width());
                (self.ring(facing, length, gap).filter(|_| self.is_open_to(mouth))?, mouth)
            }
            Shape::Wall => (self.rank(self.centre, facing, length), self.centre + ahead * opening),
            Shape::Corridor => {
                let length =
                    Some((size / 2.0).floor()).filter(|file| *file >= 2.0)? * self.spacing();
                let ends = [1.0, -1.0].map(|end| self.centre + ahead * end * length / 2.0);
                let file = |side: f32| {
                    self.rank(
                        self.centre + ahead.perp() * side * opening / 2.0,
                        facing - side * PI / 2.0,
                        length,
                    )
                };
                (
                    ends.iter()
                        .all(|end| self.is_open_to(*end))
                        .then(|| [file(1.0), file(-1.0)].concat())?,
                    ends[0],
                )
            }
        };
        let reach = slots.iter().map(|slot| slot.at.distance(self.centre)).reduce(f32::max)?;
        Some(Layout { slots, reach, mouth })
    }

    fn ring(&self, facing: f32, length: f32, gap: f32) -> Option<Vec<Pose>> {
        let radius = Some((length + gap) / TAU)
            .filter(|radius| *radius >= self.tuning[FormationMinRadius])?;
        let pose = |along: f32| {
            let bearing = facing + (gap / 2.0 + along) / radius;
            Pose {
                at: self.centre + angle::direction(bearing) * radius,
                facing: (bearing + PI).rem_euclid(TAU),
            }
        };
        let (slots, open) = self.man(Curve { length, closed: gap == 0.0, pose }, radius);
        (open >= self.open_floor).then_some(slots)
    }

    fn rank(&self, middle: Vec2, facing: f32, length: f32) -> Vec<Pose> {
        let along = angle::direction(facing).perp();
        let facing = facing.rem_euclid(TAU);
        let pose = |t: f32| Pose { at: middle + along * (t - length / 2.0), facing };
        self.man(Curve { length, closed: false, pose }, self.width()).0
    }

    /// Spreads BOBs evenly over each stretch of the curve that the player could get to. Also
    /// returns the share of the curve that those are.
    fn man(&self, curve: Curve<impl Fn(f32) -> Pose>, range: f32) -> (Vec<Pose>, f32) {
        let space = &self.floor.space;
        let rooms = self.rooms_within(range);
        let count = (curve.length / STEP).ceil() as usize;
        let step = curve.length / count as f32;
        let on_floor = |along: f32| {
            let pose = (curve.pose)(along);
            let spot = space.snap(pose.at, SQUEEZE)?;
            let reached = rooms.contains(&space.room_at(spot.point())?)
                && self.from_centre.to_spot(spot).is_some();
            reached.then_some(Pose { at: spot.point(), ..pose })
        };
        let open: Vec<bool> =
            (0..count).map(|i| on_floor((i as f32 + 0.5) * step).is_some()).collect();
        // A ring is walked from a break in it, so that no stretch is cut in two.
        let first = open.iter().position(|open| !open).filter(|_| curve.closed).unwrap_or(0);
        let mut slots = Vec::new();
        let mut start = first;
        for end in (first..=first + count).filter(|i| *i == first + count || !open[i % count]) {
            let from = start as f32 * step;
            let length = (end.max(start) - start) as f32 * step;
            let members = (length / self.spacing() - 1e-3).ceil();
            // On a short stretch an even spread would have two BOBs touch.
            let pitch = (length / members).max(self.width() + 3.0 * STEP);
            let along =
                |i: u8| from + length / 2.0 + (f32::from(i) - (members - 1.0) / 2.0) * pitch;
            slots.extend(
                (0..members as u8).map(|i| on_floor(along(i)).unwrap_or((curve.pose)(along(i)))),
            );
            start = end + 1;
        }
        (slots, open.iter().filter(|open| **open).count() as f32 / count as f32)
    }

    /// The centre's room, and those joined to it by a way within `range` of the centre.
    fn rooms_within(&self, range: f32) -> Vec<usize> {
        let space = &self.floor.space;
        let mut rooms = Vec::from_iter(space.room_at(self.centre));
        let mut next = 0;
        while let Some(&room) = rooms.get(next) {
            let near = |opening: &OpeningId| {
                self.access.doors[*opening] != DoorState::Locked
                    && self.floor.distance_to_opening(self.centre, *opening) <= range + self.width()
            };
            let ways = self.floor.ways_out(room).iter().map(|way| way.opening).filter(near);
            for beyond in ways.flat_map(|opening| space.opening_rooms(opening.index())).flatten() {
                rooms.extend((!rooms.contains(&beyond)).then_some(beyond));
            }
            next += 1;
        }
        rooms
    }

    /// Whether one can walk more or less straight from the centre to a point.
    fn is_open_to(&self, point: Vec2) -> bool {
        let space = &self.floor.space;
        let direct = self.centre.distance(point);
        space.on_mesh(point)
            && self
                .from_centre
                .to(space, point)
                .is_some_and(|walk| walk <= direct + self.width() / 2.0)
    }

    /// Every BOB has floor to stand on, clear of the others and of any door that might be shut.
    fn is_sound(&self, Layout { slots, .. }: &Layout) -> bool {
        let floor = self.floor;
        let openings = &self.floor.space.plan().openings;
        let in_a_door = |at: Vec2| {
            (0..openings.len()).any(|i| {
                openings[i].kind == OpeningKind::Door
                    && floor.distance_to_opening(at, OpeningId::new(i)) < 0.55 * self.width()
            })
        };
        slots.iter().enumerate().all(|(i, slot)| {
            floor.space.nearest(slot.at, 0.01).is_some()
                && !in_a_door(slot.at)
                && slots[..i]
                    .iter()
                    .all(|other| other.at.distance(slot.at) > self.width() + 2.0 * STEP)
        })
    }
}
