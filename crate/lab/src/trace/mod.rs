//! The journal as JSON Lines. Outside tools rely on these names.

mod vocabulary;

pub(crate) use vocabulary::check_pattern;
pub use vocabulary::fields_of;

use crate::{Playthrough, words};
use custodian_mind::{
    Condition, Deed, Gate, NoteKind, RelocationGate, ReportGate, Score, Term, Verdict,
};
use custodian_model::{Level, TICKS_PER_SECOND, Tick};
use custodian_sim::{Event, EventKind, Whereabouts, World};
use custodian_space::DoorState;
use glam::Vec2;
use serde_json::{Value, json};

pub fn event(event: &Event, play: &Playthrough) -> Value {
    let level = &play.world().stage.level;
    let (name, fields) = match &event.kind {
        EventKind::Mind(note) => note_fields(note, level),
        EventKind::Noise { kind, at, range } => {
            ("noise", json!({ "kind": kind.name(), "at": place(*at), "range": number(*range) }))
        }
        EventKind::Door { door, open, locked } => {
            let state = if *locked {
                "locked"
            } else if *open {
                "open"
            } else {
                "closed"
            };
            ("door", json!({ "door": level.openings[*door].id, "state": state }))
        }
        EventKind::Discovered { marker } => {
            ("discovered", json!({ "marker": level.markers[*marker].id }))
        }
        EventKind::ReportJudged { from, gates: all } => {
            let name = if all.iter().all(|gate| gate.passed) {
                "report_accepted"
            } else {
                "report_refused"
            };
            (
                name,
                json!({ "sender": level.machines[*from].id, "gates": gates(all, ReportGate::name) }),
            )
        }
        EventKind::Stole { item } => ("stole", json!({ "item": level.items[*item].id })),
        EventKind::Hid { locker } => ("hid", json!({ "locker": level.lockers[*locker].id })),
        EventKind::LeftLocker { locker } => {
            ("left_locker", json!({ "locker": level.lockers[*locker].id }))
        }
        EventKind::OpenedLocker { locker, found } => {
            ("opened_locker", json!({ "locker": level.lockers[*locker].id, "found": found }))
        }
        EventKind::Escaped { exit } => ("escaped", json!({ "exit": level.exits[*exit].id })),
        EventKind::Script(action) => ("script", json!({ "action": action })),
        EventKind::Tuned { param, value } => {
            ("tuned", json!({ "param": param, "value": param.info().setting(*value) }))
        }
    };
    let mut line = json!({ "id": event.id, "tick": event.tick, "t": time(event.tick), "event": name, "cause": event.cause });
    if let Some(who) = event.who {
        line["who"] = json!(level.machines[who].id);
    }
    if let (Value::Object(line), Value::Object(fields)) = (&mut line, fields) {
        line.extend(fields);
    }
    line["text"] = json!(words::tell(event, &play.world().stage).text);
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
        })
    });
    json!({
        "event": "frame", "tick": world.tick, "t": time(world.tick),
        "open_doors": doors.map(|(door, ..)| &level.openings[door].id).collect::<Vec<_>>(),
        "player": {
            "at": place(world.player.at), "facing": degrees(world.player.facing), "radius": radius,
            "gait": world.player.gait, "hidden": matches!(world.player.whereabouts, Whereabouts::Locker(_)),
            "escaped": world.player.whereabouts == Whereabouts::Escaped,
            "fade": 0, "can_move": true, "can_look": true,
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

fn note_fields(note: &NoteKind, level: &Level) -> (&'static str, Value) {
    let marker = |marker: &usize| &level.markers[*marker].id;
    match note {
        NoteKind::Evidence { source, at, confidence, origin, .. } => (
            "evidence",
            json!({ "source": source.name(), "at": place(*at), "confidence": number(*confidence), "observed": time(*origin) }),
        ),
        NoteKind::Alert { from, to, reason, time_to_calm } => {
            let mut fields =
                json!({ "from": from.name(), "to": to.name(), "reason": reason.name() });
            if let Some(seconds) = time_to_calm {
                fields["time_to_calm"] = json!(number(*seconds));
            }
            ("alert", fields)
        }
        NoteKind::Activity { from, to, tactic, reason } => (
            "activity",
            json!({ "from": from.name(), "to": to.name(), "tactic": tactic.name(), "reason": reason.name() }),
        ),
        NoteKind::MoveStarted { serial, owner, purpose, requested, resolved, path, deadline } => (
            "move_started",
            json!({
                "serial": serial, "owner": owner.name(), "purpose": purpose.name(), "requested": place(*requested),
                "resolved": resolved.map(place), "path": places(path), "deadline": number(*deadline),
            }),
        ),
        NoteKind::MoveRerouted { serial, path } => {
            ("move_rerouted", json!({ "serial": serial, "path": places(path) }))
        }
        NoteKind::MoveEnded { serial, failed } => {
            let failed: Vec<_> = failed.iter().map(|failure| failure.name()).collect();
            (
                "move_ended",
                json!({ "serial": serial, "outcome": failed.first().unwrap_or(&"arrived"), "failed": failed }),
            )
        }
        NoteKind::MarkerChosen { marker: chosen, score } => (
            "marker_chosen",
            json!({ "marker": marker(chosen), "score": number(score.total()), "terms": terms(score) }),
        ),
        NoteKind::Relocated { from, to, marker: chosen } => (
            "relocated",
            json!({ "from": place(*from), "to": place(*to), "marker": marker(chosen) }),
        ),
        NoteKind::Reported(report) => (
            "reported",
            json!({ "at": place(report.at), "confidence": number(report.confidence), "observed": time(report.origin), "alarm": report.alarm }),
        ),
        NoteKind::Slot { slot, role, at } => {
            ("slot", json!({ "slot": slot, "role": role.name(), "at": place(*at) }))
        }
        NoteKind::Witnessed(Deed::Stole { item }) => {
            ("saw_theft", json!({ "item": level.items[*item].id }))
        }
        NoteKind::Witnessed(Deed::Hid { locker }) => {
            ("saw_hide", json!({ "locker": level.lockers[*locker].id }))
        }
        NoteKind::ItemMissing { item } => {
            ("item_missing", json!({ "item": level.items[*item].id }))
        }
        NoteKind::Disposition { from, to, reason } => {
            ("disposition", json!({ "from": from, "to": to, "reason": reason.name() }))
        }
        NoteKind::RelocationRefused(Verdict { gates: hers, candidates }) => {
            let markers = candidates
                .iter()
                .map(|c| json!({ "id": marker(&c.marker), "gates": gates(&c.gates, RelocationGate::name) }));
            (
                "relocation_refused",
                json!({ "gates": gates(hers, RelocationGate::name), "markers": markers.collect::<Vec<_>>() }),
            )
        }
    }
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

fn terms(score: &Score) -> Value {
    Term::ALL.iter().map(|term| (term.name(), number(score.term(*term)))).collect()
}

fn number(value: f32) -> f64 {
    (f64::from(value) * 1e4).round() / 1e4 + 0.0
}

fn time(tick: Tick) -> f64 {
    (f64::from(tick) / f64::from(TICKS_PER_SECOND) * 1e4).round() / 1e4
}

fn degrees(radians: f32) -> f64 {
    ((f64::from(radians).to_degrees() * 1e3).round() / 1e3).rem_euclid(360.0)
}

fn place(at: Vec2) -> [f64; 2] {
    [number(at.x), number(at.y)]
}

fn places(points: &[Vec2]) -> Vec<[f64; 2]> {
    points.iter().copied().map(place).collect()
}
