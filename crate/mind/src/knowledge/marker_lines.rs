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

/// Her lines to markers. Her doors cannot change while it lasts, so they are compared only once.
pub(crate) struct LinesToMarkers<'a>(&'a Knowledge);

impl Knowledge {
    /// Forgets any that were traced with other doors.
    pub fn lines_to_markers(&self) -> LinesToMarkers<'_> {
        let MarkerLines { doors, places } = &mut *self.floods.marker_lines();
        if *doors != self.doors {
            doors.clone_from(&self.doors);
            places.clear();
        }
        LinesToMarkers(self)
    }
}

impl LinesToMarkers<'_> {
    /// As [`Knowledge::in_line`], from a place to a marker.
    pub fn is_clear(&self, from: Vec2, marker: MarkerId) -> bool {
        let known = self.0;
        let places = &mut known.floods.marker_lines().places;
        let index = places.iter().position(|(place, _)| *place == from).unwrap_or_else(|| {
            if places.len() == KEPT {
                places.remove(0);
            }
            places.push((from, vec![None; known.floor.markers.len()]));
            places.len() - 1
        });
        let line = &mut places[index].1[marker];
        *line.get_or_insert_with(|| known.in_line(from, known.floor.markers[marker].at))
    }
}
