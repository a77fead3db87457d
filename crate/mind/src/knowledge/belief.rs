//! Where the player could be by now, worked out from her evidence alone.

use super::{Habit, Knowledge};
use crate::floor::WayOut;
use custodian_model::{Entrant, OpeningId, Param::*, descending, seconds};
use custodian_space::{Access, Distances, DoorState};
use glam::Vec2;
use std::sync::Arc;

/// Bounds on the work of predicting the player's way out.
const MOST_DOORWAYS: usize = 12;
const NEGLIGIBLE: f32 = 0.02;

/// A doorway that she expects the player to take.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Doorway {
    /// With none, it is stairs or a ladder.
    pub opening: Option<OpeningId>,
    /// Just beyond it, where the player would stand on coming through.
    pub beyond: Vec2,
    /// All sum to 1.
    pub weight: f32,
}

/// The part of the belief map that stays the same for as long as her lead does.
pub(crate) struct Spread {
    distances: Arc<Distances>,
    /// The lead's place and velocity, and the two sliders that shape a likelihood.
    terms: [Vec2; 3],
    /// By cell, once asked for: the walk there, which is infinite if there is no way, and its likelihood.
    cells: Vec<Option<(f32, f32)>>,
}

impl Knowledge {
    /// The belief map: each cell's probability. It spreads from her evidence at the player's
    /// best speed, thins with distance, and is cleared where she has looked since it got there.
    pub fn belief(&self) -> Vec<(usize, f32)> {
        let Some(lead) = self.trail.filter(|_| self.keeps_a_map()) else { return Vec::new() };
        let speed = self.tuning[PlayerRunSpeed];
        let reach = self.since(lead.origin) * speed + self.floor.cell_size;
        let distances = self.players_distances_from(lead.at);
        let sliders = Vec2::new(self.tuning[SearchSpread], self.tuning[SearchHeadingBias]);
        let terms = [lead.at, lead.velocity, sliders];
        let mut kept = self.floods.spread();
        kept.take_if(|kept| kept.terms != terms || !Arc::ptr_eq(&kept.distances, &distances));
        let cells = || vec![None; self.floor.cells.len()];
        let spread = kept.get_or_insert_with(|| Spread { distances, terms, cells: cells() });
        let mut map = Vec::new();
        // This is hot, and `for_each` runs a `flat_map` as nested loops, where `for` would not.
        self.floor.cells_within_a_walk(lead.at, reach).for_each(|index| {
            let (walk, mut weight) = *spread.cells[index].get_or_insert_with(|| {
                let cell = &self.floor.cells[index];
                let walk = spread.distances.to_spot(cell.spot).unwrap_or(f32::INFINITY);
                (walk, self.likelihood(lead.at, cell.at, walk))
            });
            let seen = self.rooms.seen[index];
            if seen > 0 && seconds(seen) >= seconds(lead.origin) + walk / speed {
                let regrown = (self.since(seen) / self.tuning[SearchRecheckTime]).min(1.0);
                weight = weight * regrown * regrown;
            }
            if walk <= reach && weight > 0.0 {
                map.push((index, weight));
            }
        });
        let total: f32 = map.iter().map(|(_, weight)| weight).sum();
        for (_, weight) in &mut map {
            *weight /= total;
        }
        map
    }

    /// Keeps to the place of her evidence while that is new, and then to the map's peak.
    pub fn update_believed(&mut self) {
        let lead = self.trail.map(|lead| lead.at);
        let peak = || {
            let (cell, _) = self.belief().into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
            Some(self.floor.cells[cell].at)
        };
        self.believed = self.fresh_lead().or_else(peak).or(lead);
    }

    /// The ways out of the rooms where the player may be, each weighted by the belief in its room
    /// and by how likely they are to take it.
    pub fn expected_doorways(&self) -> Vec<Doorway> {
        let mut doorways = Vec::new();
        for (room, belief, centre) in self.belief_by_room() {
            let exits: Vec<_> = self.exits(room, centre).collect();
            let total: f32 = exits.iter().map(|exit| exit.weight).sum();
            let share = |exit: Doorway| Doorway { weight: exit.weight / total * belief, ..exit };
            doorways.extend(exits.into_iter().map(share));
        }
        doorways.sort_by_cached_key(|it| descending(it.weight));
        doorways.truncate(MOST_DOORWAYS);
        let total: f32 = doorways.iter().map(|doorway| doorway.weight).sum();
        for doorway in &mut doorways {
            doorway.weight /= total;
        }
        doorways
    }

    /// Each room in order, its probability, and where in it that lies on average.
    fn belief_by_room(&self) -> Vec<(usize, f32, Vec2)> {
        // Seeing the player clears the map round them, and makes it needless.
        let seen = self.fresh_lead().and_then(|at| Some((self.floor.space.room_at(at)?, 1.0, at)));
        if let Some(seen) = seen {
            return vec![seen];
        }
        let cells = &self.floor.cells;
        let mut rooms = Vec::new();
        for room in self.belief().chunk_by(|a, b| cells[a.0].room == cells[b.0].room) {
            let mut sum = 0.0;
            let mut moment = Vec2::ZERO;
            for &(cell, probability) in room {
                sum += probability;
                moment += self.floor.space.sheet().on_a_storey(cells[cell].at) * probability;
            }
            rooms.extend((sum >= NEGLIGIBLE).then(|| (cells[room[0].0].room, sum, moment / sum)));
        }
        rooms
    }

    fn exits(&self, room: usize, from: Vec2) -> impl Iterator<Item = Doorway> {
        let passable = |exit: &&WayOut| {
            self.doors[exit.opening] != DoorState::Locked
                && !self.floor.closed_to(Entrant::Player).has_opening(exit.opening.index())
                && !self.floor.is_closed_at(Entrant::Player, exit.beyond)
        };
        let doors = self.floor.ways_out(room).iter().filter(passable);
        let doors = doors.map(|exit| (Some(exit.opening), exit.beyond));
        let stairs = self.stairs_for_the_player(room).map(|beyond| (None, beyond));
        doors.chain(stairs).map(move |(opening, beyond)| {
            let habit = opening.map_or(1.0, |door| 1.0 + self.sway_of(Habit::Door, Some(door)));
            let weight = habit * self.likelihood(from, beyond, self.distance(from, beyond));
            Doorway { opening, beyond, weight: weight.max(f32::MIN_POSITIVE) }
        })
    }

    /// The far mouth of each connector by which the player could leave a room.
    pub fn stairs_for_the_player(&self, room: usize) -> impl Iterator<Item = Vec2> {
        let access = Access { closed: self.floor.closed_to(Entrant::Player), ..self.access() };
        let ways = self.floor.connectors_from(room);
        ways.filter(move |(seam, _)| self.floor.space.may_cross(*seam, access)).map(|(_, far)| far)
    }

    /// How likely the player is to go from one place to another: near ones, and those ahead.
    fn likelihood(&self, from: Vec2, to: Vec2, walk: f32) -> f32 {
        let heading = self.trail.map_or(Vec2::ZERO, |lead| lead.velocity);
        let ahead = heading
            .normalize_or_zero()
            .dot(self.step_between(from, to).normalize_or_zero())
            .max(0.0);
        libm::expf(-walk / self.tuning[SearchSpread])
            * (1.0 + ahead * self.tuning[SearchHeadingBias])
    }
}
