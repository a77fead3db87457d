//! The player's eyes: only what they can see and hear.

use crate::colour::{FRIEND, GROUND, MACHINE, WALL};
use crate::lighting::{self, SILHOUETTE};
use crate::outlines::arc;
use crate::shapes::{Pen, Shapes};
use crate::sketch::Sketch;
use crate::{Scene, figures, grips, speech, things};
use custodian_sandbox::SoundKind;
use custodian_sandbox::frame::SoundFrame;
use custodian_space::{Cone, Material, Space};
use glam::Vec2;
use std::f32::consts::TAU;

/// The view runs this far into what stops it, so that the face of a wall or door shows.
const WALL_FACE: f32 = 0.11;

pub fn draw(sketch: &mut Sketch, scene: &Scene) {
    let (player, size) = (&scene.frame.player, figures::size(sketch, scene.frame.radius));
    lighting::torch(&mut sketch.below, scene);
    for machine in scene.frame.machines.iter().filter(|it| it.watched && !it.unloaded) {
        let start = sketch.above.bookmark();
        figures::machine(&mut sketch.above, machine, size, scene);
        let gloom = lighting::gloom_at(machine.at, scene.stage.space(), &scene.frame.lights);
        sketch.above.darken(start, SILHOUETTE * gloom * gloom);
    }
    let far = sketch.camera.size.length() * sketch.camera.pixel() * 2.0;
    let rim = scene.stage.space().view_polygon(player.view, &scene.frame.doors);
    darkness(&mut sketch.above, player.view, &rim, far);
    // Over the darkness: the player knows what they came for, and the way out.
    let sign = things::size(sketch);
    things::draw(&mut sketch.plates, scene, sign);
    let hers = |sound: &&SoundFrame| sound.kind.is_machine() && sound.heard_by_player;
    scene.frame.sounds.iter().filter(hers).for_each(|it| cue(&mut sketch.plates, player.at, it));
    grips::draw(&mut sketch.plates, scene, size);
    speech::draw(sketch, scene, size);
    figures::player(&mut sketch.plates, player, size);
    let body = sketch.covered(player.at, size * 1.8);
    sketch.labels.reserve(body);
    things::reserve(sketch, scene);
    things::prompt(sketch, scene);
    things::label(sketch, scene);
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

/// Arcs that close in from the side that she is on. They give her bearing and loudness, not her place.
fn cue(shapes: &mut Shapes, listener: Vec2, sound: &SoundFrame) {
    let loudness = 1.0 - (listener.distance(sound.at) / sound.range).min(1.0);
    let (bearing, left) = ((sound.at - listener).to_angle(), 1.0 - sound.faded);
    let sweep = 0.45 + 0.6 * loudness;
    let wave = arc(listener, 1.1 + 1.1 * left, bearing - sweep / 2.0, sweep);
    // An ear can tell chores from a threat, so a kitchen full of BOBs is no alarm.
    let pen = match sound.kind {
        SoundKind::Chores => Pen::pixels(FRIEND.faded(0.5 * left), 1.0),
        _ => Pen::pixels(MACHINE.faded(left), 1.5 + 3.0 * loudness),
    };
    shapes.line(&wave, pen);
}

/// The bare walls, as the player would remember them. It shows nothing that can change.
pub fn remembered(space: &Space) -> Shapes {
    let mut shapes = Shapes::default();
    for wall in space.wall_segments().iter().filter(|wall| wall.material == Material::Solid) {
        shapes.line(&[wall.from, wall.to], Pen::pixels(WALL.faded(0.22), 1.0));
    }
    shapes
}
