//! The finished floor of one storey: which room a point is in, and where a body can stand.

use super::reach::Reach;
use super::structure::Structure;
use custodian_model::ascending;
use custodian_model::plane::{Bounds, Index, Ring, Segment, Sets, direction, edges};
use custodian_model::to_places;
use custodian_space::booleans::{self, Region};
use glam::DVec2;

/// The largest body's radius.
pub const CLEARANCE: f64 = 0.4;

pub struct Floor {
    pub bounds: Bounds,
    pub rooms: Vec<Ring>,
    /// For each room, a number that it shares with all that can be walked to from it.
    pub wings: Vec<usize>,
    /// Where the player starts if the map does not say, best first.
    pub homes: Vec<usize>,
    /// For each room, whether it is open ground at the map's edge.
    pub outdoors: Vec<bool>,
    /// The walls enclose the other rooms, and are not scattered over the open ground.
    pub is_building: bool,
    pub reach: Reach,
    /// The outline of what the walls leave, with any floor that was left out.
    ground: Index,
    owners: Index<usize>,
    /// The outline of the rooms, less the blocks.
    open: Index,
    thin: Index,
}

/// Rooms' edges, each tagged with its room.
pub fn owners<'a>(bounds: Bounds, rooms: impl IntoIterator<Item = &'a Region>) -> Index<usize> {
    let sides = |(room, rings): (usize, &'a Region)| {
        rings.iter().flat_map(|ring| edges(ring)).map(move |edge| (edge, room))
    };
    Index::tagged(bounds, rooms.into_iter().enumerate().flat_map(sides))
}

/// The rooms to each side of an opening.
pub fn sides(owners: &Index<usize>, line: Segment) -> [Option<usize>; 2] {
    [0.02, -0.02].map(|by| owners.owner(line.middle() + line.direction().perp() * by))
}

/// For each room, a number that it shares with all that these openings join it to.
pub fn joined(
    owners: &Index<usize>,
    count: usize,
    ways: impl Iterator<Item = Segment>,
) -> Vec<usize> {
    let mut sets = Sets::new(count);
    for line in ways {
        if let [Some(a), Some(b)] = sides(owners, line) {
            sets.join(a, b);
        }
    }
    (0..count).map(|room| sets.find(room)).collect()
}

impl Floor {
    pub fn new(
        structure: &Structure,
        rooms: &[Region],
        blocks: &[Ring],
        thin: Index,
        reach: Reach,
    ) -> Self {
        let bounds = structure.bounds;
        let open = booleans::difference(&rooms.concat(), blocks).concat();
        Self {
            bounds,
            rooms: rooms.iter().map(|region| region[0].clone()).collect(),
            wings: Vec::new(),
            homes: Vec::new(),
            outdoors: Vec::new(),
            is_building: false,
            reach,
            ground: Index::of_rings(bounds, structure.floor.iter()),
            owners: owners(bounds, rooms),
            open: Index::of_rings(bounds, open.iter()),
            thin,
        }
    }

    pub fn join(&mut self, ways: impl Iterator<Item = Segment>) {
        self.wings = joined(&self.owners, self.rooms.len(), ways);
    }

    pub fn room_at(&self, at: DVec2) -> Option<usize> {
        self.bounds.holds(at).then(|| self.owners.owner(at)).flatten()
    }

    /// Whether a room is ground around a building, where nothing should be added.
    pub fn is_yard(&self, room: usize) -> bool {
        self.is_building && self.outdoors[room]
    }

    /// Whether a point lies within the map, but where it has no floor.
    pub fn is_in_a_wall(&self, at: DVec2) -> bool {
        self.bounds.holds(at) && self.ground.owner(at).is_none()
    }

    pub fn is_clear(&self, at: DVec2, by: f64) -> bool {
        let is_near = |index: &Index| index.touches(at, by - 0.005);
        self.bounds.holds(at)
            && !is_near(&self.open)
            && !is_near(&self.thin)
            && self.open.owner(at).is_some()
    }

    /// The nearest place, within `reach`, that is this clear.
    pub fn settle(&self, at: DVec2, by: f64, reach: f64) -> Option<DVec2> {
        let rings = [0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.65, 0.8, 1.0, 1.25, 1.5, 2.0, 2.5, 3.0];
        // Straight ways come first, so that a thing beside a wall moves square to it.
        let turns = [0, 4, 8, 12, 2, 6, 10, 14, 1, 3, 5, 7, 9, 11, 13, 15];
        let ways = turns.map(|turn| direction(22.5 * f64::from(turn)));
        let near = rings.into_iter().take_while(|radius| *radius <= reach);
        let mut spots = near.flat_map(|radius| ways.map(|way| centimetres(at + way * radius)));
        spots.find(|spot| self.is_clear(*spot, by))
    }

    /// Of the wanted places in a room, those where a body has the most space, from its middle outwards.
    pub fn spots(&self, room: usize, is_wanted: impl Fn(DVec2) -> bool) -> Vec<DVec2> {
        let ring = &self.rooms[room];
        let bounds = Bounds::of(ring);
        let share = |i: u32| (DVec2::new(f64::from(i % 11), f64::from(i / 11)) + 0.5) / 11.0;
        let grid = (0..121).map(|i| bounds.min + bounds.size() * share(i));
        let by_walls = edges(ring)
            .take(100)
            .map(|it| it.middle() + it.direction().perp() * (CLEARANCE + 0.02));
        let mut all: Vec<DVec2> = grid.chain(by_walls).map(centimetres).collect();
        all.retain(|at| self.is_clear(*at, CLEARANCE) && self.room_at(*at) == Some(room));
        all.retain(|at| is_wanted(*at));
        if all.iter().any(|at| self.is_clear(*at, 0.9)) {
            all.retain(|at| self.is_clear(*at, 0.9));
        }
        all.sort_by_cached_key(|it| ascending(it.distance(bounds.centre())));
        all
    }

    /// The straight way along which there is the most to see, in degrees.
    pub fn outlook(&self, at: DVec2) -> f64 {
        let view = |degrees: &f64| {
            let far = |index: &Index| index.cast(at, direction(*degrees), 20.0).unwrap_or(20.0);
            (far(&self.open).min(far(&self.thin)) * 10.0) as u32
        };
        [270.0, 180.0, 90.0, 0.0].into_iter().max_by_key(view).unwrap_or(0.0)
    }
}

fn centimetres(at: DVec2) -> DVec2 {
    at.map(|metres| to_places(metres, 2))
}
