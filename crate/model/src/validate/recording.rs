use super::action::{Ids, check_action};
use super::scenario::check_machines;
use super::{check_point, check_range, check_reference, check_tuning, known};
use crate::{
    Action, Findings, Level, MAX_NOTE_LENGTH, MAX_RECORDED_TICKS, Recording, Scenario, Side, Tick,
    Viewpoint, WhatIf,
};

impl Action {
    /// Refuses an action that a link to this level could not hold.
    pub fn check(&self, level: &Level) -> Result<(), String> {
        let mut found = Findings::default();
        check_action("action", self, &Ids::of(level), &mut found);
        found.0.into_iter().next().map_or(Ok(()), |(_, _, message)| Err(message))
    }
}

/// All that a link to a moment adds to a scenario.
pub(super) fn check_moment(scenario: &Scenario, level: &Level, ids: &Ids, found: &mut Findings) {
    check_recording("recording", &scenario.recording, ids, found);
    scenario.what_if.iter().for_each(|what_if| check_what_if(what_if, scenario, ids, found));
    scenario.view.iter().for_each(|view| check_view(view, scenario, level, ids, found));
    if scenario.note.chars().count() > MAX_NOTE_LENGTH {
        found.error("note", format!("the note is longer than {MAX_NOTE_LENGTH} characters"));
    }
}

fn check_recording(path: &str, recording: &Recording, ids: &Ids, found: &mut Findings) {
    let ticks = recording.ticks.min(MAX_RECORDED_TICKS);
    check_tick(format!("{path}/ticks"), recording.ticks, 0, ticks, found);
    if recording.controls.last_tick() > ticks {
        let message = format!("the controls go on after the recording ends, at tick {ticks}");
        found.error(format!("{path}/controls"), message);
    }
    let mut earliest = 1;
    for (i, change) in recording.changes.iter().enumerate() {
        let path = format!("{path}/changes/{i}");
        // A change made while paused at the end waits for the next tick.
        check_tick(format!("{path}/tick"), change.tick, earliest, ticks + 1, found);
        earliest = change.tick.saturating_add(1);
        change.tuning.iter().for_each(|it| check_tuning(&format!("{path}/tuning"), it, found));
        let machines = format!("{path}/machines");
        change.machines.iter().for_each(|it| check_machines(&machines, it, ids, found));
        for (i, action) in change.actions.iter().enumerate() {
            check_action(&format!("{path}/actions/{i}"), action, ids, found);
        }
    }
    let is_hash = |hash: &str| !hash.is_empty() && hash.bytes().all(|it| it.is_ascii_hexdigit());
    let checkpoints = &recording.checkpoints;
    if !checkpoints.is_sorted_by(|a, b| a.0 < b.0) || !checkpoints.iter().all(|it| is_hash(&it.1)) {
        let message = "checkpoints must be in order of tick, each with a hash in hexadecimal";
        found.error(format!("{path}/checkpoints"), message);
    }
}

fn check_what_if(what_if: &WhatIf, a: &Scenario, ids: &Ids, found: &mut Findings) {
    if what_if.recording.ticks > a.recording.ticks {
        found.error("what_if/recording/ticks", "B cannot go on for longer than A's `recording`");
    }
    check_tuning("what_if/tuning", &what_if.tuning, found);
    check_machines("what_if/machines", &what_if.machines, ids, found);
    check_recording("what_if/recording", &what_if.recording, ids, found);
    for (i, change) in what_if.recording.changes.iter().enumerate() {
        let path = format!("what_if/recording/changes/{i}");
        if change.tuning.is_some() || change.machines.is_some() {
            found.error(path, "B's tuning goes in `what_if`, not in its changes");
        } else if i == 0 && change.player.is_none() {
            found.error(path, "B's first change must say who takes over the `player`");
        }
    }
}

fn check_view(
    view: &Viewpoint,
    scenario: &Scenario,
    level: &Level,
    ids: &Ids,
    found: &mut Findings,
) {
    let own = scenario.what_if.as_ref().map(|what_if| &what_if.recording);
    if view.side == Some(Side::B) && own.is_none() {
        found.error("view/side", "there is no `what_if`, so there is no run B to show");
    }
    let own = own.filter(|own| view.side == Some(Side::B) && !own.changes.is_empty());
    check_tick("view/tick".into(), view.tick, 0, own.unwrap_or(&scenario.recording).ticks, found);
    if let Some(id) = &view.machine {
        check_reference("view/machine".into(), "machine", id, &ids.machines, found);
    }
    if let Some(id) = &view.marker {
        let markers = known(level.markers.iter().map(|marker| marker.id.as_str()));
        check_reference("view/marker".into(), "marker", id, &markers, found);
    }
    if let Some(id) = &view.storey {
        let storeys = known(level.storeys.iter().map(|storey| storey.id.as_str()));
        check_reference("view/storey".into(), "storey", id, &storeys, found);
    }
    if let Some(camera) = view.camera {
        check_point("view/camera/at".into(), camera.at, found);
        check_range("view/camera/span".into(), camera.span, 0.1..=10_000.0, found);
    }
}

fn check_tick(path: String, tick: Tick, first: Tick, last: Tick, found: &mut Findings) {
    check_range(path, tick.into(), first.into()..=last.into(), found);
}
