//! All that can affect a run from outside.

use custodian_model::{Action, Adjustment, Gait, MachineId, Overrides, Press};
use glam::Vec2;

/// One thing that acts on a tick.
#[derive(Debug, Clone, PartialEq)]
pub enum Input {
    /// Replaces what the player is pressing.
    Controls(Controls),
    /// Replaces the scenario's layer of tuning.
    Tune(Overrides),
    /// Replaces what the scenario changes about one machine.
    Adjust(MachineId, Adjustment),
    /// A script's action, or a designer's.
    Act(Action),
}

/// What a person or a bot is pressing. It is quantised, so that a recording replays exactly.
/// It holds until replaced, except a use, a throw and the torch's switch, which act once.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Controls {
    stick: [i8; 2],
    /// Tenths of a degree.
    facing: Option<u16>,
    pub gait: Gait,
    /// Uses the door, item or locker within reach.
    pub(crate) uses: bool,
    pub(crate) torch: bool,
    /// Centimetres, in the plan.
    throw: Option<[i32; 2]>,
}

impl From<Press> for Controls {
    fn from(Press { stick, facing, gait, uses, torch, throw }: Press) -> Self {
        Self { stick, facing, gait, uses, torch, throw }
    }
}

impl From<Controls> for Press {
    fn from(Controls { stick, facing, gait, uses, torch, throw }: Controls) -> Self {
        Self { stick, facing, gait, uses, torch, throw }
    }
}

impl Controls {
    /// A length of 1 is the gait's full speed.
    pub fn moving(self, direction: Vec2, gait: Gait) -> Self {
        let stick = (direction.clamp_length_max(1.0) * 127.0).round();
        Self { stick: [stick.x as i8, stick.y as i8], gait, ..self }
    }

    /// Turns the player.
    pub fn facing(self, radians: f32) -> Self {
        let tenths = (radians.to_degrees() * 10.0).round() as i32;
        Self { facing: Some(tenths.rem_euclid(3600) as u16), ..self }
    }

    /// Presses the use key, or leaves it.
    pub fn using(self, uses: bool) -> Self {
        Self { uses, ..self }
    }

    /// Presses the key that turns the torch on or off, or leaves it.
    pub fn switching_torch(self, torch: bool) -> Self {
        Self { torch, ..self }
    }

    /// Throws something as near to that place of the plan as it will go.
    pub fn throwing_at(self, target: Vec2) -> Self {
        let target = (target * 100.0).round();
        Self { throw: Some([target.x as i32, target.y as i32]), ..self }
    }

    pub(crate) fn direction(&self) -> Vec2 {
        (Vec2::new(self.stick[0].into(), self.stick[1].into()) / 127.0).clamp_length_max(1.0)
    }

    pub(crate) fn take_facing(&mut self) -> Option<f32> {
        self.facing.take().map(|tenths| (f32::from(tenths) / 10.0).to_radians())
    }

    pub(crate) fn take_throw(&mut self) -> Option<Vec2> {
        self.throw.take().map(|[x, y]| Vec2::new(x as f32, y as f32) / 100.0)
    }
}
