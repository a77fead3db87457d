//! What a capture costs: a life, and perhaps what the player carried.

use super::{EventId, EventKind, State, Whereabouts};
use crate::Command;
use custodian_model::{Drops, ItemId};

impl State {
    /// How many are left. `None` in a level that cannot be lost.
    pub fn lives(&self) -> Option<u32> {
        Some(self.stage.level.stakes?.lives?.saturating_sub(self.last_capture_serial))
    }

    /// Whether the player has taken an item, and has neither dropped it nor used it up.
    pub fn carries(&self, item: ItemId) -> bool {
        self.carried.iter().any(|(carried, _)| *carried == item)
    }

    /// As a capture begins, so that the player pays however it ends.
    pub(super) fn exact_the_stakes(&mut self, capture: EventId) {
        let Some(stakes) = self.stage.level.stakes else { return };
        if let Some(left) = self.lives() {
            self.record(None, [capture], EventKind::LifeLost { left });
        }
        let kept = match stakes.drops {
            _ if self.lives() == Some(0) => return,
            Drops::None => return,
            Drops::Last => self.carried.len().saturating_sub(1),
            Drops::All => 0,
        };
        for (item, _) in self.carried.split_off(kept) {
            self.stolen[item] = false;
            if !self.dropped.contains(&item) {
                self.dropped.push(item);
            }
            self.record(None, [capture], EventKind::Dropped { item });
            self.commands.push(Command::ReturnItem { item });
        }
        self.list_stolen_items();
    }

    /// Takes the player out of the level if their last life is gone. Returns the event of that.
    pub(super) fn lose_if_out_of_lives(&mut self, cause: EventId) -> Option<EventId> {
        if self.lives() != Some(0) || self.player.whereabouts == Whereabouts::Lost {
            return None;
        }
        self.player.whereabouts = Whereabouts::Lost;
        self.commands.push(Command::Lose);
        Some(self.record(None, [cause], EventKind::Lost))
    }
}
