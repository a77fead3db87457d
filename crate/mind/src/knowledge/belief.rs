//! Where the player could be by now, worked out from her evidence alone.

use super::Knowledge;
use custodian_model::{Param::*, seconds};
use custodian_space::{DoorState, OpeningKind};
use glam::Vec2;

/// A way out of the room in which she believes the player is.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Doorway {
    /// Just beyond it, where the player would stand on coming through.
    pub beyond: Vec2,
    /// 1 for the likeliest.
    pub weight: f32,
}

impl Knowledge {
    /// The belief map: each cell's probability. It spreads from her evidence at the player's
    /// best speed, thins with distance, and is cleared where she has looked since it got there.
    pub fn belief(&self) -> Vec<(usize, f32)> {
        let Some(lead) = self.trail else { return Vec::new() };
        let speed = self.tuning[PlayerRunSpeed];
        let reach = self.since(lead.origin) * speed + self.floor.cell_size;
        let distances = self.distances_from(lead.at);
        let weigh = |index: usize| {
            let cell = &self.floor.cells[index];
            let walk = distances.to_spot(cell.spot).filter(|walk| *walk <= reach)?;
            let seen = self.rooms.seen[index];
            let cleared = seen > 0 && seconds(seen) >= seconds(lead.origin) + walk / speed;
            let regrown = (self.since(seen) / self.tuning[SearchRecheckTime]).min(1.0);
            let weight = self.likelihood(lead.at, cell.at, walk);
            Some((index, if cleared { weight * regrown * regrown } else { weight }))
        };
        let cells = self.floor.cells_within(lead.at, reach).filter_map(weigh);
        let mut map: Vec<_> = cells.filter(|(_, weight)| *weight > 0.0).collect();
        let total: f32 = map.iter().map(|(_, weight)| weight).sum();
        map.iter_mut().for_each(|(_, weight)| *weight /= total);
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

    pub fn expected_doorways(&self) -> Vec<Doorway> {
        let space = &self.floor.space;
        let Some(believed) = self.believed else { return Vec::new() };
        let Some(room) = space.room_at(believed) else { return Vec::new() };
        let mut doorways = Vec::new();
        for (i, opening) in space.plan().openings.iter().enumerate() {
            let locked = opening.kind == OpeningKind::Door && self.doors[i] == DoorState::Locked;
            let leads_out = space.opening_rooms(i).contains(&Some(room));
            if !leads_out || locked || opening.kind == OpeningKind::Window {
                continue;
            }
            let middle = opening.from.midpoint(opening.to);
            let step =
                (opening.to - opening.from).perp().normalize_or_zero() * 2.0 * space.radius();
            let outside = |at: &Vec2| space.room_at(*at).is_some_and(|other| other != room);
            if let Some(beyond) = [middle + step, middle - step].into_iter().find(outside) {
                let weight = self.likelihood(believed, middle, believed.distance(middle));
                doorways.push(Doorway { beyond, weight });
            }
        }
        let best = doorways.iter().map(|doorway| doorway.weight).fold(f32::MIN_POSITIVE, f32::max);
        doorways.iter_mut().for_each(|doorway| doorway.weight /= best);
        doorways
    }

    /// How likely the player is to go from one place to another: near ones, and those ahead.
    fn likelihood(&self, from: Vec2, to: Vec2, walk: f32) -> f32 {
        let heading = self.trail.map_or(Vec2::ZERO, |lead| lead.velocity);
        let ahead = heading.normalize_or_zero().dot((to - from).normalize_or_zero()).max(0.0);
        libm::expf(-walk / self.tuning[SearchSpread])
            * (1.0 + ahead * self.tuning[SearchHeadingBias])
    }
}
