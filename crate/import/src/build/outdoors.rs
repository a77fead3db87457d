//! Which rooms are open ground outside the walls, and whether that is only blank canvas.

use super::cuts::WIDEST_DOORWAY;
use super::floor;
use super::scene::{Scene, Thing};
use super::starts;
use super::structure::{HOLLOW, Structure};
use crate::Format;
use crate::drawing::Origin;
use crate::names::Role;
use crate::shape::Shape;
use custodian_model::plane::{Bounds, Index, Segment, area, edges};
use custodian_space::booleans::Region;
use glam::DVec2;
use std::collections::{BTreeMap, BTreeSet};

/// Floor with more than this share of its outline on the map's bare edge is outdoors.
const EXPOSED: f64 = 0.25;
/// In tiles. No outer wall is thicker.
const THICKEST_WALL: f64 = 3.0;
/// In tiles. A wall that is only a line overshoots its room by no more.
const THIN_WALL: f64 = 0.5;

/// A room, before it is known to be part of the level.
pub struct Plot {
    pub region: Region,
    pub exposure: Exposure,
    /// It is exposed, or no doorway parts it from a room that is.
    pub is_outdoors: bool,
}

impl Plot {
    pub fn area(&self) -> f64 {
        area(&self.region[0])
    }
}

/// How much of an outline is the map's edge, with no wall drawn on it. Both are in metres.
#[derive(Clone, Copy, Default)]
pub struct Exposure {
    bare: f64,
    length: f64,
}

impl Exposure {
    fn of(region: &Region, bounds: Bounds, drawn: &Index) -> Self {
        let is_bare = |at| !bounds.grown(-0.01).holds(at) && !drawn.touches(at, 0.01);
        let mut exposure = Self::default();
        for edge in edges(&region[0]) {
            let samples = (0..10).map(|i| edge.from.lerp(edge.to, (f64::from(i) + 0.5) / 10.0));
            let share = samples.filter(|at| is_bare(*at)).count() as f64 / 10.0;
            exposure.add(Self { bare: share * edge.length(), length: edge.length() });
        }
        exposure
    }

    pub fn add(&mut self, other: Self) {
        self.bare += other.bare;
        self.length += other.length;
    }

    pub fn is_outdoors(self) -> bool {
        self.bare > EXPOSED * self.length
    }
}

/// `gaps` are those between the rooms, each with its width.
pub fn plots(regions: Vec<Region>, gaps: &[(Segment, f64)], structure: &Structure) -> Vec<Plot> {
    let bounds = structure.bounds;
    let mut drawn = structure.thin_walls();
    // A wall that lies just beyond the map's edge has been cut down to a line along it.
    let beyond = structure.solids.iter().filter(|ring| area(ring) < 1e-6);
    for edge in beyond.flat_map(|ring| edges(ring)) {
        drawn.add(edge, ());
    }
    let exposures = Vec::from_iter(regions.iter().map(|it| Exposure::of(it, bounds, &drawn)));
    let wide = gaps.iter().filter(|(_, width)| *width > WIDEST_DOORWAY).map(|(line, _)| *line);
    let fields = floor::joined(&floor::owners(bounds, &regions), regions.len(), wide);
    let exposed = fields.iter().zip(&exposures).filter(|(_, exposure)| exposure.is_outdoors());
    let exposed: BTreeSet<usize> = exposed.map(|(field, _)| *field).collect();
    let plot = |((region, exposure), field)| Plot {
        region,
        exposure,
        is_outdoors: exposed.contains(field),
    };
    regions.into_iter().zip(exposures).zip(&fields).map(plot).collect()
}

/// Whether the walls do little but enclose these rooms, and nothing is painted around them.
pub fn is_building_on_canvas(scene: &Scene, rooms: &[&Plot]) -> bool {
    building(scene, rooms).is_some_and(|walled| is_blank_beyond(scene, walled))
}

/// The extent of the walls around these rooms, if the map has few others.
pub fn building(scene: &Scene, rooms: &[&Plot]) -> Option<Bounds> {
    if rooms.iter().map(|room| room.area()).sum::<f64>() <= HOLLOW {
        return None;
    }
    let building = Bounds::of(rooms.iter().flat_map(|room| &room.region[0]));
    let mut own = Vec::new();
    let mut strays = 0;
    for wall in scene.walls() {
        let thickness =
            if matches!(wall.shape, Shape::Area(_)) { THICKEST_WALL } else { THIN_WALL };
        let reach = building.grown(thickness * scene.scale);
        for corner in wall.shape.points() {
            if reach.holds(*corner) { own.push(*corner) } else { strays += 1 }
        }
    }
    (10 * strays <= own.len()).then(|| Bounds::of(&own))
}

/// Whether the map reaches beyond a part of it, and has little painted there.
fn is_blank_beyond(scene: &Scene, walled: Bounds) -> bool {
    let size = |bounds: Bounds| bounds.size().max(DVec2::ZERO).element_product();
    let within = |a: Bounds, b: Bounds| Bounds { min: a.min.max(b.min), max: a.max.min(b.max) };
    let walled = within(walled, scene.bounds);
    // By layer, since several sprinklings of decoration do not add up to ground.
    let mut painted: BTreeMap<&str, f64> = BTreeMap::new();
    for (group, role) in scene.groups().filter(|(group, _)| scene.shows(group)) {
        let is_ground =
            group.origin != Origin::Objects || matches!(role, Some(Role::Floor | Role::Room));
        for piece in group.pieces.iter().filter(|_| is_ground && !group.is_set_aside) {
            let Bounds { min, max } = piece.shape.bounds();
            let piece = Bounds { min: scene.metres(min), max: scene.metres(max) };
            *painted.entry(&group.layer).or_default() +=
                size(within(piece, scene.bounds)) - size(within(piece, walled));
        }
    }
    painted.into_values().fold(0.0, f64::max) < 0.25 * (size(scene.bounds) - size(walled))
}

/// Whether all that is outdoors is unused canvas around a building, even if a doorway leads to it.
/// `ways` are the doors and the gaps.
pub fn is_only_canvas(scene: &Scene, plots: &[Plot], ways: &[Segment]) -> bool {
    // A picture may show anything out there.
    let has_picture =
        scene.drawing.format == Format::UniversalVtt || !scene.drawing.images.is_empty();
    let indoors = Vec::from_iter(plots.iter().filter(|plot| !plot.is_outdoors));
    // Ground that has been modelled is meant.
    let is_meant = has_picture || scene.given_floor().is_some();
    if is_meant || !is_building_on_canvas(scene, &indoors) {
        return false;
    }
    let owners = floor::owners(scene.bounds, plots.iter().map(|plot| &plot.region));
    let is_outdoors = |room: &usize| plots[*room].is_outdoors;
    let outdoor_room = |thing: &Thing| {
        Some(thing.at())
            .filter(|at| scene.bounds.holds(*at))
            .and_then(|at| owners.owner(at))
            .filter(is_outdoors)
    };
    let is_start = |thing: &&Thing| matches!(thing.role, Role::Player | Role::Spawn);
    let mut things = scene.things.iter().filter(|it| it.role.stands() && !is_start(it));
    let mut landings = scene.landings().filter_map(|at| owners.owner(at));
    if things.any(|thing| outdoor_room(thing).is_some()) || landings.any(|it| is_outdoors(&it)) {
        return false;
    }
    // It is a yard if it is the only way between two rooms, or from the start to any.
    let parts = floor::joined(&owners, plots.len(), ways.iter().copied());
    let is_inner = |way: &Segment| !floor::sides(&owners, *way).iter().flatten().any(is_outdoors);
    let inner_parts = floor::joined(&owners, plots.len(), ways.iter().copied().filter(is_inner));
    let mut held: BTreeMap<usize, BTreeSet<usize>> = BTreeMap::new();
    for room in (0..plots.len()).filter(|room| !is_outdoors(room)) {
        held.entry(parts[room]).or_default().insert(inner_parts[room]);
    }
    let start = starts::best(scene).first().and_then(|start| outdoor_room(start));
    held.values().all(|inner| inner.len() == 1)
        && start.is_none_or(|room| !held.contains_key(&parts[room]))
}
