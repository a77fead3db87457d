//! Facings, computed the same way on every platform.

use glam::Vec2;
use std::f32::consts::{PI, TAU};

pub fn of(direction: Vec2) -> f32 {
    libm::atan2f(direction.y, direction.x)
}

pub fn direction(facing: f32) -> Vec2 {
    Vec2::new(libm::cosf(facing), libm::sinf(facing))
}

/// The shortest signed turn from one facing to another.
pub fn between(from: f32, to: f32) -> f32 {
    wrap(to - from + PI) - PI
}

/// How far `point` is from straight ahead, either way.
pub fn off(at: Vec2, facing: f32, point: Vec2) -> f32 {
    between(facing, of(point - at)).abs()
}

pub fn turn(from: f32, to: f32, most: f32) -> f32 {
    wrap(from + between(from, to).clamp(-most, most))
}

/// Exactly `rem_euclid(TAU)`, without its slow division for an angle within a turn of the range.
fn wrap(angle: f32) -> f32 {
    match angle {
        0.0..TAU => angle,
        _ if -TAU < angle && angle < 0.0 => angle + TAU,
        _ if (TAU..2.0 * TAU).contains(&angle) => angle - TAU,
        _ => angle.rem_euclid(TAU),
    }
}
