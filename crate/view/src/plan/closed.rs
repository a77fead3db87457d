//! Rooms and openings that are closed to someone: safe rooms and staff doors.

use crate::colour::{Colour, FRIEND, STEEL};
use crate::cutaway::Cutaway;
use crate::glyphs;
use crate::shapes::{Pen, Shapes};
use custodian_model::{Entrant, Level};
use custodian_runtime::inspect::point;
use custodian_space::polygon;
use glam::Vec2;

/// How far inside its walls a closed room's border runs, in metres.
const INSET: f32 = 0.32;

/// Whom a place keeps out, as far as its sign tells.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Closure {
    ToThePlayer,
    ToMachines,
}

impl Closure {
    pub fn of(closed_to: &[Entrant]) -> Option<Self> {
        if closed_to.contains(&Entrant::Player) {
            Some(Self::ToThePlayer)
        } else {
            (!closed_to.is_empty()).then_some(Self::ToMachines)
        }
    }

    pub fn colour(self) -> Colour {
        match self {
            Self::ToThePlayer => STEEL,
            Self::ToMachines => FRIEND,
        }
    }

    pub fn draw_sign(self, shapes: &mut Shapes, at: Vec2, size: f32) {
        match self {
            Self::ToThePlayer => glyphs::no_entry(shapes, at, size, self.colour()),
            Self::ToMachines => glyphs::shield(shapes, at, size, self.colour()),
        }
    }
}

/// Such as "safe room" or "no BOBs". A room is called safe only if no machine of the level comes in.
pub fn words(closed_to: &[Entrant], level: &Level) -> String {
    let shuts_out = |kind| closed_to.contains(&Entrant::from(kind));
    if closed_to == [Entrant::Player] {
        return "staff only".into();
    }
    if !closed_to.contains(&Entrant::Player) && level.machines.iter().all(|it| shuts_out(it.kind)) {
        return "safe room".into();
    }
    let names = closed_to.iter().map(|entrant| match entrant {
        Entrant::Player => "player",
        Entrant::Custodian => "Custodians",
        Entrant::Bob => "BOBs",
        Entrant::Pacifier => "Pacifiers",
    });
    format!("no {}", names.collect::<Vec<_>>().join(", "))
}

/// A dashed line round the inside of each closed room.
pub fn borders(shapes: &mut Shapes, level: &Level, cutaway: Cutaway) {
    for room in level.rooms.iter().filter(|room| cutaway.holds(point(room.polygon[0]))) {
        let Some(closure) = Closure::of(&room.closed_to) else { continue };
        // As it was drawn, so that the line does not follow it into the doorways of thick walls.
        let outline: Vec<Vec2> = room.polygon.iter().copied().map(point).collect();
        let pen = Pen::pixels(closure.colour().faded(0.55), 1.2);
        shapes.dashes(&inset(&outline), 0.3, pen);
    }
}

/// Beside the middle of each closed opening, which is where a lock is drawn.
pub fn door_signs(shapes: &mut Shapes, level: &Level, cutaway: Cutaway) {
    for opening in level.openings.iter().filter(|it| cutaway.holds(point(it.from))) {
        if let Some(closure) = Closure::of(&opening.closed_to) {
            let is_locked = opening.state == custodian_model::DoorState::Locked;
            let along = if is_locked { 0.0 } else { 0.5 };
            closure.draw_sign(shapes, point(opening.from).lerp(point(opening.to), along), 0.4);
        }
    }
}

/// The outline moved inwards, with its first corner again at its end.
fn inset(outline: &[Vec2]) -> Vec<Vec2> {
    let winding: f32 = polygon::sides(outline).map(|(from, to)| from.perp_dot(to)).sum();
    let corner = |i: usize| outline[i % outline.len()];
    let inward =
        |i: usize| (corner(i + 1) - corner(i)).normalize_or_zero().perp() * winding.signum();
    let moved = |i: usize| {
        let way = (inward(i) + inward(i + 1)).normalize_or_zero();
        corner(i + 1) + way * INSET / way.dot(inward(i)).max(0.5)
    };
    (0..=outline.len()).map(moved).collect()
}
