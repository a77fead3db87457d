//! A small bubble on whoever is speaking. The words are the subtitles' job.

use crate::Scene;
use crate::colour::{GROUND, SOUND};
use crate::outlines::posed;
use crate::shapes::Pen;
use crate::sketch::Sketch;
use custodian_runtime::Voice;
use custodian_sandbox::frame::SpeechFrame;
use glam::{Vec2, vec2};

const BUBBLE: [[f32; 2]; 11] = [
    [-0.7, -0.7],
    [0.7, -0.7],
    [1.0, -0.4],
    [1.0, 0.4],
    [0.7, 0.7],
    [-0.2, 0.7],
    [-0.85, 1.2],
    [-0.7, 0.7],
    [-1.0, 0.4],
    [-1.0, 0.0],
    [-1.0, -0.4],
];

/// `size` is the radius at which bodies are drawn.
pub fn draw(sketch: &mut Sketch, scene: &Scene, size: f32) {
    let radius = sketch.at_least(0.17, 6.5);
    for speech in scene.frame.speech.iter().filter(|speech| is_shown(speech, scene)) {
        let Some(speaker) = sketch.cutaway.place(speech.at) else { continue };
        let at = speaker + vec2(1.0, -1.0) * (size + radius);
        // A line that the player cannot hear is of less account.
        let ink = SOUND.faded(if speech.heard.is_some() { 1.0 } else { 0.5 });
        sketch.plates.blob(&posed(&BUBBLE, at, 0.0, radius), GROUND, Pen::pixels(ink, 1.0));
        for across in [-0.48, 0.0, 0.48] {
            sketch.plates.disc(at + Vec2::X * across * radius, radius * 0.08, ink);
        }
        sketch.reserve(at, radius);
    }
}

/// The player must both hear and see a speaker to know where the voice comes from.
fn is_shown(speech: &SpeechFrame, scene: &Scene) -> bool {
    let frame = scene.frame;
    let seen = || match speech.said.voice {
        Voice::Machine(who) => scene.machine(who).is_some_and(|machine| machine.watched),
        Voice::Prop(_) => {
            scene.stage.space().sees_disc(frame.player.view, speech.at, frame.radius, &frame.doors)
        }
    };
    if scene.options.eyes {
        speech.heard.is_some() && seen()
    } else {
        scene.options.overlays.sounds
    }
}
