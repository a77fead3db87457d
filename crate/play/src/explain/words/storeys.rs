//! Which storey a place is on, and whether it is over or under another.

use super::{place, tenths};
use custodian_model::{Level, Room};
use custodian_runtime::inspect::Stage;
use custodian_space::Vertical;
use glam::Vec2;

pub(crate) fn vertical(vertical: Vertical) -> &'static str {
    match vertical {
        Vertical::Above => "overhead",
        Vertical::Below => "below",
    }
}

/// Such as "overhead, in Ward A, 4.6 m away", if the source is over or under the listener.
pub(crate) fn over_or_under(listener: Vec2, source: Vec2, stage: &Stage) -> Option<String> {
    let sheet = stage.space().sheet();
    let side = vertical(sheet.vertical(listener, source)?);
    let metres = tenths(sheet.straight_distance(listener, source));
    Some(format!("{side}, {}, {metres} m away", place(source, stage)))
}

/// Such as " (Basement)". It is empty in a level of one storey.
pub fn storey_note(storey: Option<&str>, level: &Level) -> String {
    if level.storey_count() == 1 {
        return String::new();
    }
    format!(" ({})", level.storeys[level.storey_of(storey)].label())
}

/// Its name, with its storey if a room on another has the same.
pub fn room_name(room: &Room, level: &Level) -> String {
    let storey = |room: &Room| level.storey_of(room.storey.as_deref());
    let is_a_namesake =
        |other: &Room| other.label() == room.label() && storey(other) != storey(room);
    if level.storey_count() > 1 && level.rooms.iter().any(is_a_namesake) {
        room.label().to_owned() + &storey_note(room.storey.as_deref(), level)
    } else {
        room.label().into()
    }
}
