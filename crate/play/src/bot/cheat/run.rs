//! A run that a cheat plays, with its presses recorded so that a link can play them again.

use super::{Cheat, Trick};
use crate::script::Script;
use custodian_mind::Pose;
use custodian_model::{Scenario, Tape};
use custodian_runtime::inspect::Stage;
use custodian_sandbox::{Controls, Input, World};

/// A run that a cheat plays. It keeps no journal and has no audit, since a search plays thousands.
#[derive(Debug, Clone)]
pub struct CheatRun<'a> {
    world: World,
    script: Script,
    trick: &'a Trick,
    cheat: Cheat,
    presses: Tape,
}

impl<'a> CheatRun<'a> {
    /// The scenario's script may put the player at `home` as it starts, but must not walk them.
    pub fn new(stage: Stage, scenario: &Scenario, trick: &'a Trick, home: Pose) -> Self {
        Self {
            world: World::on(stage, scenario),
            script: Script::new(&scenario.script),
            trick,
            cheat: Cheat::new(home),
            presses: Tape::default(),
        }
    }

    /// Plays one tick.
    pub fn step(&mut self) {
        let now = self.world.tick + 1;
        // Until the first tick has been played, the player is not yet in place.
        let controls = match self.world.tick {
            0 => Controls::default(),
            _ => self.cheat.controls(self.trick, &self.world),
        };
        self.presses.set(now, controls.into());
        let mut inputs: Vec<Input> = self.script.due(now).map(Input::Act).collect();
        inputs.push(Input::Controls(controls));
        self.world.step(&inputs);
    }

    /// The world as the last tick left it.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// All that the cheat has pressed.
    pub fn into_presses(self) -> Tape {
        self.presses
    }
}
