//! The finished floors of all storeys, and what the connectors join. A room is known by its place
//! among all the level's rooms.

use super::floor::{CLEARANCE, Floor};
use crate::drawing::{Label, Spot};
use crate::report::coordinates;
use custodian_model::plane::Ring;
use custodian_model::{Storey, ascending};
use std::collections::BTreeMap;

/// A storey, and a number that names a part of it.
pub type Part = (usize, usize);

/// The name that each part has taken from one that it is joined to.
#[derive(Default)]
struct Joins(BTreeMap<Part, Part>);

impl Joins {
    fn name(&self, part: Part) -> Part {
        self.0.get(&part).copied().unwrap_or(part)
    }

    fn join(&mut self, parts: [Option<Part>; 2]) {
        let [Some(old), Some(new)] = parts.map(|part| Some(self.name(part?))) else { return };
        for name in self.0.values_mut().filter(|name| **name == old) {
            *name = new;
        }
        self.0.insert(old, new);
    }
}

pub struct Floors {
    all: Vec<Floor>,
    /// Empty if the level lists none.
    storeys: Vec<Storey>,
    /// Each room's storey, and its place on that.
    rooms: Vec<Part>,
    whole_storeys: Joins,
    with_keys: Joins,
    unlocked: Joins,
    wings: Joins,
}

impl Floors {
    pub fn new(all: Vec<Floor>, storeys: &[Storey]) -> Self {
        let each = all.iter().enumerate();
        let rooms =
            each.flat_map(|(storey, it)| (0..it.rooms.len()).map(move |room| (storey, room)));
        Self {
            rooms: rooms.collect(),
            all,
            storeys: storeys.to_vec(),
            whole_storeys: Joins::default(),
            with_keys: Joins::default(),
            unlocked: Joins::default(),
            wings: Joins::default(),
        }
    }

    /// Notes a connector.
    pub fn join(&mut self, ends: [Spot; 2], is_open_to_player: bool) {
        self.with_keys.join(ends.map(|end| self.part(end)));
        self.whole_storeys.join(ends.map(|end| Some((end.storey, 0))));
        if is_open_to_player {
            self.unlocked.join(ends.map(|end| self.unlocked_part(end)));
            self.wings.join(ends.map(|end| Some(self.wing(self.room_at(end)?))));
        }
    }

    pub fn of(&self, spot: Spot) -> &Floor {
        &self.all[spot.storey]
    }

    /// What a thing there has for its `storey`.
    pub fn key(&self, spot: Spot) -> Option<String> {
        self.storeys.get(spot.storey).map(|storey| storey.id.clone())
    }

    /// For a report.
    pub fn describe(&self, spot: Spot) -> String {
        let storey = self.key(spot).map(|id| format!(" on `{id}`")).unwrap_or_default();
        coordinates(spot.at) + &storey
    }

    /// The nearest place within `reach` where a body fits.
    pub fn settle(&self, spot: Spot, reach: f64) -> Option<Spot> {
        Some(spot.moved_to(self.of(spot).settle(spot.at, CLEARANCE, reach)?))
    }

    /// The same, but that a thing with a level's own id stays put if it can, even in a doorway.
    pub fn settle_thing(&self, label: &Label, spot: Spot, reach: f64) -> Option<Spot> {
        let stays = label.given.id.is_some() && self.of(spot).reach.holds(spot.at);
        if stays { Some(spot) } else { self.settle(spot, reach) }
    }

    /// See [`Floor::outlook`].
    pub fn outlook(&self, spot: Spot) -> f64 {
        self.of(spot).outlook(spot.at)
    }

    /// A name that a place shares with all that it is connected to, even through locked doors.
    pub fn part(&self, spot: Spot) -> Option<Part> {
        Some(self.with_keys.name((spot.storey, self.of(spot).reach.part(spot.at)?)))
    }

    fn unlocked_part(&self, spot: Spot) -> Option<Part> {
        Some(self.unlocked.name((spot.storey, self.of(spot).reach.unlocked_part(spot.at)?)))
    }

    /// Whether there is a way between two places, though it may be locked.
    pub fn connects(&self, from: Spot, to: Spot) -> bool {
        self.part(from).is_some_and(|part| self.part(to) == Some(part))
    }

    /// Whether the player has one that needs no key.
    pub fn walks(&self, from: Spot, to: Spot) -> bool {
        self.unlocked_part(from).is_some_and(|part| self.unlocked_part(to) == Some(part))
    }

    /// Whether connectors lead from one storey to another.
    pub fn joins(&self, storey: usize, other: usize) -> bool {
        self.whole_storeys.name((storey, 0)) == self.whole_storeys.name((other, 0))
    }

    /// Whether walls part two places. A storey that only lacks its stairs is not sealed off.
    pub fn is_sealed_off(&self, from: Spot, to: Spot) -> bool {
        self.joins(from.storey, to.storey) && !self.connects(from, to)
    }

    pub fn room_at(&self, spot: Spot) -> Option<usize> {
        self.rooms.binary_search(&(spot.storey, self.of(spot).room_at(spot.at)?)).ok()
    }

    /// A room's storey and its corners.
    pub fn outline(&self, room: usize) -> (usize, &Ring) {
        let (storey, room) = self.rooms[room];
        (storey, &self.all[storey].rooms[room])
    }

    pub fn is_outdoors(&self, room: usize) -> bool {
        let (storey, room) = self.rooms[room];
        self.all[storey].outdoors[room]
    }

    /// See [`Floor::is_yard`].
    pub fn is_yard(&self, room: usize) -> bool {
        let (storey, room) = self.rooms[room];
        self.all[storey].is_yard(room)
    }

    fn wing(&self, room: usize) -> Part {
        let (storey, room) = self.rooms[room];
        self.wings.name((storey, self.all[storey].wings[room]))
    }

    /// The rooms that the player can walk to from a place.
    pub fn wing_of(&self, spot: Spot) -> Vec<usize> {
        let wing = self.room_at(spot).map(|room| self.wing(room));
        (0..self.rooms.len()).filter(|room| Some(self.wing(*room)) == wing).collect()
    }

    /// Where the player starts if the map does not say, best first. The ground floor leads.
    pub fn homes(&self) -> Vec<usize> {
        let mut storeys = Vec::from_iter(0..self.all.len());
        let height = |storey: usize| self.storeys.get(storey).map_or(0.0, |it| it.elevation.abs());
        storeys.sort_by_cached_key(|storey| ascending(height(*storey)));
        let homes = |storey: usize| self.all[storey].homes.iter().map(move |room| (storey, *room));
        storeys.into_iter().flat_map(homes).flat_map(|it| self.rooms.binary_search(&it)).collect()
    }

    /// See [`Floor::spots`].
    pub fn spots(&self, room: usize, is_wanted: impl Fn(Spot) -> bool) -> Vec<Spot> {
        let (storey, room) = self.rooms[room];
        let points = self.all[storey].spots(room, |at| is_wanted(Spot { storey, at }));
        points.into_iter().map(|at| Spot { storey, at }).collect()
    }
}
