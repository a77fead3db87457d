//! Watches a run for broken rules. It reads the world and the journal, and works out all else anew.

mod bodies;
mod causes;
mod endings;
mod geometry;
mod lines;
mod sight;
mod twin;
mod whole;

pub use twin::{Stepper, TwinTally, Twins};
pub use whole::{Audited, audit_run};

use bodies::Bodies;
use causes::Causes;
use custodian_model::{MachineId, Tick};
use custodian_runtime::inspect::Event;
use custodian_sandbox::World;
use endings::Endings;
use geometry::Geometry;
use lines::Lines;

/// Allows for rounding, in metres or radians.
const SLACK: f32 = 1e-3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Violation {
    pub tick: Tick,
    /// The machine, or `None` for the player.
    pub who: Option<MachineId>,
    pub rule: &'static str,
}

#[derive(Debug, Clone, Default)]
struct Findings {
    tick: Tick,
    violations: Vec<Violation>,
}

impl Findings {
    fn require(&mut self, holds: bool, who: Option<MachineId>, rule: &'static str) {
        if !holds {
            self.violations.push(Violation { tick: self.tick, who, rule });
        }
    }
}

#[derive(Debug, Clone)]
pub struct Audit {
    geometry: Geometry,
    bodies: Bodies,
    causes: Causes,
    endings: Endings,
    lines: Lines,
    found: Findings,
}

impl Audit {
    pub fn new(world: &World) -> Self {
        Self {
            geometry: Geometry::new(world),
            bodies: Bodies::new(world),
            causes: Causes::default(),
            endings: Endings::default(),
            lines: Lines::new(world),
            found: Findings::default(),
        }
    }

    pub fn violations(&self) -> &[Violation] {
        &self.found.violations
    }

    /// Checks the world after a tick, with that tick's events.
    pub fn watch(&mut self, world: &World, events: &[Event]) {
        let found = &mut self.found;
        found.tick = world.tick;
        self.endings.read(events, found);
        self.endings.watch(world, found);
        self.causes.watch(world, events, found);
        self.lines.watch(world, events, found);
        sight::watch(world, events, &self.geometry, found);
        self.bodies.watch(world, events, &self.geometry, found);
    }

    pub fn end(&mut self, tick: Tick, events: &[Event]) {
        self.found.tick = tick;
        self.endings.read(events, &mut self.found);
        self.endings.end(&mut self.found);
    }
}
