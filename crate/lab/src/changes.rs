//! Whether a study still describes the scenario on show, and answers the question being asked.

use crate::plan::{StudyPlan, StudyQuestion};
use crate::saved::RELEASE;
use crate::slider::with_values;
use crate::study::{Study, leave_out_recording};
use crate::words::listed;
use custodian_model::{Disposition, Level, Param, Scenario, Setup, Tuning};
use custodian_play::Layers;
use serde::Serialize;
use ts_rs::TS;

/// What has changed since a study was played. Each is a list in words, such as "the level and the seed".
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
pub struct StudyChanges {
    /// Changes to what was studied, which make the results stale.
    pub subject: Option<String>,
    /// Changes to what is asked, which mean that the results answer another question.
    pub question: Option<String>,
}

impl Study {
    /// How a study of this setup and plan would differ from this one.
    pub fn changes(&self, setup: &Setup, plan: &StudyPlan) -> StudyChanges {
        let mut setup = setup.clone();
        leave_out_recording(&mut setup);
        let checks_bounds = self.plan.question == StudyQuestion::Batch;
        let mut subject = scenario_changes(&self.setup, &setup, checks_bounds, &self.release);
        for change in self.tuning_changes(&setup, plan) {
            if !subject.contains(&change) {
                subject.push(change);
            }
        }
        StudyChanges { subject: listed(&subject), question: listed(&self.plan_changes(plan)) }
    }

    /// Whether its runs were played in this level, whatever that is called now.
    pub fn is_about(&self, level: &Level) -> bool {
        is_same_level(&self.setup.level, level)
    }

    fn tuning_changes(&self, now: &Setup, plan: &StudyPlan) -> Vec<String> {
        let mut played = Layers::at(&self.setup.scenario, 0);
        let mut present = Layers::at(&now.scenario, 0);
        // It does not matter where a slider stands if the study replaces its value.
        if self.plan.question.replaces_values() {
            let arm = &self.schedule.arms[0];
            played = arm.layers.clone();
            present = with_values(now, &arm.values).expect("an arm's values are valid");
        }
        let mut changes = layer_changes(&played, &present, &self.setup);
        if let StudyQuestion::Compare { b: played } = &self.plan.question
            && let StudyQuestion::Compare { b: present } = &plan.question
        {
            changes.extend(layer_changes(played, present, &self.setup));
        }
        changes
    }

    fn plan_changes(&self, plan: &StudyPlan) -> Vec<String> {
        let StudyPlan { seeds, seconds, bots, question } = plan;
        let asks_the_same = match (&self.plan.question, question) {
            // A change to B is reported as a change of tuning.
            (StudyQuestion::Compare { .. }, StudyQuestion::Compare { .. }) => true,
            // A ranking needs no new runs for another metric.
            (StudyQuestion::Rank { sliders: played, .. }, StudyQuestion::Rank { sliders, .. }) => {
                played == sliders
            }
            (played, _) => played == question,
        };
        names_of_changed([
            (!asks_the_same, "the question"),
            (*seeds != self.plan.seeds, "the number of runs"),
            (*seconds != self.plan.seconds, "the length of a run"),
            (*bots != self.plan.bots, "who plays"),
        ])
    }
}

/// Whether the setup already plays as it would with these values.
pub fn has_values(setup: &Setup, values: &[(Param, f64)]) -> Result<bool, String> {
    let present = Layers::at(&setup.scenario, 0);
    Ok(layer_changes(&present, &with_values(setup, values)?, setup).is_empty())
}

/// What differs between two setups, but for their tuning. `release` played the runs of `before`.
pub(crate) fn scenario_changes(
    before: &Setup,
    now: &Setup,
    checks_bounds: bool,
    release: &str,
) -> Vec<String> {
    // Every field is named, so that whoever adds one must say whether runs depend on it.
    let Scenario {
        defaults,
        dialogue,
        seed,
        script,
        bounds,
        bots,
        // These have comparisons of their own.
        level: _,
        tuning: _,
        machines: _,
        // The plan takes their place.
        seconds: _,
        bot: _,
        // No run of a study reads them.
        schema: _,
        format: _,
        version: _,
        name: _,
        expect: _,
        recording: _,
        what_if: _,
        note: _,
        view: _,
    } = &now.scenario;
    let played = &before.scenario;
    names_of_changed([
        (!is_same_level(&before.level, &now.level), "the level"),
        (*script != played.script, "the script"),
        (*dialogue != played.dialogue, "the lines"),
        (played.bots.iter().any(|bot| !bots.contains(bot)), "a saved bot"),
        (*seed != played.seed, "the seed"),
        (*defaults != played.defaults, "the default tuning"),
        (checks_bounds && *bounds != played.bounds, "the bounds"),
        (release != RELEASE, "the version of Custodian"),
    ])
}

pub(crate) fn is_same_level(a: &Level, b: &Level) -> bool {
    as_played(a) == as_played(b)
}

/// Takes each part as whether it has changed, and its name.
pub(crate) fn names_of_changed<const N: usize>(parts: [(bool, &str); N]) -> Vec<String> {
    parts.into_iter().filter(|(changed, _)| *changed).map(|(_, name)| name.into()).collect()
}

/// The level without its name and looks, which no run depends on.
fn as_played(level: &Level) -> Level {
    let mut level = Level { schema: None, name: None, ..level.clone() };
    for obstacle in &mut level.obstacles {
        obstacle.look = None;
    }
    level
}

/// How two tunings differ, in words.
pub(crate) fn layer_changes(played: &Layers, present: &Layers, setup: &Setup) -> Vec<String> {
    let mut changes = Vec::new();
    // Layers can differ and still give the same values, as when one spells out a default.
    let values_differ = resolved_tunings(played, setup) != resolved_tunings(present, setup);
    if values_differ && played.shared != present.shared {
        changes.push("the tuning".into());
    }
    for machine in &setup.level.machines {
        let before = played.adjustment(machine);
        let after = present.adjustment(machine);
        if before.nature(machine) != after.nature(machine) {
            changes.push(format!("{}’s disposition", machine.label()));
        }
        if values_differ && before.tuning != after.tuning {
            changes.push(format!("{}’s own values", machine.label()));
        }
    }
    changes
}

/// The world's values, then each machine's in every disposition, since hers can change in a run.
fn resolved_tunings(layers: &Layers, setup: &Setup) -> Vec<Tuning> {
    let shared = layers.shared.clone().over(setup.scenario.defaults());
    let mut tunings = vec![Tuning::resolve(None, &[&shared])];
    for machine in &setup.level.machines {
        let adjustment = layers.adjustment(machine);
        for disposition in Disposition::ALL {
            tunings.push(adjustment.resolve(machine, *disposition, &shared));
        }
    }
    tunings
}
