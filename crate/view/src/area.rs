//! An upright rectangle.

use glam::{Vec2, vec2};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Area {
    pub least: Vec2,
    pub most: Vec2,
}

impl Area {
    pub fn centred(centre: Vec2, size: Vec2) -> Self {
        Self { least: centre - size / 2.0, most: centre + size / 2.0 }
    }

    pub fn round(points: impl IntoIterator<Item = Vec2>) -> Self {
        let empty = Self { least: Vec2::INFINITY, most: Vec2::NEG_INFINITY };
        let widen = |area: Self, p| Self { least: area.least.min(p), most: area.most.max(p) };
        points.into_iter().fold(empty, widen)
    }

    pub fn centre(self) -> Vec2 {
        self.least.midpoint(self.most)
    }

    pub fn size(self) -> Vec2 {
        self.most - self.least
    }

    pub fn grown(self, by: f32) -> Self {
        Self { least: self.least - by, most: self.most + by }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.least.cmplt(other.most).all() && other.least.cmplt(self.most).all()
    }

    pub fn holds(self, other: Self) -> bool {
        self.least.cmple(other.least).all() && other.most.cmple(self.most).all()
    }

    pub fn corners(self) -> [Vec2; 4] {
        let Self { least, most } = self;
        [least, vec2(most.x, least.y), most, vec2(least.x, most.y)]
    }

    /// Its outline, with corners of this radius.
    pub fn rounded(self, radius: f32) -> Vec<Vec2> {
        let radius = radius.min(self.size().min_element() / 2.01);
        let quarter = std::f32::consts::FRAC_PI_2;
        let corner = |(i, centre)| {
            (0..4).map(move |step| {
                centre + Vec2::from_angle(quarter * (i as f32 + 2.0 + step as f32 / 3.0)) * radius
            })
        };
        self.grown(-radius).corners().into_iter().enumerate().flat_map(corner).collect()
    }
}
