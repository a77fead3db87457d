//! What a study's runs were played with, in words to show beside its results.

use crate::plan::StudyQuestion;
use crate::slider::set_names;
use crate::study::Study;
use crate::words::{listed, plural, setting};
use custodian_model::Setup;
use custodian_play::Layers;
use serde::Serialize;
use ts_rs::TS;

/// What a study's runs were played with.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct StudyConditions {
    /// The level, the runs, the player and the seed, as a sentence.
    pub summary: String,
    /// For the tuning, or for each of a comparison's two, all that differs from the defaults.
    pub tunings: Vec<Vec<String>>,
}

impl Study {
    /// What its runs were played with. Later edits to the scenario do not change this.
    pub fn conditions(&self) -> StudyConditions {
        let replaced = self.replaced_sliders();
        let mut tunings =
            vec![settings(&self.setup, &Layers::at(&self.setup.scenario, 0), &replaced)];
        if let StudyQuestion::Compare { b } = &self.plan.question {
            tunings.push(settings(&self.setup, b, &replaced));
        }
        StudyConditions { summary: self.summary(), tunings }
    }

    fn summary(&self) -> String {
        let scenario = &self.setup.scenario;
        let level = level_name(&self.setup);
        let runs = plural(self.plan.seeds as usize, "run");
        let each = match self.plan.question {
            StudyQuestion::Batch => "",
            _ => " for each tuning",
        };
        let mut parts = vec![format!("{runs} of {} s{each}", self.plan.seconds), self.players()];
        if !scenario.script.is_empty() {
            parts.push(format!("with a script of {}", plural(scenario.script.len(), "step")));
        }
        if !scenario.dialogue.is_empty() {
            parts.push("with changed lines".into());
        }
        format!("{level}: {}, from seed {}.", parts.join(", "), scenario.seed)
    }

    fn players(&self) -> String {
        let bots: Vec<_> = self.plan.bots.iter().map(|bot| bot.name().to_owned()).collect();
        match listed(&bots) {
            None => "with no bot".into(),
            Some(bot) if bots.len() == 1 => format!("by the {bot}"),
            Some(bots) => format!("by the {bots} in turn"),
        }
    }

    /// The sliders that a sweep or a fit gives values of its own, as `--set` names them.
    fn replaced_sliders(&self) -> Vec<String> {
        if !self.plan.question.replaces_values() {
            return Vec::new();
        }
        let moved = &self.schedule.arms[0].values;
        moved.iter().flat_map(|(param, _)| set_names(*param, &self.setup)).collect()
    }
}

/// Each value and disposition that these layers set, in words, but for the `replaced` sliders.
pub(crate) fn settings(setup: &Setup, layers: &Layers, replaced: &[String]) -> Vec<String> {
    let mut settings = Vec::new();
    for (param, value) in layers.shared.values() {
        if !replaced.contains(&param.key().to_owned()) {
            settings.push(setting(param, value));
        }
    }
    for machine in &setup.level.machines {
        let adjustment = layers.adjustment(machine);
        if let Some(disposition) = adjustment.disposition {
            settings.push(format!("{} is {}", machine.label(), disposition.label()));
        }
        for (param, value) in adjustment.tuning.values() {
            if !replaced.contains(&format!("{}:{}", machine.id, param.key())) {
                settings.push(format!("{}, {}", machine.label(), setting(param, value)));
            }
        }
    }
    settings
}

pub(crate) fn level_name(setup: &Setup) -> &str {
    setup.level.name.as_deref().unwrap_or("A level with no name")
}
