//! Whether a wall or a piece of furniture that has no twin in the map is still there in other shapes.
//! A grey box makes a solid screen part of its room's outline, and may cut a curtain at its bend.

use super::lists::Thing;
use custodian_model::plane::{Segment, closed, contains, legs};
use glam::DVec2;

/// In metres. It allows for the thickness that a grey box gives a wall.
const NEAR: f64 = 0.15;
/// So many points of each side are tried.
const SAMPLES: u32 = 4;

/// The map's rooms, walls and furniture.
pub struct Built {
    pub rooms: Vec<Thing>,
    pub others: Vec<Thing>,
}

impl Built {
    /// Whether they have an edge of its material along all of it that is not buried in a wall.
    pub fn has(&self, own: &Thing) -> bool {
        let is_about = |it: &&Thing| {
            let [a, b] = [it.bounds.grown(NEAR), own.bounds];
            it.shares_storeys_with(own) && a.min.cmple(b.max).all() && b.min.cmple(a.max).all()
        };
        let rooms = Vec::from_iter(self.rooms.iter().filter(is_about));
        let shapes = rooms.iter().copied().chain(self.others.iter().filter(is_about));
        let alike = shapes.filter(|it| material(it) == material(own));
        let edges = Vec::from_iter(alike.flat_map(sides));
        let points = samples(own);
        let (on_an_edge, others): (Vec<DVec2>, Vec<DVec2>) =
            points.iter().partition(|at| edges.iter().any(|edge| edge.distance(**at) <= NEAR));
        let is_buried = |at: &DVec2| !rooms.iter().any(|room| contains(&room.points, *at));
        4 * on_an_edge.len() >= points.len() && others.iter().all(is_buried)
    }
}

/// A room's walls are solid.
fn material(thing: &Thing) -> &str {
    thing.text("material").unwrap_or("solid")
}

fn sides(thing: &Thing) -> Vec<Segment> {
    if thing.keys.contains_key("polygon") {
        legs(&closed(&thing.points)).collect()
    } else {
        legs(&thing.points).collect()
    }
}

fn samples(thing: &Thing) -> Vec<DVec2> {
    let mut points = Vec::new();
    for side in sides(thing) {
        let shares = (0..SAMPLES).map(|step| (f64::from(step) + 0.5) / f64::from(SAMPLES));
        points.extend(shares.map(|share| side.from.lerp(side.to, share)));
    }
    points
}
