//! Gates in words, with value against limit.

use super::{about, either, hundredths_below, tenths, tenths_above, tenths_below, times};
use custodian_mind::{
    Gate, Need, Question, RelocationGate, RelocationGate::*, ReportGate, Verdict,
};
use custodian_model::{Level, MachineKind, MarkerId};

/// The name of a relocation gate, for showing.
pub fn relocation_title(kind: RelocationGate) -> &'static str {
    match kind {
        Stalking => "Stalking",
        NotWatched => "Not watched",
        UnseenTime => "Unseen time",
        SightAbsent => "Sight absent",
        Cooldown => "Cooldown",
        RecentMarkers => "Recent markers",
        ZoneAndTags => "Zone and tags",
        Loaded => "Loaded",
        Navigation => "Navigation",
        Unoccupied => "Unoccupied",
        Hidden => "Hidden",
        PlayerDistance => "Player distance",
        Alternative => "Alternative",
    }
}

/// A relocation gate's value against its limit. `kind` is that of the machine whose gate it is.
pub fn relocation_gate(gate: &Gate<RelocationGate>, kind: MachineKind) -> String {
    let limit = tenths(gate.limit.unwrap_or_default());
    let under = gate.value.map(tenths_below);
    let text = match (gate.kind, under) {
        (Stalking, _) => either(gate, "Stalking on live evidence", "Not stalking"),
        (NotWatched, _) => either(gate, "Out of the player's view", "The player can see her"),
        (UnseenTime, value) => format!("Unseen {} s, needs {limit} s", value.unwrap_or_default()),
        (SightAbsent, _) if gate.barred => "She can see the player now".into(),
        (SightAbsent, Some(value)) => format!("No sight for {value} s, needs {limit} s"),
        (SightAbsent, None) => "Has never seen the player".into(),
        (Cooldown, Some(value)) => format!("Last relocated {value} s ago, needs {limit} s"),
        (Cooldown, None) => "Has not relocated yet".into(),
        (RecentMarkers, _) if gate.barred => "She is standing there now".into(),
        (RecentMarkers, _) if !gate.passed && gate.value == Some(0.0) => {
            "She stood here lately".into()
        }
        (RecentMarkers, Some(value)) => format!("{value} m from a recent marker, needs {limit} m"),
        (RecentMarkers, None) => "No marker used lately".into(),
        (ZoneAndTags, _) => either(gate, "Zone and tags allow her", "Its zone or tags forbid it"),
        (Loaded, _) => either(gate, "Zone is loaded", "Zone is unloaded"),
        (Navigation, _) => match (gate.value, gate.asked) {
            (Some(speed), _) if speed.is_finite() => {
                format!("Needs {} m/s while unseen, has {limit} m/s", tenths_above(speed))
            }
            (Some(_), Some(Question::CouldWalk { within: 0.0, .. })) => {
                "No time to get there: she just relocated".into()
            }
            (Some(_), _) => "No time to get there: she is in view".into(),
            (None, _) => either(gate, "There is a way there", "Unreachable"),
        },
        (Unoccupied, _) => either(gate, "Nobody on it", "Occupied or reserved"),
        (Hidden, _) if gate.barred => "In the player's view".into(),
        (Hidden, _) => either(gate, "Hidden from the player", "At the edge of the player's view"),
        (PlayerDistance, value) => {
            format!("{} m from the player, needs {limit} m", value.unwrap_or_default())
        }
        (Alternative, value) => {
            format!("Shortlisted markers that pass: {}, needs {limit}", value.unwrap_or_default())
        }
    };
    about(kind, &text)
}

/// The refused marker on her shortlist that comes nearest to passing, and what most stands in its
/// way, such as "Corridor end: in the player's view".
pub fn nearest_miss(
    verdict: &Verdict,
    kind: MachineKind,
    level: &Level,
) -> Option<(MarkerId, String)> {
    // Among those that fail as few gates, one in view is nearest: the player need only look away.
    let refused = verdict.candidates.iter().filter(|it| !it.passes()).min_by_key(|candidate| {
        let failures = Gate::failed(&candidate.gates).count();
        let is_in_view = Gate::failed(&candidate.gates).any(|gate| gate.kind == Hidden);
        (failures, !is_in_view)
    })?;
    let gate = Gate::failed(&refused.gates).min_by_key(|gate| refusal_rank(gate))?;
    let name = level.markers[refused.marker].label();
    Some((refused.marker, format!("{name}: {}", relocation_gate(gate, kind).to_lowercase())))
}

/// A failed gate in a few words, for a label on the map.
pub fn brief_refusal(gate: &Gate<RelocationGate>) -> &'static str {
    ranked_refusal(gate).1
}

/// How well a failed gate explains a marker's refusal: lowest first.
pub fn refusal_rank(gate: &Gate<RelocationGate>) -> u8 {
    ranked_refusal(gate).0
}

fn ranked_refusal(gate: &Gate<RelocationGate>) -> (u8, &'static str) {
    match gate.kind {
        Loaded => (0, "unloaded"),
        Navigation if gate.value.is_none() => (1, "unreachable"),
        ZoneAndTags => (2, "not allowed"),
        Unoccupied => (3, "occupied"),
        Hidden => (4, "in view"),
        RecentMarkers => (5, "used lately"),
        PlayerDistance => (6, "too near"),
        Navigation if gate.value == Some(f32::INFINITY) => (7, "no time"),
        Navigation => (7, "too far"),
        Stalking => (8, "not stalking"),
        NotWatched => (8, "watched"),
        UnseenTime => (8, "seen too lately"),
        SightAbsent => (8, "saw the player too lately"),
        Cooldown => (8, "cooling down"),
        Alternative => (9, "no alternative"),
    }
}

/// Why a tactic was refused.
pub fn need(gate: &Gate<Need>, kind: MachineKind) -> String {
    let value = gate.value.unwrap_or_default();
    let limit = gate.limit.unwrap_or_default();
    let below = tenths_below(value);
    let above = tenths_above(value);
    let hundredths = hundredths_below(value);
    let text = match gate.kind {
        Need::Allowed => format!("“{}” is off", gate.param.map_or("", |param| param.info().label)),
        Need::Evidence => "No evidence".into(),
        Need::Contact => "She does not see the player now".into(),
        Need::Urge => format!("Urge {hundredths}, needs {limit}"),
        Need::Route => "No way to the player that she knows of".into(),
        Need::Certain => "She is not sure of the player".into(),
        Need::Confidence => format!("Confidence {hundredths}, needs {limit}"),
        Need::Marker => "No marker that she can reach and use".into(),
        Need::Cover => "No cover near enough".into(),
        Need::Beat => "She has not just held the player's gaze".into(),
        Need::Unnoticed => "The player is facing her".into(),
        Need::Gap => format!("{below} m away, needs over {limit} m"),
        Need::News => format!("Her evidence is {above} s old, needs under {limit} s"),
        Need::Heading => format!("The likeliest doorway is at {hundredths}, needs {limit}"),
        Need::Intercept => "No hiding place by that doorway that she can slip to".into(),
        Need::Rested => format!("The last was {below} s ago, needs {limit} s"),
        Need::Approached if gate.barred => "She does not see the player facing her".into(),
        Need::Approached => "The player is too far off to talk to".into(),
        Need::Stations => "She has no stations".into(),
        Need::Reach if gate.barred => "She is not chasing the player".into(),
        Need::Reach => "The player is not within her reach".into(),
        Need::Charge => "No charge left".into(),
        Need::Call => "Nobody has called her".into(),
        Need::Near => format!("It is a walk of {above} m, needs under {limit} m"),
        Need::Free => "She is busy with the player herself".into(),
        Need::Untried => {
            format!("It has failed {}, and she stops at {limit}", times(value as usize))
        }
        Need::View => "She has just watched from here in vain".into(),
        Need::NoAlarm => "She is going to an alarm".into(),
        Need::Patience => format!("She has stalked for {above} s, and her patience is {limit} s"),
        Need::Round => "She has just hunted, and her round is due".into(),
        Need::Open => "Her evidence is in a place that is closed to her".into(),
        Need::StaysOut => {
            format!("Her evidence left the closed place only {below} s ago, needs {limit} s")
        }
        Need::ShutOut => "Her evidence is in no place that is closed to her".into(),
        Need::Dark => "She has found no room dark that has a switch".into(),
        Need::Visited => "She has not been to the place".into(),
        Need::Stale => "No old sighting to check".into(),
        Need::Looked => "She has not had her look, or has been there".into(),
        Need::Fresh => "Nothing new to look at".into(),
    };
    about(kind, &text)
}

/// Why a tactic was refused, in few enough words to fit beside its name.
pub fn brief_need(gate: &Gate<Need>) -> String {
    let words = match gate.kind {
        Need::Urge => return format!("urge {}", hundredths_below(gate.value.unwrap_or_default())),
        Need::Allowed => "switched off",
        Need::Evidence => "no evidence",
        Need::Contact => "player not in sight",
        Need::Route => "no way there",
        Need::Certain => "not sure enough",
        Need::Confidence => "weak evidence",
        Need::Marker => "no marker",
        Need::Cover => "no cover",
        Need::Beat => "no gaze held",
        Need::Unnoticed => "noticed",
        Need::Gap => "near enough",
        Need::News => "old evidence",
        Need::Heading => "no likely doorway",
        Need::Intercept => "no hiding place",
        Need::Rested => "too soon",
        Need::Approached => "not approached",
        Need::Stations => "no stations",
        Need::Reach if gate.barred => "not in a chase",
        Need::Reach => "out of reach",
        Need::Charge => "no charge",
        Need::Call => "not called",
        Need::Near => "too far to walk",
        Need::Free => "busy",
        Need::Untried => "failed too often",
        Need::View => "nothing to watch",
        Need::NoAlarm => "alarm",
        Need::Patience => "out of patience",
        Need::Round => "round is due",
        Need::Open => "shut out",
        Need::StaysOut => "only just out",
        Need::ShutOut => "not shut out",
        Need::Dark => "nothing dark",
        Need::Visited => "not been there",
        Need::Stale => "no old sighting",
        Need::Looked => "nothing to check",
        Need::Fresh => "nothing new",
    };
    words.into()
}

/// Why a report was refused.
pub fn report_gate(gate: &Gate<ReportGate>, kind: MachineKind) -> String {
    let value = gate.value.unwrap_or_default();
    let limit = gate.limit.unwrap_or_default();
    let above = tenths_above(value);
    match gate.kind {
        ReportGate::Group => "from another group".into(),
        ReportGate::Range => format!("out of range ({above} m, carries {limit} m)"),
        ReportGate::Listening => about(kind, "she is not acting on reports"),
        ReportGate::Age => format!("too old ({above} s, at most {limit} s)"),
        ReportGate::Strength => {
            format!("too weak ({}, needs {limit})", hundredths_below(value))
        }
        ReportGate::New => about(kind, "already known, or outranked by what she perceived"),
    }
}

/// Why a report was refused, in a few words, for a label on the map.
pub fn brief_report_refusal(gate: ReportGate) -> &'static str {
    match gate {
        ReportGate::Group => "another group",
        ReportGate::Range => "out of range",
        ReportGate::Listening => "not listening",
        ReportGate::Age => "too old",
        ReportGate::Strength => "too weak",
        ReportGate::New => "already known",
    }
}
