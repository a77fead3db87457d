//! Where she has looked, and when.

use super::{Habit, Knowledge};
use crate::floor::WayOut;
use crate::vision::{self, Showing};
use crate::{Body, Floor, angle};
use custodian_model::{OpeningId, Param::*, Tick};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rooms {
    /// By cell; 0 if she has never seen it. It is shared until it changes, which for a BOB is never.
    pub seen: Arc<Vec<Tick>>,
    /// By room: when a hunt last finished with it. It is empty until one has.
    checked: Vec<Tick>,
    /// By room: she has found one of its doors changed since then.
    disturbed: Vec<bool>,
    /// A room from which she has found an item gone, until she has looked it over.
    pub robbed: Option<usize>,
}

impl Rooms {
    pub fn new(floor: &Floor) -> Self {
        let rooms = floor.rooms.len();
        let seen = floor.unseen.clone();
        Self { seen, checked: Vec::new(), disturbed: vec![false; rooms], robbed: None }
    }

    pub fn door_changed(&mut self, door: OpeningId, floor: &Floor) {
        for room in floor.space.opening_rooms(door.index()).into_iter().flatten() {
            self.disturbed[room] = true;
        }
    }

    pub fn check_off(&mut self, room: usize, now: Tick) {
        self.checked.resize(self.disturbed.len(), 0);
        self.checked[room] = now;
        self.disturbed[room] = false;
        self.robbed.take_if(|robbed| *robbed == room);
    }
}

impl Knowledge {
    /// Marks the cells where she would now see the player. Low furniture could hide one.
    pub fn look_over_floor(&mut self) {
        let at = self.body.at;
        let mut map = std::mem::replace(&mut self.rooms.seen, self.floor.unseen.clone());
        let seen = Arc::make_mut(&mut map);
        self.look_over_panel(at, seen);
        for seam in self.floor.space.sheet().seams_from(at) {
            if at.distance(seam.from) <= self.tuning[SightRange] {
                self.look_over_panel(seam.to + (at - seam.from), seen);
            }
        }
        self.rooms.seen = map;
    }

    /// `at` is her place, or where that would be on a panel that adjoins hers.
    fn look_over_panel(&self, at: Vec2, seen: &mut [Tick]) {
        let floor = &self.floor;
        let facing = self.body.facing;
        let ahead = angle::direction(facing);
        let edge = libm::cosf(self.tuning.radians(SightFov) / 2.0);
        for index in floor.cells_within(at, self.tuning[SightRange]) {
            let cell = &floor.cells[index];
            let distance = at.distance(cell.at);
            let underfoot = distance <= floor.cell_size;
            if !underfoot && (cell.at - at).dot(ahead) < edge * distance {
                continue;
            }
            let off = if underfoot { 0.0 } else { angle::off(at, facing, cell.at) };
            let range =
                vision::range(&self.tuning, off, Showing::standing(self.light_in(cell.room)));
            if distance <= range && floor.space.sight_line(self.body.at, cell.at, &self.doors, true)
            {
                seen[index] = self.now;
            }
        }
    }

    /// Whether she would see even a crouching player there, and has nobody in sight.
    pub fn sees_nobody_at(&self, place: Vec2) -> bool {
        let Body { at, facing, .. } = self.body;
        let off = angle::off(at, facing, self.floor.space.image(at, place));
        let light = self.floor.space.room_at(place).map_or(1.0, |room| self.light_in(room));
        let crouching = Showing { crouched: true, ..Showing::standing(light) };
        let range = vision::range(&self.tuning, off, crouching);
        self.sighting.is_none()
            && !self.has_a_glimpse()
            && self.distance_to(place) <= range
            && self.floor.space.sight_line(at, place, &self.doors, true)
    }

    /// The most that she favours any of a room's doors, for the player's habit of using it.
    pub fn habit_of_room(&self, room: usize) -> f32 {
        let sway = |way: &WayOut| self.sway_of(Habit::Door, Some(way.opening));
        self.floor.ways_out(room).iter().map(sway).fold(0.0, f32::max)
    }

    /// Seconds for which a room has gone unseen, on average, and more if its door has changed.
    pub fn neglect(&self, room: usize) -> f32 {
        let cells = &self.rooms.seen[self.floor.cells_in(room)];
        let checked = self.rooms.checked.get(room).copied().unwrap_or(0);
        let unseen = |seen: &Tick| self.since(checked.max(*seen));
        let mean = cells.iter().map(unseen).sum::<f32>() / cells.len().max(1) as f32;
        mean + if self.rooms.disturbed[room] { self.tuning[HuntDoorInterest] } else { 0.0 }
    }

    /// Whether a hunt finished with a room less than `hunt.room_time` ago.
    pub fn has_just_checked(&self, room: usize, now: Tick) -> bool {
        let checked = self.rooms.checked.get(room).filter(|tick| **tick > 0);
        checked.is_some_and(|tick| now - tick < self.tuning.ticks(HuntRoomTime))
    }

    /// Whether the player has cause to go there: it has an exit, or an item for all she knows.
    pub fn has_goal(&self, room: usize) -> bool {
        let fittings = &self.floor.fittings;
        let items = fittings.items.iter().zip(&self.items_gone).filter(|(_, gone)| !**gone);
        items.map(|(at, _)| at).chain(&fittings.exits).any(|at| self.floor.room_contains(room, *at))
    }

    /// The share of a room that she has seen since a tick.
    pub fn coverage(&self, room: usize, since: Tick) -> f32 {
        let cells = &self.rooms.seen[self.floor.cells_in(room)];
        cells.iter().filter(|seen| **seen >= since).count() as f32 / cells.len().max(1) as f32
    }
}
