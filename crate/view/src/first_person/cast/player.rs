//! The player, as a machine sees them.

use super::super::model::{Builder, Finish, Ring};
use crate::colour::{LAMP, PLAYER};
use custodian_model::Gait;
use custodian_sandbox::frame::PlayerFrame;
use glam::{Vec3, vec3};

/// `sureness` is from 0 to 1. Until she is sure, they are a ghost.
pub fn build(builder: &mut Builder, player: &PlayerFrame, sureness: f32) {
    let paint = Finish::Film.coloured(PLAYER.faded(0.15 + 0.65 * sureness));
    let is_down = player.gait == Gait::Crouch;
    let (hips, neck) = match is_down {
        true => (vec3(-0.18, 0.0, 0.35), vec3(0.05, 0.0, 0.76)),
        false => (vec3(0.0, 0.0, 0.9), vec3(0.0, 0.0, 1.48)),
    };
    builder.ball(neck + vec3(0.02, 0.0, 0.13), vec3(0.1, 0.085, 0.12), paint);
    let shoulders = hips.lerp(neck, 0.88);
    builder.tube(
        &[Ring(hips, 0.11, 0.16), Ring(shoulders, 0.11, 0.19), Ring(neck, 0.04, 0.04)],
        8,
        paint,
    );
    for side in [-1.0, 1.0] {
        let aside = Vec3::Y * side;
        let knee = vec3(if is_down { 0.2 } else { 0.02 }, 0.1 * side, 0.48);
        let leg = [
            Ring::round(hips + aside * 0.08, 0.08),
            Ring::round(knee, 0.06),
            Ring::round(aside * 0.1, 0.045),
        ];
        builder.tube(&leg, 6, paint);
        let hand = shoulders + vec3(0.12, 0.22 * side, -0.55);
        builder.rod(shoulders + aside * 0.21, hand, 0.04, paint);
        if player.torch && side > 0.0 {
            builder.halo(hand + Vec3::X * 0.08, 0.3, LAMP);
        }
    }
}
