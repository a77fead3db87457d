//! Random buildings, written as people would write them in each editor, come back as they were.

mod as_ldtk;
mod as_tiled;

use crate::support::*;
use custodian_model::{Level, OpeningKind, Point};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use std::ops::Range;

pub fn roll(dice: &mut Pcg32, range: Range<usize>) -> usize {
    range.start + dice.next_u32() as usize % range.len()
}

fn pick<T: Copy>(dice: &mut Pcg32, among: &[T]) -> T {
    among[roll(dice, 0..among.len())]
}

fn toss(dice: &mut Pcg32) -> bool {
    pick(dice, &[true, false])
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Void,
    Wall,
    Floor,
    Door,
}

/// Connected rooms on a canvas, with margins. Cells are counted row by row.
pub struct Building {
    pub width: usize,
    pub height: usize,
    pub cells: Vec<Cell>,
    start: usize,
}

impl Building {
    /// Rooms on an uneven grid of up to `most` each way. Each row of them may be shorter than the last.
    pub fn random(dice: &mut Pcg32, most: usize) -> Self {
        let mut lines = || {
            let mut lines = vec![roll(dice, 0..12)];
            for _ in 0..roll(dice, most - 1..most + 1) {
                lines.push(lines[lines.len() - 1] + roll(dice, 4..9));
            }
            let size = lines[lines.len() - 1] + 1 + pick(dice, &[0, 1, 3, 40]);
            (lines, size)
        };
        let (xs, width) = lines();
        let (ys, height) = lines();
        let mut building =
            Self { width, height, cells: vec![Cell::Void; width * height], start: 0 };
        let mut columns = xs.len() - 1;
        let mut ways = Vec::new();
        for (row, y) in ys.windows(2).enumerate() {
            for (column, x) in xs.windows(2).enumerate().take(columns) {
                building.room(x[0]..x[1], y[0]..y[1]);
                let west = (column > 0).then(|| roll(dice, y[0] + 1..y[1]) * width + x[0]);
                let north = (row > 0).then(|| y[0] * width + roll(dice, x[0] + 1..x[1]));
                ways.extend(if toss(dice) { west.or(north) } else { north.or(west) });
            }
            columns = roll(dice, columns.max(2) - 1..columns + 1);
        }
        building.start = pick(dice, &building.all(Cell::Floor));
        for way in ways {
            building.cells[way] = pick(dice, &[Cell::Door, Cell::Door, Cell::Floor]);
        }
        if toss(dice) {
            building.drop_outer_corners();
        }
        building
    }

    /// The ranges run from one wall to the opposite one.
    fn room(&mut self, xs: Range<usize>, ys: Range<usize>) {
        for y in ys.start..=ys.end {
            for x in xs.start..=xs.end {
                let is_wall = [xs.start, xs.end].contains(&x) || [ys.start, ys.end].contains(&y);
                self.cells[y * self.width + x] = if is_wall { Cell::Wall } else { Cell::Floor };
            }
        }
    }

    /// Leaves only the walls that lie beside floor, so that many meet only at their corners.
    fn drop_outer_corners(&mut self) {
        for at in self.all(Cell::Wall) {
            let is_open = |next: usize| self.is_open(next);
            let beside = [at.wrapping_sub(1), at + 1, at.wrapping_sub(self.width), at + self.width];
            let is_outer = at % self.width == 0
                || (at + 1).is_multiple_of(self.width)
                || beside
                    .iter()
                    .any(|it| self.cells.get(*it).is_none_or(|cell| *cell == Cell::Void));
            if is_outer && !beside.into_iter().any(is_open) {
                self.cells[at] = Cell::Void;
            }
        }
    }

    fn is_open(&self, at: usize) -> bool {
        matches!(self.cells.get(at), Some(Cell::Floor | Cell::Door))
    }

    fn all(&self, kind: Cell) -> Vec<usize> {
        (0..self.cells.len()).filter(|at| self.cells[*at] == kind).collect()
    }

    fn corner(&self, at: usize) -> [usize; 2] {
        [at % self.width, at / self.width]
    }

    fn middle(&self, at: usize) -> Point {
        self.corner(at).map(|it| it as f64 + 0.5)
    }

    /// A tile for each cell that passes, and 0 for the others.
    fn tiles(&self, tile: u32, mut is_painted: impl FnMut(Cell) -> bool) -> Vec<u32> {
        self.cells.iter().map(|cell| if is_painted(*cell) { tile } else { 0 }).collect()
    }

    /// The first cell that a level has floor on and the building has not, or the other way round.
    pub fn misfit(&self, level: &Level) -> Option<[usize; 2]> {
        // Off the middle, where a door would lie.
        let has_floor = |at: usize| is_floor(level, self.middle(at).map(|it| it + 0.13));
        (0..self.cells.len())
            .find(|at| has_floor(*at) != self.is_open(*at))
            .map(|at| self.corner(at))
    }

    /// Each runs along its wall, through the middle of its cell.
    fn doors(&self) -> Vec<[Point; 2]> {
        let span = |at: usize| {
            let [x, y] = self.middle(at);
            if self.is_open(at + 1) {
                [[x, y - 0.5], [x, y + 0.5]]
            } else {
                [[x - 0.5, y], [x + 0.5, y]]
            }
        };
        self.all(Cell::Door).into_iter().map(span).collect()
    }
}

#[test]
fn random_buildings_come_back_with_the_same_floor_doors_and_start() {
    for seed in 0..40 {
        let mut dice = Pcg32::new(seed, 3);
        let building = Building::random(&mut dice, 3);
        let has_start = seed % 4 != 0;
        for write in [as_tiled::write, as_ldtk::write] {
            let text = write(&building, has_start, &mut dice);
            let level = level(&text);
            assert_eq!(building.misfit(&level), None, "seed {seed}: {text}");
            let (found, drawn) = (spans(&level, OpeningKind::Door), building.doors());
            let is_same = found.len() == drawn.len() && drawn.iter().all(|it| found.contains(it));
            assert!(is_same, "seed {seed}: {found:?}, not {drawn:?}");
            if has_start {
                assert_eq!(level.player.at, building.middle(building.start), "seed {seed}: {text}");
            }
            assert!(cast(&level).iter().all(|at| is_floor(&level, *at)), "seed {seed}");
            assert_eq!(level.machines.len(), 1, "seed {seed}");
            assert!(!warnings(&level).contains("sealed"), "seed {seed}: {}", warnings(&level));
        }
    }
}
