//! How far the player has got: their objectives, their items and their lives.

use crate::rules::Whereabouts;
use crate::{ItemId, RoomId, Runtime};

/// How the player has left the level.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// By an exit.
    Escaped,
    /// A capture took their last life.
    Lost,
}

/// An objective that the player has been shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct ObjectiveStatus<'a> {
    /// Its `id` in the level.
    pub id: &'a str,
    /// What the player reads.
    pub text: &'a str,
    /// Whether they have done it.
    pub done: bool,
}

impl Runtime {
    /// `None` while the player is still in the level.
    pub fn outcome(&self) -> Option<Ending> {
        match self.state.player.whereabouts {
            Whereabouts::Escaped => Some(Ending::Escaped),
            Whereabouts::Lost => Some(Ending::Lost),
            Whereabouts::Floor | Whereabouts::Locker(_) => None,
        }
    }

    /// How many are left. `None` in a level that cannot be lost.
    pub fn lives(&self) -> Option<u32> {
        self.state.lives()
    }

    /// How many captures have begun.
    pub fn captures(&self) -> u32 {
        self.state.last_capture_serial
    }

    /// The level's objectives that have been shown so far, in its order.
    pub fn objectives(&self) -> impl Iterator<Item = ObjectiveStatus<'_>> {
        let objectives = &self.state.objectives;
        objectives.shown().map(|id| {
            let objective = &self.state.stage.level.objectives[id];
            ObjectiveStatus {
                id: &objective.id,
                text: &objective.text,
                done: objectives.is_done(id),
            }
        })
    }

    /// Whether the player has taken an item and not dropped it. One that a prop used up still counts.
    pub fn holds(&self, item: ItemId) -> bool {
        self.state.stolen.get(item.index()) == Some(&true)
    }

    /// A room's light, from 0, dark, to 1. `None` for a room of another level.
    pub fn light(&self, room: RoomId) -> Option<f32> {
        self.state.lights.levels().get(room.index()).copied()
    }
}
