//! Keeps the places in actions and patterns true, as the plan moves and its storeys change.

use super::Shift;
use super::lists::as_point;
use super::storeys::Stack;
use custodian_model::{Action, Level, Pattern, Scenario};
use serde_json::{Map, Value, json};

pub fn shift(level: &mut Level, scenario: &mut Scenario, shift: Shift) {
    if shift == Shift::NONE {
        return;
    }
    level.for_each_point(|_, at| *at = shift.apply(*at));
    for facing in level.facings_mut() {
        *facing = shift.face(*facing);
    }
    edit_placed_actions(level, scenario, &|keys| shift_points(keys, shift));
    for action in actions(level, scenario) {
        if let Action::Look { facing }
        | Action::Place { facing: Some(facing), .. }
        | Action::Formation { facing: Some(facing), .. } = action
        {
            *facing = shift.face(*facing);
        }
    }
    let triggers = level.beats.iter_mut().map(|it| &mut it.when);
    let mut patterns: Vec<&mut Pattern> = triggers.collect();
    patterns.extend(level.objectives.iter_mut().map(|it| &mut it.until));
    for expectation in &mut scenario.expect {
        let single = expectation.some.iter_mut().chain(&mut expectation.never);
        patterns.extend(single.chain(&mut expectation.sequence));
    }
    for pattern in patterns {
        shift_points(pattern, shift);
    }
}

/// An action with no `storey` means the first, which may now be another.
pub fn name_storeys(level: &mut Level, scenario: &mut Scenario, stack: &Stack) {
    edit_placed_actions(level, scenario, &|keys| {
        stack.mine.restate(keys, "storey");
    });
}

/// Those of the beats, the script and the recordings.
pub fn actions<'a>(level: &'a mut Level, scenario: &'a mut Scenario) -> Vec<&'a mut Action> {
    let mut all: Vec<_> = level.beats.iter_mut().flat_map(|beat| &mut beat.then).collect();
    all.extend(scenario.script.iter_mut().map(|step| &mut step.action));
    let of_what_if = scenario.what_if.iter_mut().flat_map(|it| &mut it.recording.changes);
    let changes = scenario.recording.changes.iter_mut().chain(of_what_if);
    all.extend(changes.flat_map(|change| &mut change.actions));
    all
}

fn edit_placed_actions(
    level: &mut Level,
    scenario: &mut Scenario,
    edit: &dyn Fn(&mut Map<String, Value>),
) {
    for action in actions(level, scenario).into_iter().filter(|it| it.place().is_some()) {
        let mut keys = json!(action).as_object().cloned().unwrap_or_default();
        edit(&mut keys);
        *action = serde_json::from_value(keys.into()).expect("only its place has changed");
    }
}

/// In an action or a pattern, a pair of numbers is a place, unless it is the options of an `any`.
fn shift_points(keys: &mut Map<String, Value>, shift: Shift) {
    for (key, value) in keys {
        shift_value(value, key != "any", shift);
    }
}

fn shift_value(value: &mut Value, may_be_a_place: bool, shift: Shift) {
    match (as_point(value).filter(|_| may_be_a_place), value) {
        (Some(at), value) => *value = json!(shift.apply(at.into())),
        (None, Value::Object(inner)) => shift_points(inner, shift),
        (None, Value::Array(items)) => {
            for item in items {
                shift_value(item, true, shift);
            }
        }
        _ => {}
    }
}
