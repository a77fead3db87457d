//! Polygons, which may be concave.

use super::{Bounds, Segment, straightened};
use glam::DVec2;

/// A polygon's corners, without the first again at the end.
pub type Ring = Vec<DVec2>;

/// From each corner to the next, and from the last to the first.
pub fn edges(ring: &[DVec2]) -> impl Iterator<Item = Segment> {
    ring.iter().zip(ring.iter().cycle().skip(1)).map(|(from, to)| Segment::new(*from, *to))
}

/// In square metres: positive for an outline, and negative for a hole.
pub fn area(ring: &[DVec2]) -> f64 {
    edges(ring).map(|edge| (edge.from - ring[0]).perp_dot(edge.to - ring[0])).sum::<f64>() / 2.0
}

/// A ring wound as an outline, whichever way it was drawn.
pub fn as_outline(mut ring: Ring) -> Ring {
    if area(&ring) < 0.0 {
        ring.reverse();
    }
    ring
}

/// By the even-odd rule. A point on an edge that two rings share is in exactly one of them.
pub fn contains(ring: &[DVec2], point: DVec2) -> bool {
    let is_passed_on_its_right = |edge: &Segment| {
        // Taken downwards, a shared edge rounds the same way for both of its rings.
        let down = if edge.from.y < edge.to.y { *edge } else { Segment::new(edge.to, edge.from) };
        (down.from.y..down.to.y).contains(&point.y) && down.turn_to(point) > 0.0
    };
    edges(ring).filter(is_passed_on_its_right).count() % 2 == 1
}

/// A ring as a line that ends where it starts.
pub fn closed(ring: &[DVec2]) -> Vec<DVec2> {
    ring.iter().chain(ring.first()).copied().collect()
}

/// A ring without the corners that bend it by less than `tolerance`. It starts at its top left,
/// which is sure to be a real corner.
pub fn straightened_ring(ring: &[DVec2], tolerance: f64) -> Ring {
    let place = |at: usize| (ring[at].y, ring[at].x);
    let first = (0..ring.len()).reduce(|a, b| if place(b) < place(a) { b } else { a }).unwrap_or(0);
    let from_first = [&ring[first..], &ring[..first]].concat();
    let mut line = straightened(&closed(&from_first), tolerance);
    line.pop();
    line
}

/// The part of a ring that lies inside a rectangle.
pub fn clip_ring(ring: &[DVec2], bounds: Bounds) -> Ring {
    let mut kept = ring.to_vec();
    if ring.iter().all(|at| bounds.holds(*at)) {
        return kept;
    }
    for side in edges(&bounds.corners()) {
        let inside = edges(&kept).filter_map(|edge| edge.clipped_by(side));
        kept = inside.flat_map(Segment::ends).collect();
        kept.dedup();
    }
    kept
}
