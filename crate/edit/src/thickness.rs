//! Walls of real thickness: two rooms that face each other across a gap.

use crate::draft::Draft;
use crate::piece::{List, Piece};
use custodian_model::plane::{Bounds, Segment};
use glam::DVec2;

/// Rooms that are further apart than this, in metres, have no wall in common.
pub const THICKEST: f64 = custodian_space::THICKEST_WALL as f64;
/// As far from a wall as an opening may lie and still cut it.
pub const ON_WALL: f64 = 0.02;
/// How far behind an edge its room's floor is looked for, in metres.
const BEHIND: f64 = 0.01;

/// Some rooms of one storey.
pub struct Rooms<'a>(Vec<(Bounds, &'a Piece)>);

/// One side of a wall.
#[derive(Debug, Clone, Copy)]
pub struct Face<'a> {
    pub room: &'a Piece,
    pub edge: Segment,
    /// From the line that was asked about, in metres, as [`Segment::beside`] measures.
    pub offset: f64,
}

impl<'a> Rooms<'a> {
    pub fn new(rooms: impl Iterator<Item = &'a Piece>) -> Self {
        Self(rooms.map(|room| (reach(room), room)).collect())
    }

    /// Those of the storey that is shown.
    pub fn of(draft: &'a Draft) -> Self {
        Self::new(draft.here(List::Rooms))
    }

    /// The faces of the thick wall that a line lies in or on at this point, the lesser offset first.
    pub fn faces(&self, line: Segment, at: DVec2) -> Option<[Face<'a>; 2]> {
        let [near, far] = [self.face(line, at, -1.0)?, self.face(line, at, 1.0)?];
        let thickness = far.offset - near.offset;
        (thickness > ON_WALL && thickness <= THICKEST + ON_WALL).then_some([near, far])
    }

    /// Those of the thick wall that a piece goes through, if it is an opening.
    pub fn faces_of(&self, opening: &Piece) -> Option<[Face<'a>; 2]> {
        let span = opening.edges().next().filter(|_| opening.list == List::Openings)?;
        self.faces(span, span.middle())
    }

    /// The nearest edge to one side of the line that runs along it and has its floor beyond it.
    fn face(&self, line: Segment, at: DVec2, side: f64) -> Option<Face<'a>> {
        let outwards = line.direction().perp() * side;
        let mut nearest: Option<Face> = None;
        for (_, room) in self.0.iter().filter(|(bounds, _)| bounds.holds(at)) {
            for edge in room.edges() {
                let foot = edge.nearest(at);
                let offset = line.beside(foot);
                let is_face = edge.direction().dot(outwards).abs() < ON_WALL
                    && (foot - at).dot(line.direction()).abs() < ON_WALL
                    && offset * side >= -ON_WALL
                    && room.contains(foot + outwards * BEHIND);
                if is_face && nearest.is_none_or(|face| offset * side < face.offset * side) {
                    nearest = Some(Face { room, edge, offset });
                }
            }
        }
        nearest
    }
}

/// The box within which a room can be one side of an opening.
pub fn reach(room: &Piece) -> Bounds {
    Bounds::of(&room.points).grown(THICKEST + ON_WALL)
}
