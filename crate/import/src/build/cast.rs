//! The player and the machines.

use super::floors::Floors;
use super::judge::Start;
use super::merge::SMALLEST_ROOM;
use super::quota::Quota;
use super::routes::Rounds;
use super::scene::{Scene, Thing};
use super::{BODY, Output, point, shown, starts};
use crate::Guesses;
use crate::drawing::Spot;
use crate::names::{Role, kept};
use crate::properties::keys;
use crate::report::name_any;
use custodian_model::limits::{MAX_MACHINES, MAX_NAMES};
use custodian_model::plane::{area, as_facing, heading};
use custodian_model::{Disposition, Entrant, Machine, MachineKind, PlayerStart, Room};
use glam::DVec2;

/// A body that is drawn in a wall is moved out by no more than this.
pub const REACH: f64 = 3.0;

pub fn place(scene: &Scene, floors: &Floors, start: Start, out: &mut Output) {
    let mut rounds = Rounds::new(scene, floors, out);
    let player = start.at;
    if start.thing.is_none() {
        out.guesses.added.insert(Guesses::PLAYER.into());
    }
    note_facing(Guesses::PLAYER, start.thing, out);
    out.level.player = PlayerStart {
        at: point(player.at),
        facing: start.thing.and_then(facing).unwrap_or_else(|| floors.outlook(player)),
        route: rounds.players(start.thing),
        storey: floors.key(player),
    };
    let quota = Quota { noun: "enemy spawn", most: MAX_MACHINES, connected_to: Some(player) };
    let find = |thing: &Thing, others: &[Spot]| free_spot(floors, thing.spot(), player, others);
    let placed = quota.place(enemies(scene), floors, &mut out.report, find);
    out.name_sources("The start from", start.thing);
    out.name_sources("Machines from", placed.iter().map(|(thing, _)| *thing));
    let mut idle = Vec::new();
    for &(thing, spot) in &placed {
        let route = rounds.own(scene, thing, out);
        let given_id = thing.label.given.id.as_deref();
        // One that has a level's own keys has said all that there is to say.
        if route.is_none() && given_id.is_none() {
            idle.push((out.level.machines.len(), spot));
        }
        let facing = facing(thing).unwrap_or_else(|| floors.outlook(spot));
        let machine = machine(out.id_or(given_id, thing.name(), "enemy"), floors, spot, facing);
        note_facing(&machine.id, Some(thing), out);
        out.level.machines.push(Machine { route, ..described(thing, machine) });
    }
    if placed.is_empty() {
        let has = if enemies(scene).next().is_some() {
            "No enemy is left"
        } else {
            "The map has no enemy"
        };
        let done = add_custodian(floors, player, &rounds, &mut idle, out);
        out.report.assumed.push(format!("{has}, {done}"));
    }
    let has_beats = scene.drawing.game.contains_key("beats");
    let dormant =
        out.level.machines.iter().filter(|it| it.dormant && !has_beats).map(|it| it.id.as_str());
    name_any(&mut out.report.assumed, "Dormant until you add a beat that activates them:", dormant);
    rounds.share_out(&idle, out);
    choose_stalker(&Vec::from_iter(placed.into_iter().map(|(thing, _)| thing)), out);
}

/// All that become machines.
pub fn enemies<'a>(scene: &'a Scene) -> impl Iterator<Item = &'a Thing<'a>> {
    scene.all(Role::Enemy).chain(scene.all(Role::Spawn).filter(|it| starts::is_unplayable(it)))
}

/// On the floor, and in no other body.
fn free_spot(floors: &Floors, from: Spot, player: Spot, others: &[Spot]) -> Option<Spot> {
    let tries = [DVec2::ZERO, DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y].into_iter();
    let mut spots = tries.filter_map(|aside| floors.settle(from.moved_to(from.at + aside), REACH));
    spots.find(|spot| others.iter().chain([&player]).all(|body| body.distance(*spot) >= BODY))
}

/// In degrees, if the map says.
pub fn facing(thing: &Thing) -> Option<f64> {
    let degrees = given_facing(thing).or(thing.label.rotation)?;
    Some(as_facing(degrees.round()))
}

/// A facing that the map does not give must not replace a designer's.
pub fn note_facing(id: &str, thing: Option<&Thing>, out: &mut Output) {
    if thing.and_then(facing).is_none() {
        out.guesses.turned.insert(id.into());
    }
}

/// In degrees, if a property says.
pub fn given_facing(thing: &Thing) -> Option<f64> {
    let properties = &thing.label.properties;
    let word = || match properties.get(keys::FACING)?.to_lowercase().as_str() {
        "right" | "east" | "e" => Some(0.0),
        "down" | "south" | "s" => Some(90.0),
        "left" | "west" | "w" => Some(180.0),
        "up" | "north" | "n" => Some(270.0),
        _ => None,
    };
    properties.number(keys::FACING).or_else(word)
}

fn machine(id: String, floors: &Floors, spot: Spot, facing: f64) -> Machine {
    let plain = serde_json::json!({
        "id": id, "kind": "custodian", "at": point(spot.at), "storey": floors.key(spot),
        "facing": facing,
    });
    serde_json::from_value(plain).expect("these are all the required keys")
}

fn described(thing: &Thing, machine: Machine) -> Machine {
    let called = [("bob", MachineKind::Bob), ("pacifier", MachineKind::Pacifier)];
    let called = called.into_iter().find(|(word, _)| thing.is_called(word)).map(|(_, kind)| kind);
    let stalks = thing.is_called("custodian stalker").then_some(Disposition::Watchful);
    let given = &thing.label.given;
    let names = |list: &[String]| list.iter().take(MAX_NAMES).map(|name| kept(name)).collect();
    Machine {
        name: given.id.as_ref().and_then(|_| shown(&thing.label.name)),
        maniple: given.maniple.as_deref().and_then(shown),
        formation: given.formation,
        stations: names(&given.stations),
        zones: names(&given.zones),
        avoid_tags: names(&given.avoid_tags),
        tuning: given.tuning.clone(),
        kind: thing.keyword(keys::KIND).or(called).unwrap_or_default(),
        disposition: thing.keyword(keys::DISPOSITION).or(stalks).unwrap_or_default(),
        group: thing.label.properties.get(keys::GROUP).and_then(shown),
        dormant: thing.label.properties.flag(keys::DORMANT).unwrap_or(thing.is_called("dormant")),
        ..machine
    }
}

/// A level is imported to be hunted in, so one that has no enemy gets her. It returns what it did.
fn add_custodian(
    floors: &Floors,
    player: Spot,
    rounds: &Rounds,
    idle: &mut Vec<(usize, Spot)>,
    out: &mut Output,
) -> String {
    let round = rounds.all.iter().find(|round| !round.is_players);
    let mut spots = round.map(|round| round.stops.clone()).unwrap_or_default();
    let mut place = "on its route";
    spots.retain(|spot| spot.distance(player) > 2.0 * BODY && floors.walks(player, *spot));
    if spots.is_empty() {
        spots = far_spots(floors, player, &out.level.rooms);
        place = "far from the player";
    }
    let Some(spot) =
        spots.into_iter().max_by(|a, b| a.distance(player).total_cmp(&b.distance(player)))
    else {
        return "and no room to add one".into();
    };
    // She faces away, so that the player is not seen before they can move.
    let facing = if floors.room_at(spot) == floors.room_at(player) {
        heading(spot.at - player.at)
    } else {
        floors.outlook(spot)
    };
    let machine = machine(out.id("custodian", ""), floors, spot, facing);
    idle.push((out.level.machines.len(), spot));
    out.guesses.added.insert(machine.id.clone());
    out.level.machines.push(Machine { disposition: Disposition::Watchful, ..machine });
    format!("so a watchful Custodian was added {place}")
}

/// In the furthest room that she could walk to the player from.
fn far_spots(floors: &Floors, player: Spot, written: &[Room]) -> Vec<Spot> {
    let (mut rooms, shared) = (floors.wing_of(player), floors.room_at(player));
    rooms.retain(|room| !written[*room].closed_to.contains(&Entrant::Custodian));
    rooms.sort_by_cached_key(|&room| {
        let (storey, ring) = floors.outline(room);
        let far = ring.iter().map(|&at| Spot { storey, at }.distance(player)).fold(0.0, f64::max);
        let is_nook = area(ring) < SMALLEST_ROOM;
        (floors.is_yard(room), is_nook, Some(room) == shared, floors.is_outdoors(room), -far as i64)
    });
    let is_wanted = |spot: Spot| spot.distance(player) > 2.0 * BODY && floors.walks(player, spot);
    let spots = |room: &usize| floors.spots(*room, is_wanted);
    rooms.iter().take(200).map(spots).find(|spots| !spots.is_empty()).unwrap_or_default()
}

/// Enemies are guards, but one that is alone and not called a guard is her.
fn choose_stalker(placed: &[&Thing], out: &mut Output) {
    let is_unsaid = |thing: &Thing| {
        !thing.is_called("custodian stalker bob pacifier")
            && thing.keyword::<Disposition>(keys::DISPOSITION).is_none()
    };
    match (placed, out.level.machines.as_mut_slice()) {
        ([only], [machine]) if is_unsaid(only) && !only.is_called("guard sentry soldier") => {
            machine.disposition = Disposition::Watchful;
            out.report
                .assumed
                .push("The only enemy is a watchful Custodian, who hunts and stalks".into());
        }
        _ if placed.iter().any(|thing| is_unsaid(thing)) => {
            let advice = "make one watchful to have her hunt and stalk";
            out.report.assumed.push(format!("Enemies are guards who go by the book; {advice}"));
        }
        _ => {}
    }
}
