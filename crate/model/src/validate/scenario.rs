use super::{
    check_facing, check_own_tuning, check_point, check_range, check_reference, check_tuning,
};
use crate::shipped::DEFAULTS_REVISION;
use crate::{Action, Expectation, Findings, Level, MAX_SECONDS, OpeningKind, Scenario};

pub fn scenario(scenario: &Scenario, level: &Level) -> Findings {
    let mut found = Findings::default();
    if !(1..=DEFAULTS_REVISION).contains(&scenario.defaults) {
        let newest = format!("this build has revisions up to {DEFAULTS_REVISION}");
        found.error("defaults", format!("unknown defaults {}: {newest}", scenario.defaults));
    }
    check_range("seconds".into(), scenario.seconds, 0.0..=MAX_SECONDS, &mut found);
    check_tuning("tuning", &scenario.tuning, &mut found);
    let ids = Ids::of(level);
    for (id, adjustment) in &scenario.machines {
        check_reference(format!("machines/{id}"), "machine", id, &ids.machines, &mut found);
        check_own_tuning(&format!("machines/{id}/tuning"), &adjustment.tuning, &mut found);
    }
    for (i, step) in scenario.script.iter().enumerate() {
        check_range(format!("script/{i}/t"), step.t, 0.0..=MAX_SECONDS, &mut found);
        check_action(&format!("script/{i}"), &step.action, &ids, &mut found);
    }
    for (i, expectation) in scenario.expect.iter().enumerate() {
        check_expectation(&format!("expect/{i}"), expectation, scenario.seconds, &mut found);
    }
    found
}

/// What a script can name.
struct Ids<'a> {
    machines: Vec<&'a str>,
    doors: Vec<&'a str>,
    zones: Vec<&'a str>,
    removable: Vec<&'a str>,
}

impl<'a> Ids<'a> {
    fn of(level: &'a Level) -> Self {
        let machines: Vec<&str> = level.machines.iter().map(|m| m.id.as_str()).collect();
        let doors = level.openings.iter().filter(|opening| opening.kind == OpeningKind::Door);
        let mut removable = machines.clone();
        removable.extend(level.markers.iter().map(|marker| marker.id.as_str()));
        removable.extend(level.wake_points.iter().map(|point| point.id.as_str()));
        let doors = doors.map(|door| door.id.as_str()).collect();
        Self { machines, doors, zones: level.zones(), removable }
    }
}

fn check_action(step: &str, action: &Action, ids: &Ids, found: &mut Findings) {
    let path = |key: &str| format!("{step}/{key}");
    let machine = |who: &str, found: &mut Findings| {
        check_reference(path("who"), "machine", who, &ids.machines, found);
    };
    match action {
        Action::Place { to, who, facing } => {
            check_point(path("to"), *to, found);
            who.iter().for_each(|who| machine(who, found));
            facing.iter().for_each(|facing| check_facing(step, *facing, found));
        }
        Action::Walk { to, .. } => check_point(path("to"), *to, found),
        Action::Use {} => {}
        Action::Look { facing } => check_facing(step, *facing, found),
        Action::Noise { at, range } => {
            check_point(path("at"), *at, found);
            check_range(path("range"), *range, 0.0..=10_000.0, found);
        }
        Action::Report { who, at, confidence } => {
            machine(who, found);
            check_point(path("at"), *at, found);
            check_range(path("confidence"), *confidence, 0.0..=1.0, found);
        }
        Action::Order { who, to } => {
            machine(who, found);
            check_point(path("to"), *to, found);
        }
        Action::Door { id, .. } => check_reference(path("id"), "door", id, &ids.doors, found),
        Action::Zone { id, .. } => check_reference(path("id"), "zone", id, &ids.zones, found),
        Action::Remove { id } => {
            check_reference(path("id"), "machine, marker or wake point", id, &ids.removable, found);
        }
    }
}

fn check_expectation(path: &str, expect: &Expectation, seconds: f64, found: &mut Findings) {
    let forms = [expect.some.is_some(), expect.never.is_some(), !expect.sequence.is_empty()];
    if forms.into_iter().filter(|given| *given).count() != 1 {
        found.error(path, "an expectation needs exactly one of `some`, `never` and `sequence`");
    }
    if expect.count.is_some() && expect.some.is_none() {
        found.error(format!("{path}/count"), "`count` goes with `some`");
    }
    let after = expect.after.unwrap_or(0.0);
    if after > seconds || expect.before.is_some_and(|before| before <= after) {
        found.error(path, "no tick of the run lies between `after` and `before`");
    }
}
