//! Markers, wake points, items, exits, lockers and switches.

use super::cast::facing;
use super::floor::{CLEARANCE, Floor};
use super::judge::Start;
use super::quota::Quota;
use super::scene::{Scene, Thing};
use super::{Output, links, point, shown, starts};
use crate::names::Role;
use crate::properties::keys;
use crate::report::{count_any, name_any};
use custodian_model::limits::{MAX_NAMES, MAX_PLACES, MAX_WAKE_POINTS};
use custodian_model::plane::direction;
use custodian_model::{
    Entrant, Exit, Item, Locker, Marker, MarkerKind, Prop, PropKind, WakePoint, counted,
};
use glam::DVec2;
use std::collections::BTreeSet;

/// A thing that is drawn in a wall is moved out by no more than this.
const REACH: f64 = 1.5;

pub fn place(scene: &Scene, floor: &Floor, start: Start, out: &mut Output) {
    let faces = |thing: &Thing, at| facing(thing).unwrap_or_else(|| floor.outlook(at));
    let anywhere = |noun| Quota { noun, most: MAX_PLACES, connected_to: None };
    let mut extra_tags = 0;
    for (thing, id, at) in settled(scene.all(Role::Marker), anywhere("marker"), floor, out) {
        let mut tags = tags(thing);
        extra_tags += tags.len().saturating_sub(MAX_NAMES);
        tags.truncate(MAX_NAMES);
        let (name, facing, kind) = (shown(&thing.label.name), faces(thing, at), marker_kind(thing));
        out.level.markers.push(Marker {
            id,
            name,
            at: point(at),
            facing,
            kind,
            tags,
            storey: None,
        });
    }
    count_any(
        &mut out.report.left_out,
        extra_tags,
        "tag",
        &format!("past a marker's limit of {MAX_NAMES}"),
    );
    let quota = Quota { noun: "wake point", most: MAX_WAKE_POINTS, connected_to: Some(start.at) };
    let wake_points = scene.all(Role::Wake).chain(spare_starts(scene, start, out));
    for (thing, id, at) in settled(wake_points, quota, floor, out) {
        let (name, facing) = (shown(&thing.label.name), faces(thing, at));
        out.level.wake_points.push(WakePoint { id, name, at: point(at), facing, storey: None });
    }
    for (thing, id, at) in settled(scene.all(Role::Item), anywhere("item"), floor, out) {
        let name =
            shown(&thing.label.name).or_else(|| shown(thing.label.properties.get(keys::KIND)?));
        let kind = thing.label.properties.get(keys::KIND).unwrap_or_default();
        out.links.items.add(&id, thing.label, &[&thing.label.name, kind, &thing.group.kind]);
        out.level.items.push(Item { id, name, at: point(at), storey: None });
    }
    for (thing, id, at) in settled(scene.all(Role::Exit), anywhere("exit"), floor, out) {
        out.level.exits.push(Exit {
            id,
            name: shown(&thing.label.name),
            at: point(at),
            storey: None,
        });
    }
    for (thing, id, at) in settled(scene.all(Role::Locker), anywhere("locker"), floor, out) {
        let has_room = |facing: &f64| floor.is_clear(at + direction(*facing), CLEARANCE);
        let facing = facing(thing).filter(has_room).unwrap_or_else(|| floor.outlook(at));
        out.level.lockers.push(Locker {
            id,
            name: shown(&thing.label.name),
            at: point(at),
            facing,
            storey: None,
        });
    }
    add_switches(settled(scene.all(Role::Switch), anywhere("switch"), floor, out), floor, out);
    if out.level.wake_points.is_empty() {
        add_wake_points(floor, out);
    }
}

/// One that names no room of the map works the room that it is in.
fn add_switches(switches: Vec<(&Thing, String, DVec2)>, floor: &Floor, out: &mut Output) {
    let mut unknown = Vec::new();
    let mut local = Vec::new();
    for (thing, id, at) in switches {
        let mut lights = links::lights_of(thing, out, &mut unknown);
        if lights.is_empty() {
            lights.extend(floor.room_at(at).map(|room| out.level.rooms[room].id.clone()));
            local.push(thing.title());
        }
        let key = links::key_of(thing, out, &mut unknown);
        out.level.props.push(Prop {
            id,
            name: shown(&thing.label.name),
            kind: PropKind::Switch,
            at: point(at),
            facing: facing(thing).unwrap_or_else(|| floor.outlook(at)),
            lights,
            key,
            storey: None,
        });
    }
    name_any(&mut out.report.assumed, "Switches that work the room that they are in:", local);
    let lead = "Lights and keys of switches that are not in the map:";
    name_any(&mut out.report.left_out, lead, unknown.iter().map(String::as_str));
}

/// The player's other starts are where the map would bring them back. The rest are reported.
fn spare_starts<'a>(scene: &'a Scene, start: Start, out: &mut Output) -> Vec<&'a Thing<'a>> {
    let is_spare = |thing: &&Thing| !start.thing.is_some_and(|used| std::ptr::eq(used, *thing));
    let mut spare = starts::best(scene);
    spare.retain(|thing| is_spare(thing) && !starts::is_doubtful(thing));
    let kept: BTreeSet<*const Thing> =
        spare.iter().map(|thing| std::ptr::from_ref(*thing)).collect();
    let others =
        starts::all(scene).filter(is_spare).filter(|it| !kept.contains(&std::ptr::from_ref(*it)));
    name_any(
        &mut out.report.left_out,
        "Not taken for a start of the player's:",
        others.map(Thing::title),
    );
    spare
}

/// From a list, or from one text with commas or spaces between them.
fn tags(marker: &Thing) -> Vec<String> {
    match marker.label.properties.list(keys::TAGS) {
        [text] => text.split([',', ' ']).filter_map(shown).collect(),
        list => list.iter().filter_map(|tag| shown(tag)).collect(),
    }
}

/// One at the start, and a few more as far from the machines and each other as can be, so that
/// one is likely to be safe.
fn add_wake_points(floor: &Floor, out: &mut Output) {
    const MORE: usize = 3;
    let start = DVec2::from(out.level.player.at);
    let mut rooms = floor.wing_of(start);
    if floor.room_at(start).is_some_and(|room| !floor.is_yard(room)) {
        rooms.retain(|room| !floor.is_yard(*room));
    }
    rooms.retain(|room| !out.level.rooms[*room].closed_to.contains(&Entrant::Player));
    let rooms = rooms.into_iter().take(200);
    let middles: Vec<DVec2> = rooms
        .filter_map(|room| floor.spots(room, |at| floor.reach.walks(start, at)).first().copied())
        .collect();
    let mut taken: Vec<DVec2> =
        out.level.machines.iter().map(|it| it.at.into()).chain([start]).collect();
    let mut chosen = vec![start];
    for _ in 0..MORE {
        let apart = |at: &DVec2| taken.iter().map(|it| it.distance(*at)).fold(f64::MAX, f64::min);
        let best = middles.iter().copied().max_by(|a, b| apart(a).total_cmp(&apart(b)));
        let best = best.filter(|at| apart(at) >= 4.0);
        taken.extend(best);
        chosen.extend(best);
    }
    let others = match chosen.len() - 1 {
        0 => String::new(),
        more => format!(", or in {}", counted(more, "other place")),
    };
    out.report.assumed.push(format!("A captured player wakes at the start{others}"));
    for at in chosen {
        let id = out.id("", "wake-point");
        out.level.wake_points.push(WakePoint {
            id,
            name: None,
            at: point(at),
            facing: floor.outlook(at),
            storey: None,
        });
    }
}

/// Each with an id and a place on the floor. The rest are reported.
fn settled<'a>(
    things: impl Iterator<Item = &'a Thing<'a>>,
    quota: Quota,
    floor: &Floor,
    out: &mut Output,
) -> Vec<(&'a Thing<'a>, String, DVec2)> {
    let placed =
        quota.place(things, floor, &mut out.report, |at, _| floor.settle(at, CLEARANCE, REACH));
    let kind = quota.noun.replace(' ', "-");
    placed.into_iter().map(|(thing, at)| (thing, out.id(&thing.label.name, &kind), at)).collect()
}

fn marker_kind(thing: &Thing) -> MarkerKind {
    let called = [
        ("door", MarkerKind::Door),
        ("alcove", MarkerKind::Alcove),
        ("sightline", MarkerKind::Sightline),
    ];
    let called = called.into_iter().find(|(word, _)| thing.is_called(word)).map(|(_, kind)| kind);
    thing.keyword(keys::KIND).or(called).unwrap_or_default()
}
