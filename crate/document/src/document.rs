//! A document: its content, and its one history.

use crate::history::History;
use crate::references::{self, OrphanCount, Orphans};
use crate::storeys::StoreyChange;
use crate::{Content, Edit};
use custodian_edit::{ClipboardUse, LastEdit};
use custodian_model::{BotKind, Level, MAX_NOTE_LENGTH};
use std::sync::Arc;

/// Each step may hold a copy of the level, so a very large one has fewer steps to undo.
const MAX_PIECES_IN_HISTORY: usize = 500_000;

#[derive(Debug)]
pub struct Document {
    pub history: History<Content>,
    /// What the last cut took with it.
    cut: Orphans,
}

impl Document {
    pub fn new(content: Content) -> Self {
        Self { history: History::new(content), cut: Orphans::default() }
    }

    pub fn content(&self) -> &Content {
        self.history.now()
    }

    /// Makes the edit part of the open step, and says what had to go with it. If it is refused,
    /// nothing changes.
    pub fn apply(&mut self, edit: Edit) -> Result<OrphanCount, String> {
        let mut content = self.content().clone();
        let mut dropped = OrphanCount::default();
        match edit {
            Edit::Tuning(edit) => {
                content.set_layers(edit.applied_to(content.layers(), &content.level)?);
            }
            Edit::Line(edit) => edit.apply(&mut content.scenario.dialogue)?,
            Edit::Lines(lines) => content.set_lines(lines),
            Edit::Seed(seed) => content.scenario.seed = seed,
            Edit::Player(driver) => {
                driver.bot().map_or(Ok(()), |bot| content.scenario.check_bot(bot))?;
                content.set_player(driver);
            }
            Edit::Bot(edit) => edit.apply(&mut content.scenario)?,
            Edit::Note(note) => {
                content.scenario.note = note.chars().take(MAX_NOTE_LENGTH).collect();
            }
            Edit::Level(level, change) => dropped = self.set_level(&mut content, *level, &change),
            Edit::Map(setup) => {
                content.scenario.script = setup.scenario.script;
                content.scenario.expect = setup.scenario.expect;
                let level = Arc::unwrap_or_clone(setup.level);
                dropped = self.set_level(&mut content, level, &LastEdit::default());
            }
            Edit::Picture(picture) => content.set_picture(picture),
            Edit::RemovePicture(storey) => content.remove_picture(storey.as_deref()),
        }
        self.history.set(content);
        Ok(dropped)
    }

    fn set_level(&mut self, content: &mut Content, level: Level, how: &LastEdit) -> OrphanCount {
        // Or a scenario's name would go on hiding the one that the designer has just typed.
        if level.name != content.level.name {
            content.scenario.name = None;
        }
        // Whoever draws the player a route means to see it walked.
        let old_route = content.level.player.route.as_ref();
        let only_renamed = how.renamed.iter().any(|rename| Some(&rename.from) == old_route);
        if level.player.route.as_ref() != old_route && !only_renamed {
            let follows = level.player.route.is_some();
            content.scenario.bot =
                Some(if follows { BotKind::Follower } else { BotKind::Explorer });
        }
        self.history.keep_last(MAX_PIECES_IN_HISTORY / pieces(&level).max(1));
        let old = std::mem::replace(&mut content.level, Arc::new(level));
        let storeys = StoreyChange::between(&old, &content.level, &how.renamed);
        self.cut.follow_storeys(&storeys);
        storeys.apply_to(content);
        let orphans = references::follow(content, &how.renamed);
        let count = orphans.count();
        match how.clipboard {
            Some(ClipboardUse::Cut) => self.cut = orphans,
            Some(ClipboardUse::Paste) => self.cut.put_back(content, &old),
            None => {}
        }
        count
    }
}

/// Counts only the lists that can be long.
fn pieces(level: &Level) -> usize {
    let Level { rooms, openings, walls, obstacles, markers, .. } = level;
    rooms.len() + openings.len() + walls.len() + obstacles.len() + markers.len()
}
