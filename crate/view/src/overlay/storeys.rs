//! Who is above or beneath: a broken ring straight over or under each, round an arrowhead.

use super::prominence::{self, Prominence};
use crate::colour::{Colour, FRIEND, GROUND, MACHINE, PLAYER, STEEL};
use crate::outlines::{arc, circle};
use crate::shapes::Pen;
use crate::sketch::Sketch;
use crate::{Scene, elsewhere};
use custodian_model::{Disposition, MachineKind};
use custodian_sandbox::frame::MachineFrame;
use glam::Vec2;
use std::f32::consts::TAU;

/// `size` is the radius at which bodies are drawn.
pub fn draw(sketch: &mut Sketch, scene: &Scene, size: f32) {
    for machine in &scene.frame.machines {
        match prominence::of(machine, scene) {
            Prominence::BodyOnly => elsewhere::mark(sketch, machine.at, STEEL.faded(0.55)),
            _ => ring(sketch, machine.at, size, colour(machine)),
        }
    }
    ring(sketch, scene.frame.player.at, size, PLAYER);
}

fn colour(machine: &MachineFrame) -> Colour {
    if machine.kind != MachineKind::Custodian || machine.dormant || machine.unloaded {
        STEEL
    } else if machine.disposition == Disposition::Friendly {
        FRIEND
    } else {
        MACHINE
    }
}

fn ring(sketch: &mut Sketch, body: Vec2, size: f32, colour: Colour) {
    let cutaway = sketch.cutaway;
    if cutaway.shows(body) {
        return;
    }
    let (at, radius, shapes) = (cutaway.project(body), size * 1.4, &mut sketch.above);
    shapes.patch(at, &circle(at, radius), GROUND.faded(0.55));
    shapes.dashes(&arc(at, radius, 0.0, TAU), radius * TAU / 20.0, Pen::pixels(colour, 1.2));
    elsewhere::arrowhead(shapes, at, size * 0.85, cutaway.vertical(body), colour);
}
