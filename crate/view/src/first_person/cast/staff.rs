//! BOBs and the Pacifier. Each differs from her and from the other in height, outline and colour.

use super::super::model::{Builder, Finish, Paint, Ring};
use super::pose::{Mood, Pose};
use crate::colour::{Colour, FRIEND, MACHINE, RANK, SPARK};
use crate::figures::is_roused;
use custodian_sandbox::frame::MachineFrame;
use glam::{Affine3A, Vec3, vec3};

const ENAMEL: Paint = Finish::Metal.of(0xc2a44e);
const ARMOUR: Paint = Finish::Metal.of(0x39466a);
const RUBBER: Paint = Finish::Matt.of(0x202325);
const PIPE: Paint = Finish::Metal.of(0x8b9294);

/// A waist-high yellow box on treads, with one round eye. It puts up its arms to bar the way.
pub fn bob(builder: &mut Builder, machine: &MachineFrame, pose: &Pose) {
    let is_roused = is_roused(machine);
    for side in [-1.0, 1.0] {
        builder.block([-0.23, 0.12 * side, 0.0], [0.23, 0.25 * side, 0.2], RUBBER);
        let shoulder = vec3(0.0, 0.24 * side, 0.8);
        let elbow = vec3(0.03, 0.3 * side, if is_roused { 0.85 } else { 0.56 });
        let hand =
            if is_roused { vec3(0.06, 0.29 * side, 1.25) } else { vec3(0.22, 0.19 * side, 0.55) };
        builder.tube(&[shoulder, elbow, hand].map(|at| Ring::round(at, 0.025)), 5, PIPE);
        builder.block((hand - 0.035).into(), (hand + 0.035).into(), RUBBER);
    }
    builder.within(Affine3A::from_rotation_x(0.02 * pose.stride), |builder| {
        builder.block([-0.19, -0.22, 0.18], [0.19, 0.22, 0.88], ENAMEL);
        builder.block([0.19, -0.14, 0.36], [0.2, 0.14, 0.56], RUBBER);
        builder.rod(vec3(0.0, 0.0, 0.88), vec3(0.0, 0.0, 1.0), 0.04, PIPE);
        builder.facing(glam::Vec2::ZERO, pose.turn, |builder| {
            builder.ball(vec3(0.0, 0.0, 1.09), vec3(0.16, 0.17, 0.14), ENAMEL);
            builder.ball(vec3(0.12, 0.0, 1.09), vec3(0.05, 0.085, 0.085), RUBBER);
            lamp(builder, vec3(0.15, 0.0, 1.09), 0.04, if is_roused { RANK } else { FRIEND }, pose);
        });
    });
}

/// A broad blue suit of armour with no neck, a beacon, and a prod. Its charges show on its chest.
pub fn pacifier(builder: &mut Builder, machine: &MachineFrame, pose: &Pose) {
    for side in [-1.0, 1.0] {
        let (x, z) = (0.13 * pose.stride * side, 0.08 * (pose.lift * side).max(0.0));
        builder.block([x - 0.11, 0.04 * side, z], [x + 0.14, 0.2 * side, z + 0.14], RUBBER);
        let leg = [
            Ring::round(vec3(x, 0.12 * side, z + 0.1), 0.075),
            Ring::round(vec3(0.0, 0.11 * side, 0.95), 0.105),
        ];
        builder.tube(&leg, 6, ARMOUR);
        builder.block([-0.12, 0.16 * side, 1.5], [0.12, 0.32 * side, 1.76], ARMOUR);
        let thrust = if side > 0.0 { pose.blow - 0.3 * pose.wind_up } else { 0.0 };
        let hand = vec3(0.06 + 0.5 * thrust, 0.27 * side, 1.0 + 0.4 * pose.reach());
        builder.tube(
            &[Ring::round(vec3(0.0, 0.26 * side, 1.55), 0.06), Ring::round(hand, 0.055)],
            6,
            RUBBER,
        );
        if side > 0.0 {
            let tip = hand + vec3(0.08, -0.02, -0.55).lerp(vec3(0.55, -0.2, 0.1), pose.reach());
            builder.rod(hand, tip, 0.018, PIPE);
            if machine.charges.0 > 0 {
                lamp(builder, tip, 0.02 + 0.05 * pose.reach(), SPARK, pose);
            }
        }
    }
    let trunk = [
        (0.85, 0.1, 0.17),
        (1.1, 0.14, 0.18),
        (1.55, 0.22, 0.24),
        (1.72, 0.15, 0.2),
        (1.74, 0.0, 0.0),
    ];
    builder.tube(&trunk.map(|(z, deep, wide)| Ring(Vec3::Z * z, deep, wide)), 8, ARMOUR);
    let (left, capacity) = machine.charges;
    for charge in 0..capacity.min(6) {
        let y = 0.05 * (charge as f32 - capacity.min(6) as f32 / 2.0);
        let paint = if charge < left { Finish::Glowing.coloured(SPARK) } else { RUBBER };
        builder.block([0.17, y, 1.46], [0.225, y + 0.035, 1.54], paint);
    }
    builder.facing(glam::Vec2::ZERO, pose.turn / 2.0, |builder| {
        builder.block([-0.1, -0.12, 1.72], [0.14, 0.12, 1.92], RUBBER);
        let visor = if pose.mood == Mood::Hunting { MACHINE } else { SPARK };
        let visor = if pose.mood == Mood::Dormant { PIPE } else { Finish::Glowing.coloured(visor) };
        builder.block([0.14, -0.1, 1.81], [0.145, 0.1, 1.835], visor);
        lamp(builder, vec3(0.0, 0.0, 1.96), 0.05, Colour::hex(0x5a7dff), pose);
    });
}

fn lamp(builder: &mut Builder, at: Vec3, radius: f32, colour: Colour, pose: &Pose) {
    if pose.mood == Mood::Dormant {
        return builder.ball(at, Vec3::splat(radius), PIPE);
    }
    builder.ball(at, Vec3::splat(radius), Finish::Glowing.coloured(colour));
    builder.halo(at, radius * 4.0, colour.faded(0.6));
}
