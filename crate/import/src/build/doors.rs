//! Turns whatever a map has for a door into a line that spans a gap, or lies on a wall.

use super::closing::closed_to;
use super::scene::{Scene, Thing};
use super::site::{Fit, Site};
use super::structure::{SLIP, Structure};
use crate::drawing::Origin;
use crate::names::Role;
use crate::properties::keys;
use crate::report::count_any;
use crate::shape::Shape;
use crate::{Options, Report};
use custodian_model::limits::MAX_SHAPES;
use custodian_model::plane::{
    Bounds, Index, Ring, Segment, TOUCH, as_outline, clip_ring, to_millimetres,
};
use custodian_model::{DoorState, Entrant, OpeningKind};
use custodian_space::booleans;

pub struct Door {
    pub name: String,
    pub given_id: Option<String>,
    pub line: Segment,
    pub kind: OpeningKind,
    pub state: DoorState,
    /// What the map calls its key.
    pub key: Option<String>,
    pub closed_to: Vec<Entrant>,
    /// The map does not say whether it is a window or an open door.
    pub is_unclosed: bool,
}

pub fn fit(
    scene: &Scene,
    options: &Options,
    into: &mut Structure,
    report: &mut Report,
) -> Result<(), String> {
    let sketches = sketches(scene);
    if sketches.len() > MAX_SHAPES {
        return Err(format!("it has more than {MAX_SHAPES} doors and windows"));
    }
    let site = Site::new(into, sketches.iter().map(|(_, shape)| shape), scene.scale);
    let (mut placed, mut carved, mut adrift) =
        (Index::of(into.bounds, [].into_iter()), Vec::new(), 0);
    for (thing, shape) in &sketches {
        let line = match site.fit(shape) {
            Some(Fit::OnWall(line)) if is_new(line, into.bounds, &placed) => line,
            Some(Fit::InGap(line)) if is_new(line, into.bounds, &placed) => {
                into.lines.push(line.ends().map(to_millimetres).to_vec());
                line
            }
            Some(Fit::Through(line, gap)) if is_new(line, into.bounds, &placed) => {
                into.lines.push(line.ends().map(to_millimetres).to_vec());
                carved.push(as_outline(clip_ring(&gap, into.bounds)));
                line
            }
            other => {
                adrift += usize::from(other.is_none());
                continue;
            }
        };
        placed.add(line, ());
        let (kind, state) = nature(thing, options);
        let properties = &thing.label.properties;
        into.doors.push(Door {
            name: thing.label.name.clone(),
            given_id: thing.label.given.id.clone(),
            line,
            kind,
            state,
            key: properties.key().map(String::from),
            closed_to: closed_to(properties),
            is_unclosed: properties.flag(keys::UNCLOSED) == Some(true),
        });
    }
    into.floor = booleans::union(&[std::mem::take(&mut into.floor), carved].concat()).concat();
    count_any(&mut report.left_out, adrift, "door", "in no wall and no gap");
    Ok(())
}

/// Two halves of a double door fill the same gap, and become one.
fn is_new(line: Segment, bounds: Bounds, placed: &Index) -> bool {
    let within = line.ends().iter().all(|end| bounds.grown(TOUCH / 4.0).holds(*end));
    let parallel = |(other, _): (Segment, ())| other.direction().dot(line.direction()).abs() > 0.9;
    within && line.length() > 0.05 && !placed.near(line.middle(), 0.02).any(parallel)
}

/// Each door's shape. Tiles that touch are one door.
fn sketches<'a>(scene: &'a Scene) -> Vec<(&'a Thing<'a>, Shape)> {
    let all = scene.things.iter().filter(|it| matches!(it.role, Role::Opening(_)));
    let all: Vec<&Thing> = all.filter(|it| scene.bounds.grown(SLIP).holds(it.at())).collect();
    let mut found = Vec::new();
    let alike = |a: &&Thing, b: &&Thing| {
        let painted = a.group.origin != Origin::Objects && b.group.origin != Origin::Objects;
        let [first, second] = [a, b].map(|it| &it.label.properties);
        painted
            && a.role == b.role
            && a.group.layer == b.group.layer
            && state(a) == state(b)
            && first.key() == second.key()
            && closed_to(first) == closed_to(second)
    };
    for run in all.chunk_by(alike) {
        if run[0].group.origin == Origin::Objects {
            found.push((run[0], run[0].shape.clone()));
            continue;
        }
        let tiles: Vec<Ring> =
            run.iter().map(|it| clip_ring(it.shape.points(), scene.bounds)).collect();
        let merged = booleans::union(&tiles).into_iter();
        found.extend(merged.map(|mut region| (run[0], Shape::Area(region.swap_remove(0)))));
    }
    found
}

fn nature(thing: &Thing, options: &Options) -> (OpeningKind, DoorState) {
    let properties = &thing.label.properties;
    let given = properties.get(keys::KIND).and_then(crate::names::role);
    match (
        properties.flag(keys::UNCLOSED),
        given.filter(|it| matches!(it, Role::Opening(_))).unwrap_or(thing.role),
    ) {
        (Some(true), _) if options.open_portals => (OpeningKind::Door, DoorState::Open),
        (Some(true), _) => (OpeningKind::Window, DoorState::Closed),
        (_, Role::Opening(kind)) if kind != OpeningKind::Door => (kind, DoorState::Closed),
        _ => (OpeningKind::Door, state(thing)),
    }
}

fn state(thing: &Thing) -> DoorState {
    let properties = &thing.label.properties;
    let says = |word: &str| {
        properties
            .get(keys::STATE)
            .map_or_else(|| thing.is_called(word), |it| it.eq_ignore_ascii_case(word))
    };
    if properties.flag(keys::LOCKED).unwrap_or_else(|| says("locked")) {
        DoorState::Locked
    } else if properties.flag(keys::OPEN).unwrap_or_else(|| says("open")) {
        DoorState::Open
    } else {
        DoorState::Closed
    }
}
