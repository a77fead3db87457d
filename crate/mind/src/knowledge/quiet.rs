//! How long she has gone without evidence. It builds as pressure does, with the opposite effect.

use super::Knowledge;
use crate::note::{NoteKind, Notes};
use custodian_model::{Param::*, seconds};

impl Knowledge {
    /// Seconds in play since her last evidence.
    pub fn quiet(&self) -> f32 {
        seconds(self.quiet_ticks)
    }

    /// Only a machine that hunts grows restless, so a guard stays calm.
    pub(super) fn feel_the_quiet(&mut self, notes: &mut Notes) {
        self.quiet_ticks = self.quiet_ticks.saturating_add(1);
        let is_due = self.tuning.on(HuntAllowed) && self.quiet() >= self.tuning[QuietLimit];
        if !is_due {
            self.restless = None;
        } else if self.restless.is_none() && self.trail.is_none() {
            self.restless = Some(notes.add(NoteKind::Restless, &[]));
        }
    }
}
