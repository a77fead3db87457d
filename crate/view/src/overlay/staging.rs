//! The marker to which a beat is bringing a machine.

use crate::colour::WHITE;
use crate::outlines::posed;
use crate::shapes::Pen;
use crate::sketch::{Sketch, Tag};
use crate::{Scene, Staging, elsewhere};
use glam::Vec2;
use std::f32::consts::TAU;

/// In pixels. It goes round the marker's own sign.
const RADIUS: f32 = 15.0;
const RAYS: usize = 8;

/// Rays round the marker, as of a spotlight, and a dotted line from whoever is to stand there.
pub fn draw(sketch: &mut Sketch, scene: &Scene) {
    let (radius, dot) = (RADIUS * sketch.camera.pixel(), sketch.at_least(0.0, 2.0));
    for staging in scene.stagings {
        let cutaway = sketch.cutaway;
        let at = cutaway.project(place(staging, scene));
        elsewhere::mark_beside(sketch, place(staging, scene), Vec2::new(radius, -radius), WHITE);
        sketch.below.glow(at, radius * 2.0, WHITE.faded(0.3));
        for ray in 0..RAYS {
            let ends =
                posed(&[[0.68, 0.0], [1.0, 0.0]], at, TAU * ray as f32 / RAYS as f32, radius);
            sketch.above.line(&ends, Pen::pixels(WHITE, 1.5));
        }
        if let Some(machine) = scene.machine(staging.who) {
            sketch.below.dashes(
                &[at, cutaway.project(machine.at)],
                dot,
                Pen::pixels(WHITE.faded(0.4), 1.0),
            );
        }
    }
}

pub fn label(sketch: &mut Sketch, scene: &Scene) {
    for staging in scene.stagings {
        let at = sketch.cutaway.project(place(staging, scene));
        sketch.insist(Tag::new(&staging.words, WHITE, at, RADIUS));
    }
}

fn place(staging: &Staging, scene: &Scene) -> Vec2 {
    scene.stage.floor.markers[staging.marker].at
}
