//! The names in a trace. An expectation with a misspelt name could never fail, so it is refused.

use custodian_mind::{
    Activity, Alert, Failure, FormationEnd, FormationGate, FormationPhase, Need, Purpose, Reason,
    RelocationGate, ReportGate, Role, Source, Tactic,
};
use custodian_model::{
    Axis, Claim, Context, Disposition, Errand, Findings, Level, MachineKind, Pattern, Shape,
    Speaker, suggest,
};
use custodian_sim::{
    BlowGate, CaptureOutcome, GripEnd, Holder, NoiseKind, Release, SpeechEnd, SpeechGate, WakeGate,
};
use serde_json::Value;

const EVENTS: &[(&str, &[&str])] = &[
    ("evidence", &["source", "at", "confidence", "observed"]),
    ("alert", &["from", "to", "reason", "time_to_calm"]),
    ("activity", &["from", "to", "tactic", "reason"]),
    ("move_started", &["serial", "owner", "purpose", "requested", "resolved", "path", "deadline"]),
    ("move_rerouted", &["serial", "path"]),
    ("move_ended", &["serial", "outcome", "failed"]),
    ("marker_chosen", &["marker", "score", "terms"]),
    ("relocated", &["from", "to", "marker"]),
    ("relocation_refused", &["gates", "markers"]),
    ("discovered", &["marker"]),
    ("reported", &["at", "confidence", "observed", "alarm"]),
    ("report_accepted", &["sender", "gates"]),
    ("report_refused", &["sender", "gates"]),
    ("slot", &["slot", "role", "at"]),
    ("disposition", &["from", "to", "reason"]),
    ("stole", &["item"]),
    ("saw_theft", &["item"]),
    ("item_missing", &["item"]),
    ("hid", &["locker"]),
    ("saw_hide", &["locker"]),
    ("left_locker", &["locker"]),
    ("opened_locker", &["locker", "found"]),
    ("escaped", &["exit"]),
    ("attack", &["outcome", "gates"]),
    ("hold_ended", &["outcome"]),
    ("stun_ended", &["outcome"]),
    ("charges", &["left"]),
    ("capture_started", &["serial", "at"]),
    ("saw_capture", &[]),
    ("wake_point_chosen", &["serial", "wake_point", "wake_points"]),
    ("wake_points_refused", &["serial", "wake_point", "wake_points"]),
    ("woke", &["serial", "wake_point", "from", "to"]),
    ("capture_ended", &["serial", "outcome"]),
    ("locked", &["axis", "owner", "serial"]),
    ("unlocked", &["axis", "owner", "serial", "outcome"]),
    ("unlock_refused", &["axis", "owner", "serial", "outcome"]),
    ("completion_ignored", &["serial", "current"]),
    ("formation_requested", &["shape", "at"]),
    ("formation", &["shape", "phase", "serial", "at", "slots", "gates", "reason", "visitor"]),
    ("support_called", &["purpose", "at", "confidence", "observed"]),
    ("support_accepted", &["purpose", "gates"]),
    ("support_declined", &["purpose", "gates"]),
    ("zone", &["zone", "loaded"]),
    ("used", &["prop"]),
    ("said", &["line", "speaker", "context", "claims", "seconds", "prop"]),
    ("line_cut", &["reason", "prop"]),
    ("line_refused", &["context", "gates", "prop"]),
    ("noise", &["kind", "at", "range"]),
    ("door", &["door", "state"]),
    ("script", &["action"]),
    ("tuned", &["param", "value"]),
    ("frame", &["open_doors", "player", "machines"]),
    ("end", &["hash", "violations"]),
];

const COMMON: &[&str] = &["id", "tick", "t", "event", "cause", "who", "text"];

/// The fields that an event of this name can have, or `None` if there is no such event.
pub fn fields_of(event: &str) -> Option<Vec<&'static str>> {
    EVENTS.iter().find(|(name, _)| *name == event).map(|(_, own)| [COMMON, own].concat())
}

pub fn check_pattern(path: &str, pattern: &Pattern, level: &Level, found: &mut Findings) {
    let event = pattern.get("event").and_then(Value::as_str).unwrap_or_default();
    let Some(fields) = fields_of(event) else {
        let hint = suggest(event, EVENTS.iter().map(|(name, _)| *name));
        return found.error(
            format!("{path}/event"),
            format!("a pattern needs a known `event`, not `{event}`{hint}"),
        );
    };
    let mut checker = Checker { event, level, found };
    checker.object(path, pattern, &fields);
}

struct Checker<'a> {
    event: &'a str,
    level: &'a Level,
    found: &'a mut Findings,
}

impl Checker<'_> {
    fn object(&mut self, path: &str, pattern: &Pattern, fields: &[&str]) {
        for (key, value) in pattern {
            let path = format!("{path}/{key}");
            if fields.contains(&key.as_str()) {
                self.value(&path, key, value);
            } else {
                let hint = suggest(key, fields.iter().copied());
                self.found.error(path, format!("`{}` has no field `{key}` here{hint}", self.event));
            }
        }
    }

    fn value(&mut self, path: &str, key: &str, value: &Value) {
        match value {
            _ if self.found.is_full() => {}
            Value::Array(items) => items
                .iter()
                .enumerate()
                .for_each(|(i, item)| self.value(&format!("{path}/{i}"), key, item)),
            Value::Object(object) if object.contains_key("any") => {
                self.value(&format!("{path}/any"), key, &object["any"])
            }
            Value::Object(object) => {
                inner_fields(key).into_iter().for_each(|fields| self.object(path, object, fields))
            }
            Value::String(name) => {
                if let Some(known) = self.names(key).filter(|known| !known.contains(&name.as_str()))
                {
                    let message = format!("`{key}` is never `{name}`{}", suggest(name, known));
                    self.found.error(path, message);
                }
            }
            _ => {}
        }
    }

    /// The names that a field can hold, where they are known beforehand.
    fn names(&self, key: &str) -> Option<Vec<&str>> {
        macro_rules! all {
            ($kind:ty) => {
                <$kind>::ALL.iter().map(|value| value.name()).collect::<Vec<_>>()
            };
        }
        macro_rules! ids {
            ($list:ident) => {
                self.level.$list.iter().map(|item| item.id.as_str()).collect()
            };
        }
        Some(match (self.event, key) {
            ("alert", "from" | "to") | (_, "alert") => all!(Alert),
            ("activity", "from" | "to") | (_, "activity") => all!(Activity),
            ("locked" | "unlocked" | "unlock_refused", "owner") => Holder::NAMES.into(),
            (_, "owner") => [all!(Activity), vec!["script", "maniple"]].concat(),
            ("attack", "outcome") => vec!["held", "stunned", "missed"],
            ("hold_ended" | "stun_ended", "outcome") => all!(GripEnd),
            ("capture_ended", "outcome") => all!(CaptureOutcome),
            ("unlocked" | "unlock_refused", "outcome") => all!(Release),
            ("formation", "reason") => all!(FormationEnd),
            ("support_called" | "support_accepted" | "support_declined", "purpose") => all!(Errand),
            ("attack", "gate") => all!(BlowGate),
            ("formation", "gate") => all!(FormationGate),
            ("support_accepted" | "support_declined", "gate") => all!(Need),
            ("wake_point_chosen" | "wake_points_refused", "gate") => all!(WakeGate),
            ("wake_point_chosen" | "wake_points_refused", "id") | (_, "wake_point") => {
                ids!(wake_points)
            }
            ("line_cut", "reason") => all!(SpeechEnd),
            ("line_refused", "gate") => all!(SpeechGate),
            (_, "speaker") => all!(Speaker),
            (_, "context") => all!(Context),
            (_, "claims") => all!(Claim),
            (_, "prop") => ids!(props),
            ("frame", "kind") => all!(MachineKind),
            (_, "axis") => all!(Axis),
            (_, "shape") => all!(Shape),
            (_, "phase") => all!(FormationPhase),
            (_, "zone") => self.level.zones(),
            (_, "outcome" | "failed") => [all!(Failure), vec!["arrived"]].concat(),
            (_, "source") => all!(Source),
            (_, "reason") => all!(Reason),
            (_, "tactic") => all!(Tactic),
            (_, "purpose") => all!(Purpose),
            ("disposition", "from" | "to") | (_, "disposition") => all!(Disposition),
            ("report_accepted" | "report_refused", "gate") => all!(ReportGate),
            (_, "role") => all!(Role),
            (_, "item") => ids!(items),
            (_, "locker") => ids!(lockers),
            (_, "exit") => ids!(exits),
            (_, "gate") => all!(RelocationGate),
            (_, "kind") => NoiseKind::HEEDED.iter().map(|kind| kind.name()).collect(),
            (_, "state") => vec!["open", "closed", "locked"],
            (_, "gait") => vec!["crouch", "walk", "run"],
            (_, "who" | "sender" | "visitor") | ("frame" | "formation", "id") => ids!(machines),
            (_, "marker") | ("relocation_refused", "id") => ids!(markers),
            (_, "door" | "open_doors") => ids!(openings),
            _ => return None,
        })
    }
}

fn inner_fields(key: &str) -> Option<&'static [&'static str]> {
    Some(match key {
        "gates" => &["gate", "passed", "value", "limit", "param"],
        "markers" | "wake_points" => &["id", "gates"],
        "slots" => &["id", "at"],
        "player" => {
            &["at", "facing", "radius", "gait", "hidden", "escaped", "fade", "can_move", "can_look"]
        }
        "machines" => &[
            "id",
            "at",
            "facing",
            "radius",
            "alert",
            "activity",
            "sees_player",
            "disposition",
            "kind",
            "loaded",
        ],
        "action" | "terms" => return None,
        _ => &["min", "max", "near", "within"],
    })
}
