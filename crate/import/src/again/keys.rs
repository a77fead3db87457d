//! Makes one thing of the level's and the map's. The map says where it is, and the designer the rest.

use super::Guesses;
use super::lists::{List, PLACE_KEYS, STOREY_KEYS, Thing};
use super::record::Fate;
use crate::report::listed;
use custodian_model::plane::{Bounds, nearest};
use glam::DVec2;
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// What a room hands on to the parts that are split from it.
const HANDED_ON: [&str; 4] = ["zone", "light", "surface", "closed_to"];

/// A corner that has moved less than this, in metres, has only been rounded.
const ROUNDING: f64 = 0.002;

/// Has the map's shape start at the corner that the level's does, and go the same way round.
/// A file may list them in any order, but a bed's first side is its head.
pub fn line_up(own: &Thing, theirs: &mut Thing) {
    if own.points.len() != theirs.points.len() {
        return;
    }
    let moved_by = Bounds::of(&theirs.points).centre() - Bounds::of(&own.points).centre();
    let gap = |at: &DVec2, own: &DVec2| at.distance(*own + moved_by);
    let misfit = |points: &[DVec2]| points.iter().zip(&own.points).map(|(a, b)| gap(a, b)).sum();
    let mut orders = [theirs.points.clone(), theirs.points.iter().rev().copied().collect()];
    for order in orders.iter_mut().filter(|_| own.keys.contains_key("polygon")) {
        let gaps = order.iter().map(|at| gap(at, &own.points[0])).enumerate();
        let first = nearest(gaps, f64::INFINITY).unwrap_or(0);
        order.rotate_left(first);
    }
    let best = nearest(orders.iter().map(|order| (order, misfit(order))), f64::INFINITY);
    let mut points = best.unwrap_or(&theirs.points).clone();
    if points.iter().zip(&own.points).all(|(a, b)| a.distance(*b) < ROUNDING) {
        points.clone_from(&own.points);
    }
    if let Some(key) = ["polygon", "points"].into_iter().find(|key| own.keys.contains_key(*key)) {
        theirs.keys[key] = json!(points);
    } else {
        theirs.keys["from"] = json!(points[0]);
        theirs.keys["to"] = json!(points[1]);
    }
    theirs.points = points;
}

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
        if let Some(nearest) = nearest(distances, f64::INFINITY) {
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

/// What the map has changed since it was last imported is taken. Otherwise the level's value stays,
/// unless it is a default that the map has not been seen to differ from.
pub fn take_choices(
    own: &mut Thing,
    theirs: &Thing,
    fates: &BTreeMap<String, Fate>,
    list: &List,
    differences: &mut Differences,
) {
    let id = own.id().to_owned();
    let tell =
        |lines: &mut BTreeMap<_, Vec<_>>, how| lines.entry(how).or_default().push(id.clone());
    for (key, value) in theirs.keys.iter().filter(|(key, _)| is_a_choice(key)) {
        let mine = own.keys.get(key);
        let is_maps = match (mine, fates.get(key)) {
            (Some(mine), _) if mine == value => continue,
            // An archway is all that an importer can make of a gap, whatever was put in it since.
            _ if (list.key, key.as_str()) == ("openings", "kind") => value != "archway",
            (_, Some(fate)) => *fate == Fate::Changed,
            (mine, None) => mine.is_none_or(|mine| is_default(key, mine)),
        };
        if is_maps {
            let old = mine.filter(|mine| !is_default(key, mine));
            let was = old.map(|old| format!(", in place of {}", shown(old))).unwrap_or_default();
            tell(&mut differences.taken, format!("with the map's {}{was}", setting(key, value)));
            own.keys.insert(key.clone(), value.clone());
        } else if key == "material" || !is_default(key, value) {
            let yours = mine.map_or(format!("no {key}"), |it| format!("your {}", setting(key, it)));
            tell(
                &mut differences.kept,
                format!("with {yours}, where the map has {}", shown(value)),
            );
        }
    }
    for (key, fate) in fates {
        if *fate == Fate::Changed
            && !theirs.keys.contains_key(key)
            && let Some(old) = own.keys.shift_remove(key)
        {
            let how = format!("without the {}, which the map has dropped", setting(key, &old));
            tell(&mut differences.taken, how);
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

pub fn is_a_choice(key: &str) -> bool {
    !["id", "facing"].contains(&key) && !PLACE_KEYS.contains(&key) && !STOREY_KEYS.contains(&key)
}

/// A level leaves out all other keys while they are at their defaults. A machine's kind and
/// disposition always count as set, since an importer guesses them.
pub fn is_default(key: &str, value: &Value) -> bool {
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
    format!("`{}`", in_words(value))
}

pub fn in_words(value: &Value) -> String {
    value.as_str().map_or_else(|| super::references::one_line(value), String::from)
}
