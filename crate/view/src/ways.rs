//! What changes at stairs, ladders and vents: their words, and a grille that rattles.

use crate::Scene;
use crate::colour::{MACHINE, ROOM_NAME};
use crate::outlines::posed;
use crate::plan::connectors::{Mouth, SIGN, grille};
use crate::shapes::Pen;
use crate::sketch::{Sketch, Tag, Weight};
use glam::Vec2;

/// How often a grille shakes, in radians a second.
const SHAKING: f32 = 40.0;

/// Keeps labels off the signs of ladders and vents.
pub fn reserve(sketch: &mut Sketch, mouths: &[Mouth]) {
    for mouth in mouths.iter().filter(|mouth| !mouth.connector.is_a_flight) {
        sketch.reserve(mouth.at, SIGN);
    }
}

/// Says where each leads.
pub fn label<'a>(sketch: &mut Sketch, mouths: impl Iterator<Item = &'a Mouth>) {
    for mouth in mouths.filter(|mouth| !mouth.words.is_empty()) {
        let (at, radius) = mouth.label_place();
        let tag = Tag::new(&mouth.words, ROOM_NAME, at, radius * sketch.camera.scale);
        let side = if mouth.connector.is_a_flight { mouth.inward().perp() } else { Vec2::Y };
        sketch.tag(Tag { weight: Weight::Quiet, side, ..tag });
    }
}

/// The mouths on this storey that a machine is about to come out of.
pub fn rattling<'a>(scene: &Scene<'a>) -> impl Iterator<Item = Vec2> + use<'a> {
    let cutaway = scene.cutaway();
    let mouths = scene.frame.machines.iter().filter_map(|machine| machine.rattling);
    mouths.filter(move |mouth| cutaway.holds(*mouth))
}

/// The grille shakes between two jagged lines, which tell of it in a paused run too.
pub fn draw_rattle(sketch: &mut Sketch, mouth: Vec2, seconds: f32) {
    let size = sketch.at_least(SIGN, 9.0);
    let shapes = &mut sketch.plates;
    shapes.glow(mouth, size * 4.0, MACHINE.faded(0.5));
    grille(shapes, mouth + Vec2::X * 0.07 * libm::sinf(seconds * SHAKING), MACHINE);
    for side in [-1.0, 1.0] {
        let jags = [[1.4, -0.9], [1.8, -0.45], [1.4, 0.0], [1.8, 0.45], [1.4, 0.9]];
        let line = posed(&jags.map(|[x, y]| [x * side, y]), mouth, 0.0, size);
        shapes.line(&line, Pen::pixels(MACHINE, 1.5));
    }
    sketch.reserve(mouth, size * 1.8);
}
