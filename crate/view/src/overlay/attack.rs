//! A blow that is coming: a ring at its reach, which fills from the middle and lands when full.

use crate::Scene;
use crate::colour::{MACHINE, SPARK};
use crate::outlines::circle;
use crate::shapes::{Pen, Shapes};
use custodian_model::MachineKind;

pub fn draw(shapes: &mut Shapes, scene: &Scene) {
    for machine in &scene.frame.machines {
        let Some((wound, at)) = machine.wind_up.zip(scene.cutaway().place(machine.at)) else {
            continue;
        };
        let colour = if machine.kind == MachineKind::Pacifier { SPARK } else { MACHINE };
        let [reach, filled] = [1.0, wound].map(|share| circle(at, machine.reach * share));
        shapes.blob(&reach, colour.faded(0.12), Pen::pixels(colour, 1.6));
        shapes.blob(&filled, colour.faded(0.3), Pen::pixels(colour.faded(0.6), 1.0));
    }
}
