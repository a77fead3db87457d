//! Frames between ticks.

use custodian_runtime::Voice;
use custodian_sandbox::Frame;
use custodian_space::Sheet;
use glam::Vec2;
use std::f32::consts::{PI, TAU};

/// A body that went further than this in a tick was put there, and must not be seen to glide.
pub(crate) const LONGEST_STEP: f32 = 1.0;

/// `after`, with its bodies `share` of the way from where they were a tick `before`.
pub fn between(before: &Frame, after: &Frame, share: f32, sheet: &Sheet) -> Frame {
    let mut frame = after.clone();
    let pose = |(from, facing): (Vec2, f32), to: (Vec2, f32), share| {
        pose((brought_over(from, to.0, sheet), facing), to, share)
    };
    let (was, player) = (&before.player, &mut frame.player);
    (player.at, player.facing) = pose((was.at, was.facing), (player.at, player.facing), share);
    (player.view.at, player.view.facing) = (player.at, player.facing);
    if let (Some(from), Some(to)) = (was.beam, &mut player.beam) {
        *to = pose((from, 0.0), (*to, 0.0), share).0;
    }
    if let (Some((from, _)), Some((to, _))) = (was.thrown, &mut player.thrown) {
        *to = from.lerp(*to, share);
    }
    let pairs = before.machines.iter().zip(&mut frame.machines);
    for (was, machine) in pairs.filter(|(was, machine)| was.id == machine.id) {
        let (at, facing) = pose((was.at, was.facing), (machine.at, machine.facing), share);
        (machine.at, machine.facing) = (at, facing);
        let strides = &mut machine.motion.strides;
        *strides = was.motion.strides + (*strides - was.motion.strides) * share;
        machine.cones.iter_mut().for_each(|cone| (cone.at, cone.facing) = (at, facing));
        machine.route.iter_mut().take(1).for_each(|start| *start = at);
        if let (Some(from), Some(to)) = (was.wind_up, &mut machine.wind_up) {
            *to = from + (*to - from) * share;
        }
        let voice = Voice::Machine(machine.id);
        frame.speech.iter_mut().filter(|it| it.said.voice == voice).for_each(|it| it.at = at);
    }
    frame
}

/// A place on the far side of a seam from `to`, as it lies on this side.
fn brought_over(from: Vec2, to: Vec2, sheet: &Sheet) -> Vec2 {
    sheet.seam_between(to, from).map_or(from, |seam| seam.from + (from - seam.to))
}

fn pose(from: (Vec2, f32), to: (Vec2, f32), share: f32) -> (Vec2, f32) {
    if from.0.distance(to.0) > LONGEST_STEP {
        return to;
    }
    let turn = (to.1 - from.1 + PI).rem_euclid(TAU) - PI;
    (from.0.lerp(to.0, share), from.1 + turn * share)
}

#[cfg(test)]
mod tests {
    use super::*;
    use glam::vec2;

    #[test]
    fn a_body_glides_and_turns_the_short_way() {
        let (at, facing) = pose((Vec2::ZERO, 0.1), (vec2(0.1, 0.0), TAU - 0.1), 0.5);
        assert_eq!(at, vec2(0.05, 0.0));
        assert!(facing.abs() < 1e-5);
    }

    #[test]
    fn a_relocated_body_is_never_drawn_on_the_way() {
        assert_eq!(pose((Vec2::ZERO, 0.0), (vec2(12.0, 0.0), 1.0), 0.5), (vec2(12.0, 0.0), 1.0));
    }
}
