//! Other lines for the same run.

use super::Session;
use custodian_model::{Dialogue, Problem, Viewpoint};

impl Session {
    pub fn dialogue(&self) -> &Dialogue {
        &self.a.play().setup().scenario.dialogue
    }

    /// For the whole run. No line changes a decision, so replaying it arrives at the same moment.
    pub fn set_dialogue(&mut self, mut dialogue: Dialogue) -> Result<(), Problem> {
        // It may come from a file that was saved over other defaults.
        let defaults = self.dialogue().defaults;
        dialogue.remove.retain(|id| defaults.lines().iter().any(|line| line.id == *id));
        dialogue.defaults = defaults;
        if dialogue == *self.dialogue() {
            return Ok(());
        }
        let (mut setup, mut abandoned) =
            (self.shared(Viewpoint::default()), self.abandoned.clone());
        for setup in abandoned.iter_mut().chain([&mut setup]) {
            setup.scenario.dialogue = dialogue.clone();
        }
        *self = Self { abandoned, edition: self.edition + 1, ..Self::open(setup)? };
        Ok(())
    }
}
