//! Keys, switches, beats, objectives and stakes.

use super::action::{Ids, check_action};
use super::{check_range, check_reference, known};
use crate::limits::MAX_LIVES;
use crate::{Action, Beat, Findings, Level, MAX_SECONDS, OpeningKind, Pattern, PropKind, pattern};
use serde_json::Value;

pub(super) fn check(level: &Level, found: &mut Findings) {
    let ids = Ids::of(level);
    check_keys(level, found);
    check_switches(level, &ids, found);
    check_beats(level, &ids, found);
    check_loops(&level.beats, found);
    check_objectives(level, found);
    if let Some(lives) = level.stakes.and_then(|stakes| stakes.lives) {
        check_range("stakes/lives".into(), lives.into(), 1.0..=MAX_LIVES.into(), found);
    }
}

fn check_keys(level: &Level, found: &mut Findings) {
    let items = known(level.items.iter().map(|item| item.id.as_str()));
    for (i, opening) in level.openings.iter().enumerate() {
        let Some(key) = &opening.key else { continue };
        let path = format!("openings/{i}/key");
        if opening.kind != OpeningKind::Door {
            found.error(&path, format!("`{}` is not a door, so it can have no key", opening.id));
        }
        check_reference(path, "item", key, &items, found);
    }
    for (i, prop) in level.props.iter().enumerate() {
        let Some(key) = &prop.key else { continue };
        let path = format!("props/{i}/key");
        if prop.kind == PropKind::Tannoy {
            found.error(
                &path,
                format!("nobody can use the tannoy `{}`, so it needs no item", prop.id),
            );
        }
        check_reference(path, "item", key, &items, found);
    }
}

fn check_switches(level: &Level, ids: &Ids, found: &mut Findings) {
    for (i, prop) in level.props.iter().enumerate() {
        if prop.kind != PropKind::Switch && !prop.lights.is_empty() {
            let message = format!("`{}` is not a switch, so it can work no lights", prop.id);
            found.error(format!("props/{i}/lights"), message);
        }
        for (j, id) in prop.lights.iter().enumerate() {
            check_reference(
                format!("props/{i}/lights/{j}"),
                "room or zone",
                id,
                &ids.lights,
                found,
            );
        }
    }
}

fn check_beats(level: &Level, ids: &Ids, found: &mut Findings) {
    for (i, beat) in level.beats.iter().enumerate() {
        check_trigger(&format!("beats/{i}/when"), &beat.when, level, found);
        check_after(format!("beats/{i}/after"), beat.after.as_deref(), level, found);
        check_range(format!("beats/{i}/delay"), beat.delay, 0.0..=MAX_SECONDS, found);
        for (j, action) in beat.then.iter().enumerate() {
            let path = format!("beats/{i}/then/{j}");
            let word = action.word();
            if Action::suits_a_beat(&word) {
                check_action(&path, action, ids, found);
            } else {
                let why = "it never plays the player, and it moves a machine by `order` or `stage`";
                found.error(format!("{path}/do"), format!("a beat cannot `{word}`: {why}"));
            }
        }
    }
}

fn check_objectives(level: &Level, found: &mut Findings) {
    for (i, objective) in level.objectives.iter().enumerate() {
        if objective.text.trim().is_empty() {
            found.error(format!("objectives/{i}/text"), format!("`{}` has no text", objective.id));
        }
        check_trigger(&format!("objectives/{i}/until"), &objective.until, level, found);
        check_after(format!("objectives/{i}/after"), objective.after.as_deref(), level, found);
    }
}

fn check_after(path: String, after: Option<&str>, level: &Level, found: &mut Findings) {
    if let Some(after) = after {
        let beats = known(level.beats.iter().map(|beat| beat.id.as_str()));
        check_reference(path, "beat", after, &beats, found);
    }
}

/// A level may wait for less than an expectation may, since what it waits for changes the run.
fn check_trigger(path: &str, trigger: &Pattern, level: &Level, found: &mut Findings) {
    pattern::check(path, trigger, level, found);
    let event = pattern::event_of(trigger);
    let why = match event {
        "end" => Some("nothing follows it"),
        "said" | "line_cut" | "line_refused" => {
            Some("speech can be switched off, and changes no run")
        }
        _ => None,
    };
    if let Some(why) = why {
        found.error(format!("{path}/event"), format!("a level cannot wait for `{event}`: {why}"));
    }
    for field in ["text", "id", "cause"].into_iter().filter(|field| trigger.contains_key(*field)) {
        let why = "it changes with the wording and the speech; match the event's other fields";
        found.error(format!("{path}/{field}"), format!("a level cannot wait on `{field}`: {why}"));
    }
    if trigger.get("player").is_some_and(asks_about_tension) {
        let why = "it only measures a run, and a game that hosts her has none";
        found.error(format!("{path}/player"), format!("a level cannot wait on `tension`: {why}"));
    }
}

/// It may lie at any depth, within `any`.
fn asks_about_tension(wanted: &Value) -> bool {
    match wanted {
        Value::Object(fields) => {
            fields.contains_key("tension") || fields.values().any(asks_about_tension)
        }
        Value::Array(options) => options.iter().any(asks_about_tension),
        _ => false,
    }
}

/// Refuses repeating beats that are sure to set each other off for ever. The runtime stops a loop
/// that runs through anything else.
fn check_loops(beats: &[Beat], found: &mut Findings) {
    for (i, beat) in beats.iter().enumerate() {
        let Some(ring) = loop_from(i, beats) else { continue };
        let through: Vec<_> = ring.iter().map(|it| format!("`{}`", beats[*it].id)).collect();
        let problem = format!("`{}` sets off {}", beat.id, through.join(", which sets off "));
        let cure = "take `repeat` off one of them";
        return found.error(format!("beats/{i}/when"), format!("{problem}, without end; {cure}"));
    }
}

/// The beats that lead from one back to itself, with itself last.
fn loop_from(start: usize, beats: &[Beat]) -> Option<Vec<usize>> {
    let mut is_reached = vec![false; beats.len()];
    let mut paths = vec![vec![start]];
    while let Some(path) = paths.pop() {
        let last = &beats[*path.last()?];
        for next in (0..beats.len()).filter(|next| always_sets_off(last, &beats[*next])) {
            let longer = [&path[..], &[next]].concat();
            if next == start {
                return Some(longer[1..].to_vec());
            }
            if !std::mem::replace(&mut is_reached[next], true) {
                paths.push(longer);
            }
        }
    }
    None
}

/// One that waits for a miss is a retry, which ends when the other lands.
fn always_sets_off(first: &Beat, second: &Beat) -> bool {
    let when = &second.when;
    second.repeat
        && pattern::event_of(when) == "beat"
        && when.keys().all(|key| ["event", "beat", "outcome"].contains(&key.as_str()))
        && pattern::allows(when, "beat", &first.id)
        && ["fired", "landed"].iter().any(|outcome| pattern::allows(when, "outcome", outcome))
}
