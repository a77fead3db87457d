//! What the selected machine knows and means to do.

use super::prominence::{self, Prominence};
use crate::area::Area;
use crate::colour::{BELIEF, CHOSEN, Colour, GROUND, MACHINE};
use crate::outlines::{arc, circle, posed};
use crate::shapes::{Pen, Shapes};
use crate::sketch::{Sketch, Tag};
use crate::{Jump, Scene, elsewhere, glyphs};
use custodian_mind::Source;
use custodian_sandbox::frame::EvidenceFrame;
use glam::Vec2;
use std::f32::consts::{FRAC_PI_2, TAU};

/// Cells cooler than this would not show.
const LEAST_HEAT: f32 = 0.05;

pub fn draw(sketch: &mut Sketch, scene: &Scene) {
    let overlays = scene.options.overlays;
    scene.jumps.iter().filter(|_| overlays.route).for_each(|relocation| jump(sketch, relocation));
    for machine in prominence::machines_with(scene, Prominence::Reduced).filter(|_| overlays.route)
    {
        route(sketch, &machine.route, CHOSEN.faded(0.3));
    }
    let Some(machine) = scene.selected() else { return };
    // With the player pinned before her, her belief would only bury the struggle.
    let in_doubt = scene.frame.player.can_move || !machine.sees_player;
    for &(at, heat) in
        scene.heat.iter().filter(|(_, heat)| overlays.belief && in_doubt && *heat > LEAST_HEAT)
    {
        if let Some(at) = sketch.cutaway.place(at) {
            belief(&mut sketch.below, at, scene.stage.floor.cell_size, heat);
        }
    }
    if overlays.route {
        route(sketch, &machine.route, CHOSEN.faded(0.85));
    }
    shown_evidence(scene).for_each(|it| evidence(sketch, it));
}

pub fn label(sketch: &mut Sketch, scene: &Scene) {
    let overlays = scene.options.overlays;
    for jump in scene.jumps.iter().filter(|_| overlays.route) {
        sketch.tag(Tag::new("vanished from here", MACHINE, jump.from, 8.0));
    }
    let newest = shown_evidence(scene).min_by(|a, b| a.age.total_cmp(&b.age));
    if let Some(&EvidenceFrame { source, at, age, .. }) = newest.filter(|it| it.age >= 1.0) {
        let what = super::words::evidence(source);
        let words = &elsewhere::noted(&format!("{what} {age:.0} s ago"), at, sketch.cutaway);
        let clearance = radius(sketch) * sketch.camera.scale;
        sketch.tag(Tag::new(words, BELIEF, sketch.cutaway.project(at), clearance));
    }
}

/// A sighting that still goes on would hide the player. The line of her gaze stands for it.
fn shown_evidence<'a>(scene: &'a Scene) -> impl Iterator<Item = &'a EvidenceFrame> {
    let machine = scene.selected().filter(|_| scene.options.overlays.evidence);
    machine.into_iter().flat_map(|machine| {
        machine.evidence.iter().filter(|it| !(machine.sees_player && it.source == Source::Sight))
    })
}

/// A tile whose area is its heat. A wash alone would be lost among the cones, and would blur the
/// edge of what she has cleared.
fn belief(shapes: &mut Shapes, at: Vec2, cell_size: f32, heat: f32) {
    let tile = Area::centred(at, Vec2::splat(0.6 * cell_size * heat.sqrt())).corners();
    shapes.smudge(at, cell_size * 1.3, BELIEF.faded(0.14 * heat));
    shapes.patch(at, &tile, BELIEF.faded(0.14 + 0.3 * heat));
}

/// Dashes are counted from the goal, so that they hold still as she walks.
fn route(sketch: &mut Sketch, route: &[Vec2], colour: Colour) {
    let backwards: Vec<Vec2> = route.iter().rev().copied().collect();
    let stretches = sketch.cutaway.stretches(&backwards);
    let (dash, pen) = (sketch.at_least(0.2, 5.0), Pen::pixels(colour, 1.5));
    for stretch in &stretches {
        sketch.above.dashes(stretch, dash, pen);
    }
    elsewhere::mark_path(sketch, route, colour);
    let last = stretches.first().filter(|_| sketch.cutaway.shows(backwards[0]));
    let Some(&[goal, before, ..]) = last.map(Vec::as_slice) else { return };
    let head = [[-1.0, -0.7], [0.0, 0.0], [-1.0, 0.7]];
    sketch.above.line(&posed(&head, goal, (goal - before).to_angle(), dash), pen);
}

/// A bow through the walls, which no route could be.
fn jump(sketch: &mut Sketch, &Jump { from: left, to: reached, faded }: &Jump) {
    let Some([from, to]) = sketch.cutaway.line([left, reached]) else { return };
    let bend = from.midpoint(to) + (to - from).perp() * 0.25;
    let point = |step| {
        let share = step as f32 / 24.0;
        from.lerp(bend, share).lerp(bend.lerp(to, share), share)
    };
    let pen = Pen::pixels(MACHINE.faded(1.0 - faded * faded), 1.5);
    let (dot, ring) = (sketch.at_least(0.0, 3.0), sketch.at_least(0.35, 7.0));
    sketch.above.dashes(&(0..=24).map(point).collect::<Vec<_>>(), dot, pen);
    sketch.above.outline(&circle(from, ring), pen);
    elsewhere::mark_path(sketch, &[left, reached], pen.colour);
}

fn radius(sketch: &Sketch) -> f32 {
    sketch.at_least(0.42, 8.0)
}

/// A sign for its source, in a ring that empties as her confidence fades.
fn evidence(sketch: &mut Sketch, &EvidenceFrame { source, at, confidence, .. }: &EvidenceFrame) {
    let radius = radius(sketch);
    let colour = BELIEF.faded(0.45 + 0.55 * confidence);
    elsewhere::mark_beside(sketch, at, Vec2::new(1.25, -1.25) * radius, colour);
    let (at, shapes) = (sketch.cutaway.project(at), &mut sketch.above);
    let pen = Pen::pixels(colour, 1.2);
    shapes.blob(&circle(at, radius), GROUND.faded(0.6), Pen::pixels(colour.faded(0.3), 1.0));
    shapes.line(&arc(at, radius, -FRAC_PI_2, TAU * confidence), Pen::pixels(colour, 1.8));
    let sign = |points: &[[f32; 2]]| posed(points, at, 0.0, radius);
    match source {
        Source::Sight => {
            let lids = [
                [-0.65, 0.0],
                [-0.25, -0.36],
                [0.25, -0.36],
                [0.65, 0.0],
                [0.25, 0.36],
                [-0.25, 0.36],
            ];
            shapes.outline(&sign(&lids), Pen::pixels(colour, 1.0));
            shapes.disc(at, radius * 0.14, colour);
        }
        Source::Sound => {
            for reach in [0.25, 0.6, 0.95] {
                shapes.line(&arc(at - Vec2::X * radius * 0.5, radius * reach, -0.65, 1.3), pen);
            }
        }
        Source::Door => {
            let leaf = [[-0.3, -0.5], [0.3, -0.5], [0.3, 0.5], [-0.3, 0.5]];
            shapes.outline(&sign(&leaf), Pen::pixels(colour, 1.0));
            shapes.disc(at + Vec2::X * radius * 0.12, radius * 0.08, colour);
        }
        Source::Light => glyphs::bulb(shapes, at, radius * 0.62, colour, true),
        Source::Touch => shapes.disc(at, radius * 0.4, colour),
        Source::Shared => {
            let bubble = [
                [-0.5, -0.4],
                [0.5, -0.4],
                [0.5, 0.25],
                [0.0, 0.25],
                [-0.3, 0.55],
                [-0.3, 0.25],
                [-0.5, 0.25],
            ];
            shapes.outline(&sign(&bubble), pen)
        }
        Source::Scripted => shapes.outline(&sign(&[[0.0, -0.5], [0.45, 0.35], [-0.45, 0.35]]), pen),
    }
}
