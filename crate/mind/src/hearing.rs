//! How far a machine hears, and how well she places what she hears.

use crate::{Dice, angle};
use custodian_model::{Param::*, Tuning};
use glam::Vec2;
use std::f32::consts::TAU;

/// How far, for her, a noise of this range carries.
pub fn range(tuning: &Tuning, of_noise: f32, is_in_a_vent: bool) -> f32 {
    of_noise * tuning[HearingSensitivity] * if is_in_a_vent { tuning[HearingInVent] } else { 1.0 }
}

/// From 0 to 1, for a sound that reaches her with `remaining` metres of its `range` left.
pub fn loudness(remaining: f32, range: f32) -> f32 {
    (remaining / range).clamp(0.0, 1.0)
}

/// How far out she is in placing it.
pub fn error(tuning: &Tuning, loudness: f32, dice: &mut Dice) -> Vec2 {
    let blur = tuning[HearingBlur] * (1.0 - loudness);
    angle::direction(dice.range(0.0, TAU)) * blur * dice.unit()
}
