//! A pattern that could never match would make its expectation meaningless, so it is refused.

use super::vocabulary::{EVENTS, fields_of, inner_fields};
use custodian_mind::{
    Activity, Alert, Failure, FormationEnd, FormationGate, FormationPhase, Need, Purpose, Reason,
    RelocationGate, ReportGate, Role, Source, Tactic,
};
use custodian_model::{
    Axis, Claim, Context, Disposition, DoorState, Errand, Findings, Gait, Level, MachineKind,
    Param, Pattern, Shape, Speaker, suggest,
};
use custodian_sandbox::{
    BlowGate, CaptureOutcome, GripEnd, Holder, NoiseKind, Release, SpeechEnd, SpeechGate, WakeGate,
};
use serde_json::Value;

/// The fields that can hold any text.
const FREE_TEXT: &[&str] = &["text", "line", "hash"];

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
        let names = self.names(key);
        let fault = match value {
            _ if self.found.is_full() => return,
            Value::Array(items) => {
                let each = |(i, item)| self.value(&format!("{path}/{i}"), key, item);
                return items.iter().enumerate().for_each(each);
            }
            Value::Object(rule) if rule.contains_key("any") => match &rule["any"] {
                options if rule.len() == 1 && options.get(0).is_some() => {
                    return self.value(&format!("{path}/any"), key, options);
                }
                _ => "`any` takes a list of options, and stands alone".into(),
            },
            Value::String(name) => match names.unwrap_or_default() {
                known if known.contains(&name.as_str()) || FREE_TEXT.contains(&key) => return,
                known => format!("`{key}` is never `{name}`{}", suggest(name, known)),
            },
            Value::Null => return,
            _ if names.is_some() || FREE_TEXT.contains(&key) => {
                format!("`{key}` is a name, in quotes")
            }
            Value::Object(object) => {
                return inner_fields(key).into_iter().for_each(|it| self.object(path, object, it));
            }
            _ => return,
        };
        self.found.error(path, fault);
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
            (event, "event") => vec![event],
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
            (_, "param") => Param::ALL.iter().map(|param| param.key()).collect(),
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
            (_, "state") => all!(DoorState),
            (_, "gait") => all!(Gait),
            (_, "who" | "sender" | "visitor") | ("frame" | "formation", "id") => ids!(machines),
            (_, "marker") | ("relocation_refused", "id") => ids!(markers),
            (_, "door" | "open_doors") => ids!(openings),
            _ => return None,
        })
    }
}
