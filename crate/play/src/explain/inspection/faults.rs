//! What a designer could break at this moment. Each fault is an ordinary script action.

use crate::explain::words;
use custodian_mind::Condition;
use custodian_model::{
    Action, Axis, DoorState, MachineId, MachineKind, OpeningId, OpeningKind, Shape, WakePointId,
    ZoneId, to_places,
};
use custodian_sandbox::World;
use serde::Serialize;
use ts_rs::TS;

/// How long the menu's lock lasts, in seconds: enough to outlast a capture.
const LOCK_TIME: f64 = 5.0;

#[derive(Debug, Clone, Serialize, TS)]
pub struct FaultGroup {
    pub title: &'static str,
    /// What to say when it has no fault to offer.
    pub none: &'static str,
    pub faults: Vec<Fault>,
}

#[derive(Debug, Clone, Serialize, TS)]
pub struct Fault {
    pub label: String,
    #[ts(type = "unknown")]
    pub action: Action,
}

/// `who` is the selected machine. What is in use just now comes first in each group.
pub fn faults(world: &World, who: MachineId) -> Vec<FaultGroup> {
    let group = |title, none, faults| FaultGroup { title, none, faults };
    vec![
        group("Remove a wake point", "None is left", wake_points(world)),
        group("Destroy a machine", "None is left", machines(world, who)),
        group("Unload or load a zone", "The level has no zones", zones(world)),
        group("Lock a door on a route", "No route leads through a door", doors(world, who)),
        group("Drain the charge", "No Pacifier has a charge", charges(world)),
        group("Completions and locks", "", completions(world, who)),
        group("Ask for a formation", "The level has no BOBs", formations(world)),
    ]
}

fn fault(label: impl Into<String>, action: Action) -> Fault {
    Fault { label: label.into(), action }
}

/// All of `ids`, starting with `first` if it is among them.
fn starting_with<Id: PartialEq + Copy>(
    first: Option<Id>,
    ids: impl Iterator<Item = Id>,
) -> impl Iterator<Item = Id> {
    let mut ids: Vec<Id> = ids.collect();
    ids.sort_by_key(|id| Some(*id) != first);
    ids.into_iter()
}

fn wake_points(world: &World) -> Vec<Fault> {
    let (all, chosen) = (
        &world.stage.level.wake_points,
        world.inspect().capture.and_then(|capture| capture.wake_point),
    );
    let remove = |i: WakePointId| {
        let note = if Some(i) == chosen { " (chosen)" } else { "" };
        fault(format!("{}{note}", all[i].label()), Action::Remove { id: all[i].id.clone() })
    };
    starting_with(chosen, WakePointId::all(all.len()))
        .filter(|i| !world.inspect().removed_wake_points[*i])
        .map(remove)
        .collect()
}

fn machines(world: &World, who: MachineId) -> Vec<Fault> {
    let (all, captor) =
        (&world.stage.level.machines, world.inspect().capture.map(|capture| capture.owner));
    let destroy = |i: MachineId| {
        let note = match () {
            () if Some(i) == captor => " (capturing)",
            () if world.machines()[i].mind.duty().is_some() => " (in a formation)",
            () => "",
        };
        fault(format!("{}{note}", all[i].label()), Action::Remove { id: all[i].id.clone() })
    };
    starting_with(captor.or(Some(who)), MachineId::all(all.len()))
        .filter(|i| world.machines()[*i].body.condition != Condition::Destroyed)
        .map(destroy)
        .collect()
}

fn zones(world: &World) -> Vec<Fault> {
    let toggle = |(zone, id): (ZoneId, &str)| {
        let loaded = world.zone_is_held_out(zone);
        fault(
            format!("{} {id}", if loaded { "Load" } else { "Unload" }),
            Action::Zone { id: id.into(), loaded },
        )
    };
    ZoneId::enumerate(world.stage.level.zones()).map(toggle).collect()
}

/// The next door on each machine's route, and then the doors that have been locked, to undo that.
fn doors(world: &World, who: MachineId) -> Vec<Fault> {
    let level = &world.stage.level;
    let set = |door: OpeningId, state| Action::Door { id: level.openings[door].id.clone(), state };
    let locked = |door: OpeningId| world.doors[door] == custodian_space::DoorState::Locked;
    let next_door = |who: MachineId| {
        let (follower, at) =
            (&world.machines()[who].mind.current_move()?.follower, world.machines()[who].body.at);
        let walked = follower.route().length - follower.remaining(at);
        let mut ahead = follower
            .route()
            .crossings
            .iter()
            .filter(|it| it.along > walked)
            .map(|it| OpeningId::new(it.opening));
        let door =
            ahead.find(|door| level.openings[*door].kind == OpeningKind::Door && !locked(*door))?;
        Some(fault(
            format!(
                "Lock {}, ahead of {}",
                words::opening(door, &world.stage),
                level.machines[who].label()
            ),
            set(door, DoorState::Locked),
        ))
    };
    let undone = OpeningId::all(level.openings.len())
        .filter(|door| locked(*door) && level.openings[*door].state != DoorState::Locked);
    let unlock = undone.map(|door| {
        fault(
            format!("Unlock {}", words::opening(door, &world.stage)),
            set(door, DoorState::Closed),
        )
    });
    starting_with(Some(who), MachineId::all(level.machines.len()))
        .filter_map(next_door)
        .chain(unlock)
        .collect()
}

fn charges(world: &World) -> Vec<Fault> {
    let charged = world
        .machines()
        .iter()
        .zip(&world.stage.level.machines)
        .filter(|(it, _)| it.charges() > 0 && it.body.condition != Condition::Destroyed);
    charged.map(|(_, spec)| fault(spec.label(), Action::Drain { who: spec.id.clone() })).collect()
}

fn completions(world: &World, who: MachineId) -> Vec<Fault> {
    let of_a_move = world.stage.level.machines.get(who.index()).map(|spec| {
        fault(
            format!("Deliver a stale completion to {}", spec.label()),
            Action::StaleCompletion { who: Some(spec.id.clone()) },
        )
    });
    let others = [
        fault("Deliver a stale completion to the capture", Action::StaleCompletion { who: None }),
        fault("Lose the capture's next completion", Action::LoseCompletion {}),
        fault(
            format!("Lock movement for {LOCK_TIME} s, as another owner"),
            Action::Lock { axis: Axis::Move, seconds: LOCK_TIME },
        ),
    ];
    of_a_move.into_iter().chain(others).collect()
}

/// The designer, who can see the player, scripts the point. The maniple is told only that.
fn formations(world: &World) -> Vec<Fault> {
    let at = world.player.at.to_array().map(|metres| to_places(metres.into(), 1));
    let ask = |shape: &Shape| {
        fault(
            format!("A {} where the player stands", shape.name()),
            Action::Formation { shape: *shape, at, facing: None, maniple: None },
        )
    };
    Shape::ALL
        .iter()
        .filter(|_| world.machines().iter().any(|machine| machine.kind == MachineKind::Bob))
        .map(ask)
        .collect()
}
