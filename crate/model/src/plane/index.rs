//! Segments in a grid, so that each question looks at only those nearby.

use super::{Bounds, Segment, TOUCH, edges};
use glam::DVec2;

/// A large map gets larger cells, so that the grid stays small.
const MOST_COLUMNS: f64 = 400.0;

/// Segments, each with a tag.
pub struct Index<T = ()> {
    /// In the order in which they were added.
    pub entries: Vec<(Segment, T)>,
    bounds: Bounds,
    /// The side of a cell, in metres.
    cell: f64,
    columns: usize,
    /// For each cell, row by row, the entries that pass through it.
    cells: Vec<Vec<u32>>,
}

impl Index {
    /// Segments with no tags, which lie within these bounds.
    pub fn of(bounds: Bounds, segments: impl Iterator<Item = Segment>) -> Self {
        Self::tagged(bounds, segments.map(|segment| (segment, ())))
    }

    /// The edges of rings that lie within these bounds.
    pub fn of_rings<'a>(bounds: Bounds, rings: impl Iterator<Item = &'a Vec<DVec2>>) -> Self {
        Self::of(bounds, rings.flat_map(|ring| edges(ring)))
    }
}

impl<T: Copy> Index<T> {
    /// Segments that lie within these bounds, each with its tag.
    pub fn tagged(bounds: Bounds, entries: impl IntoIterator<Item = (Segment, T)>) -> Self {
        let cell = (bounds.size().max_element() / MOST_COLUMNS).max(1.0);
        let [columns, rows] = (bounds.size() / cell).to_array().map(|count| count as usize + 1);
        let cells = vec![Vec::new(); columns * rows];
        let mut index = Self { entries: Vec::new(), bounds, cell, columns, cells };
        for (segment, tag) in entries {
            index.add(segment, tag);
        }
        index
    }

    /// Adds one more segment.
    pub fn add(&mut self, segment: Segment, tag: T) {
        let id = self.entries.len() as u32;
        for step in segment.parts(self.cell) {
            for cell in self.cells_near(step, TOUCH) {
                if self.cells[cell].last() != Some(&id) {
                    self.cells[cell].push(id);
                }
            }
        }
        self.entries.push((segment, tag));
    }

    fn cell_of(&self, point: DVec2) -> [usize; 2] {
        let inside = point.max(self.bounds.min).min(self.bounds.max) - self.bounds.min;
        (inside / self.cell).to_array().map(|count| count as usize)
    }

    fn cells_near(&self, step: Segment, reach: f64) -> impl Iterator<Item = usize> + use<T> {
        let [left, top] = self.cell_of(step.from.min(step.to) - reach);
        let [right, bottom] = self.cell_of(step.from.max(step.to) + reach);
        let columns = self.columns;
        (top..=bottom).flat_map(move |row| row * columns + left..=row * columns + right)
    }

    /// Some may come twice.
    fn candidates(&self, step: Segment, reach: f64) -> impl Iterator<Item = (Segment, T)> {
        let ids = self.cells_near(step, reach).flat_map(|cell| &self.cells[cell]);
        ids.map(|id| self.entries[*id as usize])
    }

    /// Those within `reach` of a point. Some may come twice.
    pub fn near(&self, point: DVec2, reach: f64) -> impl Iterator<Item = (Segment, T)> {
        let all = self.candidates(Segment::new(point, point), reach);
        all.filter(move |(segment, _)| segment.distance(point) <= reach)
    }

    /// Whether any is within `reach` of a point.
    pub fn touches(&self, point: DVec2, reach: f64) -> bool {
        self.near(point, reach).next().is_some()
    }

    /// Those that may touch a segment. Some may come twice.
    pub fn around(&self, segment: Segment) -> impl Iterator<Item = (Segment, T)> {
        segment.parts(self.cell).flat_map(|step| self.candidates(step, TOUCH))
    }

    /// How far a ray gets, if it meets anything. It ignores what it starts on, and a graze stops it.
    pub fn cast(&self, from: DVec2, direction: DVec2, most: f64) -> Option<f64> {
        let ray = Segment::new(from, from + direction * most.min(self.bounds.size().length()));
        self.first(ray, |segment, _| {
            let grazed = segment.ends().into_iter().filter(|end| ray.beside(*end).abs() <= TOUCH);
            let hits = grazed.map(|end| ray.along(end)).chain(crossing(ray, segment));
            hits.filter(|distance| *distance > 2.0 * TOUCH).reduce(f64::min)
        })
        .map(|(distance, ..)| distance)
    }

    /// For an index of outlines and their holes: the tag of the one that a point is inside.
    pub fn owner(&self, point: DVec2) -> Option<T> {
        // At this slant the ray all but never meets a corner exactly.
        let slant = DVec2::new(0.932_327_345_6, 0.361_615_431_9);
        let ray = Segment::new(point, point + slant * (self.bounds.size().length() + 1.0));
        let first = self.first(ray, |edge, _| {
            // Of two edges that lie back to back, the one that faces the point comes first.
            let lead = if edge.beside(point) > 0.0 { 2.0 * TOUCH } else { 0.0 };
            crossing(ray, edge).filter(|distance| *distance >= 0.0).map(|distance| distance - lead)
        });
        first.filter(|(_, edge, _)| edge.beside(point) > 0.0).map(|(.., tag)| tag)
    }

    /// The nearest along a ray, with its distance and its tag. `hit` gives the distance to one.
    fn first(
        &self,
        ray: Segment,
        hit: impl Fn(Segment, T) -> Option<f64>,
    ) -> Option<(f64, Segment, T)> {
        let reach = 3.0 * TOUCH;
        ray.parts(self.cell).find_map(|step| {
            let hits =
                self.candidates(step, reach).filter_map(|(it, tag)| Some((hit(it, tag)?, it, tag)));
            let limit = ray.along(step.to);
            hits.filter(|hit| hit.0 <= limit).min_by(|a, b| a.0.total_cmp(&b.0))
        })
    }

    /// Whether the segments lie so thickly, or cross so often, that merging them would take too long.
    pub fn is_tangled(&self, most_crossings: usize) -> bool {
        const MOST_PAIRS: u64 = 60_000_000;
        if self.cells.iter().map(|cell| (cell.len() as u64).pow(2)).sum::<u64>() > MOST_PAIRS {
            return true;
        }
        let mut crossings = 0;
        for ids in &self.cells {
            let segments = Vec::from_iter(ids.iter().map(|id| self.entries[*id as usize].0));
            for (i, segment) in segments.iter().enumerate() {
                crossings += segments[i..].iter().filter(|later| segment.crosses(**later)).count();
            }
        }
        // A pair is counted in each cell that it shares, which is about four.
        crossings > 4 * most_crossings
    }
}

/// How far along a ray's line a segment crosses it.
fn crossing(ray: Segment, segment: Segment) -> Option<f64> {
    let [from, to] = segment.ends().map(|end| ray.beside(end) > 0.0);
    (from != to).then(|| ray.along(segment.meeting(ray)))
}
