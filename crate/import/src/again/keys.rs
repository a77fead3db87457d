//! Makes one thing of the level's and the map's. The map says where it is, and the designer the rest.

use super::Guesses;
use super::lists::{List, PLACE_KEYS, STOREY_KEYS, Thing};
use crate::report::listed;
use serde_json::Value;
use std::collections::BTreeMap;

/// What a room hands on to the parts that are split from it.
const HANDED_ON: [&str; 4] = ["zone", "light", "surface", "closed_to"];

/// Takes the map's place and facing, and says whether the thing has moved.
pub fn take_place(own: &mut Thing, theirs: &Thing, guesses: &Guesses) -> bool {
    let before = own.keys.clone();
    let mut keys = PLACE_KEYS.to_vec();
    if own.storeys != theirs.storeys {
        keys.extend(STOREY_KEYS);
    }
    if !guesses.turned.contains(theirs.id()) {
        keys.push("facing");
    }
    for key in keys {
        match theirs.keys.get(key) {
            Some(value) => own.keys.insert(key.into(), value.clone()),
            None => own.keys.shift_remove(key),
        };
    }
    own.keys != before
}

/// A route's pauses go with its points by their order. If there are more or fewer points, each
/// pause goes to the nearest. `own` still has its old points.
pub fn move_pauses(own: &mut Thing, theirs: &Thing) {
    let Some(Value::Array(pauses)) = own.keys.get_mut("pauses") else { return };
    if own.points.len() == theirs.points.len() {
        return;
    }
    let mut moved = vec![0.0; theirs.points.len()];
    for (at, pause) in own.points.iter().zip(&*pauses) {
        let distances = theirs.points.iter().map(|it| it.distance(*at)).enumerate();
        if let Some(nearest) = custodian_model::plane::nearest(distances, f64::INFINITY) {
            moved[nearest] = pause.as_f64().unwrap_or(0.0).max(moved[nearest]);
        }
    }
    *pauses = moved.into_iter().map(Value::from).collect();
}

/// Keys in which the level and the map differ: by how they do, the ids of the things.
#[derive(Default)]
pub struct Differences {
    pub taken: BTreeMap<String, Vec<String>>,
    pub kept: BTreeMap<String, Vec<String>>,
}

/// A key that the level has set stays. One that it has left at its default takes the map's value.
pub fn take_unset(own: &mut Thing, theirs: &Thing, list: &List, differences: &mut Differences) {
    for (key, value) in theirs.keys.iter().filter(|(key, _)| is_a_choice(key)) {
        let mine = own.keys.get(key);
        let is_maps = match mine {
            Some(mine) if mine == value => continue,
            // An archway is all that an importer can make of a gap, whatever was put in it since.
            _ if (list.key, key.as_str()) == ("openings", "kind") => value != "archway",
            Some(mine) => is_default(key, mine),
            None => true,
        };
        if is_maps {
            let how = format!("with the map's {}", setting(key, value));
            differences.taken.entry(how).or_default().push(own.id().into());
            own.keys.insert(key.clone(), value.clone());
        } else if let Some(mine) = mine.filter(|_| key == "material" || !is_default(key, value)) {
            let how =
                format!("with your {}, where the map has {}", setting(key, mine), shown(value));
            differences.kept.entry(how).or_default().push(own.id().into());
        }
    }
}

/// Gives a new room what was set on the room that it was part of. Says whether there was anything.
pub fn hand_on(from: &Thing, to: &mut Thing) -> bool {
    let before = to.keys.clone();
    for key in HANDED_ON {
        let is_unset = to.keys.get(key).is_none_or(|value| is_default(key, value));
        if let Some(value) = from.keys.get(key).filter(|_| is_unset) {
            to.keys.insert(key.into(), value.clone());
        }
    }
    to.keys != before
}

/// All that is set on a thing, in words. It is empty if nothing is.
pub fn settings(thing: &Thing) -> String {
    let is_set = |(key, value): &(&String, &Value)| {
        is_a_choice(key) && *key != "kind" && !is_default(key, value)
    };
    listed(thing.keys.iter().filter(is_set).map(|(key, value)| setting(key, value)).collect())
}

fn is_a_choice(key: &str) -> bool {
    !["id", "facing"].contains(&key) && !PLACE_KEYS.contains(&key) && !STOREY_KEYS.contains(&key)
}

/// A level leaves out all other keys while they are at their defaults. A machine's kind and
/// disposition always count as set, since an importer guesses them.
fn is_default(key: &str, value: &Value) -> bool {
    match key {
        "light" => *value == 1.0,
        "material" => value == "solid",
        "kind" => value == "corner" || value == "stairs",
        _ => false,
    }
}

fn setting(key: &str, value: &Value) -> String {
    format!("{key} {}", shown(value))
}

fn shown(value: &Value) -> String {
    format!("`{}`", value.as_str().map_or_else(|| super::references::one_line(value), String::from))
}
