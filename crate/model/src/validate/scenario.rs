use super::action::{Ids, check_action};
use super::dialogue::check_dialogue;
use super::recording::check_moment;
use super::{check_own_tuning, check_range, check_reference, check_tuning};
use crate::shipped::DEFAULTS_REVISION;
use crate::{Adjustment, Expectation, Findings, Level, MAX_SECONDS, Scenario, pattern};
use std::collections::BTreeMap;

pub fn scenario(scenario: &Scenario, level: &Level) -> Findings {
    let mut found = Findings::default();
    if !(1..=DEFAULTS_REVISION).contains(&scenario.defaults) {
        let newest = format!("this build has revisions 1 to {DEFAULTS_REVISION}");
        found.error("defaults", format!("unknown defaults {}: {newest}", scenario.defaults));
    }
    check_range("seconds".into(), scenario.seconds, 0.0..=MAX_SECONDS, &mut found);
    check_tuning("tuning", &scenario.tuning, &mut found);
    let ids = Ids::of(level);
    check_machines("machines", &scenario.machines, &ids, &mut found);
    for (i, step) in scenario.script.iter().enumerate() {
        check_range(format!("script/{i}/t"), step.t, 0.0..=MAX_SECONDS, &mut found);
        check_action(&format!("script/{i}"), &step.action, &ids, &mut found);
    }
    for (i, expectation) in scenario.expect.iter().enumerate() {
        check_expectation(&format!("expect/{i}"), expectation, scenario.seconds, &mut found);
    }
    crate::bot::check_bots(scenario, &mut found);
    crate::bound::check_bounds(&scenario.bounds, level, &mut found);
    check_dialogue(&scenario.dialogue, &mut found);
    check_moment(scenario, level, &ids, &mut found);
    found
}

/// It is apart from the rest, since it would mislead about a level that could not be read whole.
pub fn patterns(scenario: &Scenario, level: &Level) -> Findings {
    let mut found = Findings::default();
    for (i, expectation) in scenario.expect.iter().enumerate() {
        for (path, pattern) in expectation.patterns() {
            pattern::check(&format!("expect/{i}/{path}"), pattern, level, &mut found);
        }
    }
    found
}

pub(super) fn check_machines(
    path: &str,
    machines: &BTreeMap<String, Adjustment>,
    ids: &Ids,
    found: &mut Findings,
) {
    for (id, adjustment) in machines {
        check_reference(format!("{path}/{id}"), "machine", id, &ids.machines, found);
        check_own_tuning(&format!("{path}/{id}/tuning"), &adjustment.tuning, found);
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
