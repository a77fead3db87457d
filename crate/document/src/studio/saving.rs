//! The autosave, and what other tabs do to the same document.
//!
//! Tabs follow each other's tuning, lines, seed, player and note, so edits made in both are all kept.
//! A level is not changed under the hands of whoever is playing or drawing it: that tab is told, and
//! if it is edited all the same, it goes on as a copy.

use super::Studio;
use crate::{Content, News, Part, Place};

impl Studio {
    /// Call it when storage has been changed from outside.
    pub fn look_at_storage(&mut self) -> Result<(), String> {
        self.library.look_again();
        if self.place.shipped.is_none() && self.library.is_binned(&self.place.id) {
            return self.leave_binned(true);
        }
        self.take_other_tabs_changes();
        Ok(())
    }

    /// They are one step to undo, like any other edit.
    pub(super) fn take_other_tabs_changes(&mut self) {
        let stored = self.library.stored(&self.place);
        if stored == self.last_stored {
            return;
        }
        // If it has gone from storage, this tab has the only copy, and saves it with the next edit.
        let Ok((mut latest, _)) = self.library.read(&self.place) else { return };
        self.last_stored = stored;
        let before = self.own_content().clone();
        self.overtaken = latest.level != before.level;
        if self.overtaken {
            return;
        }
        latest.level = before.level.clone();
        let history = &mut self.opened[0].document.history;
        history.end_step();
        if latest == before {
            return;
        }
        self.news.push(News::Followed { part: latest.difference(&before) });
        // A note is saved at each keystroke, and is still one step.
        let is_note = |other: &Content| other.difference(&before) == Part::Note;
        if is_note(&latest) && history.previous().is_some_and(is_note) {
            history.amend(latest);
        } else {
            history.set(latest);
            history.end_step();
        }
        self.revision += 1;
        self.update_run_and_player(0, &before);
    }

    pub(super) fn save(&mut self) {
        if self.overtaken {
            self.move_to(Place { id: self.library.new_id(), shipped: None });
            self.news.push(News::Forked);
        }
        let was_stored = self.library.fault().is_none();
        self.library.write(&self.place, self.opened[0].document.content());
        self.last_stored = self.library.stored(&self.place);
        if let Some(fault) = self.library.fault().filter(|_| was_stored) {
            self.news.push(News::NotStored { fault });
        }
    }
}
