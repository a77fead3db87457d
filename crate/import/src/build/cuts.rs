//! Lines that might divide rooms: each wall, carried on from a corner until it meets something.
//! They cut the floor into far too many pieces, which `merge` puts together again.

use super::structure::Structure;
use custodian_model::ascending;
use custodian_model::plane::{Index, Segment, TOUCH, edges, millimetres};
use glam::DVec2;
use std::collections::BTreeSet;

/// No wider gap is a way from one room to another.
pub const WIDEST_DOORWAY: f64 = 4.0;

/// Each cut's tag is the width of its gap from wall to wall, though it may stop at an earlier cut.
pub fn cuts(structure: &Structure) -> Index<f64> {
    let walls = structure.walls();
    let mut rays = Vec::new();
    for corner in corners(structure) {
        let reach = |way| Some((walls.cast(corner, way, f64::MAX)?, corner, way));
        let mut own: Vec<_> = ways_on(corner, &walls).into_iter().filter_map(reach).collect();
        own.sort_by_cached_key(|it| ascending(it.0));
        let useful =
            own.into_iter().enumerate().filter(|(i, ray)| *i == 0 || ray.0 <= WIDEST_DOORWAY);
        rays.extend(useful.map(|(_, ray)| ray));
    }
    rays.sort_by_cached_key(|it| ascending(it.0));
    let mut cuts = Index::tagged(structure.bounds, []);
    for (width, from, way) in rays {
        let length = cuts.cast(from, way, width).unwrap_or(width);
        let end = from + way * length;
        if !cuts.touches(from.midpoint(end), TOUCH) {
            let corners = walls.near(end, TOUCH).flat_map(|(wall, _)| wall.ends());
            let corner = { corners }.find(|corner| corner.distance(end) <= 2.0 * TOUCH);
            // It goes a little through what it meets, or rounding could leave it short.
            cuts.add(Segment::new(from, corner.unwrap_or(end + way * 2.0 * TOUCH)), width);
        }
    }
    cuts
}

/// Those that may jut into the floor.
fn corners(structure: &Structure) -> Vec<DVec2> {
    let jutting = structure.floor.iter().flat_map(|ring| {
        let pairs = edges(ring).zip(edges(ring).skip(1).chain(edges(ring).take(1)));
        pairs.filter(|(edge, next)| edge.beside(next.to) < 0.0).map(|(edge, _)| edge.to)
    });
    let mut seen = BTreeSet::new();
    jutting
        .chain(structure.lines.iter().flatten().copied())
        .filter(|at| seen.insert(millimetres(*at)))
        .collect()
}

/// The directions in which a wall could be carried on from a corner, with open floor to one side.
fn ways_on(corner: DVec2, walls: &Index) -> Vec<DVec2> {
    let ends =
        walls.near(corner, 3.0 * TOUCH).flat_map(|(wall, _)| wall.ends().map(|end| (end, wall)));
    let far = ends.filter(|(end, _)| end.distance(corner) > 5.0 * TOUCH);
    let mut arms: Vec<DVec2> = Vec::new();
    for (end, wall) in far.take(64) {
        let arm = wall.direction() * wall.direction().dot(end - corner).signum();
        arms.extend((!arms.contains(&arm)).then_some(arm));
    }
    let is_free = |way: &DVec2| {
        let all_to = |side: f64| arms.iter().all(|arm| way.perp_dot(*arm) * side >= -1e-3);
        (all_to(1.0) || all_to(-1.0)) && arms.iter().all(|arm| way.dot(*arm) < 0.999_999)
    };
    arms.iter().map(|arm| -*arm).filter(is_free).collect()
}
