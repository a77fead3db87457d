//! How far and how fast a machine sees. The senses use it to see; she uses it to know which
//! places she has really checked.

use custodian_model::{Param::*, Tuning};
use glam::FloatExt;

/// The range at which a sighting can start, `off` radians from straight ahead.
pub fn range(tuning: &Tuning, off: f32, light: f32, crouched: bool) -> f32 {
    if off > tuning.radians(SightFov) / 2.0 {
        return 0.0;
    }
    let side = if off > tuning.radians(SightFocus) / 2.0 { tuning[SightSideRange] } else { 1.0 };
    let stance = if crouched { tuning[SightCrouchRange] } else { 1.0 };
    tuning[SightRange] * side * stance * tuning[SightDarkRange].lerp(1.0, light)
}

/// Seconds in view before she is sure.
pub fn confirm_time(tuning: &Tuning, distance: f32, light: f32, crouched: bool) -> f32 {
    let far = (distance / tuning[SightRange].max(f32::EPSILON)).min(1.0);
    let stance = if crouched { tuning[SightCrouchSlowdown] } else { 1.0 };
    let dark = tuning[SightDarkSlowdown].lerp(1.0, light);
    tuning[SightConfirmTime] * 1f32.lerp(tuning[SightFarSlowdown], far * far) * dark * stance
}
