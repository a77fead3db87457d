//! Every move, search, capture, lock and formation ends, once and in time, and moves get somewhere.

mod captures;
mod formations;
mod locks;
mod moves;
mod progress;
mod searches;

use crate::Rule;
use crate::rule::Findings;
use crate::scene::Scene;
use captures::Captures;
use custodian_model::{MachineId, Tick};
use custodian_runtime::inspect::{State, Step};
use formations::Formations;
use locks::Locks;
use moves::Moves;
use progress::Progress;
use searches::Searches;

/// The ticks that bookkeeping may add to any limit.
const GRACE: Tick = 6;

#[derive(Debug, Clone)]
pub(crate) struct Endings {
    moves: Moves,
    progress: Progress,
    searches: Searches,
    captures: Captures,
    locks: Locks,
    formations: Formations,
}

impl Endings {
    pub fn new(state: &State, scene: &Scene) -> Self {
        Self {
            moves: Moves::new(state),
            progress: Progress::new(state),
            searches: Searches::new(state),
            captures: Captures::new(state, scene),
            locks: Locks::new(state, scene),
            formations: Formations::new(state),
        }
    }

    pub fn watch(&mut self, step: &Step, scene: &Scene, findings: &mut Findings) {
        self.moves.watch(step, scene, findings);
        self.progress.watch(step, scene, findings);
        self.searches.watch(step, scene, findings);
        self.captures.watch(step, scene, findings);
        self.locks.watch(step, scene, findings);
        self.formations.watch(step, scene, findings);
    }
}

/// When something must have ended.
#[derive(Debug, Clone, Copy)]
struct Deadline {
    tick: Tick,
    /// It has been missed, and that has been reported.
    is_missed: bool,
}

impl Deadline {
    fn at(tick: Tick) -> Self {
        Self { tick, is_missed: false }
    }

    /// It never brings the deadline forward.
    fn put_off_to(&mut self, tick: Tick) {
        self.tick = self.tick.max(tick);
    }

    /// Reports, once, that the thing is still going after its deadline or at the end of the run.
    fn enforce(
        &mut self,
        step: &Step,
        who: Option<MachineId>,
        rule: Rule,
        findings: &mut Findings,
    ) {
        if step.is_end || step.tick > self.tick.saturating_add(GRACE) {
            self.miss(who, rule, findings);
        }
    }

    fn miss(&mut self, who: Option<MachineId>, rule: Rule, findings: &mut Findings) {
        findings.require(self.is_missed, who, rule);
        self.is_missed = true;
    }
}
