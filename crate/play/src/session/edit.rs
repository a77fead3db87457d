//! The designer's inputs. One that is given in the past branches the run there.

use super::{Session, WhatIfRun};
use crate::Layers;
use crate::playthrough::retuning;
use custodian_model::{
    Action, BotKind, Change, Driver, Problem, Scenario, Setup, Side, Tick, Viewpoint,
};
use custodian_sandbox::World;

impl Session {
    /// Gives the player to a person, a bot or the script from the next tick. During a what-if, this
    /// takes B over.
    pub fn hand_to(&mut self, driver: Driver) {
        self.next_change().player = Some(driver);
        if driver != Driver::You
            && let Some(b) = &mut self.b
        {
            // A bot needs no input, so B can be played as far as A at once.
            b.lengthen(self.a.recording().ticks, Default::default());
        }
    }

    /// Does what a script could, on the next tick.
    pub fn act(&mut self, action: Action) -> Result<(), String> {
        action.check(&self.a.play().setup().level)?;
        self.next_change().actions.push(action);
        Ok(())
    }

    /// Changes the tuning from the next tick, or during a what-if for all of B. Changes to machines
    /// that the level lacks are dropped.
    pub fn tune(&mut self, layers: Layers) -> Result<(), String> {
        if let Some(error) = layers.first_error() {
            return Err(error);
        }
        let old = self.layers();
        let new = layers.within(&self.a.play().setup().level);
        match &mut self.b {
            _ if new == old => {}
            Some(b) => {
                *b = b.retuned(new, &self.a).map_err(|problem| problem.message)?;
                if self.side == Side::B {
                    self.edition += 1;
                }
            }
            None => new.write_over(&old, self.next_change()),
        }
        Ok(())
    }

    /// Changes the tuning where the recording ends, so that nothing is cut. It does nothing during
    /// a what-if.
    pub fn tune_at_end(&mut self, layers: Layers) {
        let last = Layers::at(&self.setup().scenario, Tick::MAX);
        if self.b.is_none() && layers != last {
            layers.write_over(&last, self.a.recording_mut().next_change());
        }
    }

    /// Changes the driver where the recording ends. It does nothing during a what-if, or for a saved
    /// bot that the run lacks.
    pub fn hand_over_at_end(&mut self, driver: Driver) {
        let is_known = driver.bot().is_none_or(|bot| self.setup().scenario.check_bot(bot).is_ok());
        if self.b.is_none() && is_known {
            self.a.recording_mut().next_change().player = Some(driver);
        }
    }

    /// Takes a scenario's saved bots, and its bounds. Any that has played must be as it was.
    pub fn set_saved_bots(&mut self, from: &Scenario) {
        self.a.set_saved_bots(from);
        if let Some(b) = &mut self.b {
            b.history.set_saved_bots(from);
        }
    }

    /// Whether this holds for each bot that has had the player, or is about to, in A or in B.
    pub fn all_bots_that_play(&self, holds: impl Fn(BotKind) -> bool) -> bool {
        let scenario = &self.setup().scenario;
        let of_b = self.b.iter().flat_map(|b| &b.own().changes);
        let later = scenario.recording.changes.iter().chain(of_b);
        later.filter_map(|change| change.player?.bot()).chain(scenario.bot).all(holds)
    }

    /// This moment under tuning that the next tick will apply, if there is any.
    pub fn retuned(&self) -> Option<World> {
        self.world_after(self.shown().recording().change_at(self.shown().play().tick() + 1)?)
    }

    /// This moment under tuning that is only supposed. The run does not change.
    pub fn supposing(&self, layers: Layers) -> Option<World> {
        let tuning = Some(layers.shared.over(self.setup().scenario.defaults()));
        self.world_after(&Change { tuning, machines: Some(layers.machines), ..Change::default() })
    }

    fn world_after(&self, change: &Change) -> Option<World> {
        let play = self.shown().play();
        let inputs = retuning(change, play.setup());
        let (first, rest) = inputs.split_first()?;
        let mut world = play.world().retuned(first);
        for input in rest {
            world.retune(input);
        }
        Some(world)
    }

    /// Makes this run A, and starts a B that is so far the same.
    pub fn pin(&mut self) -> Result<(), Problem> {
        if self.b.is_none() {
            let last = Layers::at(&self.a.play().setup().scenario, Tick::MAX);
            self.b = Some(WhatIfRun::new(last.what_if(), &self.a)?);
        }
        Ok(())
    }

    /// Puts A or B on show, during a what-if.
    pub fn show(&mut self, side: Side) {
        if self.b.is_some() && side != self.side {
            self.side = side;
            self.edition += 1;
            self.go_to(self.tick);
        }
    }

    /// Ends the what-if, and keeps this side as the run.
    pub fn keep(&mut self, side: Side) {
        self.show(side);
        self.settle();
        let Some(b) = self.b.take() else { return };
        if side == Side::B {
            self.a = b.alone(&self.a);
        }
        self.side = Side::A;
    }

    /// The run as it was before the last branch, once.
    pub fn take_abandoned(&mut self) -> Option<Setup> {
        self.abandoned.take()
    }

    /// Branches here if need be, and gives the change for the next tick.
    fn next_change(&mut self) -> &mut Change {
        self.show(Side::B);
        self.catch_up();
        if self.tick < self.length() {
            self.abandoned = Some(self.shared(Viewpoint::default()));
            self.edition += 1;
            match &mut self.b {
                Some(b) => b.cut(),
                None => self.a.cut(),
            }
        }
        let driver = self.driver();
        match &mut self.b {
            Some(b) => b.next_change(driver),
            None => self.a.recording_mut().next_change(),
        }
    }
}
