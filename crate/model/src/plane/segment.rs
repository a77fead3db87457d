//! Straight lines between two points.

use glam::DVec2;

/// A straight line from one point to another.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Segment {
    /// Where it starts.
    pub from: DVec2,
    /// Where it ends.
    pub to: DVec2,
}

impl Segment {
    /// The segment between two points, which may be the same.
    pub fn new(from: DVec2, to: DVec2) -> Self {
        Self { from, to }
    }

    /// In metres.
    pub fn length(self) -> f64 {
        self.from.distance(self.to)
    }

    /// The unit vector along it, or to the right if it has no length.
    pub fn direction(self) -> DVec2 {
        (self.to - self.from).normalize_or(DVec2::X)
    }

    /// The point halfway along it.
    pub fn middle(self) -> DVec2 {
        self.from.midpoint(self.to)
    }

    /// Its start, and then its end.
    pub fn ends(self) -> [DVec2; 2] {
        [self.from, self.to]
    }

    /// The point so many metres along its line.
    pub fn at(self, metres: f64) -> DVec2 {
        self.from + self.direction() * metres
    }

    /// How far along its line a point lies.
    pub fn along(self, point: DVec2) -> f64 {
        (point - self.from).dot(self.direction())
    }

    /// How far from its line a point lies. The inside of an outline is positive.
    pub fn beside(self, point: DVec2) -> f64 {
        self.direction().perp_dot(point - self.from)
    }

    /// Its point that is nearest to another.
    pub fn nearest(self, point: DVec2) -> DVec2 {
        self.at(self.along(point).clamp(0.0, self.length()))
    }

    /// How far a point is from its nearest point.
    pub fn distance(self, point: DVec2) -> f64 {
        self.nearest(point).distance(point)
    }

    /// As [`beside`](Self::beside), times its length. It takes no root, so its sign is surer.
    pub(super) fn turn_to(self, point: DVec2) -> f64 {
        (self.to - self.from).perp_dot(point - self.from)
    }

    /// Whether each passes right through the other. Touching is not crossing.
    pub fn crosses(self, other: Self) -> bool {
        self.parts_the_ends_of(other) && other.parts_the_ends_of(self)
    }

    fn parts_the_ends_of(self, other: Self) -> bool {
        self.turn_to(other.from) * self.turn_to(other.to) < 0.0
    }

    /// Where it meets another's line. The two must not be parallel.
    pub(super) fn meeting(self, line: Self) -> DVec2 {
        let [from, to] = self.ends().map(|end| line.beside(end));
        self.from.lerp(self.to, from / (from - to))
    }

    /// The part of it that lies on the inner side of an outline's edge.
    pub(super) fn clipped_by(self, edge: Self) -> Option<Self> {
        match self.ends().map(|end| edge.beside(end) >= 0.0) {
            [true, true] => Some(self),
            [true, false] => Some(Self::new(self.from, self.meeting(edge))),
            [false, true] => Some(Self::new(self.meeting(edge), self.to)),
            [false, false] => None,
        }
    }

    /// It, in equal parts no longer than `most`.
    pub(super) fn parts(self, most: f64) -> impl Iterator<Item = Self> {
        let count = (self.length() / most).ceil().max(1.0);
        let start = move |part: u32| self.from.lerp(self.to, f64::from(part) / count);
        (0..count as u32).map(move |part| Self::new(start(part), start(part + 1)))
    }

    /// The length that the two share, less than zero for a gap; `None` if they are further out of
    /// line than `tolerance`.
    pub fn overlap(self, other: Self, tolerance: f64) -> Option<f64> {
        let [a, b] = other.ends().map(|end| self.along(end));
        let in_line = other.ends().iter().all(|end| self.beside(*end).abs() <= tolerance);
        in_line.then(|| a.max(b).min(self.length()) - a.min(b).max(0.0))
    }
}
