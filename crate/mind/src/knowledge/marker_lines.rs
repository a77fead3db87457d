//! Remembers which markers are in line with a few places. While she stalks she ranks every marker
//! five times a second, mostly against the same guess and the same doorways.

use super::Knowledge;
use custodian_model::MarkerId;
use custodian_space::DoorState;
use glam::Vec2;

/// Enough for her guess, and every doorway that she may expect the player at.
const KEPT: usize = 16;

#[derive(Default)]
pub(crate) struct MarkerLines {
    /// The doors that the lines were traced with.
    doors: Vec<DoorState>,
    /// Oldest first: a place, and by marker whether the line is clear, if it has been traced.
    places: Vec<(Vec2, Vec<Option<bool>>)>,
}

impl Knowledge {
    /// As [`Knowledge::in_line`], from a place to a marker.
    pub fn marker_in_line(&self, from: Vec2, marker: MarkerId) -> bool {
        let MarkerLines { doors, places } = &mut *self.floods.marker_lines();
        if *doors != self.doors {
            doors.clone_from(&self.doors);
            places.clear();
        }
        let index = places.iter().position(|(place, _)| *place == from).unwrap_or_else(|| {
            if places.len() == KEPT {
                places.remove(0);
            }
            places.push((from, vec![None; self.floor.markers.len()]));
            places.len() - 1
        });
        let line = &mut places[index].1[marker];
        *line.get_or_insert_with(|| self.in_line(from, self.floor.markers[marker].at))
    }
}
