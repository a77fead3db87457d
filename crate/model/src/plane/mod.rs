//! Plane geometry in the 64-bit numbers that files hold: the one toolkit for checking, editing and
//! importing levels. A run uses `custodian_space` instead, which works in 32 bits.
//! Booleans on polygons are in `custodian_space::booleans`.
//!
//! Units are metres and degrees; x runs right and y down. A *line* is a list of points, with a *leg*
//! from each to the next. A *ring* is a polygon's corners, with an *edge* from each to the next and
//! from the last to the first. A ring is an *outline* if it runs clockwise on the screen, and a *hole*
//! if it runs the other way.

mod angle;
mod bounds;
mod index;
mod line;
mod ring;
mod segment;
mod sets;
mod squares;
#[cfg(test)]
mod tests;

pub use angle::{as_facing, degrees_of, direction, heading};
pub use bounds::Bounds;
pub use index::Index;
pub use line::{chained, clip_line, legs, straightened};
pub use ring::{Ring, area, as_outline, clip_ring, closed, contains, edges, straightened_ring};
pub use segment::Segment;
pub use sets::Sets;
pub(crate) use squares::Squares;

use crate::{Point, to_places};
use glam::DVec2;

/// Points this close are one, since every point is rounded to a millimetre.
pub const TOUCH: f64 = 0.002;

/// A point in whole millimetres, which can be compared, sorted and looked up exactly.
pub type Millimetres = [i32; 2];

/// The nearest point in whole millimetres.
pub fn millimetres(point: DVec2) -> Millimetres {
    (point * 1000.0).round().as_ivec2().to_array()
}

/// Rounded as levels are written, so that files stay short and diff well. It is still in metres.
pub fn to_millimetres(point: DVec2) -> DVec2 {
    point.map(|metres| to_places(metres, 3))
}

/// A file's points as vectors.
pub fn vectors(points: &[Point]) -> Vec<DVec2> {
    points.iter().copied().map(DVec2::from).collect()
}

/// Of the items whose distance is within `reach`, the nearest. The first wins a tie.
pub fn nearest<T>(items: impl Iterator<Item = (T, f64)>, reach: f64) -> Option<T> {
    let near = items.filter(|(_, distance)| *distance <= reach);
    near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(item, _)| item)
}
