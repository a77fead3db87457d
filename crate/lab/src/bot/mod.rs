//! Bots play through the same controls as a person, on what a person could see and hear.

mod explorer;
mod walker;

pub use walker::{Leg, Walker};

use custodian_mind::Dice;
use custodian_model::BotKind;
use custodian_sim::{Controls, World};
use explorer::Explorer;

#[derive(Debug, Clone)]
pub enum Bot {
    Explorer(Explorer),
}

impl Bot {
    pub fn new(kind: BotKind, seed: u64, world: &World) -> Self {
        match kind {
            BotKind::Explorer => Bot::Explorer(Explorer::new(Dice::new(seed, "bot"), world)),
        }
    }

    pub fn kind(&self) -> BotKind {
        match self {
            Bot::Explorer(_) => BotKind::Explorer,
        }
    }

    pub fn controls(&mut self, world: &World) -> Controls {
        match self {
            Bot::Explorer(explorer) => explorer.controls(world),
        }
    }
}
