//! The parts of the report that look at the map or the level as a whole.

use super::floors::Floors;
use super::scene::{Scene, Thing, is_used};
use super::{Output, unread};
use crate::drawing::{Drawing, Group, Origin, Spot};
use crate::names::Role;
use crate::report::{all_listed, count_any, listed, name_any};
use crate::shape::Shape;
use crate::walls::Ground;
use crate::{Format, Report, walls};
use custodian_model::{ConnectorKind, DoorState, Level, OpeningKind, Point, PropKind, counted};
use std::collections::BTreeSet;

pub fn write(scene: &Scene, floors: &Floors, start: Spot, out: &mut Output) {
    let Output { level, report, sources, .. } = out;
    if scene.drawing.format != Format::Gltf {
        walls(scene, report);
    }
    report.found.extend(storeys(level));
    report.found.push(contents(level));
    report.found.append(sources);
    report.found.extend(out_of_reach(level, floors, start));
    let apart = level.storeys.iter().enumerate().filter(|it| !floors.joins(start.storey, it.0));
    let lead = "No stairs or ladder lead from the player's storey to";
    name_any(&mut report.found, lead, apart.map(|(_, storey)| storey.id.as_str()));
    if level.markers.is_empty() {
        let advice = "she needs some to relocate, and the editor can suggest them";
        report.assumed.push(format!("The map has no markers; {advice}"));
    }
    if scene.outside > 0 && scene.frame == scene.bounds {
        report
            .left_out
            .push(format!("{} of the walls and doors, outside the map's rectangle", scene.outside));
    }
    hidden(scene, report);
    let unused =
        drawn(scene).filter(|(group, role)| !role.is_some_and(|role| is_used(group, role)));
    let unused = unused.map(|(group, _)| group).filter(|group| !group.is_set_aside);
    unused_groups(unused, scene.drawing, &mut report.left_out);
    unread::tell(scene, &mut report.left_out);
    let drawing = scene.drawing;
    report.assumed.extend(drawing.assumed.iter().cloned());
    report.left_out.extend(drawing.left_out.iter().cloned());
    name_any(&mut report.left_out, "Images:", drawing.images.iter().map(String::as_str));
    let lead = "Missing, so any walls or doors marked there are too:";
    name_any(&mut report.left_out, lead, drawing.missing.iter().map(String::as_str));
}

/// The groups that have shapes, with their roles. What was chosen as the floor is not among them.
fn drawn<'a>(scene: &Scene<'a>) -> impl Iterator<Item = (&'a Group, Option<Role>)> {
    let groups = scene.groups().enumerate().filter(|(place, _)| !is_chosen_floor(scene, *place));
    groups.map(|(_, group)| group).filter(|(group, _)| !group.pieces.is_empty())
}

fn is_chosen_floor(scene: &Scene, group: usize) -> bool {
    matches!(&scene.reading.ground, Ground::Only(floors) if floors[group])
}

fn walls(scene: &Scene, report: &mut Report) {
    let walls = drawn(scene).filter(|(_, role)| matches!(role, Some(Role::Wall(_))));
    let floors = scene.groups().enumerate().filter(|(place, _)| is_chosen_floor(scene, *place));
    let around = floors.map(|(_, (group, _))| format!("all around {}", walls::title(group)));
    match listed(walls.map(|(group, _)| walls::title(group)).chain(around).collect()).as_str() {
        "" if scene.all(Role::Room).next().is_some() => {}
        "" => report.assumed.insert(0, "The map has no walls, so its floor is open".into()),
        names => report.found.push(format!("Walls from {names}")),
    }
    let is_solid = |thing: &&Thing| matches!(thing.role, Role::Wall(_) | Role::Furniture(..));
    let points =
        scene.things.iter().filter(is_solid).filter(|it| matches!(it.shape, Shape::Point(_)));
    let cause = "that would be walls or furniture, but with no size";
    count_any(&mut report.left_out, points.count(), "point", cause);
}

fn hidden(scene: &Scene, report: &mut Report) {
    let layers = || drawn(scene).filter(|(group, _)| group.hidden.is_some());
    let counts = |(group, role): &(&Group, Option<Role>)| {
        role.is_some_and(|role| role == Role::Floor || is_used(group, role))
    };
    let used = layers().filter(counts).map(|(group, _)| group.layer.as_str());
    let objects = scene.things.iter().filter(|thing| thing.label.is_hidden).map(Thing::title);
    name_any(&mut report.assumed, "Hidden in the map, and used all the same:", used.chain(objects));
    let aside = layers().filter(|(group, role)| group.is_set_aside && role.is_none());
    let lead = "Hidden, and taken for another storey or a draft:";
    name_any(&mut report.left_out, lead, aside.map(|(group, _)| group.layer.as_str()));
}

/// The rooms, exits and items that no key lets the player get to. A wrong wall is a likely cause.
fn out_of_reach(level: &Level, floors: &Floors, start: Spot) -> Option<String> {
    let is_sealed = |spot: &Spot| floors.is_sealed_off(start, *spot);
    let walked: BTreeSet<usize> = floors.wing_of(start).into_iter().collect();
    let others = (0..level.rooms.len()).filter(|room| !walked.contains(room));
    let spots = others.map(|room| floors.spots(room, |_| true));
    let rooms = spots.filter(|spots| !spots.is_empty() && spots.iter().all(is_sealed)).count();
    let spot = |at: Point, key: &Option<String>| Spot {
        storey: level.storey_of(key.as_deref()).index(),
        at: at.into(),
    };
    let exits = level.exits.iter().filter(|it| is_sealed(&spot(it.at, &it.storey))).count();
    let items = level.items.iter().filter(|it| is_sealed(&spot(it.at, &it.storey))).count();
    let sealed = tally(&[(rooms, "room"), (exits, "exit"), (items, "item")]);
    (!sealed.is_empty()).then(|| format!("No way leads from the player's start to {sealed}"))
}

fn storeys(level: &Level) -> Option<String> {
    let each = level.storeys.iter().map(|it| format!("`{}` at {} m", it.id, it.elevation));
    let count = counted(level.storeys.len(), "storey");
    (!level.storeys.is_empty()).then(|| format!("{count}: {}", listed(each.collect())))
}

/// Such as "2 rooms and 1 door", without what there is none of.
fn tally(counts: &[(usize, &str)]) -> String {
    let present = counts.iter().filter(|(count, _)| *count > 0);
    all_listed(&Vec::from_iter(present.map(|(count, noun)| counted(*count, noun))))
}

fn contents(level: &Level) -> String {
    let openings = |kind| level.openings.iter().filter(|it| it.kind == kind).count();
    let locked = level.openings.iter().filter(|it| it.state == DoorState::Locked).count();
    let ways = |kind| level.connectors.iter().filter(|it| it.kind == kind).count();
    let switches = level.props.iter().filter(|it| it.kind == PropKind::Switch).count();
    let counts = [
        (level.rooms.len(), "room"),
        (openings(OpeningKind::Door) - locked, "door"),
        (locked, "locked door"),
        (openings(OpeningKind::Archway), "archway"),
        (openings(OpeningKind::Window), "window"),
        (ways(ConnectorKind::Stairs), "staircase"),
        (ways(ConnectorKind::Ladder), "ladder"),
        (ways(ConnectorKind::Vent), "vent"),
        (level.walls.len(), "free-standing wall"),
        (level.obstacles.len(), "obstacle"),
        (level.machines.len(), "machine"),
        (level.routes.len(), "route"),
        (level.markers.len(), "marker"),
        (level.lockers.len(), "locker"),
        (level.stations.len(), "station"),
        (switches, "light switch"),
        (level.props.len() - switches, "prop"),
        (level.items.len(), "item"),
        (level.exits.len(), "exit"),
        (level.beats.len(), "beat"),
    ];
    tally(&counts)
}

fn unused_groups<'a>(
    groups: impl Iterator<Item = &'a Group>,
    drawing: &Drawing,
    lines: &mut Vec<String>,
) {
    let grids = drawing.groups.iter().filter(|group| group.origin == Origin::Grid);
    let grids: BTreeSet<&str> = grids.map(|group| group.layer.as_str()).collect();
    let mut pictures = Vec::new();
    let mut passable = Vec::new();
    let mut others = Vec::new();
    for group in groups {
        let (title, count) = (walls::title(group), group.count);
        let layer = group.layer.as_str();
        match group.origin {
            // An IntGrid's own picture.
            Origin::Tiles if grids.contains(layer) => {}
            Origin::Tiles if group.pieces[0].label.properties.is_solid() == Some(false) => {
                passable.push(layer)
            }
            Origin::Tiles => pictures.push(layer),
            _ if drawing.format == Format::UniversalVtt => {
                others.push(format!("{title} ({})", counted(count, "line")))
            }
            Origin::Grid => others.push(format!("{title} ({})", counted(count, "cell"))),
            Origin::Objects | Origin::Collision => others.push(format!("{title} ({count})")),
        }
    }
    lines.extend((!others.is_empty()).then(|| format!("Not used: {}", listed(others))));
    name_any(lines, "Tiles that a property makes passable, in", passable);
    name_any(lines, "Tiles that are only a picture, in", pictures);
}
