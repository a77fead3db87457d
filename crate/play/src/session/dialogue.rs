//! Other lines for the same run.

use super::Session;
use custodian_model::{Dialogue, Problem, Viewpoint};

impl Session {
    pub fn dialogue(&self) -> &Dialogue {
        &self.a.play().setup().scenario.dialogue
    }

    /// For the whole run. No line changes a decision, so replaying it arrives at the same moment.
    pub fn set_dialogue(&mut self, mut dialogue: Dialogue) -> Result<(), Problem> {
        if dialogue == *self.dialogue() {
            return Ok(());
        }
        dialogue.defaults = self.dialogue().defaults;
        let mut setup = self.shared(Viewpoint::default());
        setup.scenario.dialogue = dialogue;
        *self = Self { edition: self.edition + 1, ..Self::open(setup)? };
        Ok(())
    }
}
