//! Watches a run for broken rules, in any game that hosts the runtime.
//!
//! An [`Audit`] reads the runtime once, when it starts. After that it is given only the record of
//! each step. It keeps its own picture of the world from the facts, and takes its walls from the
//! level, so that it shares no fault with the code that it checks. Start reading at [`Audit::watch`].
//!
//! **Internal:** any release may change this crate. A game uses `custodian_runtime`.

#![deny(missing_docs)]

mod beats;
mod bodies;
mod building;
mod causes;
mod endings;
mod evidence;
mod grid;
mod habits;
mod lines;
mod rule;
mod scene;
mod senses;
mod storeys;

pub use building::{Building, Eye};
pub use rule::{Rule, Violation};

use beats::Beats;
use bodies::Bodies;
use causes::Causes;
use custodian_model::Tick;
use custodian_runtime::inspect::Step;
use custodian_runtime::{Error, Runtime, Tape};
use endings::Endings;
use evidence::Evidence;
use habits::Habits;
use lines::Lines;
use rule::Findings;
use scene::Scene;
use senses::Senses;

/// Allows for rounding, in metres, radians or shares of 1.
const SLACK: f32 = 1e-3;

/// A game may take this many ticks longer than the next to carry out a command.
const LATE: Tick = 3;

/// The checks on one run. A clone is a snapshot, and only its violations grow with the length of play.
#[derive(Debug, Clone)]
pub struct Audit {
    scene: Scene,
    beats: Beats,
    senses: Senses,
    evidence: Evidence,
    causes: Causes,
    habits: Habits,
    lines: Lines,
    bodies: Bodies,
    endings: Endings,
    findings: Findings,
    /// How many of the next step's facts had been told before the audit started.
    facts_missed: usize,
}

impl Audit {
    /// Starts at any moment of a run. It accuses nothing that began earlier.
    pub fn new(runtime: &Runtime) -> Self {
        let state = runtime.inspect();
        let scene = Scene::new(state);
        Self {
            beats: Beats::new(state),
            senses: Senses::new(state),
            evidence: Evidence::new(state),
            causes: Causes::default(),
            habits: Habits::new(state),
            lines: Lines::new(state),
            bodies: Bodies::new(state, &scene),
            endings: Endings::new(state, &scene),
            findings: Findings::default(),
            facts_missed: runtime.facts_told(),
            scene,
        }
    }

    /// Checks one step. Give it every step in order, and the one that ends the run.
    pub fn watch(&mut self, step: &Step) {
        let Self { scene, findings, .. } = self;
        let facts_missed = std::mem::take(&mut self.facts_missed);
        findings.begin(step.tick);

        // The world moves, and then the machines perceive it and decide.
        scene.take_in_facts(step, facts_missed);
        for (id, _) in &step.joined {
            self.senses.admit(*id);
            self.habits.admit(*id);
            self.lines.admit(*id);
        }
        self.beats.watch(step, scene, findings);
        self.bodies.watch(step, scene, findings);
        if !step.is_end {
            self.senses.watch(step, scene, findings);
            self.evidence.watch(step, scene, findings);
            self.habits.watch(step, scene, findings);
            self.lines.watch(step, scene, &self.habits, findings);
        }
        self.causes.watch(step, &self.beats, findings);
        scene.take_in_decisions(step);
        self.endings.watch(step, scene, findings);

        // Half of a step cannot be judged.
        if facts_missed > 0 {
            findings.withdraw_this_step();
        }
    }

    /// All that it has found, oldest first.
    pub fn violations(&self) -> &[Violation] {
        self.findings.all()
    }
}

/// Audits a recorded stretch of play, without the game that made it.
///
/// # Errors
/// The tape's start cannot be restored.
// Or all of restoring would be compiled here. See `bytes.rs` in the runtime.
#[cfg_attr(target_arch = "wasm32", inline)]
pub fn audit_tape(tape: &Tape) -> Result<Vec<Violation>, Error> {
    let mut audit = Audit::new(&tape.start()?);
    for step in tape.steps() {
        audit.watch(step);
    }
    Ok(audit.violations().to_vec())
}
