//! The fields of what happens in the world.

use super::{gates, notes, number, place, time};
use custodian_mind::{FormationGate, FormationNote, Gate, ReportGate};
use custodian_model::Level;
use custodian_sandbox::{BlowGate, EventKind, Release, SpeechGate, Token, Voice, WakeGate};
use serde_json::{Value, json};

pub(super) fn fields(kind: &EventKind, level: &Level) -> (&'static str, Value) {
    match kind {
        EventKind::Mind(note) => notes::fields(note, level),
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
            let name = if Gate::all_pass(all) { "report_accepted" } else { "report_refused" };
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
        EventKind::Struck { gates: all, stuns } => {
            let landed = if *stuns { "stunned" } else { "held" };
            (
                "attack",
                json!({ "outcome": if Gate::all_pass(all) { landed } else { "missed" }, "gates": gates(all, BlowGate::name) }),
            )
        }
        EventKind::HoldEnded(end) => ("hold_ended", json!({ "outcome": end.name() })),
        EventKind::StunEnded(end) => ("stun_ended", json!({ "outcome": end.name() })),
        EventKind::Charges(left) => ("charges", json!({ "left": left })),
        EventKind::CaptureStarted { serial, at } => {
            ("capture_started", json!({ "serial": serial, "at": place(*at) }))
        }
        EventKind::WakePointChosen { serial, chosen, candidates } => {
            let id = |index: usize| &level.wake_points[index].id;
            let all = candidates
                .iter()
                .map(|it| json!({ "id": id(it.index), "gates": gates(&it.gates, WakeGate::name) }));
            let fields = json!({ "serial": serial, "wake_point": chosen.map(id), "wake_points": all.collect::<Vec<_>>() });
            (if chosen.is_some() { "wake_point_chosen" } else { "wake_points_refused" }, fields)
        }
        EventKind::Woke { serial, wake_point, from, to } => (
            "woke",
            json!({ "serial": serial, "wake_point": level.wake_points[*wake_point].id, "from": place(*from), "to": place(*to) }),
        ),
        EventKind::CaptureEnded { serial, outcome } => {
            ("capture_ended", json!({ "serial": serial, "outcome": outcome.name() }))
        }
        EventKind::Locked(token) => ("locked", lock(token)),
        EventKind::Released { token, result } => {
            let mut fields = lock(token);
            fields["outcome"] = json!(result.name());
            (
                if matches!(result, Release::Restored | Release::StillHeld) {
                    "unlocked"
                } else {
                    "unlock_refused"
                },
                fields,
            )
        }
        EventKind::CompletionIgnored { serial, current } => {
            ("completion_ignored", json!({ "serial": serial, "current": current }))
        }
        EventKind::Formation(note) => ("formation", formation(note, level)),
        EventKind::Called(call) => (
            "support_called",
            json!({ "purpose": call.errand, "at": place(call.word.at), "confidence": number(call.word.confidence), "observed": time(call.word.origin) }),
        ),
        EventKind::Zone { zone, loaded } => {
            ("zone", json!({ "zone": level.zones()[*zone], "loaded": loaded }))
        }
        EventKind::UsedProp { prop } => ("used", json!({ "prop": level.props[*prop].id })),
        EventKind::Said { voice, line, seconds } => {
            let fields = json!({ "line": line.id, "speaker": line.speaker, "context": line.context, "claims": line.claims, "seconds": number(*seconds), "text": line.text });
            ("said", with_prop(fields, *voice, level))
        }
        EventKind::LineCut { voice, why } => {
            ("line_cut", with_prop(json!({ "reason": why.name() }), *voice, level))
        }
        EventKind::LineRefused { voice, context, gates: all } => (
            "line_refused",
            with_prop(
                json!({ "context": context, "gates": gates(all, SpeechGate::name) }),
                *voice,
                level,
            ),
        ),
        EventKind::Script(action) => ("script", json!({ "action": action })),
        EventKind::Tuned { param, value } => {
            ("tuned", json!({ "param": param, "value": param.info().setting(*value) }))
        }
    }
}

fn with_prop(mut fields: Value, voice: Voice, level: &Level) -> Value {
    if let Voice::Prop(prop) = voice {
        fields["prop"] = json!(level.props[prop].id);
    }
    fields
}

fn lock(token: &Token) -> Value {
    json!({ "axis": token.axis, "owner": token.holder.name(), "serial": token.serial })
}

fn formation(note: &FormationNote, level: &Level) -> Value {
    let slots = note
        .slots
        .iter()
        .map(|(who, at)| json!({ "id": level.machines[*who].id, "at": place(*at) }));
    let mut fields = json!({
        "shape": note.shape, "phase": note.phase.name(), "serial": note.serial, "at": place(note.at),
        "slots": slots.collect::<Vec<_>>(), "gates": gates(&note.gates, FormationGate::name),
    });
    if let Some(end) = note.end {
        fields["reason"] = json!(end.name());
    }
    if let Some(visitor) = note.visitor {
        fields["visitor"] = json!(level.machines[visitor].id);
    }
    fields
}
