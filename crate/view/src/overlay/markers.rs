//! Markers: a diamond is chosen, a ring is valid, and a cross is rejected.
//!
//! She relocates only while she stalks. At other times only her shortlist has signs and reasons,
//! and the other markers are dots.

use super::senses;
use crate::colour::{CHOSEN, Colour, GROUND, REJECTED, ROOM_NAME, VALID, WHITE};
use crate::outlines::{circle, posed};
use crate::shapes::Pen;
use crate::sketch::{Sketch, Tag, Weight};
use crate::{Camera, MarkerSign, Scene, Verdict, elsewhere};
use custodian_mind::Activity;
use custodian_space::Cone;
use glam::Vec2;
use std::collections::BTreeMap;
use std::f32::consts::TAU;

/// Below this many pixels to the metre, a label on every marker would bury the plan.
const ROOMY_SCALE: f32 = 28.0;
/// Then each reason is spelt out this many times, though always on her shortlist.
const REPEATS: u32 = 2;
/// A dot's radius, as a share of a sign's.
const DOT: f32 = 0.4;

/// In pixels.
pub fn radius(camera: Camera) -> f32 {
    (camera.scale * 0.26).clamp(3.8, 9.0)
}

/// Of those on other storeys, only the one that she has chosen and the one that is picked out.
fn shown<'a>(scene: &Scene<'a>) -> impl Iterator<Item = &'a MarkerSign> {
    let (options, cutaway, placed) = (scene.options, scene.cutaway(), &scene.stage.floor.markers);
    scene.markers.iter().filter(move |it| {
        let is_of_note = it.verdict == Verdict::Chosen || cutaway.holds(placed[it.index].at);
        (options.overlays.markers && is_of_note) || Some(it.index) == options.marker
    })
}

/// Whether a marker is only a dot.
fn is_folded(sign: &MarkerSign, scene: &Scene) -> bool {
    let is_stalking = scene.selected().is_some_and(|machine| {
        matches!(
            machine.activity,
            Activity::Observe | Activity::Shadow | Activity::Ambush | Activity::Withdraw
        )
    });
    let all_matter = is_stalking || scene.probing || scene.options.all_detail;
    let is_picked = Some(sign.index) == scene.options.marker;
    !(all_matter || is_picked || sign.shortlisted || sign.verdict == Verdict::Chosen)
}

fn colour(sign: &MarkerSign) -> Colour {
    match sign.verdict {
        Verdict::Chosen => CHOSEN,
        Verdict::Valid => VALID,
        Verdict::Rejected(_) if sign.shortlisted => REJECTED,
        Verdict::Rejected(_) => REJECTED.mix(ROOM_NAME, 0.35).faded(0.85),
    }
}

/// What she would see from the marker that is picked out: her cones as it faces, and faintly, all
/// that she could turn to.
fn outlook(sketch: &mut Sketch, scene: &Scene) {
    let picked = shown(scene).find(|sign| Some(sign.index) == scene.options.marker);
    let Some((sign, machine)) = picked.zip(scene.selected()) else { return };
    let (marker, [focus, wide]) = (&scene.stage.floor.markers[sign.index], machine.cones);
    for (cone, strength) in [(Cone { fov: TAU, ..focus }, 0.12), (wide, 0.16), (focus, 0.24)] {
        let cone = Cone { at: marker.at, facing: marker.facing, ..cone };
        senses::cone(sketch, scene, cone, CHOSEN, strength);
    }
}

pub fn draw(sketch: &mut Sketch, scene: &Scene) {
    outlook(sketch, scene);
    let size = radius(sketch.camera) * sketch.camera.pixel();
    for sign in shown(scene) {
        let (marker, colour) = (&scene.stage.floor.markers[sign.index], colour(sign));
        elsewhere::mark_beside(sketch, marker.at, Vec2::new(2.0, -2.0) * size, colour);
        let (at, shapes) = (sketch.cutaway.project(marker.at), &mut sketch.above);
        let pen = Pen::pixels(colour, if sign.shortlisted { 1.9 } else { 1.3 });
        let upright = |points: &[[f32; 2]]| posed(points, at, 0.0, size);
        let nose = posed(&[[1.0, 0.0], [1.9, 0.0]], at, marker.facing, size);
        match sign.verdict {
            _ if is_folded(sign, scene) => shapes.disc(at, size * DOT, ROOM_NAME.faded(0.6)),
            Verdict::Chosen => {
                shapes.glow(at, size * 5.0, CHOSEN.faded(0.4));
                let diamond = upright(&[[1.6, 0.0], [0.0, 1.6], [-1.6, 0.0], [0.0, -1.6]]);
                shapes.blob(&diamond, GROUND, Pen::pixels(colour, 1.9));
                shapes.disc(at, size * 0.45, colour);
            }
            Verdict::Valid => {
                shapes.blob(&circle(at, size), GROUND.mix(colour, 0.2), pen);
                shapes.line(&nose, pen);
            }
            Verdict::Rejected(_) => {
                shapes.line(&upright(&[[-0.8, -0.8], [0.8, 0.8]]), pen);
                shapes.line(&upright(&[[-0.8, 0.8], [0.8, -0.8]]), pen);
            }
        }
        if Some(sign.index) == scene.options.marker {
            shapes.outline(&circle(at, size * 2.6), Pen::pixels(WHITE, 1.5));
        }
    }
}

pub fn reserve(sketch: &mut Sketch, scene: &Scene) {
    let size = radius(sketch.camera) * sketch.camera.pixel();
    for sign in shown(scene).filter(|sign| !is_folded(sign, scene)) {
        sketch.reserve(sketch.cutaway.project(scene.stage.floor.markers[sign.index].at), size);
    }
}

pub fn label(sketch: &mut Sketch, scene: &Scene) {
    let mut signs: Vec<_> = shown(scene).filter(|sign| !is_folded(sign, scene)).collect();
    let rank = |sign: &MarkerSign| (sign.verdict != Verdict::Chosen, !sign.shortlisted);
    signs.sort_by(|a, b| rank(a).cmp(&rank(b)).then(b.score.total_cmp(&a.score)));
    let (radius, roomy) = (radius(sketch.camera), sketch.camera.scale >= ROOMY_SCALE);
    let mut said = BTreeMap::new();
    for sign in signs {
        let at = scene.stage.floor.markers[sign.index].at;
        let is_under_her = scene.selected().is_some_and(|machine| machine.at.distance(at) < 1.0);
        let (words, weight, clearance) = match sign.verdict {
            // Her own label is there, and a second would cover her cone.
            Verdict::Chosen if is_under_her => continue,
            Verdict::Chosen => {
                (scene.stage.level.markers[sign.index].label(), Weight::Plain, radius * 1.8)
            }
            Verdict::Rejected(reason) if sign.shortlisted => (reason, Weight::Plain, radius),
            Verdict::Rejected(reason) => (reason, Weight::Quiet, radius),
            Verdict::Valid => continue,
        };
        let times: &mut u32 = said.entry(words).or_default();
        if weight != Weight::Quiet || roomy || *times < REPEATS {
            let words = elsewhere::noted(words, at, sketch.cutaway);
            let tag = Tag::new(&words, colour(sign), sketch.cutaway.project(at), clearance);
            *times += u32::from(sketch.tag(Tag { weight, ..tag }));
        }
    }
}
