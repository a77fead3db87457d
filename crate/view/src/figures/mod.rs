//! Bodies. Each kind has its own outline, so that none is known by colour alone.

mod staff;

pub use staff::is_roused;

use crate::Scene;
use crate::colour::{self, Colour, FRIEND, GROUND, MACHINE, PLAYER, SHADOW, SOUND, STEEL, WHITE};
use crate::outlines::{arc, circle, posed};
use crate::shapes::{Pen, Shapes};
use crate::sketch::Sketch;
use custodian_model::{Disposition, Gait, MachineKind};
use custodian_runtime::inspect::Whereabouts;
use custodian_sandbox::frame::{MachineFrame, PlayerFrame};
use glam::Vec2;
use std::f32::consts::{FRAC_PI_2, PI, TAU};

/// Halves of outlines that face +x, in body radii.
type Half = &'static [[f32; 2]];

const MANTLE: Half =
    &[[0.45, 0.3], [0.4, 0.8], [-0.2, 1.35], [-0.3, 0.8], [-1.2, 0.9], [-0.85, 0.38], [-1.85, 0.0]];
const MASK: Half = &[[1.15, 0.0], [0.45, 0.4], [-0.15, 0.22]];
const CLAW: Half = &[[0.15, 0.7], [0.7, 1.3], [2.1, 0.72], [0.8, 0.98]];

/// The radius at which a body is drawn: true, unless that would be too small to find.
pub fn size(sketch: &Sketch, radius: f32) -> f32 {
    sketch.at_least(radius, 5.0 + sketch.camera.scale.min(22.0) * 0.2)
}

/// BOBs are enlarged less than the rest, so that a rank of them never runs together.
pub fn bob_size(size: f32, radius: f32) -> f32 {
    radius.max(size * 0.8)
}

/// `size` is that of the player.
pub fn machine(shapes: &mut Shapes, machine: &MachineFrame, size: f32, scene: &Scene) {
    scene.cutaway().draw_at(shapes, machine.at, |shapes| body(shapes, machine, size, scene));
}

fn body(shapes: &mut Shapes, machine: &MachineFrame, size: f32, scene: &Scene) {
    match machine.kind {
        _ if machine.unloaded => suspended(shapes, machine.at, size),
        MachineKind::Custodian if machine.dormant => stilled(shapes, machine, size * 1.15),
        // She is drawn larger than her body, as she should feel.
        MachineKind::Custodian => custodian(shapes, machine, size * 1.15, scene.seconds),
        MachineKind::Bob => staff::bob(shapes, machine, bob_size(size, scene.frame.radius)),
        MachineKind::Pacifier => {
            staff::pacifier(shapes, machine, scene.frame.radius.max(size * 0.85))
        }
    }
}

fn mirrored(half: &[[f32; 2]]) -> Vec<[f32; 2]> {
    let other = half.iter().rev().filter(|[_, y]| *y != 0.0).map(|[x, y]| [*x, -y]);
    half.iter().copied().chain(other).collect()
}

/// A pause sign, where it will stand again.
fn suspended(shapes: &mut Shapes, at: Vec2, size: f32) {
    shapes.disc(at, size, GROUND.faded(0.8));
    shapes.dashes(&arc(at, size, 0.0, TAU), size * TAU / 16.0, Pen::pixels(colour::WALL, 1.1));
    for x in [-0.25, 0.25] {
        let bar = posed(&[[x, -0.42], [x, 0.42]], at, 0.0, size);
        shapes.line(&bar, Pen::metres(colour::OUTER_WALL, size * 0.22));
    }
}

fn custodian(shapes: &mut Shapes, machine: &MachineFrame, size: f32, seconds: f32) {
    let pose = |points: &[[f32; 2]]| posed(points, machine.at, machine.facing, size);
    let friendly = machine.disposition == Disposition::Friendly;
    let trim = if friendly { FRIEND } else { MACHINE };
    let shell = GROUND.mix(trim, 0.16);
    shapes.glow(machine.at, size * 5.0, trim.faded(if machine.tell { 0.9 } else { 0.42 }));
    shapes.glow(machine.at, size * 3.0, SHADOW);
    if friendly {
        return nurse(shapes, machine, size, shell, trim);
    }
    claws(shapes, machine, size, seconds, trim);
    shapes.blob(&pose(&mirrored(MANTLE)), shell, Pen::pixels(trim, 1.3));
    let bone = WHITE.mix(trim, 0.12);
    shapes.blob(&pose(&mirrored(MASK)), bone, Pen::pixels(bone, 0.5));
    shapes.line(&pose(&[[0.3, 0.0], [0.8, 0.0]]), Pen::metres(trim, size * 0.22));
}

/// Grey, with her claws folded away and no light in her mask.
fn stilled(shapes: &mut Shapes, machine: &MachineFrame, size: f32) {
    let pose = |points: &[[f32; 2]]| posed(points, machine.at, machine.facing, size);
    shapes.glow(machine.at, size * 3.0, SHADOW);
    shapes.blob(&pose(&mirrored(MANTLE)), GROUND.mix(STEEL, 0.16), Pen::pixels(STEEL, 1.3));
    shapes.blob(&pose(&mirrored(MASK)), STEEL, Pen::pixels(STEEL, 0.5));
}

/// A round gown, with both hands held before her.
fn nurse(shapes: &mut Shapes, machine: &MachineFrame, size: f32, shell: Colour, trim: Colour) {
    let pose = |points: &[[f32; 2]]| posed(points, machine.at, machine.facing, size);
    for hand in pose(&[[1.15, -0.42], [1.15, 0.42]]) {
        shapes.disc(hand, size * 0.24, trim);
    }
    shapes.blob(&circle(machine.at, size), shell, Pen::pixels(trim, 1.3));
    let cross = [[[-0.5, 0.0], [0.5, 0.0]], [[0.0, -0.5], [0.0, 0.5]]];
    for bar in cross {
        shapes.line(&pose(&bar), Pen::metres(WHITE.mix(trim, 0.12), size * 0.3));
    }
}

/// They reach in turn as she walks, and spread wide before a charge or a blow.
fn claws(shapes: &mut Shapes, machine: &MachineFrame, size: f32, seconds: f32, trim: Colour) {
    let stride = if machine.route.is_empty() { 0.0 } else { 0.22 * libm::sinf(seconds * 6.0) };
    let spread = if machine.tell { 0.55 } else { 0.8 * machine.wind_up.unwrap_or(0.0) };
    for side in [-1.0, 1.0] {
        let claw: Vec<_> = CLAW.iter().map(|[x, y]| [x + stride * side, y * side]).collect();
        let outline = posed(&claw, machine.at, machine.facing + spread * side, size);
        shapes.patch(outline[1], &outline, trim);
        shapes.outline(&outline, Pen::pixels(trim, 0.6));
    }
}

/// A ring that closes as she becomes sure of what she sees.
pub fn awareness(shapes: &mut Shapes, machine: &MachineFrame, at: Vec2, size: f32) {
    if machine.awareness > 0.01 {
        let ring = arc(at, size * 2.65, -FRAC_PI_2, TAU * machine.awareness.min(1.0));
        shapes.line(&ring, Pen::pixels(colour::alert(machine.alert).faded(0.8), 1.5));
    }
}

/// Brackets round the machine whose mind is on show.
pub fn selection(shapes: &mut Shapes, at: Vec2, reach: f32) {
    for quarter in 0..4 {
        let corner = [[1.0, 0.55], [1.0, 1.0], [0.55, 1.0]];
        let bracket = posed(&corner, at, FRAC_PI_2 * quarter as f32, reach);
        shapes.line(&bracket, Pen::pixels(WHITE.faded(0.85), 1.3));
    }
}

pub fn player(shapes: &mut Shapes, scene: &Scene, size: f32) {
    let (player, cutaway) = (&scene.frame.player, scene.cutaway());
    cutaway.draw_at(shapes, player.at, |shapes| stance(shapes, player, size));
    if let Some((thing, flown)) = player.thrown
        && let Some(at) = cutaway.place(thing)
    {
        shapes.disc(at, size * (0.25 + flown * (1.0 - flown)), SOUND);
    }
}

fn stance(shapes: &mut Shapes, player: &PlayerFrame, size: f32) {
    match player.whereabouts {
        Whereabouts::Floor => on_the_floor(shapes, player, size),
        Whereabouts::Locker(_) => peering_out(shapes, player, size),
        Whereabouts::Lost => fallen(shapes, player.at, size),
        Whereabouts::Escaped => shapes.dashes(
            &arc(player.at, size * 1.6, 0.0, TAU),
            size / 2.0,
            Pen::pixels(PLAYER, 1.5),
        ),
    }
}

/// A ring, crossed out.
fn fallen(shapes: &mut Shapes, at: Vec2, size: f32) {
    let pen = Pen::pixels(PLAYER, 1.5);
    shapes.blob(&circle(at, size * 1.1), GROUND, pen);
    for turn in [0.0, FRAC_PI_2] {
        shapes.line(&posed(&[[-0.5, -0.5], [0.5, 0.5]], at, turn, size), pen);
    }
}

/// Two eyes in a dark box.
fn peering_out(shapes: &mut Shapes, player: &PlayerFrame, size: f32) {
    let square = [[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]];
    shapes.glow(player.at, size * 3.0, PLAYER.faded(0.25));
    shapes.blob(&posed(&square, player.at, 0.0, size * 0.9), GROUND, Pen::pixels(PLAYER, 1.5));
    for eye in posed(&[[0.25, -0.35], [0.25, 0.35]], player.at, player.facing, size) {
        shapes.disc(eye, size * 0.16, WHITE);
    }
}

fn on_the_floor(shapes: &mut Shapes, player: &PlayerFrame, size: f32) {
    let (at, facing, crouching) = (player.at, player.facing, player.gait == Gait::Crouch);
    shapes.glow(at, size * 3.5, PLAYER.faded(0.35));
    let pointer = posed(&[[1.75, 0.0], [1.1, 0.48], [1.1, -0.48]], at, facing, size);
    shapes.blob(&pointer, PLAYER, Pen::pixels(PLAYER, 0.6));
    let fill = if crouching { GROUND } else { PLAYER };
    shapes.blob(&circle(at, size * 0.8), fill, Pen::pixels(WHITE.mix(PLAYER, 0.3), 1.5));
    if player.breath < 1.0 {
        let sweep = PI * player.breath;
        let gauge = arc(at, size * 1.35, facing + PI - sweep / 2.0, sweep);
        shapes.line(&gauge, Pen::pixels(PLAYER, 2.0));
    }
}
