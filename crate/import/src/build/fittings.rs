//! Markers, wake points, items, exits, stations, lockers and props.

use super::cast::{facing, note_facing};
use super::floor::CLEARANCE;
use super::floors::Floors;
use super::judge::Start;
use super::quota::Quota;
use super::scene::{Scene, Thing};
use super::{Output, links, point, shown, starts};
use crate::drawing::Spot;
use crate::names::Role;
use crate::properties::keys;
use crate::report::{count_any, name_any};
use custodian_model::limits::{MAX_NAMES, MAX_PLACES, MAX_WAKE_POINTS};
use custodian_model::plane::direction;
use custodian_model::{
    Entrant, Exit, Item, Locker, Marker, MarkerKind, Point, Prop, PropKind, Station, WakePoint,
    counted,
};
use std::collections::BTreeSet;

/// A thing that is drawn in a wall is moved out by no more than this.
const REACH: f64 = 1.5;

/// A thing that has been given its place, with the keys that all such have in a level.
struct Placed<'a> {
    thing: &'a Thing<'a>,
    spot: Spot,
    id: String,
    name: Option<String>,
    at: Point,
    storey: Option<String>,
    facing: f64,
}

pub fn place(scene: &Scene, floors: &Floors, start: Start, out: &mut Output) {
    let all = |role, noun, out: &mut Output| {
        settled(scene.all(role), Quota { noun, most: MAX_PLACES, connected_to: None }, floors, out)
    };
    let mut extra_tags = 0;
    for Placed { thing, id, name, at, storey, facing, .. } in all(Role::Marker, "marker", out) {
        let mut tags = tags(thing);
        extra_tags += tags.len().saturating_sub(MAX_NAMES);
        tags.truncate(MAX_NAMES);
        let kind = marker_kind(thing);
        out.level.markers.push(Marker { id, name, at, storey, facing, kind, tags });
    }
    count_any(
        &mut out.report.left_out,
        extra_tags,
        "tag",
        &format!("past a marker's limit of {MAX_NAMES}"),
    );
    let quota = Quota { noun: "wake point", most: MAX_WAKE_POINTS, connected_to: Some(start.at) };
    let wake_points = scene.all(Role::Wake).chain(spare_starts(scene, start, out));
    for Placed { id, name, at, storey, facing, .. } in settled(wake_points, quota, floors, out) {
        out.level.wake_points.push(WakePoint { id, name, at, storey, facing });
    }
    for Placed { thing, id, name, at, storey, .. } in all(Role::Item, "item", out) {
        let kind = thing.label.properties.get(keys::KIND).unwrap_or_default();
        out.links.items.add(&id, thing.label, &[&thing.label.name, kind, &thing.group.kind]);
        out.level.items.push(Item { id, name: name.or_else(|| shown(kind)), at, storey });
    }
    let exits = all(Role::Exit, "exit", out);
    out.name_sources("Exits from", exits.iter().map(|exit| exit.thing));
    for Placed { id, name, at, storey, .. } in exits {
        out.level.exits.push(Exit { id, name, at, storey });
    }
    for Placed { id, name, at, storey, facing, .. } in all(Role::Station, "station", out) {
        out.level.stations.push(Station { id, name, at, storey, facing });
    }
    for Placed { thing, spot, id, name, at, storey, facing } in all(Role::Locker, "locker", out) {
        let has_room = floors.of(spot).is_clear(spot.at + direction(facing), CLEARANCE);
        let facing =
            if has_room || thing.label.given.id.is_some() { facing } else { floors.outlook(spot) };
        out.level.lockers.push(Locker { id, name, at, storey, facing });
    }
    let props = scene.things.iter().filter(|it| matches!(it.role, Role::Switch | Role::Prop(_)));
    let has_others = props.clone().any(|thing| thing.role != Role::Switch);
    let noun = if has_others { "prop" } else { "switch" };
    let quota = Quota { noun, most: MAX_PLACES, connected_to: None };
    add_props(settled(props, quota, floors, out), floors, out);
    if out.level.wake_points.is_empty() {
        add_wake_points(floors, start.at, out);
    }
}

/// A switch that names no room of the map works the room that it is in.
fn add_props(props: Vec<Placed>, floors: &Floors, out: &mut Output) {
    let mut unknown = Vec::new();
    let mut local = Vec::new();
    for Placed { thing, spot, id, name, at, storey, facing } in props {
        let (kind, mut lights) = match thing.role {
            Role::Prop(kind) => (kind, Vec::new()),
            _ => (PropKind::Switch, links::lights_of(thing, out, &mut unknown)),
        };
        if kind == PropKind::Switch && lights.is_empty() {
            lights.extend(floors.room_at(spot).map(|room| out.level.rooms[room].id.clone()));
            local.push(thing.title());
        }
        let key = links::key_of(thing, out, &mut unknown);
        out.level.props.push(Prop { id, name, kind, at, storey, facing, lights, key });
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
fn add_wake_points(floors: &Floors, start: Spot, out: &mut Output) {
    const MORE: usize = 3;
    let mut rooms = floors.wing_of(start);
    if floors.room_at(start).is_some_and(|room| !floors.is_yard(room)) {
        rooms.retain(|room| !floors.is_yard(*room));
    }
    rooms.retain(|room| !out.level.rooms[*room].closed_to.contains(&Entrant::Player));
    let rooms = rooms.into_iter().take(200);
    let middles: Vec<Spot> = rooms
        .filter_map(|room| floors.spots(room, |at| floors.walks(start, at)).first().copied())
        .collect();
    let machines = out.level.machines.iter().map(|it| Spot {
        storey: out.level.storey_of(it.storey.as_deref()).index(),
        at: it.at.into(),
    });
    let mut taken: Vec<Spot> = machines.chain([start]).collect();
    let mut chosen = vec![start];
    for _ in 0..MORE {
        let apart = |at: &Spot| taken.iter().map(|it| it.distance(*at)).fold(f64::MAX, f64::min);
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
    for spot in chosen {
        let id = out.id("", "wake-point");
        out.guesses.added.insert(id.clone());
        out.level.wake_points.push(WakePoint {
            id,
            name: None,
            at: point(spot.at),
            facing: floors.outlook(spot),
            storey: floors.key(spot),
        });
    }
}

/// Each with an id and a place on the floor. The rest are reported.
fn settled<'a>(
    things: impl Iterator<Item = &'a Thing<'a>>,
    quota: Quota,
    floors: &Floors,
    out: &mut Output,
) -> Vec<Placed<'a>> {
    let placed = quota.place(things, floors, &mut out.report, |thing, _| place_of(thing, floors));
    let kind = quota.noun.replace(' ', "-");
    let mut all = Vec::new();
    for (thing, spot) in placed {
        let id = out.id_or(thing.label.given.id.as_deref(), &thing.label.name, &kind);
        note_facing(&id, Some(thing), out);
        all.push(Placed {
            thing,
            spot,
            id,
            name: shown(&thing.label.name),
            at: point(spot.at),
            storey: floors.key(spot),
            facing: facing(thing).unwrap_or_else(|| floors.outlook(spot)),
        });
    }
    all
}

/// An item may lie on furniture, and a prop hang over it. One that a level has placed stays there.
fn place_of(thing: &Thing, floors: &Floors) -> Option<Spot> {
    let spot = thing.spot();
    let needs_no_floor = matches!(thing.role, Role::Item | Role::Switch | Role::Prop(_));
    if needs_no_floor && thing.label.given.id.is_some() && floors.room_at(spot).is_some() {
        return Some(spot);
    }
    floors.settle_thing(thing.label, spot, REACH)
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
