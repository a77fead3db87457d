//! A room that is drawn partly over others is cut back to meet them.

use crate::draft::Draft;
use crate::piece::List;
use custodian_model::plane::{Bounds, area};
use custodian_space::booleans;
use glam::DVec2;

/// Square metres. Less than this is rounding, and no overlap.
const SLIVER: f64 = 0.02;

/// The outline, less the rooms that are there. It is left alone unless that leaves one piece
/// with no hole, since a room may be meant to lie within another, or round it.
pub fn clear_of_rooms(draft: &Draft, outline: Vec<DVec2>) -> Vec<DVec2> {
    let bounds = Bounds::of(&outline);
    let near = draft.here(List::Rooms).filter(|room| bounds.overlaps(Bounds::of(&room.points)));
    let left = booleans::cut_back(&outline, &Vec::from_iter(near.map(|room| &room.points[..])));
    match &left[..] {
        [trimmed] if area(trimmed).abs() < area(&outline).abs() - SLIVER => trimmed.clone(),
        _ => outline,
    }
}
