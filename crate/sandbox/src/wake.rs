//! Where a captured player may wake. This is the world's business: no machine hears of it.

use crate::stage::point;
use crate::{Machine, World};
use custodian_mind::{Condition, Gate};
use custodian_model::{Param::*, named};
use glam::Vec2;

named! {
    WakeGate {
        /// It has not been removed.
        Present = "present",
        Loaded = "loaded",
        /// It is on the walkable mesh.
        Navigation = "navigation",
        Unoccupied = "unoccupied",
        MachineDistance = "machine_distance",
        /// No machine would see the player there, whichever way it turned.
        Unseen = "unseen",
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct WakeCandidate {
    /// An index into the level's wake points.
    pub index: usize,
    pub gates: [Gate<WakeGate>; 6],
    /// How far it is from the nearest machine.
    clearance: f32,
}

impl WakeCandidate {
    pub fn passes(&self) -> bool {
        Gate::all_pass(&self.gates)
    }
}

impl World {
    /// Every wake point, as it would be judged now.
    pub fn wake_points(&self) -> Vec<WakeCandidate> {
        (0..self.stage.level.wake_points.len()).map(|index| self.judge_wake_point(index)).collect()
    }

    /// The furthest from any machine, but not the same one twice running if another passes.
    pub fn best_wake_point(&self, candidates: &[WakeCandidate]) -> Option<usize> {
        let fresh = |candidate: &WakeCandidate| Some(candidate.index) != self.last_wake_point;
        let passing = candidates.iter().filter(|candidate| candidate.passes());
        passing
            .max_by(|a, b| fresh(a).cmp(&fresh(b)).then(a.clearance.total_cmp(&b.clearance)))
            .map(|best| best.index)
    }

    pub(crate) fn judge_wake_point(&self, index: usize) -> WakeCandidate {
        let (at, space) = (point(self.stage.level.wake_points[index].at), self.stage.space());
        let standing = space.nearest(at, space.radius());
        let at = standing.unwrap_or(at);
        let present =
            || self.machines.iter().filter(|machine| machine.body.condition == Condition::Able);
        let nearest = present().map(|machine| machine.body.at.distance(at)).reduce(f32::min);
        let gates = [
            Gate::new(WakeGate::Present, !self.removed_wake_points[index]),
            Gate::new(WakeGate::Loaded, space.room_at(at).is_none_or(|room| self.loaded[room])),
            Gate::new(WakeGate::Navigation, standing.is_some()),
            Gate::new(WakeGate::Unoccupied, nearest.is_none_or(|gap| gap >= 2.0 * space.radius())),
            Gate::at_least(WakeGate::MachineDistance, nearest, WakeMachineDistance, &self.tuning),
            Gate {
                param: Some(SightRange),
                ..Gate::new(WakeGate::Unseen, !present().any(|machine| self.could_see(machine, at)))
            },
        ];
        WakeCandidate { index, gates, clearance: nearest.unwrap_or(f32::INFINITY) }
    }

    fn could_see(&self, machine: &Machine, at: Vec2) -> bool {
        let (tuning, space) = (machine.mind.tuning(), self.stage.space());
        let range = tuning[SightRange] + tuning[SightLoseMargin];
        let all_round = custodian_space::Cone {
            at: machine.body.at,
            facing: 0.0,
            fov: std::f32::consts::TAU,
            range,
        };
        space.sees_disc(all_round, at, space.radius(), &self.doors)
    }
}
