//! What a machine knows before it has perceived anything.

use crate::cells::{Cell, Patch, Sampling};
use crate::closure::Closure;
use custodian_model::{
    Entrant, MarkerId, MarkerKind, OpeningId, PropId, RoomId, Surface, Tick, ZoneId,
};
use custodian_space::{DoorState, OpeningKind, Plan, Seam, Space, Spot, polygon};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::sync::{Arc, LazyLock};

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
    patches: Vec<Patch>,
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
        let Sampling { cells, size: cell_size, by_room: room_cells, patches } =
            Sampling::new(&space, &room_bounds);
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
            patches,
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
        let room = self.space.room_at(at).filter(|_| !self.space.sheet().is_in_a_vent(at));
        room.map_or(Surface::Tile, |room| self.rooms[room].surface)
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

    /// Each connector that opens on a room, with its other mouth.
    pub(crate) fn connectors_from(&self, room: usize) -> impl Iterator<Item = (Seam, Vec2)> {
        let sheet = self.space.sheet();
        let seams = sheet.seams_from(self.room_bounds[room].0).iter();
        let here = seams.filter(move |seam| self.space.room_at(seam.from) == Some(room));
        here.map(|&seam| (seam, sheet.connectors()[seam.connector].mouths[1 - seam.side]))
    }

    /// In order: all that are within a walk of `range`, on any storey, and some that are not.
    pub(crate) fn cells_within_a_walk(&self, at: Vec2, range: f32) -> impl Iterator<Item = usize> {
        let seams = self.space.sheet().seams_from(at);
        let may_leave = seams.iter().any(|seam| seam.from.distance(at) <= range);
        self.cells_within(at, if may_leave { f32::INFINITY } else { range })
    }

    /// Those on the panel of `at`, in order. It is written out, since `flat_map` makes a much slower loop in wasm.
    pub(crate) fn cells_within(&self, at: Vec2, range: f32) -> impl Iterator<Item = usize> {
        let is_near = move |point: Vec2| point.distance_squared(at) <= range * range;
        let mut patches = self.patches.iter();
        let mut cells = 0..0;
        std::iter::from_fn(
            #[inline(always)]
            move || loop {
                if let Some(cell) = cells.find(|&cell| is_near(self.cells[cell].at)) {
                    return Some(cell);
                }
                let patch = patches.find(|it| is_near(at.clamp(it.bounds.0, it.bounds.1)))?;
                cells = patch.cells.clone();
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
