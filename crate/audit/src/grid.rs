//! Finds the things near a place, without looking at all of them.

use glam::{UVec2, Vec2};

/// A square has a side of at least this many metres, and no axis has more than `MOST_SQUARES`.
const SQUARE: f32 = 2.0;
const MOST_SQUARES: f32 = 200.0;

/// A rectangle whose sides run along the axes.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Area {
    min: Vec2,
    max: Vec2,
}

impl Area {
    pub fn between(a: Vec2, b: Vec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    /// The smallest that holds the points. With none, it is the origin.
    pub fn round(points: impl IntoIterator<Item = Vec2>) -> Self {
        let each = points.into_iter().map(|at| Self { min: at, max: at });
        let all = each.reduce(|a, b| Self { min: a.min.min(b.min), max: a.max.max(b.max) });
        all.unwrap_or(Self { min: Vec2::ZERO, max: Vec2::ZERO })
    }

    pub fn grown(self, by: f32) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    fn meets(self, other: Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }
}

/// Things, each filed under every square that its area meets.
#[derive(Debug)]
pub(crate) struct Grid<T> {
    things: Vec<(Area, T)>,
    bounds: Area,
    squares_a_metre: f32,
    columns: usize,
    /// Row by row, where each square begins in `filed`, and then where the last ends.
    starts: Vec<u32>,
    /// Indices into `things`. One list for all squares keeps a large building in the cache.
    filed: Vec<u32>,
}

impl<T> Grid<T> {
    pub fn new(things: Vec<(Area, T)>) -> Self {
        let bounds = Area::round(things.iter().flat_map(|(area, _)| [area.min, area.max]));
        let side = SQUARE.max((bounds.max - bounds.min).max_element() / MOST_SQUARES);
        let mut grid = Self {
            things,
            bounds,
            squares_a_metre: 1.0 / side,
            columns: 0,
            starts: vec![0],
            filed: Vec::new(),
        };
        let last = grid.square_at(bounds.max);
        grid.columns = last.x as usize + 1;
        let mut squares = vec![Vec::new(); grid.columns * (last.y as usize + 1)];
        for index in 0..grid.things.len() {
            let area = grid.things[index].0;
            let first = grid.square_at(area.min);
            let last = grid.square_at(area.max);
            for row in first.y as usize..=last.y as usize {
                for column in first.x as usize..=last.x as usize {
                    squares[row * grid.columns + column].push(index as u32);
                }
            }
        }
        for square in squares {
            grid.filed.extend(square);
            grid.starts.push(grid.filed.len() as u32);
        }
        grid
    }

    /// Some thing that meets an area and passes a test. One may be tested more than once.
    pub fn find(&self, area: Area, mut test: impl FnMut(&T) -> bool) -> Option<&T> {
        let first = self.square_at(area.min);
        let last = self.square_at(area.max);
        for row in first.y as usize..last.y as usize + 1 {
            let start = self.starts[row * self.columns + first.x as usize] as usize;
            let end = self.starts[row * self.columns + last.x as usize + 1] as usize;
            for index in &self.filed[start..end] {
                let (its_area, thing) = &self.things[*index as usize];
                if its_area.meets(area) && test(thing) {
                    return Some(thing);
                }
            }
        }
        None
    }

    /// Visits each thing that meets an area. One may be visited more than once.
    pub fn visit(&self, area: Area, mut visit: impl FnMut(&T)) {
        self.find(area, |thing| {
            visit(thing);
            false
        });
    }

    fn square_at(&self, point: Vec2) -> UVec2 {
        let inside = point.max(self.bounds.min).min(self.bounds.max);
        ((inside - self.bounds.min) * self.squares_a_metre).as_uvec2()
    }
}
