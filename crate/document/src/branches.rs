//! Runs that are no longer on show, and can be returned to.

use crate::content::title;
use custodian_model::{NoFiles, Setup, Tick, link};
use custodian_play::Layers;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// With one more, the oldest goes.
pub const MAX_BRANCHES: usize = 10;

/// What took a run off show.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "BranchCause")]
pub enum Cause {
    /// Something was done in its past.
    Branched,
    /// It is both runs of a what-if that was ended.
    Compared,
    Restarted,
    /// Its level, seed or script was changed.
    Edited,
    /// Another run, or another level, was opened.
    Left,
    Reloaded,
}

/// A branch, as the list shows it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct BranchRow {
    /// Counts from 1 in each tab.
    pub number: u32,
    pub title: String,
    pub cause: Cause,
    /// The tick that was on show.
    pub tick: Tick,
    pub length: Tick,
    /// It has controls that a person pressed, or that B was given from A.
    pub has_controls: bool,
    /// How the tuning that it ended with differs from the shipped one, in words.
    pub tuning: Vec<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Branch {
    pub row: BranchRow,
    /// Which document it was a run of.
    pub owner: String,
    /// The whole run. A link is small, and is the form in which runs outlast a release.
    pub link: String,
}

impl Branch {
    pub fn setup(&self) -> Result<Setup, String> {
        read_link(&self.link)
    }
}

/// The oldest first.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Branches {
    list: Vec<Branch>,
    last_number: u32,
}

impl Branches {
    pub fn add(&mut self, setup: &Setup, owner: String, cause: Cause) {
        let scenario = &setup.scenario;
        let length = scenario.recording.ticks;
        self.last_number += 1;
        let row = BranchRow {
            number: self.last_number,
            title: title(scenario, &setup.level).into(),
            cause,
            tick: scenario.view.as_ref().map_or(0, |view| view.tick),
            length,
            has_controls: !scenario.recording.controls.is_empty(),
            tuning: Layers::at(scenario, length).differences(&Layers::default(), &setup.level),
        };
        self.list.push(Branch { row, owner, link: link::encode(setup, "") });
    }

    /// Takes out the oldest, while there are too many.
    pub fn take_excess(&mut self) -> Option<Branch> {
        (self.list.len() > MAX_BRANCHES).then(|| self.list.remove(0))
    }

    pub fn get(&self, number: u32) -> Option<&Branch> {
        self.list.iter().find(|branch| branch.row.number == number)
    }

    pub fn remove(&mut self, number: u32) {
        self.list.retain(|branch| branch.row.number != number);
    }

    /// The latest first.
    pub fn rows(&self) -> Vec<BranchRow> {
        self.list.iter().rev().map(|branch| branch.row.clone()).collect()
    }
}

pub fn read_link(text: &str) -> Result<Setup, String> {
    let source = link::decode(text).map_err(|error| error.to_string())?;
    Ok(custodian_model::load(source, &NoFiles).map_err(|error| error.to_string())?.setup)
}
