//! How a run builds: whether she is near the player, in each third of it.

use super::able;
use crate::record::{Third, When};
use custodian_model::{Disposition, MachineId, TICKS_PER_SECOND, Tick};
use custodian_sandbox::World;
use custodian_space::Access;

/// She is near within this many metres on foot. It is no slider, so that tunings can be compared.
const NEAR: f32 = 10.0;
const SAMPLE_TICKS: Tick = TICKS_PER_SECOND / 2;

/// Samples one run. Where its thirds lie is not known until it ends.
#[derive(Default)]
pub struct Nearness {
    /// For each sample, the machine that was near, if any was.
    samples: Vec<Option<When>>,
}

impl Nearness {
    pub fn watch(&mut self, world: &World, subjects: &[MachineId]) {
        if world.tick.is_multiple_of(SAMPLE_TICKS) {
            let near = able(subjects, world).find(|who| threatens_from_near(*who, world));
            self.samples.push(near.map(|who| When { tick: world.tick, who: Some(who) }));
        }
    }

    pub fn finish(self) -> [Third; 3] {
        let mut thirds = [Third::default(); 3];
        for (index, sample) in self.samples.iter().enumerate() {
            let third = &mut thirds[3 * index / self.samples.len()];
            third.samples += 1;
            if let Some(when) = sample {
                third.near.add(1, *when);
            }
        }
        thirds
    }
}

/// The walk ignores what is closed to her: one who waits outside a safe room is near all the same.
fn threatens_from_near(who: MachineId, world: &World) -> bool {
    let machine = &world.machines()[who];
    let her = machine.body.at;
    let player = super::where_the_player_stands(world);
    if machine.mind.disposition() == Disposition::Friendly
        || world.stage.space().sheet().straight_distance(her, player) > NEAR
    {
        return false;
    }
    let route = world.stage.space().route(her, player, Access::through(&world.doors));
    route.is_ok_and(|route| route.complete && route.length <= NEAR)
}
