//! Calls for support, requests that came to nothing, and waits.

use crate::colour::{GROUND, RANK, REJECTED, SOUND};
use crate::outlines::{arc, circle, posed};
use crate::shapes::{Pen, Shapes};
use crate::sketch::{Sketch, Tag};
use crate::{Scene, Setback, elsewhere};
use custodian_mind::Call;
use custodian_sandbox::frame::MachineFrame;
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

/// In pixels.
const SIGN: f32 = 9.0;
/// Within this many metres of her post, her own label says it all.
const ARRIVING: f32 = 4.0;

pub fn draw(sketch: &mut Sketch, scene: &Scene, size: f32) {
    let sign = SIGN * sketch.camera.pixel();
    let cutaway = sketch.cutaway;
    for (machine, call) in calls(scene) {
        if let Some([from, post]) = cutaway.line([machine.at, call.post]) {
            summons(&mut sketch.above, from, post, sign);
            elsewhere::mark(sketch, call.post, RANK);
        }
    }
    for it in setbacks(scene) {
        cutaway.draw_at(&mut sketch.above, it.at, |shapes| setback(shapes, it, sign));
    }
    let waits = |it: &&MachineFrame| !it.unloaded && it.is_waiting;
    for machine in scene.frame.machines.iter().filter(waits).filter(|_| is_on(scene)) {
        let Some(body) = cutaway.place(machine.at) else { continue };
        let at = body - vec2(1.0, 1.0) * (size + sign * 0.3);
        hourglass(&mut sketch.plates, at, sign * 0.5);
        sketch.reserve(at, sign * 0.7);
    }
}

pub fn label(sketch: &mut Sketch, scene: &Scene) {
    for setback in setbacks(scene) {
        sketch.tag(Tag::new(&setback.words, REJECTED, setback.at, SIGN * 1.5));
    }
    for (_, call) in calls(scene).filter(|(it, call)| it.at.distance(call.post) > ARRIVING) {
        let words = format!("{} here", call.errand.label());
        sketch.tag(Tag::new(&words, RANK, call.post, SIGN * 1.5));
    }
}

fn is_on(scene: &Scene) -> bool {
    scene.options.overlays.formations
}

fn setbacks<'a>(scene: &Scene<'a>) -> &'a [Setback] {
    if is_on(scene) { scene.setbacks } else { &[] }
}

/// Once she sees the player, the place that she was given no longer matters.
fn calls<'a>(scene: &'a Scene) -> impl Iterator<Item = (&'a MachineFrame, Call)> {
    scene
        .frame
        .machines
        .iter()
        .filter(|it| is_on(scene) && !it.sees_player)
        .filter_map(|it| Some((it, it.call?)))
}

/// A file of chevrons, straight to her post. They are counted from there, so that they hold still.
fn summons(shapes: &mut Shapes, from: Vec2, post: Vec2, size: f32) {
    let (bearing, pitch) = ((post - from).to_angle(), size * 2.2);
    let chevron = [[-0.3, -0.42], [0.15, 0.0], [-0.3, 0.42]];
    for step in 1..(from.distance(post) / pitch) as u32 {
        let at = post.move_towards(from, pitch * step as f32);
        shapes.line(&posed(&chevron, at, bearing, size), Pen::pixels(RANK.faded(0.8), 1.4));
    }
    shapes.outline(&circle(post, size), Pen::pixels(RANK, 1.4));
}

/// A broken ring, struck through.
fn setback(shapes: &mut Shapes, &Setback { at, faded, .. }: &Setback, size: f32) {
    let pen = Pen::pixels(REJECTED.faded(1.0 - faded * faded), 1.4);
    shapes.dashes(&arc(at, size * 1.5, 0.0, TAU), size * TAU * 1.5 / 16.0, pen);
    shapes.line(&posed(&[[-1.06, 1.06], [1.06, -1.06]], at, 0.0, size), pen);
}

fn hourglass(shapes: &mut Shapes, at: Vec2, size: f32) {
    shapes.disc(at, size * 1.4, GROUND.faded(0.8));
    for (end, fill) in [(-1.0, GROUND), (1.0, SOUND)] {
        let bulb = posed(&[[0.0, 0.0], [-0.65, end], [0.65, end]], at, 0.0, size);
        shapes.blob(&bulb, fill, Pen::pixels(SOUND, 0.9));
    }
}
