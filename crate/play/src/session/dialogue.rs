//! Other lines for the same run.

use super::Session;
use custodian_model::{Dialogue, Problem, Viewpoint};

impl Session {
    /// The lines that the run is played with.
    pub fn dialogue(&self) -> &Dialogue {
        &self.a.play().setup().scenario.dialogue
    }

    /// Replaces the lines for the whole run. No line changes a decision, so the replay arrives at
    /// the same moment.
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
