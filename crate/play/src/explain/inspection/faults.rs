//! What a designer could break or switch at this moment. Each fault is an ordinary script action.

use crate::explain::words;
use custodian_mind::Condition;
use custodian_model::{
    Action, Axis, DoorState, MachineId, MachineKind, OpeningId, OpeningKind, RoomId, Shape,
    WakePointId, ZoneId, to_places,
};
use custodian_sandbox::World;
use serde::Serialize;
use ts_rs::TS;

/// How long the menu's lock lasts, in seconds: enough to outlast a capture.
const LOCK_TIME: f64 = 5.0;

/// One section of the menu of faults.
#[derive(Debug, Clone, Serialize, TS)]
pub struct FaultGroup {
    /// Its heading.
    pub title: &'static str,
    /// What to say when it has no fault to offer.
    pub none: &'static str,
    /// Its entries.
    pub faults: Vec<Fault>,
}

/// One entry of the menu of faults.
#[derive(Debug, Clone, Serialize, TS)]
pub struct Fault {
    /// What the entry says.
    pub label: String,
    /// The script action that causes it.
    #[ts(type = "unknown")]
    pub action: Action,
    /// What it switches to and fro, if anything. The entry for the way back takes its place.
    pub toggles: Option<String>,
}

/// The menu of faults. `who` is the selected machine. What is in use just now comes first in each
/// group.
pub fn faults(world: &World, who: MachineId) -> Vec<FaultGroup> {
    vec![
        group("Remove a wake point", "None is left", wake_points(world)),
        group("Destroy a machine", "None is left", machines(world, who)),
        group("Unload or load a zone", "The level has no zones", zones(world)),
        group("Lock a door on a route", "No route leads through a door", doors(world, who)),
        group("Drain a Pacifier", "No Pacifier has a charge", charges(world)),
        group("Send a late message, or lose one", "", messages(world, who)),
        group("Freeze the player", "", vec![freeze()]),
        group("Ask for a formation", "The level has no BOBs", formations(world)),
        group("Switch a light", "", lights(world)),
        group("Wake a machine, or make it dormant", "None is left", dormancy(world, who)),
    ]
}

fn group(title: &'static str, none: &'static str, faults: Vec<Fault>) -> FaultGroup {
    FaultGroup { title, none, faults }
}

fn fault(label: impl Into<String>, action: Action) -> Fault {
    Fault { label: label.into(), action, toggles: None }
}

/// All of `ids`, starting with `first` if it is among them.
fn starting_with<Id: PartialEq + Copy>(
    first: Option<Id>,
    ids: impl Iterator<Item = Id>,
) -> impl Iterator<Item = Id> {
    let mut ids: Vec<Id> = ids.collect();
    ids.sort_by_cached_key(|id| Some(*id) != first);
    ids.into_iter()
}

fn wake_points(world: &World) -> Vec<Fault> {
    let state = world.inspect();
    let specs = &world.stage.level.wake_points;
    let chosen = state.capture.and_then(|capture| capture.wake_point);
    let mut faults = Vec::new();
    for id in starting_with(chosen, WakePointId::all(specs.len())) {
        if state.removed_wake_points[id] {
            continue;
        }
        let note = if Some(id) == chosen { " (chosen)" } else { "" };
        let label = format!("{}{note}", specs[id].label());
        faults.push(fault(label, Action::Remove { id: specs[id].id.clone() }));
    }
    faults
}

fn machines(world: &World, selected: MachineId) -> Vec<Fault> {
    let specs = &world.stage.level.machines;
    let captor = world.inspect().capture.map(|capture| capture.owner);
    let mut faults = Vec::new();
    for who in starting_with(captor.or(Some(selected)), MachineId::all(specs.len())) {
        let machine = &world.machines()[who];
        if machine.body.condition == Condition::Destroyed {
            continue;
        }
        let note = if Some(who) == captor {
            " (capturing)"
        } else if machine.mind.duty().is_some() {
            " (in a formation)"
        } else {
            ""
        };
        let label = format!("{}{note}", specs[who].label());
        faults.push(fault(label, Action::Remove { id: specs[who].id.clone() }));
    }
    faults
}

fn zones(world: &World) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (zone, id) in ZoneId::enumerate(world.stage.level.zones()) {
        let loaded = world.zone_is_held_out(zone);
        let verb = if loaded { "Load" } else { "Unload" };
        faults
            .push(fault(format!("{verb} the zone “{id}”"), Action::Zone { id: id.into(), loaded }));
    }
    faults
}

/// The player's room comes first. One that began dark comes on in full.
fn lights(world: &World) -> Vec<Fault> {
    let rooms = &world.stage.level.rooms;
    let here = world.stage.space().room_at(world.player.at).map(RoomId::new);
    let mut faults = Vec::new();
    for id in starting_with(here, RoomId::all(rooms.len())) {
        let room = &rooms[id];
        let when_on = if room.light > 0.0 { room.light } else { 1.0 };
        let (verb, level) =
            if world.lights[id] < when_on as f32 { ("Light", when_on) } else { ("Darken", 0.0) };
        let action = Action::Light { id: room.id.clone(), level };
        let label = format!("{verb} {}", room.label());
        faults.push(Fault { label, action, toggles: Some(room.id.clone()) });
    }
    faults
}

fn dormancy(world: &World, selected: MachineId) -> Vec<Fault> {
    let specs = &world.stage.level.machines;
    let mut faults = Vec::new();
    for id in starting_with(Some(selected), MachineId::all(specs.len())) {
        let machine = &world.machines()[id];
        let who = specs[id].id.clone();
        let name = specs[id].label();
        let (label, action) = match machine.body.condition {
            Condition::Destroyed => continue,
            _ if machine.dormant => (format!("Wake {name}"), Action::Activate { who }),
            _ => (format!("Make {name} dormant"), Action::Deactivate { who }),
        };
        faults.push(Fault { label, action, toggles: Some(specs[id].id.clone()) });
    }
    faults
}

/// The next door on each machine's route, and then the doors that have been locked, to undo that.
fn doors(world: &World, selected: MachineId) -> Vec<Fault> {
    let level = &world.stage.level;
    let mut faults = Vec::new();
    for who in starting_with(Some(selected), MachineId::all(level.machines.len())) {
        let Some(door) = next_unlocked_door(who, world) else { continue };
        let name = words::opening(door, &world.stage);
        let label = format!("Lock {name}, ahead of {}", level.machines[who].label());
        let id = level.openings[door].id.clone();
        faults.push(fault(label, Action::Door { id, state: DoorState::Locked }));
    }
    for (door, spec) in OpeningId::enumerate(&level.openings) {
        if is_locked(door, world) && spec.state != DoorState::Locked {
            let label = format!("Unlock {}", words::opening(door, &world.stage));
            faults
                .push(fault(label, Action::Door { id: spec.id.clone(), state: DoorState::Closed }));
        }
    }
    faults
}

fn next_unlocked_door(who: MachineId, world: &World) -> Option<OpeningId> {
    let machine = &world.machines()[who];
    let follower = &machine.mind.current_move()?.follower;
    let walked = follower.route().length - follower.remaining(machine.body.at);
    let ahead = follower.route().crossings.iter().filter(|crossing| crossing.along > walked);
    let mut openings = ahead.map(|crossing| OpeningId::new(crossing.opening));
    openings.find(|&id| {
        world.stage.level.openings[id].kind == OpeningKind::Door && !is_locked(id, world)
    })
}

fn is_locked(door: OpeningId, world: &World) -> bool {
    world.doors[door] == custodian_space::DoorState::Locked
}

fn charges(world: &World) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (machine, spec) in world.machines().iter().zip(&world.stage.level.machines) {
        if machine.charges() > 0 && machine.body.condition != Condition::Destroyed {
            faults.push(fault(spec.label(), Action::Drain { who: spec.id.clone() }));
        }
    }
    faults
}

/// A game tells the runtime when a move or a step of a capture is done. These get that wrong.
fn messages(world: &World, who: MachineId) -> Vec<Fault> {
    let of_a_move = world.stage.level.machines.get(who.index()).map(|spec| {
        fault(
            format!("Tell {} that an old move is done", spec.label()),
            Action::StaleCompletion { who: Some(spec.id.clone()) },
        )
    });
    let others = [
        fault("Tell the capture that an old step is done", Action::StaleCompletion { who: None }),
        fault("Lose the capture's next “done”", Action::LoseCompletion {}),
    ];
    of_a_move.into_iter().chain(others).collect()
}

fn freeze() -> Fault {
    let label = format!("For {LOCK_TIME} s, as a cutscene would");
    fault(label, Action::Lock { axis: Axis::Move, seconds: LOCK_TIME })
}

/// A formation of each shape where the player stands. The squad is told only the point.
fn formations(world: &World) -> Vec<Fault> {
    if !world.machines().iter().any(|machine| machine.kind == MachineKind::Bob) {
        return Vec::new();
    }
    let (at, storey) = world.stage.as_written(world.player.at);
    let at = at.to_array().map(|metres| to_places(metres.into(), 1));
    let faults = Shape::ALL.iter().map(|&shape| {
        let label = format!("A {} where the player stands", shape.name());
        fault(
            label,
            Action::Formation { shape, at, facing: None, maniple: None, storey: storey.clone() },
        )
    });
    faults.collect()
}
