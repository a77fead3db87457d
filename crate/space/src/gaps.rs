//! Where the floor is pinched between walls or furniture.

use glam::Vec2;

use crate::barrier::{BODY, Barrier, Kind};
use crate::space::Space;

/// Two things face each other across a point if the cosine of the angle between them is below this.
/// The walls that meet in a room's corner do not.
const FACING: f32 = -0.3;

/// The narrowest cut across a doorway, a passage or an aisle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gap {
    pub middle: Vec2,
    /// A unit vector through it, one way or the other.
    pub axis: Vec2,
}

impl Space {
    /// The gap that a point is in, if that is less than `breadth` across. Doors count as open.
    pub fn gap_at(&self, point: Vec2, breadth: f32) -> Option<Gap> {
        let sides = |reach: f32| {
            let near = self.barriers.around(point, reach).filter(|it| is_fixed(it));
            near.map(|barrier| barrier.segment.closest(point) - point)
        };
        let nearer = |a: &Vec2, b: &Vec2| a.length_squared().total_cmp(&b.length_squared());
        let one =
            sides(breadth / 2.0).min_by(nearer).filter(|side| 2.0 * side.length() < breadth)?;
        let faces = |side: &Vec2| side.dot(one) < FACING * side.length() * one.length();
        let other = sides(breadth - one.length() / 2.0).filter(faces).min_by(nearer)?;
        (one.distance(other) < breadth).then(|| Gap {
            middle: point + one.midpoint(other),
            axis: (other - one).perp().normalize_or_zero(),
        })
    }
}

fn is_fixed(barrier: &Barrier) -> bool {
    barrier.stops & BODY != 0 && matches!(barrier.kind, Kind::Wall | Kind::Obstacle)
}
