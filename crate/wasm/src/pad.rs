//! What a person is pressing.

use custodian_model::{Gait, Press};
use custodian_sim::{Controls, Player};
use glam::Vec2;
use serde::Deserialize;
use ts_rs::TS;

#[derive(Debug, Clone, Copy, Default, Deserialize, TS)]
pub struct Pad {
    /// Each of x and y is -1, 0 or 1.
    pub direction: [f32; 2],
    pub gait: Gait,
    /// Where the pointer is, in metres. Without it, the player faces the way that they go.
    pub aim: Option<[f32; 2]>,
    /// The use key: a door, an item or a locker.
    pub uses: bool,
    pub throw: bool,
}

impl Pad {
    /// Takes over `newer`, but keeps a press that no tick has seen yet.
    pub fn update(&mut self, newer: Pad) {
        *self = Pad { uses: self.uses || newer.uses, throw: self.throw || newer.throw, ..newer };
    }

    /// The controls for one tick. A press is spent by it.
    pub fn take(&mut self, player: &Player, throw_range: f32) -> Press {
        let direction = Vec2::from(self.direction).normalize_or_zero();
        let look = self.aim.map_or(direction, |aim| Vec2::from(aim) - player.at);
        // Whole degrees change less often than the pointer's bearing, which keeps links short.
        let turn = (look != Vec2::ZERO).then(|| look.to_angle().to_degrees().round().to_radians());
        let controls = Controls::default().moving(direction, self.gait);
        let controls = turn.map_or(controls, |facing| controls.facing(facing));
        let controls = controls.using(std::mem::take(&mut self.uses));
        if !std::mem::take(&mut self.throw) {
            return controls.into();
        }
        let ahead = player.at + Vec2::from_angle(turn.unwrap_or(player.facing)) * throw_range;
        controls.throwing_at(self.aim.map_or(ahead, Vec2::from)).into()
    }
}
