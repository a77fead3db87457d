//! A run as the audit is shown it, and ways to tamper with that.

use crate::support::start;
use custodian_audit::{Audit, Rule};
use custodian_mind::{NoteKind, Sight};
use custodian_model::{MachineId, tick_at};
use custodian_runtime::inspect::{Event, EventKind, Sensed, Step};
use custodian_runtime::{Fact, Runtime};
use serde_json::Value;
use std::collections::BTreeSet;

/// The first machine of every scene.
pub const GUARD: MachineId = MachineId::new(0);

pub struct Record {
    scene: Value,
    start: Runtime,
    /// The run is left unended, so that nothing is found unfinished but by its deadline.
    pub steps: Vec<Step>,
}

impl Record {
    pub fn of(scene: Value) -> Self {
        let mut play = start(scene.clone());
        let start = play.world().runtime().clone();
        let mut steps = Vec::new();
        while play.tick() < tick_at(play.setup().scenario.seconds) {
            play.step();
            steps.push(play.world().runtime().last_step().clone());
        }
        Self { scene, start, steps }
    }

    pub fn broken_rules(&self) -> BTreeSet<Rule> {
        let mut audit = Audit::new(&self.start);
        for step in &self.steps {
            audit.watch(step);
        }
        audit.violations().iter().map(|violation| violation.rule).collect()
    }

    /// Makes the truth another level or tuning than the one that was played.
    pub fn in_truth(&mut self, change: impl FnOnce(&mut Value)) {
        change(&mut self.scene);
        self.start = start(self.scene.clone()).world().runtime().clone();
    }

    /// Makes something so from the first tick, though the runtime was never told.
    pub fn all_along(&mut self, fact: Fact) {
        self.steps[0].facts.push(fact);
    }

    /// Adds empty steps, until the run has lasted five minutes.
    pub fn wait_five_minutes(&mut self) {
        let ticks = self.steps.len() as u32 + 1..=tick_at(300.0);
        self.steps.extend(ticks.map(|tick| Step { tick, ..Step::default() }));
    }

    pub fn facts(&mut self) -> impl Iterator<Item = &mut Fact> {
        self.steps.iter_mut().flat_map(|step| &mut step.facts)
    }

    pub fn drop_facts(&mut self, unwanted: impl Fn(&Fact) -> bool) {
        for step in &mut self.steps {
            step.facts.retain(|fact| !unwanted(fact));
        }
    }

    pub fn sensed(&mut self) -> impl Iterator<Item = &mut Sensed> {
        self.steps.iter_mut().flat_map(|step| &mut step.sensed)
    }

    /// Gives the guard something to sense on the first tick.
    pub fn make_her_sense(&mut self, fill: impl FnOnce(&mut Sensed)) {
        let mut sensed = Sensed {
            machine: GUARD,
            sight: Sight::Nothing,
            sounds: Vec::new(),
            sound_paths: Vec::new(),
            touch: None,
            deed: None,
            doors: Vec::new(),
            door_swung: None,
            tried_door: None,
            items_gone: Vec::new(),
            items_back: Vec::new(),
            lights: Vec::new(),
            beam: None,
        };
        fill(&mut sensed);
        self.steps[0].sensed.push(sensed);
    }

    pub fn events(&mut self) -> impl Iterator<Item = &mut Event> {
        self.steps.iter_mut().flat_map(|step| &mut step.events)
    }

    pub fn notes(&mut self) -> impl Iterator<Item = &mut NoteKind> {
        self.events().filter_map(|event| match &mut event.kind {
            EventKind::Mind(note) => Some(note),
            _ => None,
        })
    }

    pub fn drop_events(&mut self, unwanted: impl Fn(&EventKind) -> bool) {
        for step in &mut self.steps {
            step.events.retain(|event| !unwanted(&event.kind));
        }
    }

    /// Has each such event happen twice running.
    pub fn repeat_events(&mut self, wanted: impl Fn(&EventKind) -> bool) {
        for step in &mut self.steps {
            for event in std::mem::take(&mut step.events) {
                if wanted(&event.kind) {
                    step.events.push(event.clone());
                }
                step.events.push(event);
            }
        }
    }

    /// Has nothing more happen, after the first step with such an event.
    pub fn freeze_after(&mut self, wanted: impl Fn(&EventKind) -> bool) {
        let has_it = |step: &Step| step.events.iter().any(|event| wanted(&event.kind));
        let last = self.steps.iter().position(has_it).expect("the run has such an event");
        self.steps.truncate(last + 1);
        self.wait_five_minutes();
    }
}
