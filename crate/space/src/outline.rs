//! The outline of the ground that is left once blockers are grown and taken from the floor.
//!
//! All of it is worked out on a lattice of whole numbers, where booleans are exact.

use std::f32::consts::PI;

use glam::Vec2;
use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::{IntOverlayOptions, Overlay};
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::core::simplify::Simplify;
use i_overlay::i_float::int::point::IntPoint;
use i_overlay::string::overlay::StringOverlay;
use i_overlay::string::rule::StringRule;

use crate::polygon::signed_area;
use crate::segment::{Segment, edges, legs};

/// A power of two, so that every lattice point is exactly an `f32`.
const STEPS_PER_METRE: f32 = 1024.0;
/// Snapping leaves kinks of up to this size in straight edges. Each would cost a triangle.
const KINK: f32 = 0.0016;

/// A closed loop with the inside on its left.
pub(crate) type Contour = Vec<IntPoint>;

fn snap(point: Vec2) -> IntPoint {
    let point = (point * STEPS_PER_METRE).round().clamp(Vec2::splat(-1e7), Vec2::splat(1e7));
    IntPoint::new(point.x as i32, point.y as i32)
}

pub(crate) fn unsnap(point: IntPoint) -> Vec2 {
    Vec2::new(point.x as f32, point.y as f32) / STEPS_PER_METRE
}

fn snap_all(polygon: &[Vec2]) -> Contour {
    polygon.iter().copied().map(snap).collect()
}

/// The inside of any polygon, even one that crosses itself.
pub(crate) fn fill(polygon: &[Vec2]) -> Vec<Contour> {
    if polygon.len() < 3 {
        return Vec::new();
    }
    snap_all(polygon).simplify(FillRule::EvenOdd, IntOverlayOptions::default()).concat()
}

/// The ground that is inside both polygons. A hole in it is wound the other way.
pub(crate) fn intersect(a: &[Vec2], b: &[Vec2]) -> Vec<Contour> {
    let mut both = Overlay::from_subj_and_clip(&fill(a), &fill(b));
    both.overlay(OverlayRule::Intersect, FillRule::NonZero).concat()
}

/// How shapes are grown. Corners are cut by tangents, so none comes nearer than `distance`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Growth {
    pub distance: f32,
    /// The greatest angle between one side of a corner and the next.
    pub max_turn: f32,
}

impl Growth {
    pub fn capsule(self, segment: Segment) -> Vec<Vec2> {
        let along = segment.direction().normalize_or(Vec2::X);
        let cap = |end, normal| self.corner(end, normal, PI);
        cap(segment.from, along.perp()).chain(cap(segment.to, -along.perp())).collect()
    }

    pub fn segment(self, segment: Segment) -> Contour {
        snap_all(&self.capsule(segment))
    }

    pub fn polygon(self, polygon: &[Vec2]) -> Vec<Contour> {
        let mut corners = polygon.to_vec();
        if signed_area(polygon) < 0.0 {
            corners.reverse();
        }
        let sides: Vec<Segment> = edges(&corners).filter(|side| side.length() > 0.0).collect();
        match self.convex(&sides) {
            Some(grown) => vec![grown],
            None => {
                fill(polygon).into_iter().chain(sides.iter().map(|&it| self.segment(it))).collect()
            }
        }
    }

    /// A tidier outline than a capsule for each side gives, or `None` if the shape is not convex.
    fn convex(self, sides: &[Segment]) -> Option<Contour> {
        let mut grown = Vec::new();
        let mut before = sides.last()?.direction();
        for side in sides {
            let after = side.direction();
            let turn = libm::atan2f(before.perp_dot(after), before.dot(after));
            if turn < 0.0 {
                return None;
            }
            grown.extend(self.corner(side.from, -before.perp(), turn).map(snap));
            before = after;
        }
        Some(grown)
    }

    /// The points that take the outline round `at`, while its normal turns by `turn`.
    fn corner(self, at: Vec2, normal: Vec2, turn: f32) -> impl Iterator<Item = Vec2> {
        // The slack keeps a right angle that rounding has widened from gaining a point.
        let count = (turn / self.max_turn - 0.02).ceil().max(1.0);
        let each = turn / count;
        let reach = normal * (self.distance / libm::cosf(each / 2.0));
        let turns = (0..count as u32).map(move |n| libm::sincosf((n as f32 + 0.5) * each));
        turns.map(move |(sin, cos)| at + Vec2::new(cos, sin).rotate(reach))
    }
}

/// `floor` without `blockers`, divided into pieces along `cuts`, which are paths.
pub(crate) fn carve(floor: &[Contour], blockers: &[Contour], cuts: &[Vec<Vec2>]) -> Vec<Contour> {
    let ground = Overlay::from_subj_and_clip(floor, blockers)
        .overlay(OverlayRule::Difference, FillRule::NonZero);
    let mut pieces = StringOverlay::new(0);
    for contour in ground.iter().flatten() {
        pieces.add_shape_contour(&straighten(contour));
    }
    for cut in cuts.iter().flat_map(|path| legs(path)) {
        pieces.add_string_line(cut.ends().map(snap));
    }
    let options = IntOverlayOptions { preserve_output_collinear: true, ..Default::default() };
    let graph = pieces.build_graph_view(FillRule::NonZero);
    let shapes = graph.map(|graph| graph.extract_shapes_custom(StringRule::Slice, options));
    shapes.unwrap_or_default().concat()
}

fn straighten(contour: &[IntPoint]) -> Contour {
    // Start at the greatest point, which is likely to be a real corner, because the first stays.
    let first = (0..contour.len()).max_by_key(|&index| contour[index]).unwrap_or(0);
    let points: Vec<Vec2> =
        contour.iter().cycle().skip(first).take(contour.len() + 1).copied().map(unsnap).collect();
    let mut kept = vec![0];
    for index in 1..contour.len() {
        let last = kept[kept.len() - 1];
        let shortcut = Segment::new(points[last], points[index + 1]);
        if points[last + 1..=index].iter().any(|&point| shortcut.distance(point) > KINK) {
            kept.push(index);
        }
    }
    kept.iter().filter_map(|&index| points.get(index)).copied().map(snap).collect()
}
