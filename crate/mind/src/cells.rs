//! Samples of walkable floor, in which she remembers where she has looked.

use custodian_space::{ConnectorKind, Space, Spot, polygon};
use glam::Vec2;
use std::ops::Range;

/// The side of a cell in metres. It grows on floors that would need more than `MAX_CELLS`.
const CELL_SIZE: f32 = 1.2;
const MAX_CELLS: f32 = 40_000.0;

/// A sample of walkable floor.
#[derive(Debug, Clone, Copy)]
pub struct Cell {
    pub at: Vec2,
    pub room: usize,
    pub(crate) spot: Spot,
}

/// Cells that lie together: a room's own, or those of half a flight that opens on it.
pub(crate) struct Patch {
    pub bounds: (Vec2, Vec2),
    pub cells: Range<usize>,
}

/// The cells of a whole building, room by room.
pub(crate) struct Sampling {
    pub cells: Vec<Cell>,
    pub size: f32,
    pub by_room: Vec<Range<usize>>,
    pub patches: Vec<Patch>,
}

impl Sampling {
    pub fn new(space: &Space, room_bounds: &[(Vec2, Vec2)]) -> Self {
        let area: f32 = room_bounds.iter().map(|(min, max)| (*max - *min).element_product()).sum();
        let size = CELL_SIZE.max((area / MAX_CELLS).sqrt());
        let mut sampling =
            Self { cells: Vec::new(), size, by_room: Vec::new(), patches: Vec::new() };
        let landings = sample_connectors(space, size);
        for (room, &bounds) in room_bounds.iter().enumerate() {
            let first = sampling.cells.len();
            sampling.add(bounds, &sample_room(space, room, bounds, size));
            for cells in landings.iter().filter(|cells| cells[0].room == room) {
                sampling.add(polygon::bounds(cells.iter().map(|cell| cell.at)), cells);
            }
            sampling.by_room.push(first..sampling.cells.len());
        }
        sampling
    }

    fn add(&mut self, bounds: (Vec2, Vec2), cells: &[Cell]) {
        let first = self.cells.len();
        self.cells.extend(cells);
        self.patches.push(Patch { bounds, cells: first..self.cells.len() });
    }
}

/// Each half of the stairs and ladders, for someone could wait there. None of the lists is empty.
fn sample_connectors(space: &Space, size: f32) -> Vec<Vec<Cell>> {
    let mut halves = Vec::new();
    for (index, connector) in space.sheet().connectors().iter().enumerate() {
        if connector.kind == ConnectorKind::Vent || !space.is_connected(index) {
            continue;
        }
        let half = connector.length / 2.0;
        let count = (half / size).ceil();
        for side in 0..2 {
            let cell = |step: u32| {
                let along = (step as f32 + 0.5) * half / count;
                let at = connector.ends[side] + connector.inward(side) * along;
                Some(Cell { at, room: space.room_at(at)?, spot: space.snap(at, 0.0)? })
            };
            let cells: Vec<Cell> = (0..count as u32).filter_map(cell).collect();
            halves.extend(Some(cells).filter(|cells| !cells.is_empty()));
        }
    }
    halves
}

fn sample_room(space: &Space, room: usize, (min, max): (Vec2, Vec2), size: f32) -> Vec<Cell> {
    let own = space
        .plan()
        .openings
        .iter()
        .enumerate()
        .filter(|(i, _)| space.opening_rooms(*i).contains(&Some(room)));
    let doorways: Vec<_> = own.map(|(_, opening)| (opening.from, opening.to)).collect();
    let counts = ((max - min) / size).round().max(Vec2::ONE);
    let step = (max - min) / counts;
    let grid = (0..counts.y as u32).flat_map(|y| (0..counts.x as u32).map(move |x| (x, y)));
    let cell = |(x, y): (u32, u32)| {
        let centre = min + (Vec2::new(x as f32, y as f32) + 0.5) * step;
        let spot = space.snap(centre, size / 3.0)?;
        let at = spot.point();
        // Nobody can stand in a doorway when its door is shut.
        let in_doorway =
            doorways.iter().any(|(a, b)| polygon::distance_to_segment(at, *a, *b) < space.radius());
        (!in_doorway && space.room_at(at) == Some(room)).then_some(Cell { at, room, spot })
    };
    grid.filter_map(cell).collect()
}
