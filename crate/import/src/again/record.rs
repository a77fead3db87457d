//! The level's record of the values that a map gave, and what a later map has done to them.

use super::lists::{LISTS, List, PLAYER};
use super::{Guesses, keys};
use custodian_model::limits::{MAX_SHAPES, MAX_TEXT};
use custodian_model::{ImportedValue, Level, clipped};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// A thing's list, and its id.
type Name = (String, String);

/// By thing and key, each value that a map states.
#[derive(Default)]
pub struct Record(BTreeMap<Name, BTreeMap<String, String>>);

/// What has become of a value that the last map gave.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Same,
    /// The new map has another value, or none.
    Changed,
}

impl Record {
    /// What a freshly imported level has from its map.
    pub fn of_map(map: &Level, guesses: &Guesses) -> Self {
        let written = json!(map);
        let mut record = Self::default();
        for list in &LISTS {
            for thing in written[list.key].as_array().into_iter().flatten() {
                record.add(list, thing, guesses);
            }
        }
        record.add(&PLAYER, &written[PLAYER.key], guesses);
        record
    }

    /// What a level has kept of its last map.
    pub fn kept_in(level: &Level) -> Self {
        let mut record = Self::default();
        for ImportedValue { list, key, value, ids } in &level.imported {
            for id in ids {
                let values = record.0.entry((list.clone(), id.clone())).or_default();
                values.insert(key.clone(), value.clone());
            }
        }
        record
    }

    /// As a level keeps it. `kept_as` gives the id under which a thing is looked up next time.
    pub fn written(&self, kept_as: impl Fn(&str, &str) -> String) -> Vec<ImportedValue> {
        let mut holders: BTreeMap<[&String; 3], Vec<String>> = BTreeMap::new();
        for ((list, id), values) in &self.0 {
            for (key, value) in values {
                holders.entry([list, key, value]).or_default().push(kept_as(list, id));
            }
        }
        let mut written = Vec::new();
        for (texts, mut ids) in holders.into_iter().take(MAX_SHAPES) {
            let [list, key, value] = texts.map(String::clone);
            ids.sort();
            written.push(ImportedValue { list, key, value, ids });
        }
        written
    }

    /// By key, for one thing: `old_id` is its id in this record, and `new_id` that in the newer one.
    pub fn fates(
        &self,
        newer: &Self,
        list: &List,
        old_id: &str,
        new_id: &str,
    ) -> BTreeMap<String, Fate> {
        let now = newer.0.get(&(list.key.into(), new_id.into()));
        let mut fates = BTreeMap::new();
        for (key, was) in self.0.get(&(list.key.into(), old_id.into())).into_iter().flatten() {
            let is_same = now.and_then(|values| values.get(key)) == Some(was);
            // A level's file may hold any record, and none may take away what a thing must have.
            if is_recorded(list, key) {
                fates.insert(key.clone(), if is_same { Fate::Same } else { Fate::Changed });
            }
        }
        fates
    }

    fn add(&mut self, list: &List, thing: &Value, guesses: &Guesses) {
        let id = thing["id"].as_str().unwrap_or(Guesses::PLAYER);
        if guesses.added.contains(id) {
            return;
        }
        for (key, value) in thing.as_object().into_iter().flatten() {
            // The name of a numbered thing shifts with its number.
            let is_made_up = key == "name" && guesses.numbered.contains(id);
            if is_recorded(list, key) && !is_made_up && !keys::is_default(key, value) {
                let values = self.0.entry((list.key.into(), id.into())).or_default();
                values.insert(key.clone(), clipped(&keys::in_words(value), MAX_TEXT / 2));
            }
        }
    }
}

/// An opening's kind is part of the building, which is always the map's.
fn is_recorded(list: &List, key: &str) -> bool {
    keys::is_a_choice(key) && (list.key, key) != ("openings", "kind")
}
