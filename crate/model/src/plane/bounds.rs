//! Rectangles whose sides run along the axes.

use glam::DVec2;

/// A rectangle whose sides run along the axes.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Bounds {
    /// Its top left.
    pub min: DVec2,
    /// Its bottom right.
    pub max: DVec2,
}

impl Bounds {
    /// The smallest that holds the points, if there are any.
    pub fn around(points: impl IntoIterator<Item = DVec2>) -> Option<Self> {
        let each = points.into_iter().map(|at| Self { min: at, max: at });
        each.reduce(|a, b| Self { min: a.min.min(b.min), max: a.max.max(b.max) })
    }

    /// The smallest that holds the points. With none, it is the origin.
    pub fn of<'a>(points: impl IntoIterator<Item = &'a DVec2>) -> Self {
        Self::around(points.into_iter().copied()).unwrap_or_default()
    }

    /// Its width and depth.
    pub fn size(self) -> DVec2 {
        self.max - self.min
    }

    /// The point midway between its corners.
    pub fn centre(self) -> DVec2 {
        self.min.midpoint(self.max)
    }

    /// With each side moved out by so many metres.
    pub fn grown(self, by: f64) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    /// Whether a point is inside it or on its edge.
    pub fn holds(self, at: DVec2) -> bool {
        at.cmpge(self.min).all() && at.cmple(self.max).all()
    }

    /// Whether they share more than an edge.
    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// As an outline, from its top left.
    pub fn corners(self) -> Vec<DVec2> {
        let Self { min, max } = self;
        vec![min, DVec2::new(max.x, min.y), max, DVec2::new(min.x, max.y)]
    }
}
