//! What a capture costs: a life, and perhaps what the player carried.

use super::{EventId, EventKind, State, Whereabouts};
use crate::Command;
use custodian_model::{Drops, ItemId, Param::DoorReach};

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
        let at_stake = self.carried[kept..].iter().map(|(item, _)| *item).collect();
        for item in self.those_to_be_had_again(at_stake) {
            self.carried.retain(|(other, _)| *other != item);
            self.stolen[item] = false;
            if !self.dropped.contains(&item) {
                self.dropped.push(item);
            }
            self.record(None, [capture], EventKind::Dropped { item });
            self.commands.push(Command::ReturnItem { item });
        }
        self.list_stolen_items();
    }

    /// Those that the player could fetch back, in their order. To drop one behind a door that has
    /// since locked would leave a run that cannot be finished.
    fn those_to_be_had_again(&self, mut items: Vec<ItemId>) -> Vec<ItemId> {
        let mut held = self.stolen.clone();
        for item in &items {
            held[*item] = false;
        }
        while let Some(first) = items.iter().copied().find(|item| !held[*item]) {
            let can_fetch = |item: &ItemId| !held[*item] && self.could_fetch(*item, &held);
            let fetched = items.iter().copied().find(can_fetch);
            if fetched.is_none() {
                items.retain(|item| *item != first);
            }
            // Fetched or kept, it may be the key to the others.
            held[fetched.unwrap_or(first)] = true;
        }
        items
    }

    fn could_fetch(&self, item: ItemId, held: &[bool]) -> bool {
        let place = self.stage.floor.fittings.items[item];
        let stand = self.stage.space().nearest(place, self.values[DoorReach]);
        stand.is_none_or(|at| !self.is_cut_off_from_the_player(at, held))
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
