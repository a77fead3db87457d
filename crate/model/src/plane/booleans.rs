//! Booleans on polygons. They are worked out in whole millimetres, where they are exact.
//!
//! An area is given as a list of outlines and holes. Outlines may overlap.

use super::{Ring, Segment, millimetres};
use glam::DVec2;
use i_overlay::core::fill_rule::FillRule::{EvenOdd, NonZero};
use i_overlay::core::overlay::{IntOverlayOptions, Overlay};
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::i_float::int::point::IntPoint;
use i_overlay::string::clip::ClipRule;
use i_overlay::string::overlay::StringOverlay;
use i_overlay::string::rule::StringRule;

/// An outline, and then its holes.
pub type Region = Vec<Ring>;

/// A stray point is brought in to this many millimetres, so that no product overflows. No level
/// reaches so far.
const FURTHEST: i32 = 10_000_000;

fn snap(point: DVec2) -> IntPoint {
    let [x, y] = millimetres(point).map(|it| it.clamp(-FURTHEST, FURTHEST));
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
pub fn cut_back<'a>(ring: &[DVec2], others: impl IntoIterator<Item = &'a [DVec2]>) -> Vec<Ring> {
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

fn with_lines(area: &[Ring], lines: impl Iterator<Item = Segment>) -> StringOverlay<i32> {
    let mut overlay = StringOverlay::from_shape(&contours(area));
    for line in lines {
        overlay.add_string_line(line.ends().map(snap));
    }
    overlay
}

/// The faces that lines divide an area into. Neighbours have the same corners along a shared edge.
pub fn slice(area: &[Ring], lines: impl Iterator<Item = Segment>) -> Vec<Region> {
    let options = IntOverlayOptions { preserve_output_collinear: true, ..Default::default() };
    let mut overlay = with_lines(area, lines);
    let graph = overlay.build_graph_view(NonZero);
    let faces = graph.map(|graph| graph.extract_shapes_custom(StringRule::Slice, options));
    faces.unwrap_or_default().into_iter().map(rings).collect()
}

/// The parts of lines that lie inside an area.
pub fn inside(area: &[Ring], lines: impl Iterator<Item = Segment>) -> Vec<Vec<DVec2>> {
    let rule = ClipRule { invert: false, boundary_included: false };
    rings(with_lines(area, lines).clip_string_lines(NonZero, rule))
}
