//! What a document holds.

use custodian_model::{
    Dialogue, Driver, Level, LevelRef, NoFiles, Point, Problems, Recording, Scenario, Setup,
    Source, Tick,
};
use custodian_play::Layers;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use ts_rs::TS;

/// A picture that lies under one storey in the editor.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Picture {
    /// The key under which the page keeps its pixels.
    pub image: String,
    /// The storey that it lies under. With none, the first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub storey: Option<String>,
    /// Its top left corner.
    pub at: Point,
    /// In metres.
    pub width: f64,
    /// Its height as a share of its width.
    pub shape: f64,
    pub opacity: f64,
}

/// A part of a document, for saying what a step changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "DocumentPart")]
pub enum Part {
    Level,
    Picture,
    Tuning,
    Lines,
    Seed,
    Bots,
    Player,
    Note,
}

/// Tuning that a view had, on offer to a document.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "OfferedValues")]
pub struct Values {
    pub layers: Layers,
    /// If it is given, only the sliders that were moved since this are on offer.
    pub since: Option<Layers>,
    /// The name of the level that it was for.
    pub level: Option<String>,
}

/// All that a designer has made, and nothing of any run.
#[derive(Debug, Clone, PartialEq)]
pub struct Content {
    pub(crate) level: Arc<Level>,
    /// It has no recording, what-if or view, and its own `level` is left empty.
    pub(crate) scenario: Scenario,
    /// A run starts with a person at the controls. The scenario keeps the bot that was chosen last.
    pub(crate) hand_played: bool,
    /// At most one for each storey.
    pub(crate) pictures: Vec<Picture>,
}

impl Content {
    /// What a file or a link holds besides its run. Its tuning is that with which the run ends.
    pub fn of(setup: &Setup) -> Self {
        let mut scenario = setup.scenario.clone();
        let Layers { shared, machines } = Layers::at(&scenario, Tick::MAX);
        scenario.tuning = shared;
        scenario.machines = machines;
        let recording = std::mem::take(&mut scenario.recording);
        let mut drivers = recording.changes.iter().rev().filter_map(|change| change.player);
        if let Some(last) = drivers.find(|driver| *driver != Driver::You) {
            scenario.bot = last.bot();
        }
        scenario.level = LevelRef::Named(String::new());
        scenario.what_if = None;
        scenario.view = None;
        let hand_played = recording.ticks == 0 && recording.driver_at(1) == Some(Driver::You);
        Self { level: setup.level.clone(), scenario, hand_played, pictures: Vec::new() }
    }

    /// The start of a run of it.
    pub fn setup(&self) -> Setup {
        let mut setup = Setup { scenario: self.scenario.clone(), level: self.level.clone() };
        setup.scenario = setup.pinned();
        if self.hand_played {
            setup.scenario.recording = hand_played();
        }
        setup
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// Its seed, lines, script and note. For the level, see [`Content::level`].
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub fn pictures(&self) -> &[Picture] {
        &self.pictures
    }

    pub fn title(&self) -> &str {
        title(&self.scenario, &self.level)
    }

    pub fn layers(&self) -> Layers {
        Layers::at(&self.scenario, 0)
    }

    pub fn player(&self) -> Driver {
        if self.hand_played { Driver::You } else { self.scenario.bot.into() }
    }

    pub(crate) fn set_layers(&mut self, layers: Layers) {
        let Layers { shared, machines } = layers.within(&self.level);
        self.scenario.tuning = shared.over(self.scenario.defaults());
        self.scenario.machines = machines;
    }

    /// They may come from a file that was saved over other defaults.
    pub(crate) fn set_lines(&mut self, mut lines: Dialogue) {
        lines.defaults = self.scenario.dialogue.defaults;
        let shipped = lines.defaults.lines();
        lines.remove.retain(|id| shipped.iter().any(|line| line.id == *id));
        self.scenario.dialogue = lines;
    }

    /// In place of any that its storey has.
    pub(crate) fn set_picture(&mut self, picture: Picture) {
        match self.picture_on(picture.storey.as_deref()) {
            Some(index) => self.pictures[index] = picture,
            None => self.pictures.push(picture),
        }
    }

    pub(crate) fn remove_picture(&mut self, storey: Option<&str>) {
        if let Some(index) = self.picture_on(storey) {
            self.pictures.remove(index);
        }
    }

    fn picture_on(&self, storey: Option<&str>) -> Option<usize> {
        let storey = self.level.storey_of(storey);
        self.pictures.iter().position(|it| self.level.storey_of(it.storey.as_deref()) == storey)
    }

    pub(crate) fn set_player(&mut self, driver: Driver) {
        self.hand_played = driver == Driver::You;
        if !self.hand_played {
            self.scenario.bot = driver.bot();
        }
    }

    /// These layers, as they would be offered to another document.
    pub(crate) fn offer(&self, layers: Layers) -> Values {
        Values { layers, since: None, level: self.level.name.clone() }
    }

    /// Whether the setup is of this level, seed and script, which a run cannot change as it goes.
    pub(crate) fn is_played_by(&self, setup: &Setup) -> bool {
        same_level(&self.level, &setup.level)
            && self.scenario.seed == setup.scenario.seed
            && self.scenario.script == setup.scenario.script
    }

    /// The chief part in which another differs from it.
    pub(crate) fn difference(&self, other: &Self) -> Part {
        let differences = [
            (Part::Level, !Arc::ptr_eq(&self.level, &other.level) && self.level != other.level),
            (Part::Picture, self.pictures != other.pictures),
            (Part::Tuning, self.layers() != other.layers()),
            (Part::Lines, self.scenario.dialogue != other.scenario.dialogue),
            (Part::Seed, self.scenario.seed != other.scenario.seed),
            (Part::Bots, self.scenario.bots != other.scenario.bots),
            (Part::Player, self.player() != other.player()),
        ];
        differences.into_iter().find(|(_, differs)| *differs).map_or(Part::Note, |(part, _)| part)
    }
}

/// But for `$schema`, which links leave out.
fn same_level(a: &Arc<Level>, b: &Arc<Level>) -> bool {
    if a.schema == b.schema {
        return Arc::ptr_eq(a, b) || a == b;
    }
    Level { schema: b.schema.clone(), ..Level::clone(a) } == **b
}

/// A recording that only gives a person the controls.
pub(crate) fn hand_played() -> Recording {
    let mut recording = Recording::default();
    recording.next_change().player = Some(Driver::You);
    recording
}

pub(crate) fn title<'a>(scenario: &'a Scenario, level: &'a Level) -> &'a str {
    scenario.name.as_deref().or(level.name.as_deref()).unwrap_or("Untitled")
}

/// Reads a level or a scenario that stands alone.
pub(crate) fn read(name: &str, text: &str) -> Result<Setup, Problems> {
    Ok(custodian_model::load(Source::new(name, text), &NoFiles)?.setup)
}
