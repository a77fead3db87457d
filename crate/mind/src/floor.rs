//! What a machine knows before it has perceived anything.

use crate::closure::Closure;
use custodian_model::{
    Entrant, MarkerId, MarkerKind, OpeningId, PropId, RoomId, Surface, Tick, ZoneId,
};
use custodian_space::{DoorState, OpeningKind, Plan, Space, Spot, polygon};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::sync::{Arc, LazyLock};

/// The side of a cell in metres. It grows on floors that would need more than `MAX_CELLS`.
const CELL_SIZE: f32 = 1.2;
const MAX_CELLS: f32 = 40_000.0;

#[derive(Debug, Clone, PartialEq)]
pub struct RoomSpec {
    pub zone: Option<ZoneId>,
    /// As the plan shows it.
    pub light: f32,
    pub surface: Surface,
}

#[derive(Debug, Clone, PartialEq)]
pub struct MarkerSpec {
    pub at: Vec2,
    pub facing: f32,
    pub kind: MarkerKind,
    pub tags: Vec<String>,
}

/// Where to stand, and which way to face.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    pub at: Vec2,
    pub facing: f32,
}

/// What the building holds besides walls and markers.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Fittings {
    pub stations: Vec<Pose>,
    /// The spot on the floor before each locker, facing away from it.
    pub lockers: Vec<Pose>,
    /// Where each item belongs.
    pub items: Vec<Vec2>,
    pub exits: Vec<Vec2>,
    pub switches: Vec<Switch>,
}

/// A prop that works lights.
#[derive(Debug, Clone, PartialEq)]
pub struct Switch {
    pub prop: PropId,
    pub at: Vec2,
    pub rooms: Vec<RoomId>,
    /// It wants an item, which no machine has.
    pub needs_an_item: bool,
}

/// A sample of walkable floor: the unit in which she remembers where she has looked.
#[derive(Debug, Clone, Copy)]
pub struct Cell {
    pub at: Vec2,
    pub room: usize,
    pub(crate) spot: Spot,
}

/// A door or archway, as a way out of one room.
#[derive(Debug, Clone, Copy)]
pub(crate) struct WayOut {
    pub opening: OpeningId,
    /// Just beyond it, where one stands on coming through.
    pub beyond: Vec2,
}

/// The floor plan with its markers, shared by all machines.
pub struct Floor {
    pub space: Space,
    pub rooms: Vec<RoomSpec>,
    /// Those that lie just off the mesh have been moved on to it.
    pub markers: Vec<MarkerSpec>,
    /// Each door as the plan shows it.
    pub doors: Vec<DoorState>,
    pub fittings: Fittings,
    pub cells: Vec<Cell>,
    pub cell_size: f32,
    pub(crate) closures: [Closure; Entrant::ALL.len()],
    pub(crate) marker_spots: Vec<Option<Spot>>,
    /// One more than the greatest zone that a room names.
    pub(crate) zones: usize,
    /// As many zeros as there are cells. Minds share them until they have looked at the floor.
    pub(crate) unseen: Arc<Vec<Tick>>,
    ways_out: Vec<Vec<WayOut>>,
    room_cells: Vec<Range<usize>>,
    room_bounds: Vec<(Vec2, Vec2)>,
}

impl Floor {
    /// `rooms` and `doors` go with the rooms and openings of the space's plan, in order.
    pub fn new(
        space: Space,
        rooms: Vec<RoomSpec>,
        mut markers: Vec<MarkerSpec>,
        doors: Vec<DoorState>,
        fittings: Fittings,
    ) -> Self {
        let settle = |marker: &mut MarkerSpec| {
            marker.at = space.nearest(marker.at, space.radius())?;
            space.spot(marker.at)
        };
        let marker_spots = markers.iter_mut().map(settle).collect();
        let room_bounds: Vec<_> =
            space.plan().rooms.iter().map(|room| polygon::bounds(room.iter().copied())).collect();
        let area: f32 = room_bounds.iter().map(|(min, max)| (*max - *min).element_product()).sum();
        let cell_size = CELL_SIZE.max((area / MAX_CELLS).sqrt());
        let mut cells = Vec::new();
        let sample = |(room, bounds): (usize, &(Vec2, Vec2))| {
            let first = cells.len();
            cells.extend(sample_room(&space, room, *bounds, cell_size));
            first..cells.len()
        };
        let room_cells = room_bounds.iter().enumerate().map(sample).collect();
        Self {
            zones: rooms
                .iter()
                .filter_map(|room| room.zone)
                .max()
                .map_or(0, |last| last.index() + 1),
            unseen: Arc::new(vec![0; cells.len()]),
            closures: Default::default(),
            ways_out: find_ways_out(&space),
            space,
            rooms,
            markers,
            doors,
            fittings,
            cells,
            cell_size,
            marker_spots,
            room_cells,
            room_bounds,
        }
    }

    /// Stands in for the floor of a mind that has just been read from a save.
    pub(crate) fn placeholder() -> Arc<Self> {
        static ONE_ROOM: LazyLock<Arc<Floor>> = LazyLock::new(|| {
            let room = vec![Vec2::ZERO, Vec2::new(2.0, 0.0), Vec2::splat(2.0), Vec2::new(0.0, 2.0)];
            let plan = Plan { rooms: vec![room], ..Plan::default() };
            let space = Space::bake(&plan, 0.3).expect("a square room bakes");
            let rooms = vec![RoomSpec { zone: None, light: 1.0, surface: Surface::Tile }];
            Arc::new(Floor::new(space, rooms, Vec::new(), Vec::new(), Fittings::default()))
        });
        ONE_ROOM.clone()
    }

    pub fn marker_on_mesh(&self, marker: MarkerId) -> bool {
        self.marker_spots[marker].is_some()
    }

    pub fn cells_in(&self, room: usize) -> Range<usize> {
        self.room_cells[room].clone()
    }

    pub fn surface_at(&self, at: Vec2) -> Surface {
        self.space.room_at(at).map_or(Surface::Tile, |room| self.rooms[room].surface)
    }

    /// The switch that a prop is, if it is one.
    pub fn switch(&self, prop: PropId) -> Option<&Switch> {
        self.fittings.switches.iter().find(|switch| switch.prop == prop)
    }

    /// Whether any part of a room's bounds is within `range` of a point.
    pub fn room_is_within(&self, room: usize, at: Vec2, range: f32) -> bool {
        let (min, max) = self.room_bounds[room];
        at.clamp(min, max).distance_squared(at) <= range * range
    }

    pub fn zone_at(&self, at: Vec2) -> Option<ZoneId> {
        self.rooms[self.space.room_at(at)?].zone
    }

    /// By room, given the same by zone. A room that is in no zone is always loaded.
    pub fn rooms_loaded(&self, zone_is_loaded: impl Fn(ZoneId) -> bool) -> Vec<bool> {
        self.rooms.iter().map(|room| room.zone.is_none_or(&zone_is_loaded)).collect()
    }

    /// Each door: its index among the openings, and its two ends.
    pub fn door_spans(&self) -> impl Iterator<Item = (OpeningId, Vec2, Vec2)> {
        let openings = OpeningId::enumerate(&self.space.plan().openings);
        openings.filter(|(_, o)| o.kind == OpeningKind::Door).map(|(i, o)| (i, o.from, o.to))
    }

    /// How far it is from `at` to the nearest part of an opening.
    pub fn distance_to_opening(&self, at: Vec2, opening: OpeningId) -> f32 {
        let opening = &self.space.plan().openings[opening];
        polygon::distance_to_segment(at, opening.from, opening.to)
    }

    /// The point of a door nearest to `at`, a hair's breadth on that side of it.
    pub fn door_face(&self, at: Vec2, door: OpeningId) -> Vec2 {
        let opening = &self.space.plan().openings[door];
        let from = opening.from.lerp(opening.to, 0.1);
        let to = opening.to.lerp(opening.from, 0.1);
        polygon::closest_on_segment(at, from, to).move_towards(at, 0.05)
    }

    /// Whether a door is within `reach` of `at`, with no wall, pane or other door between.
    pub fn door_is_at_hand(
        &self,
        at: Vec2,
        door: OpeningId,
        reach: f32,
        doors: &[DoorState],
    ) -> bool {
        self.distance_to_opening(at, door) <= reach && {
            let face = self.door_face(at, door);
            self.space.throw_reach(at, face, doors) == face
        }
    }

    /// Whether a point is inside a room's outline, even if a smaller room overlaps it there.
    pub(crate) fn room_contains(&self, room: usize, at: Vec2) -> bool {
        let (min, max) = self.room_bounds[room];
        at.cmpge(min).all()
            && at.cmple(max).all()
            && polygon::contains(&self.space.plan().rooms[room], at)
    }

    pub(crate) fn ways_out(&self, room: usize) -> &[WayOut] {
        &self.ways_out[room]
    }

    /// In order. It is written out, since `flat_map` makes a much slower loop in wasm.
    pub(crate) fn cells_within(&self, at: Vec2, range: f32) -> impl Iterator<Item = usize> {
        let is_near = move |point: Vec2| point.distance_squared(at) <= range * range;
        let mut rooms = self.room_bounds.iter().zip(&self.room_cells);
        let mut cells = 0..0;
        std::iter::from_fn(
            #[inline(always)]
            move || loop {
                if let Some(cell) = cells.find(|&cell| is_near(self.cells[cell].at)) {
                    return Some(cell);
                }
                cells = rooms.find(|((min, max), _)| is_near(at.clamp(*min, *max)))?.1.clone();
            },
        )
    }
}

/// Minds are compared to prove that they did not cheat; a floor is equal only to itself.
impl PartialEq for Floor {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl std::fmt::Debug for Floor {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Floor({} rooms, {} markers)", self.rooms.len(), self.markers.len())
    }
}

fn find_ways_out(space: &Space) -> Vec<Vec<WayOut>> {
    let mut ways = vec![Vec::new(); space.plan().rooms.len()];
    for (opening, span) in OpeningId::enumerate(&space.plan().openings) {
        let step = (span.to - span.from).perp().normalize_or_zero() * 2.0 * space.radius();
        let middle = span.from.midpoint(span.to);
        for (inside, beyond) in [(middle - step, middle + step), (middle + step, middle - step)] {
            if let (Some(room), Some(other)) = (space.room_at(inside), space.room_at(beyond))
                && room != other
                && span.kind != OpeningKind::Window
            {
                ways[room].push(WayOut { opening, beyond });
            }
        }
    }
    ways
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
