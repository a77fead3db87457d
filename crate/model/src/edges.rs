//! Which edges of a level lie near each other, found in time that grows with their length.

use crate::{Level, Locker, Point};

/// The side of a square of the ground, in metres.
pub const SQUARE: f64 = 2.0;
/// An edge also counts in any square that it comes this near to.
const MARGIN: f64 = 0.01;

pub type Edge = [Point; 2];

pub fn length([a, b]: Edge) -> f64 {
    let (x, y) = (b[0] - a[0], b[1] - a[1]);
    (x * x + y * y).sqrt()
}

/// From each corner to the next.
pub fn ring(corners: &[Point]) -> impl Iterator<Item = Edge> {
    (0..corners.len()).map(|i| [corners[i], corners[(i + 1) % corners.len()]])
}

/// Hands over all that the mesh is cut along, each with its item's list and index.
pub fn visit(level: &Level, each: &mut dyn FnMut(Edge, &'static str, usize)) {
    for (i, room) in level.rooms.iter().enumerate() {
        ring(&room.polygon).for_each(|edge| each(edge, "rooms", i));
    }
    for (i, opening) in level.openings.iter().enumerate() {
        each([opening.from, opening.to], "openings", i);
    }
    for (i, wall) in level.walls.iter().enumerate() {
        wall.points.windows(2).for_each(|leg| each([leg[0], leg[1]], "walls", i));
    }
    for (i, obstacle) in level.obstacles.iter().enumerate() {
        ring(&obstacle.polygon).for_each(|edge| each(edge, "obstacles", i));
    }
    // Whichever way a locker is turned, it costs about the same.
    let half = f64::from(Locker::SIZE) / 2.0;
    for (i, &Locker { at: [x, y], .. }) in level.lockers.iter().enumerate() {
        let corners = [[x - half, y], [x, y - half], [x + half, y], [x, y + half]];
        ring(&corners).for_each(|edge| each(edge, "lockers", i));
    }
}

/// For each square that an edge passes through, the square's number and then the edge's, in order.
pub struct Squares(Vec<u64>);

impl Squares {
    pub fn new(edges: &[Edge]) -> Self {
        // Off the whole metres, where walls stand, so that few edges count in two squares.
        let square = |at: f64| ((at + 0.63) / SQUARE + 1000.0) as u16;
        let mut entries = Vec::new();
        for (index, &[a, b]) in edges.iter().enumerate() {
            let pieces = (length([a, b]) / SQUARE).ceil().max(1.0);
            for piece in 0..pieces as u32 {
                let span = |axis: usize| {
                    let along = |n: u32| a[axis] + (b[axis] - a[axis]) * f64::from(n) / pieces;
                    let (from, to) = (along(piece), along(piece + 1));
                    square(from.min(to) - MARGIN)..=square(from.max(to) + MARGIN)
                };
                for x in span(0) {
                    entries.extend(
                        span(1).map(|y| u64::from(x) << 48 | u64::from(y) << 32 | index as u64),
                    );
                }
            }
        }
        entries.sort_unstable();
        entries.dedup();
        Self(entries)
    }

    /// The edges in each square, as indices.
    pub fn each(&self) -> impl Iterator<Item = impl ExactSizeIterator<Item = usize> + Clone> {
        let squares = self.0.chunk_by(|a, b| a >> 32 == b >> 32);
        squares.map(|entries| entries.iter().map(|entry| *entry as u32 as usize))
    }
}
