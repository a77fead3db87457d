//! What one storey is built of: its floors, walls, doorways and furniture.

use super::flight::Flight;
use super::mesh::{Finish, Mesh, strip};
use super::node::Node;
use super::{SLAB, doorways, walls};
use crate::storey::BakedStorey;
use custodian_model::plane::{
    Bounds, Index, Ring, Segment, area, as_outline, contains, direction, edges, vectors,
};
use custodian_model::{Level, Locker, Look, Material, Obstacle, StoreyId};
use custodian_space::booleans::{Region, difference, intersection, triangles, union};
use glam::DVec2;
use serde_json::{Value, json};

/// The height of walls that have no storey above them.
const TOP_WALLS: f64 = 3.0;
/// A storey that is less than this much higher is beside another, and not above it.
const LEAST_RISE: f64 = 1.0;
const LOW: f64 = 1.0;
const TALL: f64 = 2.0;
/// A curtain ends above the knee, so that nobody takes it for a wall.
const HEM: f64 = 0.6;

pub struct Shell<'a> {
    pub baked: &'a BakedStorey,
    pub elevation: f64,
    /// Of its walls.
    pub height: f64,
    /// The outline of each room.
    pub rooms: Vec<Ring>,
    pub room_edges: Index,
    pub bounds: Bounds,
}

impl<'a> Shell<'a> {
    pub fn of_each(level: &Level, storeys: &'a [BakedStorey]) -> Vec<Self> {
        let mut shells = Vec::new();
        for (index, baked) in storeys.iter().enumerate() {
            shells.push(Self::new(baked, level.elevation(StoreyId::new(index))));
        }
        for index in 0..shells.len() {
            let rises = shells.iter().filter_map(|other| shells[index].rise_to(other));
            shells[index].height = rises.reduce(f64::min).map_or(TOP_WALLS, |rise| rise - SLAB);
        }
        shells
    }

    fn new(baked: &'a BakedStorey, elevation: f64) -> Self {
        let level = &baked.level;
        let rooms: Vec<Ring> = level.rooms.iter().map(|it| outline(&it.polygon)).collect();
        let walls = level.walls.iter().flat_map(|wall| vectors(&wall.points));
        let points = rooms.iter().flatten().copied().chain(walls);
        let bounds = Bounds::of(&points.collect::<Vec<_>>());
        let room_edges = Index::of_rings(bounds, rooms.iter());
        Self { baked, elevation, height: TOP_WALLS, rooms, room_edges, bounds }
    }

    /// How much higher another storey is, if it lies over this one.
    fn rise_to(&self, other: &Self) -> Option<f64> {
        let rise = other.elevation - self.elevation;
        (rise >= LEAST_RISE && !intersection(&self.rooms, &other.rooms).is_empty()).then_some(rise)
    }

    /// As the level is written. Baked rooms reach on into thick walls.
    pub fn has_floor_at(&self, at: DVec2) -> bool {
        let room = self.baked.floor.space.room_at(at.as_vec2());
        room.is_some_and(|room| contains(&self.rooms[room], at))
    }

    pub fn nodes(&self, flights: &[Flight]) -> Vec<Node> {
        let level = &self.baked.level;
        let written = json!(level);
        let wells: Vec<Ring> = flights.iter().filter_map(|it| it.well(self.elevation)).collect();
        let mut nodes = Vec::new();
        for index in 0..self.rooms.len() {
            nodes.push(self.room(index, &written["rooms"][index], &wells));
        }
        nodes.extend(walls::nodes(self, &written["walls"], flights));
        nodes.extend(doorways::nodes(self, &written["openings"]));
        for (index, obstacle) in level.obstacles.iter().enumerate() {
            nodes.push(self.obstacle(obstacle, &written["obstacles"][index]));
        }
        for index in 0..level.lockers.len() {
            nodes.push(self.locker(&written["lockers"][index]));
        }
        nodes
    }

    /// Where rooms overlap, the floor is the smallest's, as it is in play.
    fn room(&self, index: usize, written: &Value, wells: &[Ring]) -> Node {
        let room = &self.rooms[index];
        let bounds = Bounds::of(room);
        let rank = (area(room), index);
        let mut taken = wells.to_vec();
        for (other, ring) in self.rooms.iter().enumerate() {
            if bounds.overlaps(Bounds::of(ring)) && (area(ring), other) < rank {
                taken.push(ring.clone());
            }
        }
        let floor = difference(std::slice::from_ref(room), &taken);
        let mut node = Node::of("Room", written);
        node.at = point_on(&floor, bounds.centre());
        node.mesh = Mesh::new(Finish::Floor);
        node.mesh.add_solid(&floor, -SLAB, 0.0);
        node
    }

    fn obstacle(&self, obstacle: &Obstacle, written: &Value) -> Node {
        let ring = outline(&obstacle.polygon);
        let mut node = Node::of("Obstacle", written);
        node.at = Bounds::of(&ring).centre();
        node.mesh = Mesh::new(Finish::of(obstacle.material, Finish::Furniture));
        let tall = if obstacle.look == Some(Look::Pillar) { self.height } else { TALL };
        let [bottom, top] = self.heights(obstacle.material, tall);
        if obstacle.material == Material::Curtain {
            for edge in edges(&ring) {
                node.mesh.add_sheet(edge, bottom, top);
            }
        } else {
            node.mesh.add_solid(&union(&[ring]), bottom, top);
        }
        node
    }

    fn locker(&self, written: &Value) -> Node {
        let mut node = Node::of("Locker", written);
        let size = f64::from(Locker::SIZE);
        let axis = Segment::new(node.at, node.at + direction(node.facing));
        let square = strip(axis, [-size / 2.0, size / 2.0], size);
        node.mesh = Mesh::new(Finish::Furniture);
        node.mesh.add_solid(&union(&[square]), 0.0, TALL.min(self.height));
        node
    }

    /// The bottom and top of a thing that would be `tall` if it were solid.
    pub fn heights(&self, material: Material, tall: f64) -> [f64; 2] {
        let heights = match material {
            Material::Solid | Material::Glass => [0.0, tall],
            Material::Low => [0.0, LOW],
            Material::Curtain => [HEM, TALL],
        };
        heights.map(|height| height.min(self.height))
    }
}

fn outline(polygon: &[custodian_model::Point]) -> Ring {
    as_outline(vectors(polygon))
}

/// `wanted` if that is on the floor, or else the middle of the floor's largest triangle.
fn point_on(floor: &[Region], wanted: DVec2) -> DVec2 {
    if floor.iter().flatten().filter(|ring| contains(ring, wanted)).count() % 2 == 1 {
        return wanted;
    }
    let all = floor.iter().flat_map(|region| triangles(region));
    let largest = all.max_by(|a, b| area(a).total_cmp(&area(b)));
    largest.map_or(wanted, |[a, b, c]| (a + b + c) / 3.0)
}
