//! What a person is pressing.

use custodian_mind::angle;
use custodian_model::{Gait, Param, Press};
use custodian_sandbox::{Controls, World};
use glam::Vec2;
use serde::Deserialize;
use ts_rs::TS;

#[derive(Debug, Clone, Copy, Default, Deserialize, TS)]
pub struct Pad {
    /// Each of x and y is -1, 0 or 1.
    pub direction: [f32; 2],
    pub gait: Gait,
    /// Where the pointer is in the plan, in metres. Without it, the player faces the way that they go.
    pub aim: Option<[f32; 2]>,
    /// Presses of the use key: a door, an item, a locker or a struggle.
    pub uses: u32,
    pub throw: bool,
    /// Switches the torch.
    pub torch: bool,
}

impl Pad {
    /// Takes over `newer`, but keeps a press that no tick has seen yet.
    pub fn update(&mut self, newer: Pad) {
        *self = Pad {
            uses: self.uses.saturating_add(newer.uses),
            throw: self.throw || newer.throw,
            // Two presses while the run is paused leave it as it was.
            torch: self.torch != newer.torch,
            ..newer
        };
    }

    /// The controls for one tick. A press is spent by it.
    pub fn take(&mut self, world: &World) -> Press {
        let (player, throw_range) = (&world.player, world.tuning[Param::PlayerThrowRange]);
        let direction = Vec2::from(self.direction).normalize_or_zero();
        let at = world.in_plan(player.at);
        let look = self.aim.map_or(direction, |aim| Vec2::from(aim) - at);
        // Whole degrees change less often than the pointer's bearing, which keeps links short.
        let turn = (look != Vec2::ZERO).then(|| angle::of(look).to_degrees().round().to_radians());
        let controls = Controls::default().moving(direction, self.gait);
        let controls = turn.map_or(controls, |facing| controls.facing(facing));
        let controls =
            controls.using(self.uses > 0).switching_torch(std::mem::take(&mut self.torch));
        // A tick takes one press. In a struggle the rest wait, but they must not flap a door.
        self.uses = if world.inspect().hold.is_some() { self.uses.saturating_sub(1) } else { 0 };
        if !std::mem::take(&mut self.throw) {
            return controls.into();
        }
        let ahead = at + angle::direction(turn.unwrap_or(player.facing)) * throw_range;
        controls.throwing_at(self.aim.map_or(ahead, Vec2::from)).into()
    }
}
