//! Plane geometry in the 64-bit numbers that files hold.

use custodian_space::polygon;
use glam::{DVec2, Vec2};

/// Points this close, in metres, are in one place.
pub const SAME: f64 = 0.003;

/// To the millimetre, and never -0, so that files stay short and diff well.
pub fn tidy(value: f64) -> f64 {
    (value * 1000.0).round() / 1000.0 + 0.0
}

pub fn tidy_point(point: DVec2) -> DVec2 {
    point.map(tidy)
}

/// From 0 up to 360.
pub fn tidy_degrees(degrees: f64) -> f64 {
    tidy(degrees.rem_euclid(360.0)) % 360.0
}

pub fn degrees_of(direction: DVec2) -> f64 {
    libm::atan2(direction.y, direction.x).to_degrees()
}

pub fn direction(degrees: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    DVec2::new(cos, sin)
}

pub fn narrow(points: &[DVec2]) -> Vec<Vec2> {
    points.iter().map(|point| point.as_vec2()).collect()
}

pub fn contains(outline: &[DVec2], point: DVec2) -> bool {
    Bounds::of(outline).holds(point) && polygon::contains(&narrow(outline), point.as_vec2())
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Edge(pub DVec2, pub DVec2);

impl Edge {
    pub fn length(self) -> f64 {
        self.0.distance(self.1)
    }

    pub fn direction(self) -> DVec2 {
        (self.1 - self.0).normalize_or(DVec2::X)
    }

    pub fn middle(self) -> DVec2 {
        self.0.midpoint(self.1)
    }

    /// Metres from its start to the foot of the point. It may lie beyond either end.
    pub fn along(self, point: DVec2) -> f64 {
        (point - self.0).dot(self.direction())
    }

    /// Metres to one side of its line.
    pub fn across(self, point: DVec2) -> f64 {
        self.direction().perp_dot(point - self.0)
    }

    pub fn at(self, metres: f64) -> DVec2 {
        self.0 + self.direction() * metres
    }

    pub fn closest(self, point: DVec2) -> DVec2 {
        self.at(self.along(point).clamp(0.0, self.length()))
    }

    pub fn distance(self, point: DVec2) -> f64 {
        self.closest(point).distance(point)
    }

    /// The length that the two share, less than zero for a gap; `None` if they are not in line.
    pub fn overlap(self, other: Edge) -> Option<f64> {
        let (a, b) = (self.along(other.0), self.along(other.1));
        let in_line = self.across(other.0).abs().max(self.across(other.1).abs()) <= SAME;
        in_line.then(|| a.max(b).min(self.length()) - a.min(b).max(0.0))
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Bounds {
    pub min: DVec2,
    pub max: DVec2,
}

impl Bounds {
    pub fn of<'a>(points: impl IntoIterator<Item = &'a DVec2>) -> Self {
        let boxes = points.into_iter().map(|point| (*point, *point));
        let (min, max) = boxes.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
        Self { min, max }
    }

    pub fn centre(self) -> DVec2 {
        self.min.midpoint(self.max)
    }

    pub fn size(self) -> DVec2 {
        self.max - self.min
    }

    pub fn holds(self, point: DVec2) -> bool {
        point.cmpge(self.min - SAME).all() && point.cmple(self.max + SAME).all()
    }

    pub fn meets(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    pub fn corners(self) -> Vec<DVec2> {
        vec![self.min, self.min.with_x(self.max.x), self.max, self.min.with_y(self.max.y)]
    }
}

/// Of those whose distance is within `reach`, the nearest.
pub fn nearest<T>(items: impl Iterator<Item = (T, f64)>, reach: f64) -> Option<T> {
    let near = items.filter(|(_, distance)| *distance <= reach);
    near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(item, _)| item)
}
