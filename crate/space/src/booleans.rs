//! Booleans on polygons, for the editor and the importers. They are worked out in whole millimetres,
//! as levels are written, and are exact there.
//!
//! An area is given as a list of outlines and holes. Outlines may overlap.
//!
//! Nothing here is generic, so `i_overlay` is compiled once for this and for baking.

use glam::DVec2;
use i_overlay::core::fill_rule::FillRule::{EvenOdd, NonZero};
use i_overlay::core::overlay::{IntOverlayOptions, Overlay};
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::i_float::int::point::IntPoint;
use i_overlay::string::clip::ClipRule;
use i_overlay::string::overlay::StringOverlay;
use i_overlay::string::rule::StringRule;

use crate::outline;
use crate::triangulation::Triangulation;

/// A polygon's corners.
type Ring = Vec<DVec2>;
/// The two ends of a straight line.
type Line = [DVec2; 2];
/// An outline, and then its holes.
pub type Region = Vec<Ring>;

/// A stray point is brought in to this many millimetres, so that no product overflows. No level
/// reaches so far.
const FURTHEST: i32 = 10_000_000;

fn snap(point: DVec2) -> IntPoint {
    let millimetres = (point * 1000.0).round().as_ivec2().to_array();
    let [x, y] = millimetres.map(|it| it.clamp(-FURTHEST, FURTHEST));
    IntPoint::new(x, y)
}

fn contour(ring: &[DVec2]) -> Vec<IntPoint> {
    ring.iter().copied().map(snap).collect()
}

fn contours(rings: &[Ring]) -> Vec<Vec<IntPoint>> {
    rings.iter().map(|ring| contour(ring)).collect()
}

fn rings(contours: Vec<Vec<IntPoint>>) -> Vec<Ring> {
    let unsnap = |point: IntPoint| DVec2::new(point.x.into(), point.y.into()) / 1000.0;
    contours.into_iter().map(|contour| contour.into_iter().map(unsnap).collect()).collect()
}

/// All that an area covers, as regions that do not overlap.
pub fn union(all: &[Ring]) -> Vec<Region> {
    difference(all, &[])
}

/// What is left of one area when another is taken from it.
pub fn difference(from: &[Ring], taken: &[Ring]) -> Vec<Region> {
    overlay(from, taken, OverlayRule::Difference)
}

/// What two areas share.
pub fn intersection(a: &[Ring], b: &[Ring]) -> Vec<Region> {
    overlay(a, b, OverlayRule::Intersect)
}

/// The outlines and holes that are left of a ring when each of the others is taken from it. Each ring
/// is taken as a person drew it: wound either way, and filled by the even-odd rule.
pub fn cut_back(ring: &[DVec2], others: &[&[DVec2]]) -> Vec<Ring> {
    let mut left = vec![contour(ring)];
    for other in others {
        left = cut_once(&left, other);
    }
    rings(left)
}

fn cut_once(from: &[Vec<IntPoint>], taken: &[DVec2]) -> Vec<Vec<IntPoint>> {
    let mut overlay = Overlay::from_subj_and_clip(from, &[contour(taken)]);
    overlay.overlay(OverlayRule::Difference, EvenOdd).concat()
}

fn overlay(subject: &[Ring], clip: &[Ring], rule: OverlayRule) -> Vec<Region> {
    let mut overlay = Overlay::from_subj_and_clip(&contours(subject), &contours(clip));
    overlay.overlay(rule, NonZero).into_iter().map(rings).collect()
}

fn with_lines(area: &[Ring], lines: &[Line]) -> StringOverlay<i32> {
    let mut overlay = StringOverlay::from_shape(&contours(area));
    for line in lines {
        overlay.add_string_line(line.map(snap));
    }
    overlay
}

/// The faces that lines divide an area into. Neighbours have the same corners along a shared edge.
pub fn slice(area: &[Ring], lines: &[Line]) -> Vec<Region> {
    let options = IntOverlayOptions { preserve_output_collinear: true, ..Default::default() };
    let mut overlay = with_lines(area, lines);
    let graph = overlay.build_graph_view(NonZero);
    let faces = graph.map(|graph| graph.extract_shapes_custom(StringRule::Slice, options));
    faces.unwrap_or_default().into_iter().map(rings).collect()
}

/// The parts of lines that lie inside an area.
pub fn inside(area: &[Ring], lines: &[Line]) -> Vec<Vec<DVec2>> {
    let rule = ClipRule { invert: false, boundary_included: false };
    rings(with_lines(area, lines).clip_string_lines(NonZero, rule))
}

/// Triangles that fill a region which a boolean gave. Each is wound as an outline.
pub fn triangles(region: &[Ring]) -> Vec<[DVec2; 3]> {
    // The triangulation takes whole numbers for steps of the mesh's lattice, not for millimetres.
    let step = f64::from(outline::unsnap(IntPoint::new(1, 0)).x);
    let in_metres = |corner: glam::Vec2| corner.as_dvec2() / step / 1000.0;
    let filled = Triangulation::new(&contours(region)).unwrap_or_default();
    filled.triangles.iter().map(|triangle| triangle.corners.map(in_metres)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::dvec2;

    fn square(min: f64, max: f64) -> Ring {
        rectangle([min, min], [max, max])
    }

    fn rectangle([left, top]: [f64; 2], [right, bottom]: [f64; 2]) -> Ring {
        vec![dvec2(left, top), dvec2(right, top), dvec2(right, bottom), dvec2(left, bottom)]
    }

    /// An outline of 12 m², with its notch at the bottom right.
    fn ell() -> Ring {
        let corners = [[0.0, 0.0], [4.0, 0.0], [4.0, 2.0], [2.0, 2.0], [2.0, 4.0], [0.0, 4.0]];
        corners.map(DVec2::from).into()
    }

    fn reversed(ring: Ring) -> Ring {
        ring.into_iter().rev().collect()
    }

    fn area(ring: &Ring) -> f64 {
        let next = ring.iter().cycle().skip(1);
        ring.iter().zip(next).map(|(from, to)| from.perp_dot(*to) / 2.0).sum()
    }

    /// For each region, the area of its outline and then of each hole.
    fn areas(regions: Vec<Region>) -> Vec<Vec<f64>> {
        regions.iter().map(|region| region.iter().map(area).collect()).collect()
    }

    #[test]
    fn areas_are_joined_shared_and_taken_away() {
        assert_eq!(areas(union(&[ell(), square(1.0, 3.0)])), [[13.0]]);
        assert_eq!(areas(intersection(&[ell()], &[square(1.0, 3.0)])), [[3.0]]);
        assert_eq!(areas(difference(&[ell()], &[square(0.5, 1.5)])), [[12.0, -1.0]]);
    }

    #[test]
    fn a_drawn_ring_is_cut_back_by_others_however_each_is_wound() {
        let top = rectangle([-1.0, -1.0], [5.0, 1.0]);
        let left = reversed(rectangle([-1.0, -1.0], [1.0, 5.0]));
        let left_over = cut_back(&reversed(ell()), &[&top, &left]);
        assert_eq!(areas(vec![left_over]), [[5.0]]);
    }

    #[test]
    fn a_line_is_kept_where_it_is_inside_and_divides_the_area_there() {
        let across = [dvec2(-1.0, 3.0), dvec2(5.0, 3.0)];
        let mut faces = areas(slice(&[ell()], &[across])).concat();
        faces.sort_by(f64::total_cmp);
        assert_eq!(faces, [2.0, 10.0]);
        let mut kept = inside(&[ell()], &[across]).concat();
        kept.sort_by(|a, b| a.x.total_cmp(&b.x));
        assert_eq!(kept, [dvec2(0.0, 3.0), dvec2(2.0, 3.0)]);
    }
}
