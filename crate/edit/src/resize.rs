//! The Width and Depth fields.

use crate::draft::Draft;
use crate::openings::follow_walls;
use crate::piece::{Figure, List, Piece, SAME};
use crate::transform::{move_corner, move_edge};
use custodian_model::plane::{Bounds, Segment};
use custodian_model::to_places;
use glam::DVec2;

/// Makes a piece so many metres long on an axis, which is 0 for its width and 1 for its depth.
///
/// A room's far side moves as it would if dragged, so a wall that it shares moves as one. Where that
/// cannot give the size, a room that stands alone is stretched, as an obstacle always is.
pub fn resize(draft: &mut Draft, piece: &Piece, axis: usize, metres: f64) -> Result<(), String> {
    if piece.list == List::Rooms {
        let dragged = drag_far_side(draft, piece, axis, metres);
        let wanted = Bounds::of(&piece.points).min[axis] + metres;
        let reached = dragged.bounds(&[piece.key].into()).max[axis];
        if (reached - wanted).abs() < SAME {
            *draft = dragged;
            return Ok(());
        }
        if has_neighbour(draft, piece) {
            let name = piece.label();
            return Err(format!("another corner of {name} is in the way; move that corner first"));
        }
    }
    stretch(draft, piece, axis, metres);
    Ok(())
}

/// Moves each side at the room's right or bottom, or its corner there if it ends in a point.
fn drag_far_side(before: &Draft, room: &Piece, axis: usize, metres: f64) -> Draft {
    let bounds = Bounds::of(&room.points);
    let is_far = |corner: DVec2| corner[axis] > bounds.max[axis] - SAME;
    let mut draft = before.clone();
    let count = room.points.len();
    for (index, &corner) in room.points.iter().enumerate().filter(|(_, it)| is_far(**it)) {
        let Some(now) = draft.get(room.key) else { break };
        let mut to = corner;
        to[axis] = to_places(bounds.min[axis] + metres, 3);
        if is_far(room.points[(index + 1) % count]) {
            draft = move_edge(&draft, now, index, to, false);
        } else if !is_far(room.points[(index + count - 1) % count]) {
            draft = move_corner(&draft, now, index, to, false);
        }
    }
    draft
}

fn has_neighbour(draft: &Draft, room: &Piece) -> bool {
    let others = draft.here(List::Rooms).filter(|other| other.key != room.key);
    others.flat_map(Piece::edges).any(|theirs| {
        room.edges().any(|ours| ours.overlap(theirs, SAME).is_some_and(|shared| shared > SAME))
    })
}

/// From its least corner; an opening, along its wall from its middle.
fn stretch(draft: &mut Draft, piece: &Piece, axis: usize, metres: f64) {
    let before = draft.clone();
    let bounds = Bounds::of(&piece.points);
    draft.change(piece.key, |piece| {
        if piece.list.figure() == Figure::Span {
            let span = Segment::new(piece.points[0], piece.points[1]);
            piece.map_points(|end| span.middle() + (end - span.middle()) * metres / span.length());
        } else {
            let mut scale = DVec2::ONE;
            scale[axis] = metres / bounds.size()[axis];
            piece.map_points(|point| bounds.min + (point - bounds.min) * scale);
        }
    });
    follow_walls(&before, draft);
}
