//! What one thing in a map says of another: a door's key, and a switch's lights. These are settled
//! last, when every room and item has its id.

use super::Output;
use super::scene::Thing;
use crate::drawing::Label;
use crate::names::slug;
use crate::properties::keys;
use crate::report::name_any;
use custodian_model::clipped;
use custodian_model::limits::MAX_NAMES;
use std::collections::{BTreeMap, BTreeSet};

/// The ids in the level, by what a map may call them.
#[derive(Default)]
pub struct Directory {
    /// By the id of the map's object, which a reference holds.
    by_object: BTreeMap<String, Vec<String>>,
    by_name: BTreeMap<String, Vec<String>>,
}

impl Directory {
    pub fn add(&mut self, id: &str, label: &Label, names: &[&str]) {
        self.by_object.entry(label.id.clone()).or_default().push(id.into());
        for name in names.iter().map(|name| slug(name)).filter(|name| !name.is_empty()) {
            self.by_name.entry(name).or_default().push(id.into());
        }
    }

    fn find(&self, reference: &str) -> &[String] {
        let found = self.by_object.get(reference).or_else(|| self.by_name.get(&slug(reference)));
        found.map_or(&[], Vec::as_slice)
    }
}

/// References that wait to be settled.
#[derive(Default)]
pub struct Links {
    pub rooms: Directory,
    pub items: Directory,
    /// What each door calls its key, by the door's id.
    pub door_keys: BTreeMap<String, String>,
}

pub fn give_doors_their_keys(out: &mut Output) {
    let mut unknown = Vec::new();
    for door in &mut out.level.openings {
        let Some(key) = out.links.door_keys.get(&door.id) else { continue };
        match out.links.items.find(key).first() {
            Some(item) => door.key = Some(item.clone()),
            None => unknown.push(clipped(key, 40)),
        }
    }
    let lead = "Keys that are no item in the map, so their doors stay locked:";
    name_any(&mut out.report.left_out, lead, unknown.iter().map(String::as_str));
}

/// Takes from each machine the stations and zones that the level does not have.
pub fn sift_duties(Output { level, report, .. }: &mut Output) {
    let zones: BTreeSet<String> = level.zones().into_iter().map(String::from).collect();
    let stations: BTreeSet<&String> = level.stations.iter().map(|station| &station.id).collect();
    let mut unknown = Vec::new();
    for machine in &mut level.machines {
        unknown.extend(machine.stations.extract_if(.., |id| !stations.contains(id)));
        unknown.extend(machine.zones.extract_if(.., |zone| !zones.contains(zone)));
    }
    let lead = "Stations and zones that machines name, and the map does not have:";
    name_any(&mut report.left_out, lead, unknown.iter().map(String::as_str));
}

/// The item that a switch needs. One that is not in the map is added to `unknown`.
pub fn key_of(switch: &Thing, out: &Output, unknown: &mut Vec<String>) -> Option<String> {
    let key = switch.label.properties.key()?;
    let item = out.links.items.find(key).first().cloned();
    if item.is_none() {
        unknown.push(format!("{}: {}", switch.title(), clipped(key, 40)));
    }
    item
}

/// The rooms and zones that a switch names. Those that are not in the map are added to `unknown`.
pub fn lights_of(switch: &Thing, out: &Output, unknown: &mut Vec<String>) -> Vec<String> {
    let values = switch.label.properties.list(keys::LIGHT);
    let references = values.iter().flat_map(|value| value.split([',', ';'])).map(str::trim);
    let mut lights = Vec::new();
    for reference in references.filter(|it| !it.is_empty()).take(MAX_NAMES) {
        let mut found = out.links.rooms.find(reference).to_vec();
        if found.is_empty() {
            let mut zones = out.level.rooms.iter().filter_map(|room| room.zone.as_ref());
            found.extend(zones.find(|zone| slug(zone) == slug(reference)).cloned());
        }
        if found.is_empty() {
            unknown.push(format!("{}: {}", switch.title(), clipped(reference, 40)));
        }
        for id in found {
            if lights.len() < MAX_NAMES && !lights.contains(&id) {
                lights.push(id);
            }
        }
    }
    lights
}
