//! The player, as the game has told of them.

use super::{EventId, facing, point};
use custodian_model::{ConnectorId, Gait, LockerId, MachineId, PlayerStart, RoomId, Tick};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Whether the player is out in the open.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Whereabouts {
    Floor,
    Locker(LockerId),
    Escaped,
    /// A capture took their last life.
    Lost,
}

impl Whereabouts {
    /// Whether the run is over for them.
    pub fn has_left(self) -> bool {
        matches!(self, Self::Escaped | Self::Lost)
    }
}

/// The player's body, and what the rules of attack remember of them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub whereabouts: Whereabouts,
    pub at: Vec2,
    pub facing: f32,
    pub velocity: Vec2,
    pub gait: Gait,
    pub torch: bool,
    /// The event with which that was last switched.
    pub(super) torch_event: Option<EventId>,
    /// The room that they were last told to have entered.
    pub(super) room: Option<RoomId>,
    /// The connector that they were last told to have entered.
    pub(super) connector: Option<ConnectorId>,
    /// How often they have broken free since their last capture.
    pub(super) escapes: usize,
    /// When a capture or a stun last let them go.
    pub(super) released: Option<Tick>,
    /// It was a capture.
    pub(super) has_woken: bool,
    /// The event with which they last hid.
    pub(super) hid: Option<EventId>,
    /// Who has found them in their locker, and with which event, until they are out of it.
    pub found_by: Option<(MachineId, EventId)>,
    /// Who has struck as she opened it. Her blow is judged once they are out.
    pub(super) blow_awaited: Option<MachineId>,
}

impl Player {
    pub(super) fn new(start: &PlayerStart) -> Self {
        Self {
            whereabouts: Whereabouts::Floor,
            at: point(start.at),
            facing: facing(start.facing),
            velocity: Vec2::ZERO,
            gait: Gait::Walk,
            torch: false,
            torch_event: None,
            room: None,
            connector: None,
            escapes: 0,
            released: None,
            has_woken: false,
            hid: None,
            found_by: None,
            blow_awaited: None,
        }
    }

    /// Where they are, unless they are beyond sight and touch.
    pub fn on_the_floor(&self) -> Option<Vec2> {
        (self.whereabouts == Whereabouts::Floor).then_some(self.at)
    }

    /// Puts them somewhere in the open.
    pub(super) fn place(&mut self, at: Vec2, facing: f32) {
        self.at = at;
        self.facing = facing;
        self.whereabouts = Whereabouts::Floor;
        self.found_by = None;
    }
}
