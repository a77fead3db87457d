//! The player's eyes: only what they can see and hear.

use crate::colour::GROUND;
use crate::lighting::{self, SILHOUETTE};
use crate::outlines::{arc, circle};
use crate::outlook::{self, Outlook};
use crate::plan::connectors::Mouth;
use crate::shapes::{Pen, Shapes};
use crate::sketch::Sketch;
use crate::{Scene, cues, figures, grips, speech, things, ways};
use custodian_sandbox::frame::MachineFrame;
use custodian_space::{Cone, ConnectorKind};
use glam::Vec2;
use std::f32::consts::TAU;

/// The view runs this far into what stops it, so that the face of a wall or door shows.
const WALL_FACE: f32 = 0.11;

pub fn draw(sketch: &mut Sketch, scene: &Scene, mouths: &[Mouth]) {
    let (player, size) = (&scene.frame.player, figures::size(sketch, scene.frame.radius));
    let cutaway = scene.cutaway();
    lighting::torch(&mut sketch.below, scene);
    let is_seen =
        |it: &&MachineFrame| it.watched && !it.unloaded && !cutaway.sheet().is_in_a_vent(it.at);
    let seen = || scene.frame.machines.iter().filter(is_seen);
    for machine in seen().filter(|it| cutaway.holds(it.at)) {
        silhouette(&mut sketch.above, machine, size, scene);
    }
    let far = sketch.camera.size.length() * sketch.camera.pixel() * 2.0;
    match outlook::of(player.view, scene) {
        Some(Outlook { apex, rim }) => {
            darkness(&mut sketch.above, Cone { at: apex, ..player.view }, &rim, far)
        }
        None => {
            sketch.above.patch(sketch.camera.centre, &circle(sketch.camera.centre, far), GROUND)
        }
    }
    // The rim stops at the walls of this storey, but the player sees on along its stairs.
    ways_off(&mut sketch.above, scene, mouths);
    for machine in seen().filter(|it| !cutaway.holds(it.at)) {
        silhouette(&mut sketch.above, machine, size, scene);
    }
    // Over the darkness: the player knows what they came for, and the way out.
    let sign = things::size(sketch);
    things::draw(&mut sketch.plates, scene, sign);
    for mouth in ways::rattling(scene).filter(|mouth| sees(*mouth, scene)) {
        ways::draw_rattle(sketch, mouth, scene.seconds);
    }
    cues::draw(&mut sketch.plates, scene);
    grips::draw(&mut sketch.plates, scene, size);
    speech::draw(sketch, scene, size);
    figures::player(&mut sketch.plates, scene, size);
    sketch.reserve(player.at, size * 1.8);
    things::reserve(sketch, scene);
    things::prompt(sketch, scene);
    cues::label(sketch, scene);
    things::label(sketch, scene);
    ways::label(sketch, mouths.iter().filter(|it| it.connector.kind != ConnectorKind::Vent));
}

fn silhouette(shapes: &mut Shapes, machine: &MachineFrame, size: f32, scene: &Scene) {
    let start = shapes.bookmark();
    figures::machine(shapes, machine, size, scene);
    let gloom = lighting::gloom_at(machine.at, scene.stage.space(), &scene.frame.lights);
    shapes.darken(start, SILHOUETTE * gloom * gloom);
}

fn sees(point: Vec2, scene: &Scene) -> bool {
    let frame = scene.frame;
    scene.stage.space().sees_disc(frame.player.view, point, frame.radius, &frame.doors)
}

/// The treads that the player can see, and the sign of each stair and ladder, which they remember.
fn ways_off(shapes: &mut Shapes, scene: &Scene, mouths: &[Mouth]) {
    for mouth in mouths.iter().filter(|it| it.connector.kind != ConnectorKind::Vent) {
        let start = shapes.bookmark();
        for tread in mouth.treads().filter(|tread| sees(tread.point, scene)) {
            tread.draw(shapes, 1.0);
        }
        let gloom = lighting::gloom_at(mouth.at, scene.stage.space(), &scene.frame.lights);
        shapes.darken(start, SILHOUETTE * gloom);
        mouth.draw_sign(shapes, 0.5);
    }
}

/// Covers everything beyond the rim of the view, and everything beside it.
fn darkness(shapes: &mut Shapes, view: Cone, rim: &[Vec2], far: f32) {
    let way = |at: Vec2| (at - view.at).normalize_or_zero();
    let near: Vec<Vec2> = rim.iter().map(|at| *at + way(*at) * WALL_FACE).collect();
    for pair in near.windows(2) {
        let (a, b) = (pair[0], pair[1]);
        // One wall can fill nearly half a turn, so the far side needs a corner in the middle.
        let middle = a.midpoint(b) + (way(a) + way(b)).normalize_or_zero() * far;
        shapes.patch(a, &[b, b + way(b) * far, middle, a + way(a) * far], GROUND);
    }
    let mut behind = arc(view.at, far, view.facing + view.fov / 2.0, (TAU - view.fov).max(0.0));
    behind.push(view.at);
    shapes.patch(view.at, &behind, GROUND);
    let apex = (view.fov < TAU).then_some(view.at);
    shapes.outline(&near.into_iter().chain(apex).collect::<Vec<_>>(), Pen::pixels(GROUND, 1.5));
}
