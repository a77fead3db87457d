//! Baking a plan. The queries are in `locate`, `route`, `distances`, `slide`, `sight`, `view` and
//! `sound`.

use std::f32::consts::FRAC_PI_4;

use glam::Vec2;
use navmesh::NavMesh;

use crate::barrier::{BODY, Barriers, stopped_by};
use crate::grid::Grid;
use crate::layout::{Layout, WallSegment};
use crate::mesh::Mesh;
use crate::outline::{Contour, Growth};
use crate::plan::{BakeError, OpeningKind, Plan};
use crate::reveals::with_reveals;
use crate::segment::Segment;
use crate::sheet::{Connector, Sheet};
use crate::{locate, polygon, sound};

/// The mesh keeps this much more than a radius from blockers, so a body on it never rubs them.
pub(crate) const MARGIN: f32 = 0.01;
/// Doorways reach this much more than a radius, which keeps them inside their grown wall.
const DOORWAY_MARGIN: f32 = 0.002;
/// A shut door holds a body off by this much more than a radius. That is outside the doorway, so
/// routes can still reach a body that leans on a locked door.
pub(crate) const DOOR_MARGIN: f32 = 0.004;

/// A plan, baked for bodies of one radius.
#[derive(Clone, Debug)]
pub struct Space {
    pub(crate) plan: Plan,
    pub(crate) radius: f32,
    pub(crate) bounds: (Vec2, Vec2),
    pub(crate) layout: Layout,
    pub(crate) barriers: Barriers,
    pub(crate) obstacle_grid: Grid,
    pub(crate) passage_grid: Grid,
    /// By opening. It holds only the doors.
    door_grid: Grid,
    /// By connector: whether both of its mouths are on the mesh.
    pub(crate) connected: Vec<bool>,
    pub(crate) mesh: Mesh,
    pub(crate) navmesh: NavMesh,
    /// Where sound can be: the floor, less the walls that stop it.
    pub(crate) air: Mesh,
}

impl Space {
    pub fn bake(plan: &Plan, radius: f32) -> Result<Self, BakeError> {
        plan.check(radius)?;
        let layout = Layout::new(plan);
        let widened = with_reveals(plan, &layout);
        let is_as_drawn = widened.is_none() && plan.sheet.connectors().is_empty();
        let mut plan = widened.unwrap_or_else(|| plan.clone());
        // While it bakes, each connector's passage is one more room.
        let rooms = plan.rooms.len();
        plan.rooms.extend(plan.sheet.connectors().iter().map(|it| it.outline(radius)));
        let layout = if is_as_drawn { layout } else { Layout::new(&plan) };
        let mut space = Self::of_layout(plan, layout, radius)?;
        space.plan.rooms.truncate(rooms);
        space.settle_mouths();
        Ok(space)
    }

    /// Moves each mouth on to the mesh, since a vent is often drawn on its wall.
    fn settle_mouths(&mut self) {
        let reach = 2.0 * self.snap_distance();
        let mut sheet = self.plan.sheet.clone();
        sheet.settle_mouths(|mouth| self.nearest(mouth, reach).unwrap_or(mouth));
        let is_connected = |it: &Connector| it.mouths.iter().all(|mouth| self.on_mesh(*mouth));
        self.connected = sheet.connectors().iter().map(is_connected).collect();
        self.plan.sheet = sheet;
    }

    fn of_layout(plan: Plan, layout: Layout, radius: f32) -> Result<Self, BakeError> {
        let mesh = bake_walkable(&plan, &layout, radius)?;
        Ok(Self {
            radius,
            connected: Vec::new(),
            bounds: polygon::bounds(plan.points()),
            barriers: Barriers::new(&plan, &layout),
            obstacle_grid: Grid::new(plan.obstacles.iter().map(|obstacle| &obstacle.polygon)),
            passage_grid: Grid::new(layout.passages.iter().map(|it| it.segment.ends())),
            door_grid: Grid::new(plan.openings.iter().map(|it| match it.kind {
                OpeningKind::Door => vec![it.from, it.to],
                _ => Vec::new(),
            })),
            navmesh: locate::to_navmesh(&mesh)?,
            air: sound::bake_air(&plan, &layout)?,
            mesh,
            layout,
            plan,
        })
    }

    /// As it was given, but that rooms reach into thick walls, and mouths are on the mesh.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    #[inline]
    pub fn sheet(&self) -> &Sheet {
        &self.plan.sheet
    }

    /// See [`Sheet::distance`].
    #[inline]
    pub fn distance(&self, a: Vec2, b: Vec2) -> f32 {
        self.plan.sheet.distance(a, b)
    }

    /// See [`Sheet::image`].
    #[inline]
    pub fn image(&self, from: Vec2, to: Vec2) -> Vec2 {
        self.plan.sheet.image(from, to)
    }

    pub fn radius(&self) -> f32 {
        self.radius
    }

    /// The least and greatest corner of the box round everything on the sheet.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        self.bounds
    }

    /// Room edges, shared ones once, and free-standing walls, with the openings cut out.
    pub fn wall_segments(&self) -> &[WallSegment] {
        &self.layout.walls
    }

    /// The room on each side: first the one that `(to - from).perp()` points into.
    pub fn opening_rooms(&self, opening: usize) -> [Option<usize>; 2] {
        self.layout.opening_rooms.get(opening).copied().unwrap_or_default()
    }

    /// Whether the opening cuts a wall, or spans the gap between two.
    pub fn opening_on_wall(&self, opening: usize) -> bool {
        self.layout.opening_on_wall.get(opening) == Some(&true)
    }

    /// The openings that are doors within `reach`, some that are further off, and some twice.
    pub fn doors_around(&self, point: Vec2, reach: f32) -> impl Iterator<Item = usize> {
        self.door_grid.around(point, reach)
    }

    /// Where rooms overlap, the smallest. Each half of a connector is in the room that it opens on.
    pub fn room_at(&self, point: Vec2) -> Option<usize> {
        self.layout.room_at(&self.plan, self.sheet().on_a_storey(point))
    }
}

fn bake_walkable(plan: &Plan, layout: &Layout, radius: f32) -> Result<Mesh, BakeError> {
    let growth = Growth { distance: radius + MARGIN, max_turn: FRAC_PI_4 };
    let walls = layout.walls.iter().filter(|wall| stopped_by(wall.material) & BODY != 0);
    let windows =
        plan.openings.iter().filter(|it| it.kind == OpeningKind::Window && it.from != it.to);
    let lines = walls
        .map(WallSegment::segment)
        .chain(windows.map(|window| Segment::new(window.from, window.to)))
        .chain(layout.brinks.iter().copied());
    let furniture = plan.obstacles.iter().filter(|it| stopped_by(it.material) & BODY != 0);
    let blockers: Vec<Contour> = lines
        .map(|line| growth.segment(line))
        .chain(furniture.flat_map(|obstacle| growth.polygon(&obstacle.polygon)))
        .collect();
    let doorway = Growth { distance: radius + DOORWAY_MARGIN, ..growth };
    Mesh::new(plan, layout, &blockers, doorway, |passage| passage.kind != OpeningKind::Window)
}
