//! Doors, archways and windows stay on their walls.

use crate::draft::{Draft, Keys};
use crate::piece::{List, Piece, SAME};
use crate::snap::Snapper;
use custodian_model::plane::{Segment, nearest, to_millimetres};
use glam::DVec2;

/// As far from a wall as an opening may lie and still cut it.
const ON_WALL: f64 = 0.02;

/// Of walls that lie on each other the shortest, so that an opening joins just two rooms.
pub fn wall_near(draft: &Draft, at: DVec2, reach: f64) -> Option<Segment> {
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
    for opening in before.of(List::Openings) {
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
        draft.of(List::Openings).partition(|opening| copies.contains(&opening.key));
    let doubled = new.into_iter().filter(|copy| old.iter().any(|it| share_wall(it, copy)));
    draft.remove(&doubled.map(|copy| copy.key).collect());
}
