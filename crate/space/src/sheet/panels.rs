//! Packs boxes in rows, and finds the one that a point belongs to.

use crate::plan::{BakeError, MAX_COORDINATE};
use glam::Vec2;

/// Metres between panels. Whatever is measured straight across a sheet is at least this far off.
pub(super) const GAP: f32 = 64.0;
/// A row may be this long, or longer on a large sheet. Points near the origin are the more exact.
const ROW: f32 = 512.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Panels {
    /// The least and greatest corner of each.
    boxes: Vec<(Vec2, Vec2)>,
    rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq)]
struct Row {
    first: usize,
    last: usize,
    /// The greatest y of its boxes.
    bottom: f32,
}

impl Panels {
    /// The first box has its least corner at `corner`.
    pub fn pack(corner: Vec2, sizes: &[Vec2]) -> Result<Self, BakeError> {
        let area: f32 = sizes.iter().map(|size| (*size + GAP).element_product()).sum();
        let right = corner.x + ROW.max(area.sqrt());
        let mut panels = Self::default();
        let mut low = corner;
        for (index, &size) in sizes.iter().enumerate() {
            match panels.rows.last_mut() {
                Some(row) if low.x + size.x <= right => {
                    row.last = index;
                    row.bottom = row.bottom.max(low.y + size.y);
                }
                last => {
                    low = Vec2::new(corner.x, last.map_or(corner.y, |row| row.bottom + GAP));
                    panels.rows.push(Row { first: index, last: index, bottom: low.y + size.y });
                }
            }
            if index > 0 && (low + size).max_element() + GAP > MAX_COORDINATE {
                return Err(BakeError::TooWide);
            }
            panels.boxes.push((low, low + size));
            low.x += size.x + GAP;
        }
        Ok(panels)
    }

    pub fn bounds(&self, panel: usize) -> (Vec2, Vec2) {
        self.boxes[panel]
    }

    /// Each panel has half of the gap round it.
    #[inline]
    pub fn at(&self, point: Vec2) -> usize {
        let point = point - GAP / 2.0;
        let row = self.rows.partition_point(|row| row.bottom < point.y).min(self.rows.len() - 1);
        let Row { first, last, .. } = self.rows[row];
        first + self.boxes[first..last].partition_point(|(_, high)| high.x < point.x)
    }

    /// Kept out of line, so that a level of one storey pays for no more than the test of that.
    #[inline(never)]
    pub fn hold_together(&self, a: Vec2, b: Vec2) -> bool {
        self.at(a) == self.at(b)
    }

    /// The nearest point that is well within a panel's share of the sheet.
    pub fn clamp(&self, point: Vec2, panel: usize) -> Vec2 {
        let (low, high) = self.boxes[panel];
        point.clamp(low - GAP / 4.0, high + GAP / 4.0)
    }
}
