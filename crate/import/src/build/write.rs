//! Writes the rooms, openings, walls and obstacles.

use super::doors::Door;
use super::scene::{Scene, Thing};
use super::structure::Structure;
use super::{BODY, Output, point, points, shown};
use super::{closing, floor};
use crate::names::Role;
use crate::properties::keys;
use crate::report::{count_any, name_any};
use crate::shape::Shape;
use custodian_model::plane::{
    Bounds, Index, Ring, Segment, TOUCH, area, as_outline, chained, contains, edges, legs,
    straightened, straightened_ring,
};
use custodian_model::{DoorState, Material, Obstacle, Opening, OpeningKind, Room, Wall};
use custodian_model::{ascending, limits::MAX_ROOMS};
use custodian_space::booleans::{self, Region};
use std::collections::BTreeSet;

/// A longer wall is written in parts.
const MOST_LEGS: usize = 1000;

/// A room takes its name, zone, light, surface and `closed_to` from the map's room object whose middle lies in it.
pub fn rooms(scene: &Scene, regions: &[Region], owners: &Index<usize>, out: &mut Output) {
    let mut labels: Vec<Option<&Thing>> = vec![None; regions.len()];
    let named: Vec<&Thing> = scene.all(Role::Room).take(MAX_ROOMS).collect();
    for thing in named.iter().filter(|it| scene.bounds.holds(it.at())) {
        if let Some(room) = owners.owner(thing.at()) {
            labels[room] = labels[room].or(Some(thing));
        }
    }
    let mut used = BTreeSet::new();
    let mut called_safe = Vec::new();
    for (region, label) in regions.iter().zip(labels) {
        let middle = Bounds::of(&region[0]).centre();
        let holds = |it: &&Thing| matches!(&it.shape, Shape::Area(ring) if contains(ring, middle));
        let thing = label.or_else(|| named.iter().copied().find(holds));
        let label = thing.map(|thing| thing.label);
        let name = label.map_or("", |label| &label.name);
        used.insert(name);
        let room = Room {
            id: out.id_or(label.and_then(|it| it.given.id.as_deref()), name, "room"),
            name: shown(name),
            polygon: points(&region[0]),
            zone: label.and_then(|it| it.properties.get(keys::ZONE)).and_then(shown),
            light: label
                .and_then(|it| it.properties.number(keys::LIGHT))
                .map_or(1.0, |it| it.clamp(0.0, 1.0)),
            surface: thing.and_then(|it| it.keyword(keys::SURFACE)).unwrap_or_default(),
            closed_to: label.map(closing::room_closed_to).unwrap_or_default(),
            storey: None,
        };
        if let Some(label) = label {
            out.links.rooms.add(&room.id, label, &[name]);
            called_safe.extend(closing::is_safe_by_name(label).then_some(name));
        }
        out.level.rooms.push(room);
    }
    name_any(
        &mut out.report.assumed,
        "Taken for safe rooms, which no machine enters:",
        called_safe,
    );
    let names = scene.all(Role::Room).map(|thing| thing.label.name.as_str());
    let unused = names.filter(|name| !name.is_empty() && !used.contains(name));
    name_any(
        &mut out.report.left_out,
        "Names of rooms that share a room or are off the floor:",
        unused,
    );
}

pub fn openings(
    structure: &Structure,
    gaps: &[(Segment, f64)],
    owners: &Index<usize>,
    out: &mut Output,
) {
    // One that led to floor which was left out is now a wall.
    let leads_on = |line: Segment| !floor::sides(owners, line).contains(&None);
    let gaps = gaps.iter().filter(|(line, _)| line.length() > 0.02 && leads_on(*line));
    let gaps: Vec<Door> = gaps.map(|(line, width)| gap(*line, *width)).collect();
    let mut adrift = 0;
    for door in structure.doors.iter().chain(&gaps) {
        if floor::sides(owners, door.line) == [None, None] {
            adrift += 1;
            continue;
        }
        let id = out.id_or(door.given_id.as_deref(), &door.name, door.kind.name());
        if let Some(key) = door.key.clone().filter(|_| door.kind == OpeningKind::Door) {
            out.links.door_keys.insert(id.clone(), key);
        }
        out.level.openings.push(Opening {
            id,
            from: point(door.line.from),
            to: point(door.line.to),
            kind: door.kind,
            state: door.state,
            key: None,
            closed_to: door.closed_to.clone(),
            storey: None,
        });
    }
    count_any(&mut out.report.left_out, adrift, "opening", "with no floor on either side");
}

/// A gap too narrow for a body still lets sight through, as a window does.
fn gap(line: Segment, width: f64) -> Door {
    Door {
        name: String::new(),
        given_id: None,
        line,
        kind: if width < BODY { OpeningKind::Window } else { OpeningKind::Archway },
        state: DoorState::Closed,
        key: None,
        closed_to: Vec::new(),
        is_unclosed: false,
    }
}

/// Walls of no thickness, where they are not a room's edge already.
pub fn walls(structure: &Structure, regions: &[Region], owners: &Index<usize>, out: &mut Output) {
    let floor = regions.concat();
    let lines = structure.lines.iter().flat_map(|line| legs(line));
    let solid = booleans::inside(&floor, &Vec::from_iter(lines.map(Segment::ends)));
    let free =
        solid.iter().flat_map(|line| chained(legs(line).flat_map(|leg| uncovered(leg, owners))));
    let free = free.map(|line| (Material::Solid, straightened(&line, TOUCH / 2.0)));
    for (material, line) in free.chain(structure.screens.iter().cloned()) {
        if legs(&line).map(Segment::length).sum::<f64>() > 5.0 * TOUCH {
            for first in (0..line.len() - 1).step_by(MOST_LEGS) {
                let (id, part) =
                    (out.id("", "wall"), &line[first..line.len().min(first + MOST_LEGS + 1)]);
                out.level.walls.push(Wall { id, points: points(part), material, storey: None });
            }
        }
    }
}

/// The parts of a segment that lie along no room's edge.
fn uncovered(leg: Segment, rooms: &Index<usize>) -> Vec<Segment> {
    let span = |(edge, _): (Segment, usize)| {
        let [a, b] = edge.ends().map(|end| leg.along(end).clamp(0.0, leg.length()));
        let is_along = [a, b].iter().all(|along| edge.distance(leg.at(*along)) <= 1.5 * TOUCH);
        (is_along && a != b).then_some((a.min(b), a.max(b)))
    };
    let mut spans: Vec<(f64, f64)> = rooms.around(leg).filter_map(span).collect();
    spans.sort_by_cached_key(|it| ascending(it.0));
    let (mut parts, mut start) = (Vec::new(), 0.0);
    for (from, to) in spans.into_iter().chain([(leg.length(), leg.length())]) {
        parts.extend((from - start > TOUCH).then(|| Segment::new(leg.at(start), leg.at(from))));
        start = to.max(start);
    }
    parts
}

/// Returns those that stop bodies.
pub fn obstacles(
    structure: &Structure,
    regions: &[Region],
    owners: &Index<usize>,
    out: &mut Output,
) -> Vec<Ring> {
    // A room's hole is filled, unless another room lies in it.
    let is_empty =
        |hole: &&Ring| edges(hole).all(|edge| floor::sides(owners, edge).contains(&None));
    let holes = regions.iter().flat_map(|region| &region[1..]).filter(is_empty);
    let holes = holes.map(|hole| (None, "", as_outline(hole.clone()), Material::Solid, None));
    let blocks = structure.blocks.iter().map(|it| {
        (it.given_id.as_deref(), it.name.as_str(), unkinked(&it.ring), it.material, it.look)
    });
    let mut solid = Vec::new();
    let mut adrift = Vec::new();
    for (given, name, ring, material, look) in
        blocks.chain(holes).filter(|block| area(&block.2) > 1e-3)
    {
        if edges(&ring).any(|edge| floor::sides(owners, edge) != [None, None]) {
            let id = out.id_or(given, name, "obstacle");
            out.level.obstacles.push(Obstacle {
                id,
                polygon: points(&ring),
                material,
                look,
                storey: None,
            });
            solid.extend((material != Material::Curtain).then_some(ring));
        } else if !name.is_empty() {
            adrift.push(name);
        }
    }
    name_any(&mut out.report.left_out, "Furniture that is off the floor:", adrift);
    solid
}

/// Without the kinks that rounding leaves, unless that would make it cross itself.
pub fn unkinked(ring: &Ring) -> Ring {
    let straight = straightened_ring(ring, TOUCH / 2.0);
    let crosses = |edge: Segment| edges(&straight).any(|other| edge.crosses(other));
    if straight.len() < ring.len() && edges(&straight).any(crosses) {
        ring.clone()
    } else {
        straight
    }
}
