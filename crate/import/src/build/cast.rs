//! The player and the machines.

use super::floor::{CLEARANCE, Floor};
use super::judge::Start;
use super::merge::SMALLEST_ROOM;
use super::quota::Quota;
use super::routes::Rounds;
use super::scene::{Scene, Thing};
use super::{BODY, Output, point, shown, starts};
use crate::names::Role;
use crate::properties::keys;
use crate::report::name_any;
use custodian_model::limits::MAX_MACHINES;
use custodian_model::plane::{area, as_facing, heading};
use custodian_model::{Disposition, Entrant, Machine, MachineKind, PlayerStart, Room};
use glam::DVec2;

/// A body that is drawn in a wall is moved out by no more than this.
pub const REACH: f64 = 3.0;

pub fn place(scene: &Scene, floor: &Floor, start: Start, out: &mut Output) {
    let mut rounds = Rounds::new(scene, floor, out);
    let player = start.at;
    out.level.player = PlayerStart {
        at: point(player),
        facing: start.thing.and_then(facing).unwrap_or_else(|| floor.outlook(player)),
        route: rounds.all.iter().find(|it| it.is_players).map(|it| it.id.clone()),
        storey: None,
    };
    let quota = Quota { noun: "enemy spawn", most: MAX_MACHINES, connected_to: Some(player) };
    let find = |at, others: &[DVec2]| free_spot(floor, at, player, others);
    let placed = quota.place(enemies(scene), floor, &mut out.report, find);
    for &(thing, at) in &placed {
        let route = rounds.own(scene, thing, out);
        let facing = facing(thing).unwrap_or_else(|| floor.outlook(at));
        let machine = machine(out.id(thing.name(), "enemy"), at, facing);
        out.level.machines.push(Machine { route, ..described(thing, machine) });
    }
    if placed.is_empty() {
        let has = if enemies(scene).next().is_some() {
            "No enemy is left"
        } else {
            "The map has no enemy"
        };
        let done = add_custodian(floor, player, &rounds, out);
        out.report.assumed.push(format!("{has}, {done}"));
    }
    let dormant = out.level.machines.iter().filter(|it| it.dormant).map(|it| it.id.as_str());
    name_any(&mut out.report.assumed, "Dormant until you add a beat that activates them:", dormant);
    rounds.share_out(out);
    choose_stalker(&Vec::from_iter(placed.into_iter().map(|(thing, _)| thing)), out);
}

/// All that become machines.
pub fn enemies<'a>(scene: &'a Scene) -> impl Iterator<Item = &'a Thing<'a>> {
    scene.all(Role::Enemy).chain(scene.all(Role::Spawn).filter(|it| starts::is_unplayable(it)))
}

/// On the floor, and in no other body.
fn free_spot(floor: &Floor, at: DVec2, player: DVec2, others: &[DVec2]) -> Option<DVec2> {
    let tries = [DVec2::ZERO, DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y].into_iter();
    let mut spots = tries.filter_map(|aside| floor.settle(at + aside, CLEARANCE, REACH));
    spots.find(|spot| others.iter().chain([&player]).all(|body| body.distance(*spot) >= BODY))
}

/// In degrees, if the map says.
pub fn facing(thing: &Thing) -> Option<f64> {
    let degrees = given_facing(thing).or(thing.label.rotation)?;
    Some(as_facing(degrees.round()))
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

fn machine(id: String, at: DVec2, facing: f64) -> Machine {
    let plain =
        serde_json::json!({ "id": id, "kind": "custodian", "at": point(at), "facing": facing });
    serde_json::from_value(plain).expect("these are all the required keys")
}

fn described(thing: &Thing, machine: Machine) -> Machine {
    let called = [("bob", MachineKind::Bob), ("pacifier", MachineKind::Pacifier)];
    let called = called.into_iter().find(|(word, _)| thing.is_called(word)).map(|(_, kind)| kind);
    let stalks = thing.is_called("custodian stalker").then_some(Disposition::Watchful);
    Machine {
        kind: thing.keyword(keys::KIND).or(called).unwrap_or_default(),
        disposition: thing.keyword(keys::DISPOSITION).or(stalks).unwrap_or_default(),
        group: thing.label.properties.get(keys::GROUP).and_then(shown),
        dormant: thing.label.properties.flag(keys::DORMANT).unwrap_or(thing.is_called("dormant")),
        ..machine
    }
}

/// A level is imported to be hunted in, so one that has no enemy gets her. It returns what it did.
fn add_custodian(floor: &Floor, player: DVec2, rounds: &Rounds, out: &mut Output) -> String {
    let on_route = rounds.all.iter().zip(&out.level.routes).filter(|(it, _)| !it.is_players);
    let mut spots: Vec<DVec2> =
        on_route.take(1).flat_map(|(_, route)| &route.points).map(|at| (*at).into()).collect();
    let mut place = "on its route";
    spots.retain(|at| at.distance(player) > 2.0 * BODY && floor.reach.walks(player, *at));
    if spots.is_empty() {
        spots = far_spots(floor, player, &out.level.rooms);
        place = "far from the player";
    }
    let Some(at) =
        spots.into_iter().max_by(|a, b| a.distance(player).total_cmp(&b.distance(player)))
    else {
        return "and no room to add one".into();
    };
    // She faces away, so that the player is not seen before they can move.
    let facing = if floor.room_at(at) == floor.room_at(player) {
        heading(at - player)
    } else {
        floor.outlook(at)
    };
    let machine = machine(out.id("custodian", ""), at, facing);
    out.level.machines.push(Machine { disposition: Disposition::Watchful, ..machine });
    format!("so a watchful Custodian was added {place}")
}

/// In the furthest room that she could walk to the player from.
fn far_spots(floor: &Floor, player: DVec2, written: &[Room]) -> Vec<DVec2> {
    let (mut rooms, shared) = (floor.wing_of(player), floor.room_at(player));
    rooms.retain(|room| !written[*room].closed_to.contains(&Entrant::Custodian));
    rooms.sort_by_cached_key(|room| {
        let far = floor.rooms[*room].iter().map(|at| at.distance(player)).fold(0.0, f64::max);
        let is_nook = area(&floor.rooms[*room]) < SMALLEST_ROOM;
        (floor.is_yard(*room), is_nook, Some(*room) == shared, floor.outdoors[*room], -far as i64)
    });
    let is_wanted = |at: DVec2| at.distance(player) > 2.0 * BODY && floor.reach.walks(player, at);
    let spots = |room: &usize| floor.spots(*room, is_wanted);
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
            out.report.assumed.push(format!("Enemies are procedural guards; {advice}"));
        }
        _ => {}
    }
}
