//! The journal as JSON Lines. Outside tools rely on these names.

mod notes;
mod patterns;
mod typescript;
mod vocabulary;
mod world;

pub use patterns::check_pattern;
pub use typescript::typescript;
pub use vocabulary::fields_of;

use crate::Playthrough;
use crate::explain::words;
use custodian_mind::{Condition, Gate};
use custodian_model::{Axis, TICKS_PER_SECOND, Tick, to_places};
use custodian_sandbox::{Event, Whereabouts, World};
use custodian_space::DoorState;
use glam::Vec2;
use serde_json::{Value, json};

pub fn event(event: &Event, play: &Playthrough) -> Value {
    let level = &play.world().stage.level;
    let (name, fields) = world::fields(&event.kind, level);
    let mut line = json!({ "id": event.id, "tick": event.tick, "t": time(event.tick), "event": name, "cause": event.cause });
    if let Some(who) = event.who {
        line["who"] = json!(level.machines[who].id);
    }
    if let (Value::Object(line), Value::Object(fields)) = (&mut line, fields) {
        line.extend(fields);
    }
    if line.get("text").is_none() {
        line["text"] = json!(words::tell(event, &play.world().stage).text);
    }
    line
}

pub fn frame(world: &World) -> Value {
    let (level, radius) = (&world.stage.level, number(world.stage.space().radius()));
    let doors =
        world.stage.floor.door_spans().filter(|(door, ..)| world.doors[*door] == DoorState::Open);
    let present = world
        .machines
        .iter()
        .zip(&level.machines)
        .filter(|(m, _)| m.body.condition != Condition::Destroyed);
    let machines = present.map(|(machine, spec)| {
        json!({
            "id": spec.id, "at": place(machine.body.at), "facing": degrees(machine.body.facing), "radius": radius,
            "alert": machine.mind.alert().name(), "activity": machine.mind.activity().name(),
            "sees_player": machine.sees_player(), "disposition": machine.mind.disposition(),
            "kind": spec.kind, "loaded": machine.body.condition == Condition::Able,
        })
    });
    json!({
        "event": "frame", "tick": world.tick, "t": time(world.tick),
        "open_doors": doors.map(|(door, ..)| &level.openings[door].id).collect::<Vec<_>>(),
        "player": {
            "at": place(world.player.at), "facing": degrees(world.player.facing), "radius": radius,
            "gait": world.player.gait, "hidden": matches!(world.player.whereabouts, Whereabouts::Locker(_)),
            "escaped": world.player.whereabouts == Whereabouts::Escaped,
            "fade": number(world.fade()), "can_move": world.locks.allows(Axis::Move), "can_look": world.locks.allows(Axis::Look),
        },
        "machines": machines.collect::<Vec<_>>(),
    })
}

pub fn end(play: &Playthrough) -> Value {
    json!({
        "id": play.journal().events().len() + 1, "tick": play.tick(), "t": time(play.tick()), "event": "end",
        "cause": [], "hash": play.hash(), "violations": play.violations().len(),
    })
}

fn gates<K: Copy>(gates: &[Gate<K>], name: fn(K) -> &'static str) -> Vec<Value> {
    let write = |gate: &Gate<K>| {
        let mut fields = json!({ "gate": name(gate.kind), "passed": gate.passed });
        for (key, value) in [("value", gate.value), ("limit", gate.limit)] {
            if let Some(value) = value.filter(|value| value.is_finite()) {
                fields[key] = json!(number(value));
            }
        }
        if let Some(param) = gate.param {
            fields["param"] = json!(param);
        }
        fields
    };
    gates.iter().map(write).collect()
}

fn number(value: f32) -> f64 {
    to_places(value.into(), 4)
}

fn time(tick: Tick) -> f64 {
    to_places(f64::from(tick) / f64::from(TICKS_PER_SECOND), 4)
}

fn degrees(radians: f32) -> f64 {
    to_places(f64::from(radians).to_degrees(), 3).rem_euclid(360.0)
}

fn place(at: Vec2) -> [f64; 2] {
    [number(at.x), number(at.y)]
}

fn places(points: &[Vec2]) -> Vec<[f64; 2]> {
    points.iter().copied().map(place).collect()
}
