//! Moving, turning and reshaping pieces.

use crate::draft::{Draft, Keys};
use crate::openings::follow_walls;
use crate::piece::{List, Piece, SAME};
use crate::thickness::Rooms;
use custodian_model::plane::{Segment, direction, to_millimetres};
use glam::DVec2;
use serde_json::Value;

/// The pieces, and whatever lies wholly inside the rooms among them, or on or in their walls.
pub fn with_contents(draft: &Draft, keys: &Keys) -> Keys {
    let stack = draft.stack();
    let rooms: Vec<&Piece> = draft.among(keys).filter(|it| it.list == List::Rooms).collect();
    let walls = Rooms::new(rooms.iter().copied());
    let within = |at: DVec2| rooms.iter().any(|it| it.holds(at));
    let held = |piece: &&Piece| {
        piece.list != List::Rooms
            && (stack.points(piece).all(within) || walls.faces_of(piece).is_some())
    };
    let others = draft.pieces().filter(|piece| !keys.contains(&piece.key));
    others.filter(held).map(|piece| piece.key).chain(keys.iter().copied()).collect()
}

pub fn shift(draft: &mut Draft, keys: &Keys, by: DVec2) {
    if by != DVec2::ZERO {
        map_moving(draft, keys, |point| point + by);
    }
}

/// For copies, which take along their points on other storeys.
pub fn shift_whole(draft: &mut Draft, keys: &Keys, by: DVec2) {
    for key in keys.iter().filter(|_| by != DVec2::ZERO) {
        draft.change(*key, |piece| piece.map_points(|point| point + by));
    }
}

pub fn turn(draft: &mut Draft, keys: &Keys, pivot: DVec2, degrees: f64) {
    if degrees == 0.0 {
        return;
    }
    map_moving(draft, keys, |point| pivot + direction(degrees).rotate(point - pivot));
    for key in keys {
        draft.change(*key, |piece| piece.face(piece.facing().unwrap_or(0.0) + degrees));
    }
}

fn map_moving(draft: &mut Draft, keys: &Keys, to: impl Fn(DVec2) -> DVec2) {
    for (key, point) in draft.moving(keys) {
        draft.change(key, |piece| piece.points[point] = to_millimetres(to(piece.points[point])));
    }
}

/// Corners of other rooms that stand on it go too, unless it is moved `alone`.
pub fn move_corner(before: &Draft, piece: &Piece, corner: usize, to: DVec2, alone: bool) -> Draft {
    let (mut draft, from) = (before.clone(), piece.points[corner]);
    draft.change(piece.key, |it| it.points[corner] = to);
    let joined = piece.list == List::Rooms && !alone;
    for room in before.here(List::Rooms).filter(|_| joined) {
        if let Some(index) = room.points.iter().position(|it| it.distance(from) < SAME) {
            draft.change(room.key, |it| it.points[index] = to);
        }
    }
    follow_walls(before, &mut draft);
    draft
}

/// Moves an edge square to itself. A wall that rooms share moves as one, unless `alone`.
pub fn move_edge(before: &Draft, piece: &Piece, index: usize, to: DVec2, alone: bool) -> Draft {
    let mut draft = before.clone();
    let Some(edge) = piece.edges().nth(index) else { return draft };
    let by = edge.direction().perp() * edge.beside(to);
    let rooms = before.here(List::Rooms).filter(|_| piece.list == List::Rooms && !alone);
    let owners = rooms.filter(|room| room.key != piece.key).chain([piece]);
    for (owner, start) in whole_wall(owners, (piece, index, edge)) {
        for corner in [start, (start + 1) % owner.points.len()] {
            draft.change(owner.key, |it| {
                it.points[corner] = to_millimetres(owner.points[corner] + by)
            });
        }
    }
    follow_walls(before, &mut draft);
    draft
}

type Side<'a> = (&'a Piece, usize, Segment);

/// The edges that are in line with the first and joined to it, directly or through each other.
fn whole_wall<'a>(
    owners: impl Iterator<Item = &'a Piece>,
    first: Side<'a>,
) -> Vec<(&'a Piece, usize)> {
    let sides = owners.flat_map(|it| it.edges().enumerate().map(move |(i, edge)| (it, i, edge)));
    let mut rest: Vec<Side> =
        sides.filter(|side| first.2.overlap(side.2, SAME).is_some()).collect();
    let (mut found, mut open) = (Vec::new(), vec![first]);
    while let Some((owner, index, edge)) = open.pop() {
        // Neighbours that only touch at a corner keep their own walls.
        let least = |other: &Piece| if other.key == owner.key { -SAME } else { SAME };
        let joins =
            |side: &mut Side| edge.overlap(side.2, SAME).is_some_and(|it| it > least(side.0));
        open.extend(rest.extract_if(.., joins));
        found.push((owner, index));
    }
    found
}

/// After edge `index`'s start, and on the storey of that.
pub fn insert_corner(piece: &mut Piece, index: usize, at: DVec2) {
    let mut pauses = piece.pauses();
    piece.points.insert(index + 1, to_millimetres(at));
    if piece.list == List::Routes {
        pauses.insert(index + 1, 0.0);
        piece.set_pauses(pauses);
    }
    if let Some(Value::Array(storeys)) = piece.fields.get_mut("storeys")
        && let Some(storey) = storeys.get(index).cloned()
    {
        storeys.insert(index, storey);
    }
}

/// Its last point stays.
pub fn remove_corner(piece: &mut Piece, index: usize) {
    let mut pauses = piece.pauses();
    if piece.points.len() > 1 {
        piece.points.remove(index);
        if piece.list == List::Routes {
            pauses.remove(index);
            piece.set_pauses(pauses);
        }
        if let Some(Value::Array(storeys)) = piece.fields.get_mut("storeys")
            && index < storeys.len()
        {
            storeys.remove(index);
        }
    }
}
