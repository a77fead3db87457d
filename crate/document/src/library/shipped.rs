//! What a designer has set on the shipped levels.
//!
//! They are where one enemy is tried in several places, so they share their tuning for all machines,
//! their seed, their lines and their saved bots. Each has its own player, note and values for single machines.

use super::{LEVELS, Library, Save};
use crate::content::{self, Content};
use crate::lines;
use custodian_model::{Dialogue, NoFiles, shipped};
use custodian_play::Layers;

/// The lines are the same in every tab, so they have a key of their own.
pub const LINES: &str = "custodian.lines";
/// Each tab that tunes a shipped level leaves a save. Past this many, the oldest go to the bin.
const MAX_LISTED: usize = 8;

impl Library {
    /// The changes to the lines that the shipped levels have.
    pub fn kept_lines(&self) -> Result<Dialogue, String> {
        let Some(text) = self.storage.get(LINES) else { return Ok(Dialogue::default()) };
        let setup = content::read("Your lines", &text).map_err(|problems| problems.to_string())?;
        Ok(setup.scenario.dialogue)
    }

    /// Always the latest revision of the level, with the designer's values laid over it.
    pub(super) fn read_shipped(&self, id: &str, name: &str) -> Result<Content, String> {
        let mut content = as_shipped(name)?;
        content.set_lines(self.kept_lines().unwrap_or_default());
        // Other tabs may have pushed it into the bin while its own tab stayed open.
        let save = self.text_wherever(id).and_then(|text| serde_json::from_str::<Save>(&text).ok());
        let Some(mut save) = save else { return Ok(content) };
        let latest = Content::of(&save.setup()?);
        let own = match save.others.remove(name) {
            Some(scenario) => Content::of(&Save { scenario, ..save }.setup()?),
            None if save.shipped.as_deref() == Some(name) => latest.clone(),
            None => content.clone(),
        };
        content.set_layers(Layers { shared: latest.layers().shared, ..own.layers() });
        content.scenario.seed = latest.scenario.seed;
        content.scenario.bots = latest.scenario.bots;
        // Its bot may have been renamed or deleted on another level.
        if own.scenario.bot.is_none_or(|bot| content.scenario.check_bot(bot).is_ok()) {
            content.scenario.bot = own.scenario.bot;
        }
        content.hand_played = own.hand_played;
        content.scenario.note = own.scenario.note;
        Ok(content)
    }

    pub(super) fn write_shipped(
        &mut self,
        id: &str,
        content: &Content,
        mut save: Save,
        old: Option<Save>,
    ) {
        self.keep_lines(content);
        let mut content = content.clone();
        content.set_lines(Dialogue::default());
        if let Some(old) = old {
            save.others = old.others;
            save.others.extend(old.shipped.map(|name| (name, old.scenario)));
            save.others.retain(|name, _| Some(name) != save.shipped.as_ref());
        }
        let untouched = save.shipped.as_deref().and_then(|name| as_shipped(name).ok());
        if save.others.is_empty() && untouched.as_ref() == Some(&content) {
            return self.remove(&format!("{LEVELS}{id}"));
        }
        save.scenario = content.setup().scenario.to_text();
        self.put(id, &save);
        let listed = self.entries().into_iter().filter(|it| it.shipped.is_some() && !it.binned);
        for entry in listed.skip(MAX_LISTED) {
            self.bin(&entry.id);
        }
    }

    fn keep_lines(&mut self, content: &Content) {
        if self.kept_lines().unwrap_or_default() == content.scenario.dialogue {
            return;
        }
        match lines::file(&content.scenario) {
            Some(text) => self.storage.set(LINES, text),
            None => self.storage.remove(LINES),
        }
    }
}

fn as_shipped(name: &str) -> Result<Content, String> {
    let source = shipped::level(name).ok_or("there is no such level")?;
    let loaded = custodian_model::load(source, &NoFiles).map_err(|it| it.to_string())?;
    Ok(Content::of(&loaded.setup))
}
