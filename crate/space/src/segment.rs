//! Line segments. Tests of side are made in `f64`, where products of `f32` values do not round.

use glam::{DVec2, Vec2};

use crate::polygon::closest_on_segment;

/// Positive when `point` is on the side of `from → to` that `perp` points to, here called left.
#[inline]
pub(crate) fn side(from: Vec2, to: Vec2, point: Vec2) -> f64 {
    let from = from.as_dvec2();
    (to.as_dvec2() - from).perp_dot(point.as_dvec2() - from)
}

/// The unit vector at an angle, the same on every platform.
pub(crate) fn bearing(angle: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(angle);
    DVec2::new(cos, sin)
}

/// The two in order. In wasm, `min` and `max` are calls into a library, for the sake of NaN.
#[inline]
pub(crate) fn ordered(a: f32, b: f32) -> (f32, f32) {
    if a <= b { (a, b) } else { (b, a) }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Segment {
    pub from: Vec2,
    pub to: Vec2,
}

impl Segment {
    pub fn new(from: Vec2, to: Vec2) -> Self {
        Self { from, to }
    }

    pub fn ends(self) -> [Vec2; 2] {
        [self.from, self.to]
    }

    pub fn length(self) -> f32 {
        self.from.distance(self.to)
    }

    pub fn direction(self) -> Vec2 {
        (self.to - self.from).normalize_or_zero()
    }

    /// The point at `fraction` of the way. Both ends come back exactly.
    pub fn at(self, fraction: f32) -> Vec2 {
        if fraction == 1.0 { self.to } else { self.from + (self.to - self.from) * fraction }
    }

    pub fn part(self, start: f32, end: f32) -> Self {
        Self::new(self.at(start), self.at(end))
    }

    pub fn extended(self, by: f32) -> Self {
        let reach = self.direction() * by;
        Self::new(self.from - reach, self.to + reach)
    }

    /// How far along the nearest point to `point` lies, from 0 to 1.
    pub fn fraction_nearest(self, point: Vec2) -> f32 {
        let span = self.to - self.from;
        let fraction = (point - self.from).dot(span) / span.length_squared();
        if fraction > 0.0 { ordered(fraction, 1.0).0 } else { 0.0 }
    }

    pub fn closest(self, point: Vec2) -> Vec2 {
        closest_on_segment(point, self.from, self.to)
    }

    pub fn distance(self, point: Vec2) -> f32 {
        self.closest(point).distance(point)
    }

    #[inline]
    pub fn side(self, point: Vec2) -> f64 {
        side(self.from, self.to, point)
    }

    /// 0 for the left side and 1 for the right, as an index into a pair of rooms.
    pub fn side_index(self, point: Vec2) -> usize {
        usize::from(self.side(point) < 0.0)
    }

    /// Whether the two have any point in common.
    #[inline]
    pub fn touches(self, other: Self) -> bool {
        let (start, end) = (self.side(other.from), self.side(other.to));
        if start * end > 0.0 || other.side(self.from) * other.side(self.to) > 0.0 {
            return false;
        }
        (start != 0.0 || end != 0.0) || self.bounds_overlap(other)
    }

    /// Whether `path` starts on one side of this segment and passes through it to the other.
    pub fn is_crossed_by(self, path: Self) -> bool {
        self.side(path.from) * self.side(path.to) < 0.0
            && path.side(self.from) * path.side(self.to) <= 0.0
    }

    /// How far along `path` it meets this segment's line, from 0 to 1; 0 if it runs along it.
    pub fn fraction_met_by(self, path: Self) -> f32 {
        let (start, end) = (self.side(path.from), self.side(path.to));
        if start == end { 0.0 } else { (start / (start - end)).clamp(0.0, 1.0) as f32 }
    }

    /// How far a ray with a unit `direction` goes before it meets this segment.
    pub fn hit_by_ray(self, origin: DVec2, direction: DVec2) -> Option<f64> {
        let (from, to) = (self.from.as_dvec2() - origin, self.to.as_dvec2() - origin);
        let (start, end) = (direction.perp_dot(from), direction.perp_dot(to));
        if start * end > 0.0 || start == end {
            return None;
        }
        Some(from.perp_dot(to) / (end - start)).filter(|&distance| distance >= 0.0)
    }

    /// Where this segment passes through the rim of a circle.
    pub fn meets_circle(self, centre: DVec2, radius: f64) -> impl Iterator<Item = DVec2> {
        let from = self.from.as_dvec2();
        let span = self.to.as_dvec2() - from;
        let middle = (centre - from).dot(span) / span.length_squared();
        let miss = (from + span * middle).distance_squared(centre);
        // A miss makes this NaN, which the filter drops.
        let half = ((radius * radius - miss) / span.length_squared()).sqrt();
        [middle - half, middle + half]
            .into_iter()
            .filter(|fraction| (0.0..=1.0).contains(fraction))
            .map(move |fraction| from + span * fraction)
    }

    pub fn bounds_overlap(self, other: Self) -> bool {
        self.from.min(self.to).cmple(other.from.max(other.to)).all()
            && other.from.min(other.to).cmple(self.from.max(self.to)).all()
    }
}

/// The edges of a closed polygon.
pub(crate) fn edges(polygon: &[Vec2]) -> impl Iterator<Item = Segment> + '_ {
    let next = polygon.iter().skip(1).chain(polygon.first());
    polygon.iter().zip(next).map(|(&from, &to)| Segment::new(from, to))
}

/// The legs of an open path.
pub(crate) fn legs(points: &[Vec2]) -> impl Iterator<Item = Segment> + '_ {
    points.windows(2).map(|pair| Segment::new(pair[0], pair[1]))
}
