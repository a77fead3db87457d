//! Every place where a marker of some kind could stand, and how good it would be.

use super::rounded;
use custodian_model::MarkerKind::{self, *};
use custodian_runtime::inspect::Stage;
use custodian_space::{DoorState, Material, OpeningKind, Space, polygon};
use glam::Vec2;

/// Metres that she stands off a wall, besides her radius.
const OFF_WALL: f32 = 0.3;
/// Metres that she stands back from a doorway: near enough to shut its door.
const OFF_DOOR: f32 = 1.1;
/// An alcove has walls this near on three sides.
const SNUG: f32 = 1.35;
const LEAST_SIGHTLINE: f32 = 11.0;
const FURTHEST_LOOK: f32 = 40.0;

#[derive(Debug, Clone, Copy)]
pub struct Spot {
    pub at: Vec2,
    pub facing: Vec2,
    pub kind: MarkerKind,
    pub worth: f32,
}

struct Surveyor<'a> {
    space: &'a Space,
    /// Any door that can be opened is taken as open.
    doors: Vec<DoorState>,
    gap: f32,
    found: Vec<Spot>,
}

pub fn all(stage: &Stage) -> Vec<Spot> {
    let space = stage.space();
    let opened =
        |door: &DoorState| if *door == DoorState::Locked { *door } else { DoorState::Open };
    let doors = stage.floor.doors.iter().map(opened).collect();
    let mut surveyor = Surveyor { space, doors, gap: space.radius() + OFF_WALL, found: Vec::new() };
    (0..space.plan().openings.len()).for_each(|opening| surveyor.doorway(opening));
    for room in &space.plan().rooms {
        surveyor.outline(room, true);
    }
    let screens = |material| matches!(material, Material::Solid | Material::Curtain);
    for obstacle in space.plan().obstacles.iter().filter(|it| screens(it.material)) {
        surveyor.outline(&obstacle.polygon, false);
    }
    for wall in space.plan().walls.iter().filter(|it| screens(it.material)) {
        // There and back, it is an outline with no area.
        let back = wall.points.iter().rev().skip(1).take(wall.points.len().saturating_sub(2));
        surveyor.outline(&Vec::from_iter(wall.points.iter().chain(back).copied()), false);
    }
    surveyor.found
}

impl Surveyor<'_> {
    fn offer(&mut self, at: Vec2, facing: Vec2, kind: MarkerKind, worth: f32) {
        let at = rounded(at);
        if self.space.on_mesh(at) {
            self.found.push(Spot { at, facing, kind, worth });
        }
    }

    /// Metres to the first thing that stops sight, or to the edge of the floor.
    fn view(&self, from: Vec2, direction: Vec2) -> f32 {
        let clear = |metres: f32| {
            let to = from + direction * metres;
            self.space.sight_line(from, to, &self.doors, false) && self.space.room_at(to).is_some()
        };
        let halve = |(near, far): (f32, f32), _| {
            let middle = near.midpoint(far);
            if clear(middle) { (middle, far) } else { (near, middle) }
        };
        (0..9).fold((0.0, FURTHEST_LOOK), halve).0
    }

    /// Framed in a doorway, on the side of the smaller room; and across each room, seen through it.
    fn doorway(&mut self, index: usize) {
        let opening = self.space.plan().openings[index];
        let [Some(left), Some(right)] = self.space.opening_rooms(index) else { return };
        if opening.kind == OpeningKind::Window || self.doors[index] == DoorState::Locked {
            return;
        }
        let middle = opening.from.midpoint(opening.to);
        let leftwards = (opening.to - opening.from).normalize_or_zero().perp();
        let area = |room: usize| polygon::area(&self.space.plan().rooms[room]);
        let into_smaller = if area(left) <= area(right) { leftwards } else { -leftwards };
        let worth = if opening.kind == OpeningKind::Door { 3.0 } else { 2.2 };
        self.offer(middle + into_smaller * OFF_DOOR, -into_smaller, Door, worth);
        for inwards in [leftwards, -leftwards] {
            let depth = self.view(middle + inwards * 0.1, inwards);
            self.sightline(middle + inwards * (depth - self.gap), -inwards);
        }
    }

    fn sightline(&mut self, at: Vec2, facing: Vec2) {
        let length = self.view(at, facing);
        if length >= LEAST_SIGHTLINE {
            // A view down a corridor frames her better than one across a hall.
            let width = self.view(at, facing.perp()) + self.view(at, -facing.perp());
            let framed = if width < 4.5 { 1.2 } else { 0.0 };
            self.offer(at, facing, Sightline, 2.0 + framed + length / FURTHEST_LOOK);
        }
    }

    /// The floor is inside a room's outline, and outside anything else's.
    fn outline(&mut self, points: &[Vec2], is_room: bool) {
        let turning: f32 =
            (0..points.len()).map(|i| points[i].perp_dot(points[(i + 1) % points.len()])).sum();
        let side = if (turning > 0.0) == is_room { 1.0 } else { -1.0 };
        for i in 0..points.len() {
            let [before, corner, after] = [0, 1, 2].map(|step| points[(i + step) % points.len()]);
            let (Some(arriving), Some(leaving)) =
                ((corner - before).try_normalize(), (after - corner).try_normalize())
            else {
                continue;
            };
            let floorwards = [arriving, leaving].map(|along| along.perp() * side);
            self.along_wall(corner.midpoint(after), floorwards[1]);
            let bend = arriving.perp_dot(leaving) * side;
            if bend > 0.5 {
                self.nook(corner, floorwards);
            } else if bend < -0.5 || arriving.dot(leaving) < -0.9 {
                // Just short of a corner that juts out, on each of its faces, about to look round.
                self.offer(
                    corner - arriving * 0.4 + floorwards[0] * self.gap,
                    arriving,
                    Corner,
                    2.6,
                );
                self.offer(
                    corner + leaving * 0.4 + floorwards[1] * self.gap,
                    -leaving,
                    Corner,
                    2.5,
                );
            }
        }
    }

    /// With her back to the middle of a wall.
    fn along_wall(&mut self, middle: Vec2, out: Vec2) {
        let at = middle + out * self.gap;
        let closed = [out.perp(), -out.perp(), -out].map(|side| self.view(at, side) <= SNUG);
        // A dead end is closed on three sides too, but an alcove opens within a step or two.
        let mouth = at + out * 2.0;
        let opens = || self.view(mouth, out.perp()).max(self.view(mouth, -out.perp())) > 2.0 * SNUG;
        if closed == [true; 3] && self.view(at, out) > 2.0 && opens() {
            self.offer(at, out, Alcove, 4.5);
        } else if closed[2] {
            self.sightline(at, out);
        }
    }

    /// An inside corner, looking across the room. It is the last resort.
    fn nook(&mut self, corner: Vec2, floorwards: [Vec2; 2]) {
        let out = (floorwards[0] + floorwards[1]).normalize_or_zero();
        let at = corner + out * self.gap / out.dot(floorwards[0]).max(0.4);
        let view = self.view(at, out);
        if view > 2.0 {
            self.offer(at, out, Corner, 1.0 + view / FURTHEST_LOOK);
        }
    }
}
