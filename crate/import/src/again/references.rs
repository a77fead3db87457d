//! Takes out each mention of something that has gone. The report has it in full, to be put back.

use custodian_model::{Action, Findings, Level, OpeningKind, Pattern, PropKind, Scenario, pattern};
use serde_json::{Value, json};

pub fn mend(level: &mut Level, scenario: &mut Scenario, misfits: &mut Vec<String>) {
    let plan = level.clone();
    mend_fittings(level, &plan, misfits);
    for beat in &mut level.beats {
        let title = format!("The beat `{}`", beat.id);
        mend_trigger(&mut beat.when, &title, &plan, misfits);
        beat.then.retain(|action| fits(action, &title, &plan, misfits));
    }
    for objective in &mut level.objectives {
        let title = format!("The objective `{}`", objective.id);
        mend_trigger(&mut objective.until, &title, &plan, misfits);
    }
    scenario.script.retain(|step| {
        fits(&step.action, &format!("The script, at {} s,", step.t), &plan, misfits)
    });
    let of_what_if = scenario.what_if.iter_mut().flat_map(|it| &mut it.recording.changes);
    for change in scenario.recording.changes.iter_mut().chain(of_what_if) {
        change.actions.retain(|action| fits(action, "The recorded run", &plan, misfits));
    }
    scenario.expect.retain(|expectation| {
        let lost = expectation.patterns().find_map(|(_, pattern)| lost_name(pattern, &plan));
        let Some((_, name)) = lost else { return true };
        let whole = one_line(&json!(expectation));
        misfits.push(format!(
            "An expectation names `{name}`, which is gone, and is taken out: {whole}"
        ));
        false
    });
}

/// A recorded run's hashes are of the level as it was.
pub fn forget_hashes(scenario: &mut Scenario, misfits: &mut Vec<String>) {
    if scenario.recording.ticks > 0 {
        misfits.push("The recorded run was played in the old map, and may now go otherwise".into());
    }
    scenario.recording.checkpoints.clear();
    if let Some(what_if) = &mut scenario.what_if {
        what_if.recording.checkpoints.clear();
    }
}

fn mend_fittings(level: &mut Level, plan: &Level, misfits: &mut Vec<String>) {
    for opening in level.openings.iter_mut().filter(|it| it.kind != OpeningKind::Door) {
        if let Some(key) = opening.key.take() {
            misfits.push(format!(
                "`{}` is no longer a door, and has lost its key, `{key}`",
                opening.id
            ));
        }
    }
    for prop in &mut level.props {
        // The map may take it for a switch, and so have given it these.
        if prop.kind != PropKind::Switch {
            prop.lights.clear();
        }
        if prop.kind == PropKind::Tannoy {
            prop.key = None;
        }
        for room in prop.lights.extract_if(.., |name| plan.rooms_named(name).is_empty()) {
            misfits
                .push(format!("The switch `{}` no longer lights `{room}`, which is gone", prop.id));
        }
    }
    let zones = plan.zones();
    for machine in &mut level.machines {
        let lost: Vec<_> =
            machine.zones.extract_if(.., |it| !zones.contains(&it.as_str())).collect();
        let freed = if machine.zones.is_empty() { ", and may now use them all" } else { "" };
        for zone in lost {
            misfits.push(format!("`{}` has lost the zone `{zone}`{freed}", machine.id));
        }
    }
}

fn fits(action: &Action, title: &str, level: &Level, misfits: &mut Vec<String>) -> bool {
    // No other action names a part of the building.
    let (Action::Door { id, .. } | Action::Light { id, .. } | Action::Zone { id, .. }) = action
    else {
        return true;
    };
    let fits = action.check(level).is_ok();
    if !fits {
        let whole = one_line(&json!(action));
        misfits
            .push(format!("{title} names `{id}`, which is gone, and no longer does this: {whole}"));
    }
    fits
}

/// As the editor does, it leaves a trigger that never matches, so that the beat keeps its actions.
fn mend_trigger(trigger: &mut Pattern, title: &str, level: &Level, misfits: &mut Vec<String>) {
    while let Some((path, name)) = lost_name(trigger, level) {
        let mut whole = Value::from(trigger.clone());
        if pattern::drop_option(&mut whole, &path) {
            misfits.push(format!("{title} no longer waits for `{name}`, which is gone"));
        } else {
            let was = one_line(&whole);
            misfits
                .push(format!("{title} needs a new trigger, since `{name}` is gone. It had {was}"));
            whole = json!({ "event": "frame", "t": { "max": -1 } });
        }
        *trigger = whole.as_object().cloned().unwrap_or_default();
    }
}

/// The first name in a pattern that the level lacks, after a JSON pointer to it.
fn lost_name(pattern: &Pattern, level: &Level) -> Option<(String, String)> {
    let mut found = Findings::default();
    pattern::check("", pattern, level, &mut found);
    let (_, path, _) = found.iter().next()?;
    let name = Value::from(pattern.clone()).pointer(path)?.as_str()?.to_owned();
    Some((path.into(), name))
}

/// As a level's file would have it.
pub fn one_line(value: &Value) -> String {
    let text = custodian_model::laid_out(value);
    text.lines().map(str::trim).collect::<Vec<_>>().join(" ")
}
