//! How a machine's body has lately moved. It times her footsteps, and lets a picture pose her at any
//! moment, even one that was rewound to.

use crate::frame::MotionFrame;
use custodian_model::{DT, Tick, seconds};

/// The share of a change of speed that shows on each tick, so that a gait eases in and out.
const EASING: f32 = 0.25;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Motion {
    /// Metres since the last footstep.
    walked: f32,
    footsteps: u32,
    speed: f32,
    pub struck: Option<Tick>,
    pub left_a_vent: Option<Tick>,
}

impl Motion {
    /// Takes in one tick, in which she went this many metres.
    pub fn go(&mut self, metres: f32) {
        self.walked += metres;
        self.speed += (metres / DT - self.speed) * EASING;
        // Left to dwindle, it would become a subnormal number, which is slow to work with.
        if self.speed < 0.001 {
            self.speed = 0.0;
        }
    }

    /// Whether she has gone a whole stride since the last footstep. If so, this counts another.
    pub fn puts_a_foot_down(&mut self, stride: f32) -> bool {
        let is_due = self.walked >= stride;
        if is_due {
            self.walked = 0.0;
            self.footsteps += 1;
        }
        is_due
    }

    pub fn frame(&self, now: Tick, stride: f32) -> MotionFrame {
        let since = |then: Option<Tick>| then.map_or(f32::INFINITY, |tick| seconds(now - tick));
        MotionFrame {
            strides: self.footsteps as f32 + (self.walked / stride).min(1.0),
            speed: self.speed,
            since_blow: since(self.struck),
            since_vent: since(self.left_a_vent),
        }
    }
}
