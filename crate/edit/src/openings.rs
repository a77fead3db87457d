//! Doors, archways and windows stay on their walls.

use crate::draft::{Draft, Keys};
use crate::piece::{List, Piece, SAME};
use crate::snap::Snapper;
use crate::thickness::{ON_WALL, Rooms, THICKEST};
use custodian_model::plane::{Segment, nearest, to_millimetres};
use glam::DVec2;
use serde_json::Value;

/// Where an opening can go.
#[derive(Debug, Clone, Copy)]
pub struct Wall {
    /// Of a thick wall, as much of one face as the other lies along.
    pub line: Segment,
    /// How far each face of a thick wall is from the line, the lesser first.
    faces: Option<[f64; 2]>,
}

impl Wall {
    /// The wall within reach of a point, or the thick one that the point is in.
    pub fn near(draft: &Draft, at: DVec2, reach: f64) -> Option<Self> {
        let edge = edge_near(draft, at, reach.max(THICKEST / 2.0))?;
        let is_in_reach = edge.distance(at) <= reach;
        let Some(faces) = Rooms::of(draft).faces(edge, edge.nearest(at)) else {
            return is_in_reach.then_some(Self { line: edge, faces: None });
        };
        let mut start: f64 = 0.0;
        let mut end = edge.length();
        for face in faces {
            let [a, b] = face.edge.ends().map(|it| edge.along(it));
            start = start.max(a.min(b));
            end = end.min(a.max(b));
        }
        let line =
            if end - start > SAME { Segment::new(edge.at(start), edge.at(end)) } else { edge };
        let wall = Self { line, faces: Some(faces.map(|face| face.offset)) };
        (is_in_reach || wall.holds(at)).then_some(wall)
    }

    /// Whether an opening cuts it at the foot of a point.
    pub fn is_cut_at(self, opening: &Piece, at: DVec2) -> bool {
        let foot = self.line.nearest(at);
        self.on_the_line(opening).distance(foot) < 0.03
    }

    /// Whether an opening cuts any of the same stretch of it as another.
    pub fn is_shared(self, opening: &Piece, other: &Piece) -> bool {
        share_wall(&self.on_the_line(opening), &self.on_the_line(other))
    }

    /// An opening in a thick wall, or on its other face, as it would lie on this one.
    fn on_the_line(self, opening: &Piece) -> Piece {
        let mut points = opening.points.clone();
        if points.iter().all(|end| self.holds(*end)) {
            points = points.iter().map(|end| self.line.at(self.line.along(*end))).collect();
        }
        Piece::new(List::Openings, points, Value::Null)
    }

    /// Whether a point is between the faces of a thick wall, or of that carried on.
    fn holds(self, at: DVec2) -> bool {
        let offset = self.line.beside(at);
        self.faces.is_some_and(|[near, far]| (near - ON_WALL..=far + ON_WALL).contains(&offset))
    }
}

/// Of walls that lie on each other the shortest, so that an opening joins just two rooms.
fn edge_near(draft: &Draft, at: DVec2, reach: f64) -> Option<Segment> {
    let wall = nearest(draft.walls().map(|edge| (edge, edge.distance(at))), reach)?;
    let on_top = |edge: &Segment| {
        wall.overlap(*edge, SAME).is_some() && edge.distance(wall.nearest(at)) < SAME
    };
    nearest(draft.walls().filter(on_top).map(|edge| (edge, edge.length())), f64::INFINITY)
}

/// An opening of this width on the wall, as near to `centre` as the grid and the wall's ends allow.
pub fn centred(wall: Segment, centre: DVec2, width: f64, snapper: Snapper) -> Vec<DVec2> {
    let start = snapper.to_grid(wall.at(wall.along(centre) - width / 2.0));
    fitted(wall, wall.along(start), width)
}

/// An opening on the wall between the feet of two points.
pub fn between(wall: Segment, ends: [DVec2; 2], snapper: Snapper) -> Vec<DVec2> {
    let foot = |end| to_millimetres(wall.nearest(snapper.to_grid(wall.nearest(end))));
    ends.map(foot).into()
}

fn fitted(wall: Segment, start: f64, width: f64) -> Vec<DVec2> {
    let width = width.min(wall.length());
    let start = start.clamp(0.0, wall.length() - width);
    [start, start + width].map(|metres| to_millimetres(wall.at(metres))).into()
}

pub fn lies_on(opening: &Piece, wall: Segment) -> bool {
    opening.points.iter().all(|end| wall.distance(*end) <= ON_WALL)
}

/// Moves each opening whose wall has been reshaped on to the wall's new place.
pub fn follow_walls(before: &Draft, after: &mut Draft) {
    let reshaped = before.pieces().filter(|it| it.is_walled()).filter_map(|old| {
        let new = after.get(old.key).filter(|new| new.points.len() == old.points.len())?;
        Some(old.edges().zip(new.edges()).filter(|(old, new)| old != new))
    });
    let moved: Vec<(Segment, Segment)> = reshaped.flatten().collect();
    for opening in before.here(List::Openings) {
        let its_walls = moved.iter().filter(|(old, _)| lies_on(opening, *old));
        let Some(wall) = nearest(its_walls.map(|(_, new)| (*new, new.length())), f64::INFINITY)
        else {
            continue;
        };
        if !lies_on(opening, wall) {
            let span = Segment::new(opening.points[0], opening.points[1]);
            let start = wall.along(span.middle()) - span.length() / 2.0;
            after.change(opening.key, |it| it.points = fitted(wall, start, span.length()));
        }
    }
}

/// Whether two openings cut the same stretch of wall.
pub fn share_wall(a: &Piece, b: &Piece) -> bool {
    let shared = a.edges().zip(b.edges()).find_map(|(a, b)| a.overlap(b, SAME));
    shared.is_some_and(|metres| metres > SAME)
}

/// Where a copy of a room brings a door to a wall that has one there, the one that was there serves.
pub fn drop_doubled(draft: &mut Draft, copies: &Keys) {
    if !draft.among(copies).any(|piece| piece.list == List::Rooms) {
        return;
    }
    let (new, old): (Vec<&Piece>, Vec<&Piece>) =
        draft.here(List::Openings).partition(|opening| copies.contains(&opening.key));
    let doubled = new.into_iter().filter(|copy| old.iter().any(|it| share_wall(it, copy)));
    draft.remove(&doubled.map(|copy| copy.key).collect());
}
