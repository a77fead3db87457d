//! The designer's inputs. One that is given in the past branches the run there.

use super::{Session, Variant};
use crate::Layers;
use crate::playthrough::retuning;
use custodian_model::{Action, Change, Driver, Problem, Side, Viewpoint};
use custodian_sim::World;

impl Session {
    /// During a what-if, this takes B over.
    pub fn hand_to(&mut self, driver: Driver) {
        self.next_change().player = Some(driver);
        if let Some(b) = self.b.as_mut().filter(|_| driver != Driver::You) {
            // Nobody need wait to see what a bot does.
            b.lengthen(self.a.recording().ticks, Default::default());
        }
    }

    /// Does what a script could, on the next tick.
    pub fn act(&mut self, action: Action) -> Result<(), String> {
        action.check(&self.a.play().setup().level)?;
        self.next_change().actions.push(action);
        Ok(())
    }

    /// From the next tick, or for all of B. Changes to machines that the level lacks are dropped.
    pub fn tune(&mut self, layers: Layers) -> Result<(), String> {
        layers.fault().map_or(Ok(()), Err)?;
        let (old, new) = (self.layers(), layers.within(&self.a.play().setup().level));
        match &mut self.b {
            _ if new == old => {}
            Some(b) => {
                *b = b.retuned(new, &self.a).map_err(|problem| problem.message)?;
                self.edition += u32::from(self.side == Side::B);
            }
            None => new.write_over(&old, self.next_change()),
        }
        Ok(())
    }

    /// This moment under tuning that the next tick will apply, if there is any.
    pub fn retuned(&self) -> Option<World> {
        let play = self.shown().play();
        let inputs = retuning(self.shown().recording().change_at(play.tick() + 1)?, play.setup());
        let (first, rest) = inputs.split_first()?;
        Some(rest.iter().fold(play.world().retuned(first), |world, input| world.retuned(input)))
    }

    /// Makes this run A, and starts a B that is so far the same.
    pub fn pin(&mut self) -> Result<(), Problem> {
        if self.b.is_none() {
            let last = Layers::at(&self.a.play().setup().scenario, u32::MAX);
            (self.b, self.abandoned) = (Some(Variant::new(last.what_if(), &self.a)?), None);
        }
        Ok(())
    }

    pub fn show(&mut self, side: Side) {
        if self.b.is_some() && side != self.side {
            (self.side, self.edition) = (side, self.edition + 1);
            self.go_to(self.tick);
        }
    }

    /// Ends the what-if. The other run can be brought back, as after a branch.
    pub fn keep(&mut self, side: Side) {
        self.show(side);
        self.settle();
        let whole = self.shared(Viewpoint::default());
        let Some(b) = self.b.take() else { return };
        if side == Side::B {
            self.a = b.alone(&self.a);
        }
        (self.side, self.abandoned) = (Side::A, Some(whole));
    }

    pub fn can_bring_back(&self) -> bool {
        self.abandoned.is_some()
    }

    /// Swaps this run for the one that the last branch left, so a second call undoes the first.
    pub fn bring_back(&mut self) -> Result<(), Problem> {
        let Some(setup) = self.abandoned.clone() else { return Ok(()) };
        let abandoned = Some(self.shared(Viewpoint::default()));
        let note = self.note.clone();
        *self = Self { abandoned, note, edition: self.edition + 1, ..Self::open(setup)? };
        Ok(())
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
