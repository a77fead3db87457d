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

/// The rooms that one kind of body never enters, and the openings and connectors that it never goes through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Closed {
    /// By room. A missing entry is open.
    pub rooms: Vec<bool>,
    /// By opening. A missing entry is open.
    pub openings: Vec<bool>,
    /// By connector. A missing entry is open.
    pub connectors: Vec<bool>,
}

impl Closed {
    pub const NOTHING: &'static Self =
        &Self { rooms: Vec::new(), openings: Vec::new(), connectors: Vec::new() };

    pub fn has_room(&self, room: usize) -> bool {
        self.rooms.get(room) == Some(&true)
    }

    pub fn has_opening(&self, opening: usize) -> bool {
        self.openings.get(opening) == Some(&true)
    }

    pub fn has_connector(&self, connector: usize) -> bool {
        self.connectors.get(connector) == Some(&true)
    }

    /// Whether it was made with no lists, and so closes nothing.
    pub fn is_nothing(&self) -> bool {
        self.rooms.is_empty() && self.openings.is_empty() && self.connectors.is_empty()
    }
}

/// Where a body may go. Routes pass shut doors, but never locked ones, and never enter what is unloaded
/// or closed to the body. One that finds itself in such a room may still leave it.
#[derive(Clone, Copy, Debug)]
pub struct Access<'a> {
    /// By opening. Entries of archways and windows are ignored, and a missing one is closed.
    pub doors: &'a [DoorState],
    /// By room. A missing entry is loaded.
    pub loaded: &'a [bool],
    pub closed: &'a Closed,
}

pub(crate) fn is_shut(doors: &[DoorState], opening: usize) -> bool {
    doors.get(opening) != Some(&DoorState::Open)
}

impl<'a> Access<'a> {
    /// With every room loaded, and nothing closed.
    pub const fn through(doors: &'a [DoorState]) -> Self {
        Self { doors, loaded: &[], closed: Closed::NOTHING }
    }

    pub(crate) fn is_locked(&self, passage: &Passage) -> bool {
        passage.kind == OpeningKind::Door
            && self.doors.get(passage.opening) == Some(&DoorState::Locked)
    }

    /// Whether going through `passage` from `side` is ruled out, whatever its door does.
    pub(crate) fn forbids(&self, passage: &Passage, side: usize) -> bool {
        let beyond = passage.rooms[1 - side];
        (self.rules_out(beyond) && beyond != passage.rooms[side])
            || self.closed.has_opening(passage.opening)
    }

    pub(crate) fn rules_out(&self, room: usize) -> bool {
        self.loaded.get(room) == Some(&false) || self.closed.has_room(room)
    }
}
