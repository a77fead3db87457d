//! Doors, drawn as an architect would: a leaf and the arc that it sweeps.

use crate::colour::{DOOR, GOAL, GROUND};
use crate::glyphs;
use crate::outlines::{arc, posed};
use crate::shapes::{Pen, Shapes};
use custodian_model::Level;
use custodian_space::{DoorState, Opening, OpeningKind, Space, polygon};
use glam::Vec2;
use std::f32::consts::{FRAC_PI_2, PI};

/// A wider door has two leaves.
const WIDEST_LEAF: f32 = 1.5;
const SWING_SECONDS: f32 = 0.25;

pub struct Door {
    /// Its index among the level's openings.
    pub opening: usize,
    pub middle: Vec2,
    /// An item unlocks it.
    has_key: bool,
    leaves: Vec<Leaf>,
    /// From 0, shut, to 1.
    open: f32,
}

/// The part of a door that swings.
pub struct Leaf {
    pub hinge: Vec2,
    /// From the hinge to the tip, when shut.
    pub shut: Vec2,
    /// The angle through which it opens.
    pub swing: f32,
}

/// A door's one or two.
pub fn leaves(opening: usize, space: &Space) -> Vec<Leaf> {
    let Opening { from, to, .. } = space.plan().openings[opening];
    let [left, right] = space.opening_rooms(opening).map(|room| roominess(room, space));
    let swing = if left >= right { FRAC_PI_2 } else { -FRAC_PI_2 };
    let middle = from.midpoint(to);
    let leaf = |hinge, tip, swing| Leaf { hinge, shut: tip - hinge, swing };
    if from.distance(to) > WIDEST_LEAF {
        vec![leaf(from, middle, swing), leaf(to, middle, -swing)]
    } else {
        vec![leaf(from, to, swing)]
    }
}

impl Door {
    pub fn all(level: &Level, space: &Space) -> Vec<Self> {
        let openings = &space.plan().openings;
        let doors = (0..openings.len()).filter(|i| openings[*i].kind == OpeningKind::Door);
        doors.map(|opening| Self::new(opening, level, space)).collect()
    }

    fn new(opening: usize, level: &Level, space: &Space) -> Self {
        let Opening { from, to, .. } = space.plan().openings[opening];
        let has_key = level.openings[opening].key.is_some();
        Self {
            opening,
            middle: from.midpoint(to),
            has_key,
            leaves: leaves(opening, space),
            open: 0.0,
        }
    }

    /// Swings it towards its state first. Time that runs backwards is a restart, and snaps it there.
    pub fn draw(&mut self, shapes: &mut Shapes, state: DoorState, elapsed: f32) {
        let step = if elapsed < 0.0 { 1.0 } else { elapsed / SWING_SECONDS };
        let open =
            (self.open + if state == DoorState::Open { step } else { -step }).clamp(0.0, 1.0);
        self.open = open;
        for &Leaf { hinge, shut, swing } in &self.leaves {
            if open > 0.0 {
                let swept = arc(hinge, shut.length(), shut.to_angle(), swing * open);
                shapes.line(&swept, Pen::pixels(DOOR.faded(0.3), 0.8));
            }
            let tip = hinge + Vec2::from_angle(swing * open).rotate(shut);
            let pen = Pen::metres(DOOR.faded(1.0 - 0.3 * open), 0.13 - 0.06 * open);
            shapes.line(&[hinge, tip], pen);
        }
    }

    /// A key, if one would unlock it, or else a padlock. `size` is that of an item.
    pub fn draw_lock(&self, shapes: &mut Shapes, size: f32) {
        if self.has_key {
            glyphs::key(shapes, self.middle, size * 1.1, GOAL);
        } else {
            padlock(shapes, self.middle);
        }
    }
}

/// Doors open into rooms, not corridors: this is greatest for a square.
fn roominess(room: Option<usize>, space: &Space) -> f32 {
    let Some(outline) = room.map(|room| &space.plan().rooms[room]) else { return 0.0 };
    let perimeter: f32 = custodian_space::polygon::sides(outline).map(|(a, b)| a.distance(b)).sum();
    polygon::area(outline) / (perimeter * perimeter)
}

fn padlock(shapes: &mut Shapes, at: Vec2) {
    shapes.disc(at, 0.48, GROUND);
    shapes.line(&arc(at - Vec2::Y * 0.08, 0.17, PI, PI), Pen::metres(DOOR, 0.07));
    let body = posed(&[[-0.24, -0.06], [0.24, -0.06], [0.24, 0.26], [-0.24, 0.26]], at, 0.0, 1.0);
    shapes.blob(&body, DOOR, Pen::pixels(DOOR, 0.75));
}
