//! Small upright signs, each within `size` of its middle. The page's key has the same.

use crate::colour::{Colour, GROUND};
use crate::outlines::{arc, circle, posed};
use crate::shapes::{Pen, Shapes};
use glam::Vec2;
use std::f32::consts::PI;

/// Solid if it is lit, and otherwise hollow and struck through.
pub fn bulb(shapes: &mut Shapes, at: Vec2, size: f32, colour: Colour, lit: bool) {
    let pen = Pen::pixels(colour, 1.1);
    let glass = circle(at - Vec2::Y * size * 0.25, size * 0.6);
    shapes.blob(&glass, if lit { colour } else { GROUND }, pen);
    let base = [[-0.28, 0.35], [-0.28, 0.85], [0.28, 0.85], [0.28, 0.35]];
    shapes.line(&posed(&base, at, 0.0, size), pen);
    if !lit {
        shapes.line(&posed(&[[-0.9, 0.75], [0.9, -1.0]], at, 0.0, size), pen);
    }
}

/// A broken ring round another sign, which makes it something that she only thinks.
pub fn thought(shapes: &mut Shapes, at: Vec2, size: f32, colour: Colour) {
    shapes.dashes(&arc(at, size, 0.0, 2.0 * PI), size * PI / 8.0, Pen::pixels(colour, 1.0));
}

/// For a place that machines do not enter.
pub fn shield(shapes: &mut Shapes, at: Vec2, size: f32, colour: Colour) {
    let edge = [[0.0, -0.95], [0.8, -0.65], [0.7, 0.3], [0.0, 1.0], [-0.7, 0.3], [-0.8, -0.65]];
    shapes.blob(&posed(&edge, at, 0.0, size), GROUND.mix(colour, 0.25), Pen::pixels(colour, 1.1));
}

/// For a place that the player does not enter.
pub fn no_entry(shapes: &mut Shapes, at: Vec2, size: f32, colour: Colour) {
    shapes.blob(&circle(at, size * 0.9), GROUND, Pen::pixels(colour, 1.1));
    let bar = posed(&[[-0.55, 0.0], [0.55, 0.0]], at, 0.0, size);
    shapes.line(&bar, Pen::metres(colour, size * 0.32));
}

pub fn key(shapes: &mut Shapes, at: Vec2, size: f32, colour: Colour) {
    let pen = Pen::pixels(colour, 1.3);
    shapes.disc(at, size * 1.15, GROUND);
    shapes.outline(&circle(at - Vec2::X * size * 0.5, size * 0.36), pen);
    shapes.line(&posed(&[[-0.14, 0.0], [0.85, 0.0], [0.85, 0.42]], at, 0.0, size), pen);
    shapes.line(&posed(&[[0.45, 0.0], [0.45, 0.34]], at, 0.0, size), pen);
}

/// The sign for standby, for a dormant machine.
pub fn standby(shapes: &mut Shapes, at: Vec2, size: f32, colour: Colour) {
    let pen = Pen::pixels(colour, 1.3);
    shapes.disc(at, size * 1.15, GROUND.faded(0.85));
    shapes.line(&arc(at, size * 0.7, -0.28 * PI, 1.56 * PI), pen);
    shapes.line(&posed(&[[0.0, -0.9], [0.0, -0.1]], at, 0.0, size), pen);
}
