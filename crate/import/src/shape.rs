//! The outline of one thing in a map.

use custodian_model::plane::{Bounds, area, contains};
use glam::DVec2;

#[derive(Debug, Clone, PartialEq)]
pub enum Shape {
    Point(DVec2),
    Line(Vec<DVec2>),
    Area(Vec<DVec2>),
}

impl Shape {
    pub fn rectangle(min: DVec2, max: DVec2) -> Self {
        Self::Area(Bounds { min, max }.corners())
    }

    pub fn points(&self) -> &[DVec2] {
        match self {
            Self::Point(at) => std::slice::from_ref(at),
            Self::Line(points) | Self::Area(points) => points,
        }
    }

    pub fn map(&self, place: impl Fn(DVec2) -> DVec2) -> Self {
        match self {
            Self::Point(at) => Self::Point(place(*at)),
            Self::Line(points) => Self::Line(points.iter().copied().map(place).collect()),
            Self::Area(points) => Self::Area(points.iter().copied().map(place).collect()),
        }
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::of(self.points())
    }

    /// Whether a wall of this shape is drawn round the level, so that only its edge is solid.
    pub fn is_boundary(&self, map: Bounds, start: Option<DVec2>) -> bool {
        let Self::Area(ring) = self else { return false };
        let share = area(ring).abs() / map.size().element_product();
        share > 0.6 || (share > 0.1 && start.is_some_and(|at| contains(ring, at)))
    }

    pub fn centre(&self) -> DVec2 {
        self.bounds().centre()
    }
}
