//! Writes the rooms, openings, walls and obstacles, without the floor that is no part of the level.

use super::floor::{self, Floor};
use super::merge::Rooms;
use super::scene::{Scene, Thing};
use super::structure::{HOLLOW, Structure};
use super::{BODY, Output, point, points, shown};
use crate::drawing::{Bounds, Shape};
use crate::geometry::lattice::{self, Region, key, outline};
use crate::geometry::*;
use crate::names::Role;
use crate::text::counted;
use custodian_model::{DoorState, Material, Obstacle, Opening, OpeningKind, Room, Wall};
use glam::DVec2;

/// Floor with more than this share of its outline on the map's bare edge is outdoors.
const EXPOSED: f64 = 0.25;

/// A longer wall is written in parts.
const MOST_LEGS: usize = 1000;

pub fn lay_out(
    scene: &Scene,
    structure: &mut Structure,
    rooms: Rooms,
    out: &mut Output,
) -> Result<Floor, String> {
    let Rooms { mut regions, gaps } = rooms;
    for region in &mut regions {
        region.iter_mut().for_each(|ring| *ring = tidy(ring));
    }
    regions.retain(|region| area(&region[0]) > 1e-4);
    regions.sort_by_key(|region| key(DVec2::new(region[0][0].y, region[0][0].x)));
    let drawn = Index::of(scene.bounds, structure.lines.iter().flat_map(|line| legs(line)));
    let exposure = |region: &Region| exposure(region, scene.bounds, &drawn);
    open_only_ways(structure, &regions, &gaps, &exposure, out);
    let passable = structure.doors.iter().filter(|door| door.kind != OpeningKind::Window);
    let doors: Vec<Segment> = passable.clone().map(|door| door.line).collect();

    let (regions, homes) = in_use(scene, regions, &doors, &gaps, &exposure, out)?;
    let owners = floor::owners(scene.bounds, &regions);
    write_rooms(scene, &regions, &owners, out);
    write_openings(structure, &gaps, &owners, out);
    write_walls(structure, &regions, &owners, out);
    let blocks = write_obstacles(structure, &regions, &owners, out);
    let screens = structure.screens.iter().filter(|it| it.0 != Material::Curtain).map(|it| &it.1);
    let thin =
        Index::of(scene.bounds, structure.lines.iter().chain(screens).flat_map(|it| legs(it)));
    let mut floor = Floor::new(scene.bounds, &regions, &blocks, thin);
    let unlocked = passable
        .filter(|door| door.state != DoorState::Locked)
        .map(|door| (door.line, door.line.length()));
    floor.join(unlocked.chain(gaps).filter(|(_, width)| *width >= BODY).map(|(line, _)| line));
    floor.homes = homes;
    floor.outdoors = regions.iter().map(|region| is_outdoors(exposure(region))).collect();
    Ok(floor)
}

/// Without the kinks that rounding leaves, unless that would make it cross itself.
fn tidy(ring: &Ring) -> Ring {
    let straight = straightened_ring(ring, TOUCH / 2.0);
    let crosses = |edge: Segment| edges(&straight).any(|other| edge.crosses(other));
    if straight.len() < ring.len() && edges(&straight).any(crosses) {
        ring.clone()
    } else {
        straight
    }
}

/// How much of a room's outline is the map's edge with no wall drawn on it, and the whole length.
fn exposure(region: &Region, bounds: Bounds, drawn: &Index) -> DVec2 {
    let is_bare = |at| !bounds.grown(-0.01).holds(at) && !drawn.touches(at, 0.01);
    let share = |it: Segment| {
        let samples = (0..10).map(|i| it.from.lerp(it.to, (f64::from(i) + 0.5) / 10.0));
        samples.filter(|at| is_bare(*at)).count() as f64 / 10.0
    };
    let each = edges(&region[0]).map(|it| DVec2::new(share(it), 1.0) * it.length());
    each.sum()
}

fn is_outdoors(exposure: DVec2) -> bool {
    exposure.x > EXPOSED * exposure.y
}

/// A portal that is not closed is a window, unless it is the only way between two rooms indoors.
fn open_only_ways(
    structure: &mut Structure,
    regions: &[Region],
    gaps: &[(Segment, f64)],
    exposure: &dyn Fn(&Region) -> DVec2,
    out: &mut Output,
) {
    let owners = floor::owners(structure.bounds, regions);
    let doors =
        structure.doors.iter().filter(|it| it.kind != OpeningKind::Window).map(|it| it.line);
    let part_of = floor::joined(&owners, regions.len(), doors.chain(gaps.iter().map(|gap| gap.0)));
    let mut exposures = vec![DVec2::ZERO; regions.len()];
    regions.iter().zip(&part_of).for_each(|(region, part)| exposures[*part] += exposure(region));
    let (mut windows, mut opened) = (0, 0);
    for door in structure.doors.iter_mut().filter(|door| door.is_unclosed) {
        let parts = floor::sides(&owners, door.line).map(|room| room.map(|room| part_of[room]));
        let [a, b] = parts.map(|part| part.filter(|part| !is_outdoors(exposures[*part])));
        if a.is_some() && b.is_some() && a != b {
            (door.kind, door.state) = (OpeningKind::Door, DoorState::Open);
        }
        *(if door.kind == OpeningKind::Door { &mut opened } else { &mut windows }) += 1;
    }
    for (count, what) in [(windows, "a window"), (opened, "an open door")] {
        let portals = counted(count, "unclosed portal");
        out.report.assumed.extend((count > 0).then(|| format!("{portals}, read as {what}")));
    }
}

/// Rooms that doors and gaps join.
#[derive(Clone, Default)]
struct Part {
    area: f64,
    exposure: DVec2,
    has_door: bool,
    is_occupied: bool,
}

/// The rooms to keep, and those of them in which the player could best start.
fn in_use(
    scene: &Scene,
    regions: Vec<Region>,
    doors: &[Segment],
    gaps: &[(Segment, f64)],
    exposure: &dyn Fn(&Region) -> DVec2,
    out: &mut Output,
) -> Result<(Vec<Region>, Vec<usize>), String> {
    let owners = floor::owners(scene.bounds, &regions);
    let ways = doors.iter().copied().chain(gaps.iter().map(|gap| gap.0));
    let part_of = floor::joined(&owners, regions.len(), ways);
    let mut parts = vec![Part::default(); regions.len()];
    for (region, part) in regions.iter().zip(&part_of) {
        parts[*part].area += area(&region[0]);
        parts[*part].exposure += exposure(region);
    }
    for room in doors.iter().flat_map(|door| floor::sides(&owners, *door)).flatten() {
        parts[part_of[room]].has_door = true;
    }
    let part_at = |thing: &Thing| {
        scene
            .bounds
            .holds(thing.at())
            .then(|| owners.owner(thing.at()))
            .flatten()
            .map(|room| part_of[room])
    };
    let bodies = [Role::Player, Role::Spawn, Role::Enemy, Role::Item, Role::Exit]
        .into_iter()
        .flat_map(|role| scene.all(role));
    let occupied: Vec<usize> = bodies.filter_map(part_at).collect();
    occupied.iter().for_each(|part| parts[*part].is_occupied = true);
    let worth =
        |it: &Part| it.area * if is_outdoors(it.exposure) && !it.has_door { 0.1 } else { 1.0 };
    let best = (0..parts.len()).max_by(|a, b| worth(&parts[*a]).total_cmp(&worth(&parts[*b])));
    let start = super::cast::starts(scene).find_map(part_at);
    let home = start.or(best).ok_or("the walls leave no floor; are the right ones chosen?")?;
    let is_kept = |part: usize| {
        let Part { area, exposure, has_door, is_occupied } = parts[part];
        let is_surround = is_outdoors(exposure) && !is_outdoors(parts[home].exposure);
        part == home || is_occupied || (has_door && area > 1.0) || (area > HOLLOW && !is_surround)
    };
    let dropped: Vec<f64> = (0..parts.len())
        .filter(|it| !is_kept(*it))
        .map(|it| parts[it].area)
        .filter(|it| *it > 0.1)
        .collect();
    if !dropped.is_empty() {
        let (count, area) = (counted(dropped.len(), "area"), dropped.iter().sum::<f64>());
        out.report
            .left_out
            .push(format!("{count} outside the walls or hollow within them, {area:.0} m² in all"));
    }
    let kept: Vec<(Region, usize)> =
        regions.into_iter().zip(part_of.iter().copied()).filter(|it| is_kept(it.1)).collect();
    let mut homes: Vec<usize> = (0..kept.len()).collect();
    homes.sort_by_cached_key(|room| {
        let (region, part) = &kept[*room];
        (
            *part != home,
            area(&region[0]) < HOLLOW,
            is_outdoors(exposure(region)),
            -area(&region[0]) as i64,
        )
    });
    Ok((kept.into_iter().map(|(region, _)| region).collect(), homes))
}

/// A room takes its name, zone and light from the map's room object whose middle lies in it.
fn write_rooms(scene: &Scene, regions: &[Region], owners: &Index<usize>, out: &mut Output) {
    let mut labels: Vec<Option<&Thing>> = vec![None; regions.len()];
    let named: Vec<&Thing> = scene.all(Role::Room).take(crate::limits::MAX_THINGS).collect();
    for thing in named.iter().filter(|it| scene.bounds.holds(it.at())) {
        owners
            .owner(thing.at())
            .into_iter()
            .for_each(|room| labels[room] = labels[room].or(Some(thing)));
    }
    for (region, label) in regions.iter().zip(labels) {
        let middle = Bounds::around(region[0].iter().copied()).unwrap_or_default().centre();
        let holds = |it: &&Thing| matches!(&it.shape, Shape::Area(ring) if contains(ring, middle));
        let label = label.or_else(|| named.iter().copied().find(holds)).map(|thing| thing.label);
        let name = label.map_or("", |label| &label.name);
        let room = Room {
            id: out.id(name, "room"),
            name: shown(name),
            polygon: points(&region[0]),
            zone: label.and_then(|it| it.properties.get("zone wing")).map(str::to_owned),
            light: label
                .and_then(|it| it.properties.number("light"))
                .map_or(1.0, |it| it.clamp(0.0, 1.0)),
        };
        out.level.rooms.push(room);
    }
}

fn write_openings(
    structure: &Structure,
    gaps: &[(Segment, f64)],
    owners: &Index<usize>,
    out: &mut Output,
) {
    let doors = structure.doors.iter().map(|it| (it.name.as_str(), it.line, it.kind, it.state));
    // A gap too narrow for a body still lets sight through, as a window does.
    let kind = |width: f64| if width < BODY { OpeningKind::Window } else { OpeningKind::Archway };
    let gaps = gaps.iter().filter(|(line, _)| line.length() > 0.02);
    let gaps = gaps.map(|(line, width)| ("", *line, kind(*width), DoorState::Closed));
    for (name, line, kind, state) in doors.chain(gaps) {
        if floor::sides(owners, line) != [None, None] {
            let id = out.id(name, &format!("{kind:?}").to_lowercase());
            out.level.openings.push(Opening {
                id,
                from: point(line.from),
                to: point(line.to),
                kind,
                state,
            });
        }
    }
}

/// Walls of no thickness, where they are not a room's edge already.
fn write_walls(structure: &Structure, regions: &[Region], owners: &Index<usize>, out: &mut Output) {
    let floor = regions.concat();
    let solid = lattice::inside(&floor, structure.lines.iter().flat_map(|line| legs(line)));
    let free =
        solid.iter().flat_map(|line| chained(legs(line).flat_map(|leg| uncovered(leg, owners))));
    let free = free.map(|line| (Material::Solid, straightened(&line, TOUCH / 2.0)));
    for (material, line) in free.chain(structure.screens.iter().cloned()) {
        if legs(&line).map(Segment::length).sum::<f64>() > 5.0 * TOUCH {
            for first in (0..line.len() - 1).step_by(MOST_LEGS) {
                let (id, part) =
                    (out.id("", "wall"), &line[first..line.len().min(first + MOST_LEGS + 1)]);
                out.level.walls.push(Wall { id, points: points(part), material });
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
    spans.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (mut parts, mut start) = (Vec::new(), 0.0);
    for (from, to) in spans.into_iter().chain([(leg.length(), leg.length())]) {
        parts.extend((from - start > TOUCH).then(|| Segment::new(leg.at(start), leg.at(from))));
        start = to.max(start);
    }
    parts
}

/// Returns those that stop bodies.
fn write_obstacles(
    structure: &Structure,
    regions: &[Region],
    owners: &Index<usize>,
    out: &mut Output,
) -> Vec<Ring> {
    // A room's hole is filled, unless another room lies in it.
    let is_empty =
        |hole: &&Ring| edges(hole).all(|edge| floor::sides(owners, edge).contains(&None));
    let holes = regions.iter().flat_map(|region| &region[1..]).filter(is_empty);
    let holes = holes.map(|hole| ("", outline(hole.clone()), Material::Solid, None));
    let blocks =
        structure.blocks.iter().map(|it| (it.name.as_str(), tidy(&it.ring), it.material, it.look));
    let mut solid = Vec::new();
    for (name, ring, material, look) in blocks.chain(holes).filter(|block| area(&block.1) > 1e-3) {
        if edges(&ring).any(|edge| floor::sides(owners, edge) != [None, None]) {
            let id = out.id(name, "obstacle");
            out.level.obstacles.push(Obstacle { id, polygon: points(&ring), material, look });
            solid.extend((material != Material::Curtain).then_some(ring));
        }
    }
    solid
}
