//! How far and how fast a machine sees. The senses use it to see; she uses it to know which
//! places she has really checked.

use crate::{Body, Sight, Sighting, angle};
use custodian_model::{DT, Param::*, Tuning};
use glam::{FloatExt, Vec2};
use serde::{Deserialize, Serialize};

/// A run counts for at most this many walks, in how much it catches her eye.
const MOST_PACE: f32 = 2.0;

/// How a body shows.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Showing {
    /// Of the room that it is in.
    pub light: f32,
    pub crouched: bool,
    pub torch: bool,
    /// In metres a second.
    pub speed: f32,
}

impl Showing {
    /// One who stands still in this light, with no torch.
    pub fn standing(light: f32) -> Self {
        Self { light, crouched: false, torch: false, speed: 0.0 }
    }

    fn brightness(self) -> f32 {
        if self.torch { 1.0 } else { self.light }
    }
}

/// The range at which a sighting can start, `off` radians from straight ahead.
pub fn range(tuning: &Tuning, off: f32, showing: Showing) -> f32 {
    if off > tuning.radians(SightFov) / 2.0 {
        return 0.0;
    }
    let side = if off > tuning.radians(SightFocus) / 2.0 { tuning[SightSideRange] } else { 1.0 };
    let stance = if showing.crouched { tuning[SightCrouchRange] } else { 1.0 };
    let dark = tuning[SightDarkRange].lerp(1.0, showing.brightness());
    longest_range(tuning, showing.torch) * side * stance * dark
}

/// The range straight ahead, in full light.
#[inline]
pub fn longest_range(tuning: &Tuning, torch: bool) -> f32 {
    tuning[SightRange] * if torch { tuning[SightTorchRange] } else { 1.0 }
}

/// Seconds in view before she is sure.
pub fn confirm_time(tuning: &Tuning, distance: f32, showing: Showing) -> f32 {
    let far = (distance / longest_range(tuning, showing.torch).max(f32::EPSILON)).min(1.0);
    let stance = if showing.crouched { tuning[SightCrouchSlowdown] } else { 1.0 };
    let dark = tuning[SightDarkSlowdown].lerp(1.0, showing.brightness());
    let pace = (showing.speed / tuning[PlayerWalkSpeed]).min(MOST_PACE);
    let still =
        tuning[SightConfirmTime] * 1f32.lerp(tuning[SightFarSlowdown], far * far) * dark * stance;
    still / 1f32.lerp(tuning[SightMovingSpeedup], pace)
}

/// How sure she is of what is before her. It stands outside her mind, which gets only the `Sight`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Eyes {
    /// From 0 to 1, at which she is sure.
    pub awareness: f32,
    pub sees: bool,
    /// She has been sure since her awareness was last nothing, so she knows the player at once.
    recognises: bool,
}

impl Eyes {
    /// Whether a place is in range and cone. Once she sees, her whole cone has the full range and a
    /// margin, so that sight cannot flicker at an edge.
    pub fn cover(&self, tuning: &Tuning, distance: f32, off: f32, showing: Showing) -> bool {
        if self.sees {
            off <= tuning.radians(SightFov) / 2.0
                && distance <= range(tuning, 0.0, showing) + tuning[SightLoseMargin]
        } else {
            distance < range(tuning, off, showing)
        }
    }

    /// One tick. `in_view` is the player, with the seconds that she needs to be sure of them. She
    /// needs none while she is `touching` them.
    pub fn look(
        &mut self,
        tuning: &Tuning,
        in_view: Option<(Sighting, f32)>,
        touching: bool,
    ) -> Sight {
        self.awareness = match in_view {
            _ if touching => 1.0,
            Some(_) if self.recognises => 1.0,
            Some((_, seconds)) => (self.awareness + DT / seconds).min(1.0),
            None => (self.awareness - DT / tuning[SightFadeTime]).max(0.0),
        };
        self.recognises = self.awareness >= 1.0 || (self.recognises && self.awareness > 0.0);
        self.sees = in_view.is_some() && self.recognises;
        match in_view {
            Some((player, _)) if self.sees => Sight::Confirmed(player),
            Some((player, _)) if self.awareness >= tuning[SightGlimpse] => {
                Sight::Glimpse(player.at)
            }
            _ => Sight::Nothing,
        }
    }
}

/// Whether something as large and plain as a door is in range and cone.
pub fn makes_out(tuning: &Tuning, body: Body, thing: Vec2) -> bool {
    let distance = body.at.distance(thing);
    distance <= tuning[SightRange]
        && distance
            <= range(tuning, angle::off(body.at, body.facing, thing), Showing::standing(1.0))
}
