//! A uniform grid that finds the shapes near a point or a segment.

use std::ops::Range;

use glam::Vec2;

use crate::polygon::bounds;
use crate::segment::{Segment, edges, ordered};

const MIN_CELL: f32 = 1.0;
/// Covers rounding, so that a shape on the border of two cells is found from both.
const PADDING: f32 = 0.004;

/// Queries return indices of shapes: all that are near, some that are not, and some twice.
#[derive(Clone, Debug)]
pub(crate) struct Grid {
    origin: Vec2,
    cell: f32,
    cells_per_metre: f32,
    columns: usize,
    rows: usize,
    /// Where each cell begins in `shapes`. Row by row, so a run of cells is a single slice.
    starts: Vec<u32>,
    shapes: Vec<u32>,
}

impl Grid {
    /// Each shape is a polygon; a segment is one with two corners.
    pub fn new<S: AsRef<[Vec2]>>(shapes: impl IntoIterator<Item = S>) -> Self {
        let shapes: Vec<S> = shapes.into_iter().collect();
        let (origin, far) = bounds(shapes.iter().flat_map(|shape| shape.as_ref()).copied());
        let size = far - origin;
        // About one cell a shape, so that memory follows the plan's detail and not its extent.
        let cell = (size.x * size.y / shapes.len().max(1) as f32).sqrt().max(MIN_CELL);
        let (columns, rows) = ((size.x / cell) as usize + 1, (size.y / cell) as usize + 1);
        let mut grid = Self {
            origin,
            cell,
            cells_per_metre: cell.recip(),
            columns,
            rows,
            starts: vec![0; columns * rows + 1],
            shapes: Vec::new(),
        };
        grid.fill(&shapes);
        grid
    }

    fn fill(&mut self, shapes: &[impl AsRef<[Vec2]>]) {
        let mut entries = Vec::new();
        for (index, shape) in shapes.iter().enumerate() {
            entries.extend(self.cells_under(shape.as_ref()).map(|cell| (cell, index as u32)));
        }
        for &(cell, _) in &entries {
            self.starts[cell] += 1;
        }
        for cell in 1..self.starts.len() {
            self.starts[cell] += self.starts[cell - 1];
        }
        self.shapes = vec![0; entries.len()];
        for &(cell, index) in entries.iter().rev() {
            self.starts[cell] -= 1;
            self.shapes[self.starts[cell] as usize] = index;
        }
    }

    fn cells_under<'a>(&'a self, shape: &'a [Vec2]) -> impl Iterator<Item = usize> + 'a {
        let (low, high) = bounds(shape.iter().copied());
        self.rows_between(low.y - PADDING, high.y + PADDING).flat_map(move |row| {
            let spans = edges(shape).filter_map(|edge| self.span_in_row(edge, row, PADDING));
            let span = spans.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
            let columns = span.map_or(0..0, |(first, last)| first..last + 1);
            columns.map(move |column| row * self.columns + column)
        })
    }

    #[inline]
    pub fn at(&self, point: Vec2) -> impl Iterator<Item = usize> + '_ {
        let column = self.column(point.x);
        self.run(self.row(point.y), (column, column)).iter().map(|&index| index as usize)
    }

    #[inline]
    pub fn around(&self, point: Vec2, reach: f32) -> impl Iterator<Item = usize> + '_ {
        let span = (self.column(point.x - reach), self.column(point.x + reach));
        self.runs(self.rows_between(point.y - reach, point.y + reach), move |_| Some(span))
    }

    #[inline]
    pub fn along(&self, path: Segment, reach: f32) -> impl Iterator<Item = usize> + '_ {
        let (low, high) = ordered(path.from.y, path.to.y);
        let rows = self.rows_between(low - reach, high + reach);
        self.runs(rows, move |row| self.span_in_row(path, row, reach))
    }

    /// As [`Self::along`] with `any`. Every line of sight comes here, and plain loops are quickest.
    #[inline]
    pub fn any_along(&self, path: Segment, mut is_wanted: impl FnMut(usize) -> bool) -> bool {
        let (low, high) = ordered(path.from.y, path.to.y);
        for row in self.rows_between(low, high) {
            let Some(span) = self.span_in_row(path, row, 0.0) else { continue };
            if self.run(row, span).iter().any(|&index| is_wanted(index as usize)) {
                return true;
            }
        }
        false
    }

    /// Written out and inlined, since `flat_map` or a call for each shape makes a much slower loop in wasm.
    #[inline]
    fn runs(
        &self,
        mut rows: Range<usize>,
        span: impl Fn(usize) -> Option<(usize, usize)>,
    ) -> impl Iterator<Item = usize> {
        let mut run = [].iter();
        std::iter::from_fn(
            #[inline(always)]
            move || {
                loop {
                    if let Some(&index) = run.next() {
                        return Some(index as usize);
                    }
                    let row = rows.next()?;
                    run = span(row).map_or(&[][..], |span| self.run(row, span)).iter();
                }
            },
        )
    }

    #[inline]
    fn run(&self, row: usize, (first, last): (usize, usize)) -> &[u32] {
        let start = self.starts[row * self.columns + first] as usize;
        let end = self.starts[row * self.columns + last + 1] as usize;
        &self.shapes[start..end.max(start)]
    }

    /// The first and last column of `row` that `path` comes within `reach` of.
    #[inline]
    fn span_in_row(&self, path: Segment, row: usize, reach: f32) -> Option<(usize, usize)> {
        let Segment { from, to } = path;
        let (low, high) = if from.y <= to.y { (from, to) } else { (to, from) };
        let edge = self.origin.y + row as f32 * self.cell;
        let (top, bottom) = (edge - reach - PADDING, edge + self.cell + reach + PADDING);
        if high.y < top || low.y > bottom {
            return None;
        }
        let x_at = |y: f32| low.x + (high.x - low.x) * ((y - low.y) / (high.y - low.y));
        let enters = if low.y < top { x_at(top) } else { low.x };
        let leaves = if high.y > bottom { x_at(bottom) } else { high.x };
        let (left, right) = ordered(enters, leaves);
        Some((self.column(left - reach), self.column(right + reach)))
    }

    fn rows_between(&self, top: f32, bottom: f32) -> Range<usize> {
        self.row(top)..self.row(bottom) + 1
    }

    fn column(&self, x: f32) -> usize {
        (((x - self.origin.x) * self.cells_per_metre) as u32 as usize).min(self.columns - 1)
    }

    fn row(&self, y: f32) -> usize {
        (((y - self.origin.y) * self.cells_per_metre) as u32 as usize).min(self.rows - 1)
    }
}

/// Each index once, in order.
pub(crate) fn distinct(indices: impl Iterator<Item = usize>) -> Vec<usize> {
    let mut indices: Vec<usize> = indices.collect();
    indices.sort_unstable();
    indices.dedup();
    indices
}
