//! Importing again: a map that has changed, put into the level that a designer made of it.
//!
//! `shift` lines the two up, `storeys` and `pairing` find what is the same in both, `merge` and `keys`
//! make one of each pair with the help of `record`, and `references` mends what names something that has gone.
//! Every pair keeps the level's id, so a beat means what it meant.

mod keys;
mod lists;
mod merge;
mod pairing;
mod places;
mod record;
mod references;
mod remains;
mod shift;
mod storeys;
mod turns;

pub use shift::Shift;

use custodian_model::{ImportedValue, Level, Setup, Severity};
use record::Record;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::Arc;
use storeys::Stack;
use ts_rs::TS;

/// What an importer made up, which must not replace what a designer chose. The sets are of ids.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "ImportGuesses")]
pub struct Guesses {
    /// Those that may mean another thing in the next import.
    pub numbered: BTreeSet<String>,
    /// Of things that the map lacks.
    pub added: BTreeSet<String>,
    /// Of things whose facing the map does not give.
    pub turned: BTreeSet<String>,
    /// Its stairs were found in its geometry, so the building has no others.
    pub has_all_stairs: bool,
}

impl Guesses {
    /// Stands for the player's start. No importer makes it an id.
    pub const PLAYER: &str = "player";
}

/// What importing again did. Each line stands alone, and has names in backticks.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct AgainReport {
    /// What the map has changed in the level.
    pub changed: Vec<String>,
    /// What stays as the designer has it, though the map lacks it or differs.
    pub kept: Vec<String>,
    /// What was taken out or left stranded. The level's own warnings tell the rest.
    pub misfits: Vec<String>,
}

/// A level and its scenario, with a new map in them.
#[derive(Debug, Clone)]
pub struct Again {
    pub setup: Setup,
    pub report: AgainReport,
    /// How the designer's things were moved, to stay where they were in the building.
    pub shift: Shift,
}

/// The values that a level has just been given by its map, for it to keep.
pub(crate) fn values_from_map(level: &Level, guesses: &Guesses) -> Vec<ImportedValue> {
    Record::of_map(level, guesses).written(|_, id| id.into())
}

/// `map` and `guesses` are those of an [`Import`](crate::Import). It is refused only if the two
/// together pass one of a level's limits.
pub fn import_again(old: &Setup, map: &Level, guesses: &Guesses) -> Result<Again, String> {
    let mut report = AgainReport::default();
    let mut map = map.clone();
    map.weld();
    let mut mine = Level::clone(&old.level);
    let mut scenario = old.scenario.clone();
    let shift = Shift::between(&mine, &map, guesses, &mut report);
    places::shift(&mut mine, &mut scenario, shift);
    let stack = Stack::new(&mine, &map, &mut report);
    places::name_storeys(&mut mine, &mut scenario, &stack);
    let mut level = merge::levels(&mine, &map, &stack, guesses, &mut report);
    if guesses.added.iter().any(|id| id != Guesses::PLAYER) {
        report
            .kept
            .push("Your own machines and wake points, in place of any that were assumed".into());
    }
    stack.drop_unused(&mut level, &mut scenario, &mut report);
    references::mend(&mut level, &mut scenario, &mut report.misfits);
    if let Some((.., fault)) = level.findings().iter().find(|it| it.0 == Severity::Error) {
        return Err(format!("the map and the level together make no valid level: {fault}"));
    }
    level.weld();
    if level != (Level { imported: level.imported.clone(), ..Level::clone(&old.level) }) {
        references::forget_hashes(&mut scenario, &mut report.misfits);
    }
    Ok(Again { setup: Setup { scenario, level: Arc::new(level) }, report, shift })
}
