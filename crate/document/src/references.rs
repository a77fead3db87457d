//! What lies outside the level and names things in it: a machine's own values, the script and the
//! expectations. When the level changes, each follows a new name, or goes with what it named.

use crate::Content;
use crate::storeys::StoreyChange;
use custodian_edit::Renamed;
use custodian_model::{Action, Adjustment, Expectation, Findings, Level, Pattern, Step};
use serde::Serialize;
use serde_json::Value;
use std::collections::BTreeMap;
use ts_rs::TS;

/// The fields in which a step names something.
const STEP_FIELDS: [&str; 5] = ["who", "id", "maniple", "marker", "prop"];

/// What went because the level no longer has what it named. Steps and expectations keep their
/// places in their lists, so that a paste can put them back.
#[derive(Debug, Default)]
pub struct Orphans {
    machines: BTreeMap<String, Adjustment>,
    steps: Vec<(usize, Step)>,
    expectations: Vec<(usize, Expectation)>,
}

/// How many of each went.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
pub struct OrphanCount {
    pub machines: usize,
    pub steps: usize,
    pub expectations: usize,
}

impl Orphans {
    pub fn count(&self) -> OrphanCount {
        OrphanCount {
            machines: self.machines.len(),
            steps: self.steps.len(),
            expectations: self.expectations.len(),
        }
    }

    /// So that a step comes back to the storey that it was on.
    pub fn follow_storeys(&mut self, change: &StoreyChange) {
        for (_, step) in &mut self.steps {
            change.apply_to_action(&mut step.action);
        }
    }

    /// Puts back each that names something which the `old` level lacked, and the new one has.
    /// They stay here too, as the paste may be undone and made again.
    pub fn put_back(&self, content: &mut Content, old: &Level) {
        let Content { level, scenario, .. } = content;
        let is_back = |fits: &dyn Fn(&Level) -> bool| fits(level) && !fits(old);
        for (id, own_values) in &self.machines {
            if is_back(&|level| level.machine_id(id).is_some()) {
                scenario.machines.insert(id.clone(), own_values.clone());
            }
        }
        for (place, step) in &self.steps {
            if is_back(&|level| step.action.check(level).is_ok()) {
                scenario.script.insert(scenario.script.len().min(*place), step.clone());
            }
        }
        for (place, expectation) in &self.expectations {
            if is_back(&|level| expectation_fits(expectation, level)) {
                scenario.expect.insert(scenario.expect.len().min(*place), expectation.clone());
            }
        }
    }
}

/// Brings the rest of the content into line with its level.
pub fn follow(content: &mut Content, renamed: &[Renamed]) -> Orphans {
    let Content { level, scenario, .. } = content;
    for rename in renamed.iter().filter(|rename| rename.what == "machines") {
        if let Some(own_values) = scenario.machines.remove(&rename.from) {
            scenario.machines.insert(rename.to.clone(), own_values);
        }
    }
    let gone = scenario.machines.extract_if(.., |id, _| level.machine_id(id).is_none());
    Orphans {
        machines: gone.collect(),
        steps: sift(&mut scenario.script, |step| follow_step(step, level, renamed)),
        expectations: sift(&mut scenario.expect, |it| follow_expectation(it, level, renamed)),
    }
}

/// Replaces each item with what `follow` makes of it, and takes out those of which it makes nothing.
fn sift<T>(list: &mut Vec<T>, follow: impl Fn(&T) -> Option<T>) -> Vec<(usize, T)> {
    let mut taken_out = Vec::new();
    for (place, item) in std::mem::take(list).into_iter().enumerate() {
        match follow(&item) {
            Some(followed) => list.push(followed),
            None => taken_out.push((place, item)),
        }
    }
    taken_out
}

/// A door and a marker may share an id, so a name is replaced only where it has stopped being valid.
fn follow_step(step: &Step, level: &Level, renamed: &[Renamed]) -> Option<Step> {
    let mut step = step.clone();
    // A zone may have the id that a room has given up, which would leave the step valid but wrong.
    if let Action::Light { id, .. } = &mut step.action
        && let Some(room) = renamed.iter().find(|it| it.what == "rooms" && it.from == *id)
    {
        id.clone_from(&room.to);
    }
    if step.action.check(level).is_ok() {
        return Some(step);
    }
    let json = serde_json::to_value(step).ok()?;
    STEP_FIELDS.into_iter().find_map(|field| {
        let mut json = json.clone();
        rename(json.get_mut(field)?, renamed);
        serde_json::from_value(json).ok().filter(|step: &Step| step.action.check(level).is_ok())
    })
}

fn follow_expectation(
    old: &Expectation,
    level: &Level,
    renamed: &[Renamed],
) -> Option<Expectation> {
    let mut new = old.clone();
    for pattern in new.some.iter_mut().chain(&mut new.never).chain(&mut new.sequence) {
        let mut json = Value::Object(pattern.clone());
        for path in invalid_paths(pattern, level) {
            rename(json.pointer_mut(&path)?, renamed);
        }
        *pattern = json.as_object()?.clone();
    }
    expectation_fits(&new, level).then_some(new)
}

fn expectation_fits(expectation: &Expectation, level: &Level) -> bool {
    expectation.patterns().all(|(_, pattern)| invalid_paths(pattern, level).is_empty())
}

/// JSON pointers to the values that could never match in this level.
fn invalid_paths(pattern: &Pattern, level: &Level) -> Vec<String> {
    let mut found = Findings::default();
    custodian_model::pattern::check("", pattern, level, &mut found);
    found.iter().map(|(_, path, _)| path.to_owned()).collect()
}

fn rename(name: &mut Value, renamed: &[Renamed]) {
    if let Some(rename) = renamed.iter().find(|rename| name.as_str() == Some(&rename.from)) {
        *name = rename.to.as_str().into();
    }
}
