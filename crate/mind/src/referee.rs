//! The referee knows where the player is, and may only say no.

use custodian_model::ZoneId;
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Each is worded so that yes permits and no forbids.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// Is all of her out of the player's view?
    Unwatched,
    /// Has the player yet to see her at all?
    NeverSeen,
    /// Has she been out of the player's view for this long?
    UnseenFor {
        seconds: f32,
    },
    Loaded {
        zone: ZoneId,
    },
    /// Could she have walked there at this speed while unseen, in at most `within` seconds?
    CouldWalk {
        to: Vec2,
        speed: f32,
        within: f32,
    },
    /// Is every other body and reservation at least this far from the spot?
    Clear {
        at: Vec2,
        distance: f32,
    },
    /// Would she be out of view there, with `margin` metres round her and the view `angle`
    /// radians wider on each side?
    Hidden {
        at: Vec2,
        margin: f32,
        angle: f32,
    },
    FarFromPlayer {
        at: Vec2,
        distance: f32,
    },
}

pub trait Referee {
    fn allows(&mut self, question: Question) -> bool;

    /// Whether [`Question::Loaded`] is sure to be allowed for every zone, so that none need be asked.
    fn allows_every_zone(&self) -> bool {
        false
    }
}

impl<F: FnMut(Question) -> bool> Referee for F {
    fn allows(&mut self, question: Question) -> bool {
        self(question)
    }
}
