//! The box round a piece of furniture, which its details are laid out in.

use crate::area::Area;
use custodian_model::Look;
use custodian_space::polygon;
use glam::{Vec2, vec2};

/// For a bed, x runs along its first edge, which is its head. For the rest, x is the long side.
#[derive(Clone, Copy)]
pub struct Footprint {
    pub origin: Vec2,
    pub axes: [Vec2; 2],
    pub size: Vec2,
}

impl Footprint {
    /// `None` if all its corners are one point.
    pub fn new(outline: &[Vec2], look: Option<Look>) -> Option<Self> {
        let (first, second) = polygon::sides(outline).find(|(a, b)| a != b)?;
        let along = (second - first).normalize();
        let inward = along.perp() * along.perp().dot(polygon::centroid(outline) - first).signum();
        let local = |point: &Vec2| vec2(along.dot(*point - first), inward.dot(*point - first));
        let area = Area::round(outline.iter().map(local));
        let origin = first + along * area.least.x + inward * area.least.y;
        let size = area.size();
        Some(if look != Some(Look::Bed) && size.y > size.x {
            Self { origin, axes: [inward, along], size: vec2(size.y, size.x) }
        } else {
            Self { origin, axes: [along, inward], size }
        })
    }

    /// Whether the piece is near enough to a box for details to suit it.
    pub fn fits(self, outline: &[Vec2]) -> bool {
        polygon::area(outline) > 0.92 * self.size.element_product()
    }
}
