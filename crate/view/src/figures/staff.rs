//! BOBs and the Pacifier: plain, blunt machines, which stay grey until something rouses them.

use super::mirrored;
use crate::colour::{Colour, GROUND, RANK, SPARK, STEEL, WHITE};
use crate::outlines::{circle, posed};
use crate::shapes::{Pen, Shapes};
use custodian_mind::{Activity, Alert};
use custodian_sandbox::frame::MachineFrame;

pub fn is_roused(machine: &MachineFrame) -> bool {
    !matches!(machine.alert, Alert::Calm | Alert::Cooldown) || machine.activity == Activity::Support
}

/// A box on treads, with one eye. It puts out its arms to bar the way.
pub fn bob(shapes: &mut Shapes, machine: &MachineFrame, size: f32) {
    let pose = |points: &[[f32; 2]]| posed(points, machine.at, machine.facing, size);
    let trim = lit(shapes, machine, size * 2.6, RANK);
    let bars = machine.activity == Activity::Support && machine.route.is_empty();
    for side in [-1.0, 1.0] {
        if bars {
            let arm = pose(&[[0.0, 0.8 * side], [0.12, 1.28 * side]]);
            shapes.line(&arm, Pen::metres(trim, size * 0.2));
            shapes.disc(arm[1], size * 0.17, trim);
        }
        let tread = pose(&[[-0.72, 0.82 * side], [0.72, 0.82 * side]]);
        shapes.line(&tread, Pen::metres(GROUND.mix(trim, 0.45), size * 0.34));
        shapes.dashes(&tread, size * 0.16, Pen::metres(GROUND.mix(trim, 0.62), size * 0.34));
    }
    let hull = mirrored(&[[0.6, 0.42], [0.38, 0.66], [-0.58, 0.66]]);
    shapes.blob(&pose(&hull), GROUND.mix(trim, 0.2), Pen::pixels(trim, 1.1));
    let eye = pose(&[[0.14, 0.0], [0.24, 0.0]]);
    shapes.disc(eye[0], size * 0.28, WHITE.mix(trim, 0.55));
    shapes.blob(&circle(eye[1], size * 0.11), GROUND, Pen::pixels(GROUND, 0.0));
}

/// A shield with a forked prod, which it draws back to strike. A full pip behind it is a charge.
pub fn pacifier(shapes: &mut Shapes, machine: &MachineFrame, size: f32) {
    let pose = |points: &[[f32; 2]]| posed(points, machine.at, machine.facing, size);
    let trim = lit(shapes, machine, size * 3.6, SPARK);
    let (charges, capacity) = machine.charges;
    let drawn_back = machine.wind_up.unwrap_or(0.0);
    let tip = 2.1 - 0.6 * drawn_back;
    let pen = Pen::metres(if charges > 0 { trim } else { GROUND.mix(STEEL, 0.6) }, size * 0.15);
    shapes.line(&pose(&[[0.5, 0.0], [tip - 0.45, 0.0]]), pen);
    shapes.line(&pose(&mirrored(&[[tip, -0.28], [tip - 0.45, -0.28]])), pen);
    shapes.glow(pose(&[[tip, 0.0]])[0], size * 2.0, SPARK.faded(drawn_back));
    let hull = mirrored(&[[0.95, 0.0], [0.45, 0.98], [-0.45, 0.98], [-0.8, 0.45]]);
    shapes.blob(&pose(&hull), GROUND.mix(trim, 0.2), Pen::pixels(trim, 1.6));
    let visor = pose(&[[0.1, -0.55], [0.4, 0.0], [0.1, 0.55]]);
    shapes.line(&visor, Pen::metres(WHITE.mix(trim, 0.5), size * 0.2));
    for pip in 0..capacity {
        let across = 0.62 * (pip as f32 - (capacity - 1) as f32 / 2.0);
        let outline = circle(pose(&[[-1.25, across]])[0], size * 0.21);
        shapes.blob(&outline, if pip < charges { trim } else { GROUND }, Pen::pixels(trim, 0.8));
    }
}

/// Its trim. A roused one also lights the floor.
fn lit(shapes: &mut Shapes, machine: &MachineFrame, radius: f32, lamp: Colour) -> Colour {
    if !is_roused(machine) {
        return STEEL;
    }
    shapes.glow(machine.at, radius, lamp.faded(0.16));
    lamp
}
