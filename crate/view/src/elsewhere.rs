//! Marks for what is on another storey: an arrowhead that points up or down, and words.

use crate::colour::{Colour, GROUND};
use crate::cutaway::Cutaway;
use crate::outlines::posed;
use crate::shapes::{Pen, Shapes};
use crate::sketch::Sketch;
use custodian_space::Vertical;
use glam::Vec2;

/// The radius of a mark, in pixels.
pub const MARK: f32 = 5.5;

/// A diamond is for a storey that is level with this one.
pub fn arrowhead(shapes: &mut Shapes, at: Vec2, size: f32, way: Option<Vertical>, colour: Colour) {
    let outline: &[[f32; 2]] = match way {
        Some(Vertical::Above) => &[[0.0, -1.0], [0.95, 0.65], [-0.95, 0.65]],
        Some(Vertical::Below) => &[[0.0, 1.0], [-0.95, -0.65], [0.95, -0.65]],
        None => &[[0.0, -0.9], [0.9, 0.0], [0.0, 0.9], [-0.9, 0.0]],
    };
    shapes.blob(
        &posed(outline, at, 0.0, size),
        colour,
        Pen::pixels(GROUND.faded(colour.0[3]), 1.0),
    );
}

/// Marks a point, unless it is shown.
pub fn mark(sketch: &mut Sketch, point: Vec2, colour: Colour) {
    mark_beside(sketch, point, Vec2::ZERO, colour);
}

/// The same, but set aside from a sign that is drawn there.
pub fn mark_beside(sketch: &mut Sketch, point: Vec2, aside: Vec2, colour: Colour) {
    let cutaway = sketch.cutaway;
    if !cutaway.shows(point) {
        let (at, size) = (cutaway.project(point) + aside, MARK * sketch.camera.pixel());
        arrowhead(&mut sketch.above, at, size, cutaway.vertical(point), colour);
    }
}

/// Marks each place where a path comes from another storey, or leaves for one.
pub fn mark_path(sketch: &mut Sketch, path: &[Vec2], colour: Colour) {
    for leg in path.windows(2) {
        if sketch.cutaway.shows(leg[0]) != sketch.cutaway.shows(leg[1]) {
            mark(sketch, leg[0], colour);
            mark(sketch, leg[1], colour);
        }
    }
}

/// Adds where a point is, such as " · above" or " · 2 floors below", unless it is shown.
pub fn noted(words: &str, point: Vec2, cutaway: Cutaway) -> String {
    if cutaway.shows(point) {
        return words.into();
    }
    let sheet = cutaway.sheet();
    let side = cutaway.vertical(point).map_or("on another storey", side);
    match sheet.floors_between(cutaway.storey, sheet.locate(point).storey) {
        0 | 1 => format!("{words} · {side}"),
        floors => format!("{words} · {floors} floors {side}"),
    }
}

pub fn side(vertical: Vertical) -> &'static str {
    match vertical {
        Vertical::Above => "above",
        Vertical::Below => "below",
    }
}
