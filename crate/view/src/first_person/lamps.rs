//! Room light. Each room has a grid of ceiling lamps, and each surface carries its own room's grid,
//! so no light leaks through a wall and no shadows need be cast.

use custodian_space::{Space, polygon};
use glam::Vec2;

/// About how far apart lamps hang, in metres.
const SPACING: f32 = 5.0;
/// In a vast hall they hang further apart, which bounds the work of building it.
const MOST_IN_A_ROW: f32 = 24.0;
/// A body is lit by the rooms within this many metres, so that it brightens as it nears a doorway.
const SURROUNDINGS: f32 = 0.6;

/// What lights a surface.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Lighting {
    /// From 0, dark, to 1.
    pub level: f32,
    /// The height of the floor under it.
    pub floor: f32,
    /// Where one lamp hangs in the plan.
    pub lamp: Vec2,
    pub spacing: Vec2,
}

impl Default for Lighting {
    fn default() -> Self {
        Self { level: 0.0, floor: 0.0, lamp: Vec2::ZERO, spacing: Vec2::splat(SPACING) }
    }
}

/// The lamps of a building, as they are switched at one moment.
#[derive(Clone, Copy)]
pub struct Lamps<'a> {
    pub space: &'a Space,
    /// By room.
    pub levels: &'a [f32],
}

impl Lamps<'_> {
    pub fn of_room(self, room: usize) -> Lighting {
        let (least, most) = polygon::bounds(self.space.plan().rooms[room].iter().copied());
        let size = (most - least).max(Vec2::splat(0.1));
        let spacing = size / (size / SPACING).round().clamp(Vec2::ONE, Vec2::splat(MOST_IN_A_ROW));
        let first = self.space.sheet().locate(least + spacing / 2.0);
        Lighting { level: self.levels[room], floor: first.height, lamp: first.at, spacing }
    }

    /// At a point of the sheet. Outside every room it is dark.
    pub fn at(self, point: Vec2) -> Lighting {
        let floor = self.space.sheet().locate(point).height;
        let room = self.space.room_at(point).map(|room| self.of_room(room));
        Lighting { floor, ..room.unwrap_or_default() }
    }

    /// For a body that stands there.
    pub fn round(self, point: Vec2) -> Lighting {
        let here = self.at(point);
        let level_beside = |way: Vec2| {
            let room = self.space.room_at(point + way * SURROUNDINGS);
            room.map_or(here.level, |room| self.levels[room])
        };
        let beside = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(level_beside);
        Lighting { level: (here.level + beside.iter().sum::<f32>()) / 5.0, ..here }
    }

    /// The points of the sheet over which a room's lamps hang.
    pub fn places(self, room: usize) -> Vec<Vec2> {
        let (least, most) = polygon::bounds(self.space.plan().rooms[room].iter().copied());
        let spacing = self.of_room(room).spacing;
        let [columns, rows] = ((most - least) / spacing).round().as_uvec2().to_array();
        let cells = (0..columns).flat_map(|x| (0..rows).map(move |y| glam::uvec2(x, y)));
        let places = cells.map(|cell| least + (cell.as_vec2() + 0.5) * spacing);
        places.filter(|at| self.space.room_at(*at) == Some(room)).collect()
    }
}
