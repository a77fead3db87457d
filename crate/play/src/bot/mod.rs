//! Bots play through the same controls as a person, on the floor plan and on what a person could
//! see and hear.

mod cheat;
mod goals;
mod person;
mod simple;
mod walker;

pub use cheat::{CheatRun, Lap, Trick};
pub use walker::{WalkStatus, Walker};

use custodian_model::{BotKind, Scenario};
use custodian_sandbox::{Controls, World};
use person::Person;
use simple::SimpleBot;

/// Plays the player, one tick at a time.
#[derive(Debug, Clone)]
pub struct Bot {
    kind: BotKind,
    brain: Brain,
}

#[derive(Debug, Clone)]
enum Brain {
    Simple(Box<SimpleBot>),
    Person(Box<Person>),
}

impl Bot {
    /// A bot that takes over the player in this world.
    pub fn new(kind: BotKind, scenario: &Scenario, world: &World) -> Self {
        let brain = match scenario.skill_of(kind) {
            Some(skill) => Brain::Person(Box::new(Person::new(&skill, scenario.seed, world))),
            None => Brain::Simple(Box::new(SimpleBot::new(kind, scenario.seed, world))),
        };
        Self { kind, brain }
    }

    /// The kind that was asked for, even if it plays as another.
    pub fn kind(&self) -> BotKind {
        self.kind
    }

    /// What it presses on the coming tick.
    pub fn controls(&mut self, world: &World) -> Controls {
        match &mut self.brain {
            Brain::Simple(bot) => bot.controls(world),
            Brain::Person(bot) => bot.controls(world),
        }
    }
}
