//! A chain of causes: a numbered pin for each step, and the way that each sight or sound took.

use crate::colour::{CHOSEN, Colour, GROUND, PLAYER, WHITE};
use crate::outlines::{circle, posed};
use crate::shapes::Pen;
use crate::sketch::{Sketch, Tag, Weight};
use crate::{Scene, Waymark, elsewhere};
use glam::Vec2;

/// Steps nearer than this, in pixels, share a label.
const SAME_PLACE: f32 = 9.0;
const PIN: f32 = 4.5;

pub fn draw(sketch: &mut Sketch, scene: &Scene) {
    let (pixel, cutaway) = (sketch.camera.pixel(), sketch.cutaway);
    for (i, step) in scene.trail.iter().enumerate() {
        let (at, colour) = (Vec2::from(step.at), colour(step));
        if let Some(last) = scene.trail[..i].iter().rfind(|it| it.machine == step.machine)
            && let Some(tie) = cutaway.line([last.at.into(), at])
        {
            let pen = Pen::pixels(colour.faded(0.5), 1.2);
            sketch.plates.dashes(&tie, 2.5 * pixel, pen);
        }
        way(sketch, step);
    }
    for step in scene.trail {
        let at = cutaway.project(step.at.into());
        if cutaway.shows(step.at.into()) {
            sketch.plates.blob(&circle(at, PIN * pixel), colour(step), Pen::pixels(GROUND, 1.5));
        } else {
            let way = cutaway.vertical(step.at.into());
            elsewhere::arrowhead(&mut sketch.plates, at, 1.5 * PIN * pixel, way, colour(step));
        }
        if step.picked {
            sketch.plates.outline(&circle(at, 13.0 * pixel), Pen::pixels(WHITE, 2.0));
        }
    }
}

pub fn label(sketch: &mut Sketch, scene: &Scene) {
    let reach = SAME_PLACE * sketch.camera.pixel();
    let mut left: Vec<&Waymark> = scene.trail.iter().collect();
    while let Some(&first) = left.first() {
        let is_with_it = |step: &mut &Waymark| {
            step.machine == first.machine && Vec2::from(step.at).distance(first.at.into()) <= reach
        };
        let numbers: Vec<_> =
            left.extract_if(.., is_with_it).map(|it| it.number.to_string()).collect();
        let words = elsewhere::noted(&numbers.join(", "), first.at.into(), sketch.cutaway);
        let tag = Tag::new(&words, colour(first), sketch.cutaway.project(first.at.into()), PIN);
        sketch.tag(Tag { weight: Weight::Strong, side: Vec2::NEG_Y, ..tag });
    }
}

fn colour(step: &Waymark) -> Colour {
    if step.machine.is_some() { CHOSEN } else { PLAYER }
}

/// An arrow that ends at her.
fn way(sketch: &mut Sketch, step: &Waymark) {
    let points: Vec<Vec2> = step.way.iter().copied().map(Vec2::from).collect();
    let stretches = sketch.cutaway.stretches(&points);
    let pen = Pen::pixels(WHITE.faded(if step.picked { 1.0 } else { 0.6 }), 1.6);
    let size = 6.0 * sketch.camera.pixel();
    let head = [[-2.0, -0.7], [-0.9, 0.0], [-2.0, 0.7]];
    for stretch in &stretches {
        sketch.plates.line(stretch, pen);
    }
    elsewhere::mark_path(sketch, &points, pen.colour);
    let ends_here = points.last().is_some_and(|end| sketch.cutaway.shows(*end));
    let last = stretches.last().filter(|_| ends_here);
    let Some(&[.., before, end]) = last.map(Vec::as_slice) else { return };
    sketch.plates.line(&posed(&head, end, (end - before).to_angle(), size), pen);
}
