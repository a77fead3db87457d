//! The events of a trace, and their fields.

pub(super) const EVENTS: &[(&str, &[&str])] = &[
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

/// The keys of an object that stands under this key, in a line or in a pattern, if they are known.
pub(super) fn inner_fields(key: &str) -> Option<&'static [&'static str]> {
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
        "at" | "from" | "to" | "requested" | "resolved" | "path" => &["near", "within"],
        _ => &["min", "max"],
    })
}
