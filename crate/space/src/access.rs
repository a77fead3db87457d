//! The part of the world that changes: doors, and which rooms are loaded.

use serde::{Deserialize, Serialize};

use crate::layout::Passage;
use crate::plan::OpeningKind;

/// How a door stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DoorState {
    /// Anyone can pass, and see through.
    Open,
    /// Anyone can open it.
    Closed,
    /// No one can open it.
    Locked,
}

/// Where a body may go. Routes pass closed doors, but never locked ones or into unloaded rooms.
/// A body that finds itself in an unloaded room may still leave it.
#[derive(Clone, Copy, Debug)]
pub struct Access<'a> {
    /// By opening. Entries of archways and windows are ignored, and a missing one is closed.
    pub doors: &'a [DoorState],
    /// By room. A missing entry is loaded.
    pub loaded: &'a [bool],
}

pub(crate) fn is_shut(doors: &[DoorState], opening: usize) -> bool {
    doors.get(opening) != Some(&DoorState::Open)
}

impl Access<'_> {
    pub(crate) fn is_locked(&self, passage: &Passage) -> bool {
        passage.kind == OpeningKind::Door
            && self.doors.get(passage.opening) == Some(&DoorState::Locked)
    }

    /// Whether going through `passage` from `side` would enter an unloaded room.
    pub(crate) fn leads_to_unloaded(&self, passage: &Passage, side: usize) -> bool {
        let beyond = passage.rooms[1 - side];
        beyond != passage.rooms[side] && self.loaded.get(beyond) == Some(&false)
    }
}
