//! Copies of one moment, changed as a designer supposes. They are judged and drawn, and never stepped.

use crate::{Input, World};
use custodian_runtime::inspect::{Supposition, Whereabouts};
use glam::Vec2;

impl World {
    /// A copy of this moment with a change of tuning, to show it before a tick has applied it.
    pub fn retuned(&self, change: &Input) -> World {
        let mut world = self.clone();
        world.retune(change);
        world
    }

    /// Changes the tuning of such a copy.
    pub fn retune(&mut self, change: &Input) {
        self.runtime.stop_the_clock();
        self.apply(change);
    }

    /// A copy of this moment with bodies elsewhere, or with other evidence or timers.
    pub fn supposing(&self, supposition: &Supposition) -> World {
        let mut world = self.clone();
        world.runtime.stop_the_clock();
        if let Some(pose) = supposition.player {
            world.player.at = pose.at;
            world.player.facing = pose.facing;
            world.player.velocity = Vec2::ZERO;
            world.player.whereabouts = Whereabouts::Floor;
            world.tell_of_the_player();
        }
        for (who, pose) in &supposition.machines {
            world.bodies[*who].put(pose.at, pose.facing);
        }
        if supposition.moves_bodies() {
            world.sounds.clear();
            world.stream();
        }
        world.runtime.suppose(supposition);
        world
    }
}
