//! Asking what her gates would say if things stood otherwise. It all happens on a copy of one moment.

mod coverage;

pub use coverage::{Count, Coverage, Place, Shortfall};

use crate::Inspection;
use crate::explain::inspection::Offers;
use custodian_mind::{Pose, RelocationGate, RelocationGate::*};
use custodian_model::MachineId;
use custodian_runtime::inspect::Supposition;
use custodian_sandbox::World;
use glam::Vec2;

/// How far, in metres, a thing that is put on a wall or on furniture may be moved to find floor.
const SNAP: f32 = 1.5;

/// What the designer can drag in a probe.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Movable {
    /// The player.
    Player,
    /// Any machine, not only the one in question.
    Machine(MachineId),
    /// The evidence that has been planted in her mind.
    Evidence,
}

/// A copy of one moment, in which things can be moved and supposed without changing the run.
#[derive(Debug)]
pub struct Probe {
    actual: World,
    supposition: Supposition,
    supposed: World,
    coverage: Option<Coverage>,
}

impl Probe {
    /// With nothing supposed yet. `who` is the machine in question.
    pub fn new(actual: &World, who: MachineId) -> Self {
        let supposition = Supposition { who, ..Supposition::default() };
        Self { actual: actual.clone(), supposed: actual.clone(), supposition, coverage: None }
    }

    /// The moment as it is supposed to be.
    pub fn world(&self) -> &World {
        &self.supposed
    }

    /// All that is supposed.
    pub fn supposition(&self) -> &Supposition {
        &self.supposition
    }

    /// The seconds for which she has been unseen, if her timers have run.
    pub fn wait(&self) -> f32 {
        self.supposed.inspect().supposed_wait(&self.supposition)
    }

    /// Changes what is supposed.
    pub fn suppose(&mut self, change: &dyn Fn(&mut Supposition)) {
        change(&mut self.supposition);
        self.refresh(true);
    }

    /// Keeps the supposition, on the same moment under other tuning.
    pub fn rebase(&mut self, actual: &World) {
        self.actual = actual.clone();
        self.refresh(true);
    }

    /// Where a thing is supposed to be. Evidence has a place only while some is planted, and faces
    /// nowhere.
    pub fn pose(&self, thing: Movable) -> Option<Pose> {
        let Self { supposed: World { player, bodies, .. }, supposition, .. } = self;
        match thing {
            Movable::Player => Some(Pose { at: player.at, facing: player.facing }),
            Movable::Machine(who) => {
                bodies.get(who.index()).map(|it| Pose { at: it.at, facing: it.facing })
            }
            Movable::Evidence => supposition
                .evidence
                .map(|_| Pose { at: supposition.evidence_at.unwrap_or(player.at), facing: 0.0 }),
        }
    }

    /// Moves a thing to the nearest floor, if there is any near, and turns it. Places are points of the sheet.
    pub fn put(&mut self, thing: Movable, to: Option<Vec2>, facing: Option<f32>) {
        let Some(was) = self.pose(thing) else { return };
        let at = to.and_then(|to| self.actual.stage.space().nearest(to, SNAP)).unwrap_or(was.at);
        let pose = Pose { at, facing: facing.filter(|it| it.is_finite()).unwrap_or(was.facing) };
        let supposition = &mut self.supposition;
        match thing {
            Movable::Player => supposition.player = Some(pose),
            Movable::Evidence => supposition.evidence_at = Some(at),
            Movable::Machine(who) => {
                supposition.machines.retain(|moved| moved.0 != who);
                supposition.machines.push((who, pose));
            }
        }
        // Coverage already has the player in every place.
        self.refresh(thing != Movable::Player || pose.facing != was.facing);
    }

    /// Moves a thing to the floor of a storey that is nearest to straight over or under it.
    pub fn bring(&mut self, thing: Movable, storey: usize) {
        let Some(was) = self.pose(thing) else { return };
        let stage = &self.actual.stage;
        let (space, in_plan) = (stage.space(), self.actual.in_plan(was.at));
        if storey >= space.sheet().storey_count() {
            return;
        }
        let wanted = space.sheet().place(in_plan, storey);
        let cells = stage.floor.cells.iter().map(|cell| cell.at);
        let floor = cells.filter(|at| space.sheet().share_a_panel(*at, wanted));
        let nearest = || floor.min_by(|a, b| a.distance(wanted).total_cmp(&b.distance(wanted)));
        let to = space.nearest(wanted, SNAP).or_else(nearest);
        self.put(thing, to, None);
    }

    fn refresh(&mut self, recount: bool) {
        self.supposed = self.actual.supposing(&self.supposition);
        if recount && let Some(coverage) = &mut self.coverage {
            coverage.begin_again(&self.actual.stage);
        }
    }

    /// Finds slider values for the rows that [`Probe::inspect`] gives.
    pub fn offers(&self, who: MachineId) -> Offers<'_> {
        Offers::new(&self.actual, who).supposing(&self.supposition)
    }

    /// As the inspector would have it, with each gate that passes only by assumption saying so.
    pub fn inspect(&self, who: MachineId) -> Option<Inspection> {
        let mut inspection = Inspection::new(&self.supposed, who)?;
        if self.supposition.timers_run && who == self.supposition.who {
            let timers = [UnseenTime, SightAbsent, Cooldown].map(RelocationGate::name);
            let gates = inspection.relocation.gates.iter_mut();
            for gate in gates.filter(|gate| gate.passed && timers.contains(&gate.gate)) {
                gate.text = format!("{}: assumed to be long enough", gate.title);
            }
        }
        Some(inspection)
    }
}
