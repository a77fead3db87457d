//! Which edges of a level lie near each other, found in time that grows with their length.

use super::Segment;

/// An edge also counts in any square that it comes this near to.
const MARGIN: f64 = 0.01;

/// For each square of the ground that an edge passes through, the square's number and then the
/// edge's, in order.
///
/// Unlike the cells of an [`Index`](super::Index), the squares are the same for every level, because
/// the limit on crowding is stated in them, and an empty one costs nothing.
pub struct Squares(Vec<u64>);

impl Squares {
    /// The side of a square, in metres.
    pub const SIDE: f64 = 2.0;

    pub fn new(edges: &[Segment]) -> Self {
        let mut entries = Vec::new();
        for (index, edge) in edges.iter().enumerate() {
            for part in edge.parts(Self::SIDE) {
                let [left, top] = (part.from.min(part.to) - MARGIN).to_array().map(Self::number);
                let [right, bottom] =
                    (part.from.max(part.to) + MARGIN).to_array().map(Self::number);
                for x in left..=right {
                    entries.extend((top..=bottom).map(|y| x << 48 | y << 32 | index as u64));
                }
            }
        }
        entries.sort_unstable();
        entries.dedup();
        Self(entries)
    }

    /// The row or column that a coordinate is in.
    fn number(metres: f64) -> u64 {
        // Off the whole metres, where walls stand, so that few edges count in two squares.
        u64::from(((metres + 0.63) / Self::SIDE + 1000.0) as u16)
    }

    /// The edges in each square, as indices.
    pub fn each(&self) -> impl Iterator<Item = impl ExactSizeIterator<Item = usize> + Clone> {
        let squares = self.0.chunk_by(|a, b| a >> 32 == b >> 32);
        squares.map(|entries| entries.iter().map(|entry| *entry as u32 as usize))
    }
}
