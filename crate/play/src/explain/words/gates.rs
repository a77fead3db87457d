//! Gates in words, with value against limit.

use super::{
    about, against, either, percent, percent_below, tenths, tenths_above, tenths_below, times,
};
use custodian_mind::{
    Gate, Need, Question, RelocationGate, RelocationGate::*, ReportGate, Verdict,
};
use custodian_model::{Level, MachineKind, MarkerId, Param};

/// The name of a relocation gate, for showing.
pub fn relocation_title(kind: RelocationGate) -> &'static str {
    match kind {
        Stalking => "Stalking",
        NotWatched => "Not being watched",
        UnseenTime => "Time out of view",
        SightAbsent => "Time since seeing the player",
        Cooldown => "Time since relocating",
        RecentMarkers => "Marker not used lately",
        ZoneAndTags => "Zone and tags",
        Loaded => "Zone loaded",
        Navigation => "Near enough to walk",
        Unoccupied => "Nobody on the marker",
        Hidden => "Marker out of view",
        PlayerDistance => "Distance from the player",
        Alternative => "A choice of markers",
    }
}

/// A relocation gate's value against its limit. `kind` is that of the machine whose gate it is.
pub fn relocation_gate(gate: &Gate<RelocationGate>, kind: MachineKind) -> String {
    let value = gate.value.map(tenths_below);
    let wait = against(gate, "must wait", "s");
    let keep_off = against(gate, "must be", "m");
    let text = match (gate.kind, value) {
        (Stalking, _) => either(gate, "She is stalking the player", "She is not stalking"),
        (NotWatched, _) => either(gate, "The player cannot see her", "The player can see her"),
        (UnseenTime, value) => {
            let value = value.unwrap_or_default();
            format!("She has been unseen for {value} s{}", against(gate, "needs", "s"))
        }
        (SightAbsent, _) if gate.barred => "She can see the player now".into(),
        (SightAbsent, Some(value)) => format!("She saw the player {value} s ago{wait}"),
        (SightAbsent, None) => "She has never seen the player".into(),
        (Cooldown, Some(value)) => format!("She relocated {value} s ago{wait}"),
        (Cooldown, None) => "She has not relocated yet".into(),
        (RecentMarkers, _) if gate.barred => "She is standing there now".into(),
        (RecentMarkers, _) if !gate.passed && gate.value == Some(0.0) => {
            "She stood there lately".into()
        }
        (RecentMarkers, Some(value)) => format!("It is {value} m from one she used{keep_off}"),
        (RecentMarkers, None) => "She has used no marker lately".into(),
        (ZoneAndTags, _) => {
            either(gate, "Its zone and tags allow it", "Its zone or tags forbid it")
        }
        (Loaded, _) => either(gate, "Its zone is loaded", "Its zone is not loaded"),
        (Navigation, _) => walk(gate),
        (Unoccupied, _) => {
            either(gate, "Nobody is standing on it", "Someone is on it, or heading for it")
        }
        (Hidden, _) if gate.barred => "It is in the player's view".into(),
        (Hidden, _) => {
            either(gate, "It is hidden from the player", "It is at the edge of the player's view")
        }
        (PlayerDistance, Some(value)) => format!("It is {value} m from the player{keep_off}"),
        (PlayerDistance, None) => "The player is nowhere near it".into(),
        (Alternative, _) => match gate.value.unwrap_or_default() as usize {
            0 => "She needs two usable markers, and has shortlisted none".into(),
            1 => "She needs two usable markers, and has shortlisted only one".into(),
            count => format!("She has {count} usable markers to choose from"),
        },
    };
    about(kind, &text)
}

/// The gate's value is the speed that she would have needed. How far she could have got says more.
fn walk(gate: &Gate<RelocationGate>) -> String {
    let speed = gate.limit.unwrap_or_default();
    match (gate.value, gate.asked) {
        (None, _) => either(gate, "There is a way there", "There is no way there"),
        _ if gate.passed => "She could have walked there while unseen".into(),
        (Some(needed), _) if needed.is_finite() => format!(
            "It is too far for her to have walked unseen: at {} m/s she gets {} of the way",
            tenths(speed),
            percent_below(speed / needed)
        ),
        (_, Some(Question::CouldWalk { within: 0.0, .. })) => {
            "She has only just relocated, so could not have walked there".into()
        }
        _ => "She must be out of view before she can set off".into(),
    }
}

/// The refused marker on her shortlist that comes nearest to passing, and what most stands in its
/// way, such as "Nearest miss: Corridor end (in the player's view)".
pub fn nearest_miss(verdict: &Verdict, level: &Level) -> Option<(MarkerId, String)> {
    // Among those that fail as few gates, one in view is nearest: the player need only look away.
    let refused = verdict.candidates.iter().filter(|it| !it.passes()).min_by_key(|candidate| {
        let failures = Gate::failed(&candidate.gates).count();
        let is_in_view = Gate::failed(&candidate.gates).any(|gate| gate.kind == Hidden);
        (failures, !is_in_view)
    })?;
    let gate = Gate::failed(&refused.gates).min_by_key(|gate| refusal_rank(gate))?;
    let name = level.markers[refused.marker].label();
    Some((refused.marker, format!("Nearest miss: {name} ({})", brief_refusal(gate))))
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
        Loaded => (0, "zone not loaded"),
        Navigation if gate.value.is_none() => (1, "no way there"),
        ZoneAndTags => (2, "barred by zone or tag"),
        Unoccupied => (3, "someone is on it"),
        Hidden => (4, "in the player's view"),
        RecentMarkers => (5, "used lately"),
        PlayerDistance => (6, "too near the player"),
        Navigation if gate.value == Some(f32::INFINITY) => (7, "can't leave unseen"),
        Navigation => (7, "too far to walk"),
        Stalking => (8, "not stalking"),
        NotWatched => (8, "being watched"),
        UnseenTime => (8, "seen too recently"),
        SightAbsent => (8, "saw the player too recently"),
        Cooldown => (8, "relocated too recently"),
        Alternative => (9, "too few usable markers"),
    }
}

/// Why a tactic was refused.
pub fn need(gate: &Gate<Need>, kind: MachineKind) -> String {
    let value = gate.value.unwrap_or_default();
    let limit = gate.limit.unwrap_or_default();
    let below = tenths_below(value);
    let above = tenths_above(value);
    let share = percent_below(value);
    let least = percent(limit);
    let text = match gate.kind {
        Need::Allowed => {
            format!("“{}” is switched off", gate.param.map_or("", |param| param.info().label))
        }
        Need::Evidence => "She knows nothing of the player".into(),
        Need::Contact => "She does not see the player now".into(),
        Need::Urge => format!("Her urge to strike is {share}, but must reach {least}"),
        Need::Route => "She knows of no way to the player".into(),
        Need::Certain => "She is not sure that it is the player".into(),
        Need::Confidence => format!("She is {share} sure, but must be {least}"),
        Need::Marker => "She has no marker that she can reach and use".into(),
        Need::Cover => "She has no cover near enough".into(),
        Need::Beat => "She has not just held the player's gaze".into(),
        Need::Unnoticed => "The player is facing her".into(),
        Need::Gap => format!("She is {below} m from the player, and follows only beyond {limit} m"),
        Need::News => format!("Her evidence is {above} s old, but must be under {limit} s"),
        Need::Heading => {
            format!("She is {share} sure which doorway the player will take, but must be {least}")
        }
        Need::Intercept => "She cannot slip to a hiding place by that doorway".into(),
        Need::Rested => {
            format!("She last {} {below} s ago, but must wait {limit} s", what_she_rests_from(gate))
        }
        Need::Approached if gate.barred => "She does not see the player facing her".into(),
        Need::Approached => "The player is too far off to talk to".into(),
        Need::Stations => "She has no stations to work at".into(),
        Need::Reach if gate.barred => "She is not chasing the player".into(),
        Need::Reach => "The player is not within her reach".into(),
        Need::Charge => "She has no charge left".into(),
        Need::Call => "Nobody has called her".into(),
        Need::Near => format!("She would have to walk {above} m, and goes at most {limit} m"),
        Need::Free => "She is busy with the player herself".into(),
        Need::Untried => {
            format!(
                "That has failed {}, and she tries it only {}",
                times(value as usize),
                times(limit as usize)
            )
        }
        Need::View => "She has just watched from here in vain".into(),
        Need::NoAlarm => "She is going to an alarm".into(),
        Need::Patience => format!("She has stalked for {above} s, and her patience is {limit} s"),
        Need::Round => "She has just hunted, and must patrol first".into(),
        Need::Open => "She thinks that the player is where she may not go".into(),
        Need::StaysOut => {
            format!("She thinks that the player came out {below} s ago, but must wait {limit} s")
        }
        Need::ShutOut => "She does not think that the player is in a safe room".into(),
        Need::Dark => "She has found no room dark that has a switch".into(),
        Need::Visited => "She has not yet been to where the player was".into(),
        Need::Stale => "She has no old sighting to check".into(),
        Need::Looked => "She has yet to turn and look, or has already been there".into(),
        Need::Fresh => "She has nothing new to look at".into(),
    };
    about(kind, &text)
}

/// Several tactics must rest between uses, and only the slider tells which this is.
fn what_she_rests_from(gate: &Gate<Need>) -> &'static str {
    match gate.param.map(Param::key).and_then(|key| key.split('.').next()) {
        Some("ambush") => "lay in wait",
        Some("converse") => "talked with the player",
        _ => "attacked",
    }
}

/// Why a tactic was refused, in few enough words to fit beside its name.
pub fn brief_need(gate: &Gate<Need>) -> String {
    let words = match gate.kind {
        Need::Urge => {
            return format!("urge is only {}", percent_below(gate.value.unwrap_or_default()));
        }
        Need::Allowed => "switched off",
        Need::Evidence => "no evidence",
        Need::Contact => "player not in sight",
        Need::Route => "no way there",
        Need::Certain => "not sure enough",
        Need::Confidence => "evidence too weak",
        Need::Marker => "no marker to use",
        Need::Cover => "no cover nearby",
        Need::Beat => "has held no gaze",
        Need::Unnoticed => "player is looking",
        Need::Gap => "near enough already",
        Need::News => "evidence too old",
        Need::Heading => "no likely doorway",
        Need::Intercept => "no hiding place",
        Need::Rested => "too soon after the last",
        Need::Approached => "player not near",
        Need::Stations => "has no stations",
        Need::Reach if gate.barred => "not in a chase",
        Need::Reach => "player out of reach",
        Need::Charge => "no charge left",
        Need::Call => "nobody has called",
        Need::Near => "too far to walk",
        Need::Free => "busy with the player",
        Need::Untried => "failed too often",
        Need::View => "nothing to watch",
        Need::NoAlarm => "going to an alarm",
        Need::Patience => "out of patience",
        Need::Round => "must patrol first",
        Need::Open => "player in a safe room",
        Need::StaysOut => "player only just out",
        Need::ShutOut => "player in no safe room",
        Need::Dark => "no dark room found",
        Need::Visited => "not been there yet",
        Need::Stale => "no old sighting",
        Need::Looked => "nothing to check",
        Need::Fresh => "nothing new to see",
    };
    words.into()
}

/// Why a report was refused.
pub fn report_gate(gate: &Gate<ReportGate>, kind: MachineKind) -> String {
    let value = gate.value.unwrap_or_default();
    let limit = gate.limit.unwrap_or_default();
    let above = tenths_above(value);
    match gate.kind {
        ReportGate::Group => "it comes from another group".into(),
        ReportGate::Range => format!("it was sent from {above} m away, and carries {limit} m"),
        ReportGate::Listening => about(kind, "she is not acting on reports"),
        ReportGate::Age => format!("it is {above} s old, but must be under {limit} s"),
        ReportGate::Strength => {
            format!("its sender is {} sure, but must be {}", percent_below(value), percent(limit))
        }
        ReportGate::New => about(kind, "she knows as much already"),
    }
}

/// Why a report was refused, in a few words, for a label on the map.
pub fn brief_report_refusal(gate: ReportGate) -> &'static str {
    match gate {
        ReportGate::Group => "from another group",
        ReportGate::Range => "out of range",
        ReportGate::Listening => "not listening",
        ReportGate::Age => "too old",
        ReportGate::Strength => "too unsure",
        ReportGate::New => "already known",
    }
}
