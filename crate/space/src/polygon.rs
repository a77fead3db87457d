//! Helpers for polygons, which may be concave and wound either way.

use glam::{DVec2, Vec2};

use crate::outline;
use crate::segment::{Segment, edges, side};
use crate::triangulation::Triangulation;

/// The area enclosed, never negative.
pub fn area(polygon: &[Vec2]) -> f32 {
    signed_area(polygon).abs() as f32
}

/// Positive when the inside is to the left of each edge.
pub(crate) fn signed_area(polygon: &[Vec2]) -> f64 {
    edges(polygon).map(|edge| side(polygon[0], edge.from, edge.to)).sum::<f64>() / 2.0
}

/// How one polygon lies to another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Overlap {
    /// They share no ground, though they may share an edge.
    Apart,
    /// Each has ground that the other lacks, and they share some.
    Partly,
    /// The first lies wholly within the second, which is larger.
    Within,
    /// The second lies wholly within the first, which is larger.
    Around,
    /// They cover the same ground.
    Same,
}

/// How `a` lies to `b`. A strip as thin as rounding leaves along a slanting edge is no overlap.
pub fn overlap(a: &[Vec2], b: &[Vec2]) -> Overlap {
    /// The width of such a strip, in metres.
    const SLIVER: f32 = 0.005;
    let (a_low, a_high) = bounds(a.iter().copied());
    let (b_low, b_high) = bounds(b.iter().copied());
    let shared_box = a_high.min(b_high) - a_low.max(b_low);
    if shared_box.min_element() <= SLIVER {
        return Overlap::Apart;
    }
    let mut shared = 0.0;
    for contour in outline::intersect(a, b) {
        let corners: Vec<Vec2> = contour.into_iter().map(outline::unsnap).collect();
        shared += signed_area(&corners) as f32;
    }
    let slack = SLIVER * shared_box.length();
    if shared <= slack {
        return Overlap::Apart;
    }
    match (area(a) - shared <= slack, area(b) - shared <= slack) {
        (true, true) => Overlap::Same,
        (true, false) => Overlap::Within,
        (false, true) => Overlap::Around,
        (false, false) => Overlap::Partly,
    }
}

/// The two ends of each edge.
pub fn sides(polygon: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    edges(polygon).map(|edge| (edge.from, edge.to))
}

/// By the even-odd rule. A point on an edge that two polygons share is in exactly one of them.
pub fn contains(polygon: &[Vec2], point: Vec2) -> bool {
    let passes_beside = |edge: &Segment| {
        let rises = edge.to.y > point.y;
        let (low, high) = if rises { (edge.from, edge.to) } else { (edge.to, edge.from) };
        (edge.from.y > point.y) != rises && side(low, high, point) > 0.0
    };
    edges(polygon).filter(passes_beside).count() % 2 == 1
}

/// The centre of area, which a concave polygon may not contain; with no area, the mean corner.
pub fn centroid(polygon: &[Vec2]) -> Vec2 {
    let area = signed_area(polygon);
    if area.abs() < 1e-9 {
        return polygon.iter().sum::<Vec2>() / polygon.len().max(1) as f32;
    }
    let moment = |edge: Segment| {
        let corners = polygon[0].as_dvec2() + edge.from.as_dvec2() + edge.to.as_dvec2();
        corners * side(polygon[0], edge.from, edge.to)
    };
    (edges(polygon).map(moment).sum::<DVec2>() / (6.0 * area)).as_vec2()
}

/// Triangles that fill the polygon, with corners snapped to about a millimetre.
pub fn triangulate(polygon: &[Vec2]) -> Vec<[Vec2; 3]> {
    let filled = Triangulation::new(&outline::fill(polygon)).unwrap_or_default();
    filled.triangles.iter().map(|triangle| triangle.corners).collect()
}

/// The point of the segment from `a` to `b` that is nearest to `point`.
pub fn closest_on_segment(point: Vec2, a: Vec2, b: Vec2) -> Vec2 {
    let segment = Segment::new(a, b);
    segment.at(segment.fraction_nearest(point))
}

/// How far `point` is from the segment from `a` to `b`.
pub fn distance_to_segment(point: Vec2, a: Vec2, b: Vec2) -> f32 {
    closest_on_segment(point, a, b).distance(point)
}

/// The least and greatest corner of the box round `points`; both zero if there are none.
pub fn bounds(points: impl IntoIterator<Item = Vec2>) -> (Vec2, Vec2) {
    let boxes = points.into_iter().map(|point| (point, point));
    boxes.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default()
}
