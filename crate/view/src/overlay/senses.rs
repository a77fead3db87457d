//! Who can see and hear what.

use super::prominence::{self, Prominence};
use crate::colour::{self, Colour, MACHINE, PLAYER, SOUND};
use crate::outlines::{arc, circle};
use crate::outlook::{self, Outlook};
use crate::shapes::Pen;
use crate::sketch::Sketch;
use crate::{Scene, elsewhere};
use custodian_model::MachineKind;
use custodian_sandbox::SoundKind;
use custodian_sandbox::frame::{MachineFrame, SoundFrame};
use custodian_space::Cone;
use glam::Vec2;
use std::f32::consts::TAU;

pub fn draw(sketch: &mut Sketch, scene: &Scene) {
    let (frame, overlays) = (scene.frame, scene.options.overlays);
    if overlays.view && !frame.player.whereabouts.has_left() {
        cone(sketch, scene, frame.player.view, PLAYER, 0.15);
    }
    let looks = |machine: &&MachineFrame| !machine.unloaded && !machine.dormant;
    for machine in frame.machines.iter().filter(looks).filter(|_| overlays.cones) {
        let ([focus, wide], colour) = (machine.cones, colour::alert(machine.alert));
        match prominence::of(machine, scene) {
            Prominence::BodyOnly => continue,
            Prominence::Reduced => cone(sketch, scene, wide, colour, 0.07),
            Prominence::Full => {
                cone(sketch, scene, wide, colour, 0.14);
                cone(sketch, scene, focus, colour, 0.26);
            }
        }
        if machine.sees_player
            && let Some(gaze) = sketch.cutaway.line([machine.at, frame.player.at])
        {
            sketch.above.line(&gaze, Pen::pixels(colour.faded(0.7), 1.0));
        }
    }
    for heard in frame.sounds.iter().filter(|_| overlays.sounds) {
        if !(heard.kind.is_machine() && is_an_extras(heard.at, scene)) {
            sound(sketch, scene, heard);
        }
    }
}

/// A sound names neither its maker nor its hearers, so each is taken to be the nearest machine.
fn nearest<'a>(at: Vec2, scene: &Scene<'a>) -> Option<&'a MachineFrame> {
    let sheet = scene.stage.space().sheet();
    let away = |machine: &MachineFrame| sheet.straight_distance(machine.at, at);
    scene.frame.machines.iter().min_by(|a, b| away(a).total_cmp(&away(b)))
}

fn is_an_extras(step: Vec2, scene: &Scene) -> bool {
    nearest(step, scene).is_some_and(|maker| prominence::of(maker, scene) == Prominence::BodyOnly)
}

/// One run past a roomful of BOBs would spin a web, so only a selected BOB's way is drawn.
fn is_of_note(path: &[Vec2], scene: &Scene) -> bool {
    let hearer = path.last().and_then(|end| nearest(*end, scene));
    hearer.is_some_and(|it| it.kind != MachineKind::Bob || Some(it.id) == scene.selected)
}

/// Clipped by walls, and strongest at the eye.
pub fn cone(sketch: &mut Sketch, scene: &Scene, cone: Cone, colour: Colour, strength: f32) {
    let reach = cone.range.min(30.0);
    if cone.range <= 0.0 || !sketch.shows(sketch.cutaway.project(cone.at), cone.range) {
        return;
    }
    let Some(Outlook { apex, rim: mut outline }) = outlook::of(cone, scene) else { return };
    outline.push(apex);
    let fade = |at: Vec2| 1.0 - 0.7 * (at.distance(apex) / reach).min(1.0);
    sketch.below.fan(apex, &outline, |at| colour.faded(strength * fade(at)));
    sketch.below.outline(&outline, Pen::pixels(colour.faded(strength * 1.3), 0.8));
}

/// A ripple whose size tells its loudness. A ring at its true range would pass through walls,
/// which sound does not, so the way that it really took to each listener is drawn instead.
/// It is broken if the sound is in a vent, or on another storey and heard on this one.
fn sound(sketch: &mut Sketch, scene: &Scene, sound: &SoundFrame) {
    let left = 1.0 - sound.faded;
    let radius = (0.3 + 0.13 * sound.range) * (1.0 - left * left * left);
    let colour = if sound.kind.is_machine() { MACHINE } else { SOUND };
    let pen = Pen::pixels(colour.faded(0.5 * left * left), 1.0);
    let cutaway = sketch.cutaway;
    let at = cutaway.project(sound.at);
    let ends = sound.paths.iter().filter_map(|path| path.last());
    let player =
        (sound.kind.is_machine() && sound.heard_by_player).then_some(&scene.frame.player.at);
    let is_heard_here = ends.chain(player).any(|ear| cutaway.shows(*ear));
    if cutaway.shows(sound.at) && sound.kind != SoundKind::Crawl {
        sketch.below.outline(&circle(at, radius), pen);
    } else if cutaway.shows(sound.at) || is_heard_here {
        sketch.above.dashes(&arc(at, radius, 0.0, TAU), (radius * TAU / 32.0).max(0.02), pen);
    }
    let dot = sketch.at_least(0.0, 2.0);
    for path in sound.paths.iter().filter(|path| is_of_note(path, scene)) {
        let pen = Pen::pixels(SOUND.faded(0.7 * left * left), 1.5);
        for stretch in cutaway.stretches(path) {
            sketch.above.dashes(&stretch, dot, pen);
        }
        elsewhere::mark_path(sketch, path, pen.colour);
    }
}
