//! What is being done to the player: a stun, a hold or a capture. They feel it, so their eyes show it too.

use crate::Scene;
use crate::colour::{Colour, MACHINE, SHADOW, SPARK, WHITE};
use crate::outlines::{arc, circle, posed};
use crate::shapes::{Pen, Shapes};
use custodian_sandbox::frame::PlayerFrame;
use glam::Vec2;
use std::f32::consts::{FRAC_PI_2, TAU};

/// The radius of the gauge, in body radii.
const RING: f32 = 1.75;

pub fn draw(shapes: &mut Shapes, scene: &Scene, size: f32) {
    scene.cutaway().draw_at(shapes, scene.frame.player.at, |shapes| grip(shapes, scene, size));
}

fn grip(shapes: &mut Shapes, scene: &Scene, size: f32) {
    let player = &scene.frame.player;
    if player.captor.is_some() {
        shapes.glow(player.at, size * 4.0, SHADOW.faded(player.fade));
        jaws(shapes, player.at, size, 1.0);
        shapes.outline(&circle(player.at, size * RING), Pen::pixels(MACHINE, 2.2));
    } else if let Some(hold) = player.hold {
        jaws(shapes, player.at, size, hold.elapsed);
        gauge(shapes, player.at, size * RING, hold.elapsed, MACHINE);
    } else if let Some(stun) = player.stun {
        sparks(shapes, player.at, size, scene.seconds);
        gauge(shapes, player.at, size * RING, 1.0 - stun.elapsed, SPARK);
    }
}

pub fn words(player: &PlayerFrame) -> Option<String> {
    match (player.captor, player.hold, player.stun) {
        (Some(_), ..) => Some("captured".into()),
        (_, Some(hold), _) => Some(format!("held, {} of {} presses", hold.presses, hold.needed)),
        (.., stun) => stun.map(|_| "stunned".into()),
    }
}

fn gauge(shapes: &mut Shapes, at: Vec2, radius: f32, share: f32, colour: Colour) {
    shapes.outline(&circle(at, radius), Pen::pixels(colour.faded(0.25), 1.0));
    shapes.line(&arc(at, radius, -FRAC_PI_2, TAU * share), Pen::pixels(colour, 2.2));
}

/// Teeth, which meet the body as the hold runs out.
fn jaws(shapes: &mut Shapes, at: Vec2, size: f32, shut: f32) {
    let tooth = [[RING, -0.24], [1.3 - 0.45 * shut, 0.0], [RING, 0.24]];
    // Pale, or they would be lost against her claws.
    let bone = WHITE.mix(MACHINE, 0.3);
    for i in 0..6 {
        let outline = posed(&tooth, at, TAU * i as f32 / 6.0, size);
        shapes.blob(&outline, bone, Pen::pixels(bone, 0.6));
    }
}

fn sparks(shapes: &mut Shapes, at: Vec2, size: f32, seconds: f32) {
    let bolt = [[0.9, 0.0], [1.18, 0.18], [1.26, -0.14], [1.58, 0.04]];
    let pen = Pen { colour: WHITE.mix(SPARK, 0.6), metres: size * 0.08, pixels: 1.3 };
    // They jump three times a second, which is slow enough not to be a flicker.
    let turn = (seconds * 3.0).floor();
    shapes.glow(at, size * 3.5, SPARK.faded(0.3));
    for i in 0..5 {
        shapes.line(&posed(&bolt, at, turn + TAU * i as f32 / 5.0, size), pen);
    }
}
