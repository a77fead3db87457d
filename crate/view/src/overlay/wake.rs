//! Wake points: a Z, faint until a capture is near. Then it is judged as a marker is.

use crate::colour::{CHOSEN, Colour, GROUND, REJECTED, ROOM_NAME, VALID};
use crate::outlines::{circle, posed};
use crate::shapes::Pen;
use crate::sketch::{Sketch, Tag, Weight};
use crate::{Scene, Verdict, elsewhere};
use custodian_model::WakePoint;
use custodian_runtime::inspect::point;
use glam::Vec2;

const ZED: [[f32; 2]; 4] = [[-0.42, -0.45], [0.42, -0.45], [-0.42, 0.45], [0.42, 0.45]];

pub fn draw(sketch: &mut Sketch, scene: &Scene) {
    let (size, matters) = (size(sketch), capture_is_near(scene));
    for (spec, verdict) in shown(scene) {
        elsewhere::mark_beside(sketch, point(spec.at), Vec2::new(1.6, -1.6) * size, CHOSEN);
        let (at, shapes) = (sketch.cutaway.project(point(spec.at)), &mut sketch.above);
        let sign = |points: &[[f32; 2]]| posed(points, at, 0.0, size);
        let ink = if matters { colour(verdict) } else { ROOM_NAME.faded(0.5) };
        let pen = Pen::pixels(ink, if matters { 1.4 } else { 1.1 });
        match verdict {
            _ if !matters => {}
            Verdict::Chosen => {
                shapes.glow(at, size * 4.0, CHOSEN.faded(0.4));
                shapes.blob(
                    &sign(&[[1.5, 0.0], [0.0, 1.5], [-1.5, 0.0], [0.0, -1.5]]),
                    GROUND,
                    pen,
                );
            }
            Verdict::Valid => shapes.blob(&circle(at, size), GROUND, pen),
            Verdict::Rejected(_) => {
                shapes.line(&sign(&[[0.7, -1.1], [1.3, -0.5]]), pen);
                shapes.line(&sign(&[[0.7, -0.5], [1.3, -1.1]]), pen);
            }
        }
        // Stroke by stroke, as a mitre would thin the line at such sharp corners.
        sign(&ZED).windows(2).for_each(|stroke| shapes.line(stroke, pen));
    }
}

pub fn label(sketch: &mut Sketch, scene: &Scene) {
    let clearance = 1.5 * size(sketch) * sketch.camera.scale;
    for (spec, verdict) in shown(scene).filter(|_| capture_is_near(scene)) {
        let (words, weight) = match verdict {
            Verdict::Chosen => (format!("wakes here: {}", spec.label()), Weight::Plain),
            Verdict::Rejected(reason) => (reason.into(), Weight::Quiet),
            Verdict::Valid => continue,
        };
        let words = elsewhere::noted(&words, point(spec.at), sketch.cutaway);
        let at = sketch.cutaway.project(point(spec.at));
        sketch.tag(Tag { weight, ..Tag::new(&words, colour(verdict), at, clearance) });
    }
}

/// Of those on other storeys, only the one that a capture is about to lead to.
fn shown<'a>(scene: &Scene<'a>) -> impl Iterator<Item = (&'a WakePoint, Verdict)> {
    let verdicts = if scene.options.overlays.wake { scene.wake_points } else { &[] };
    let (cutaway, matters) = (scene.cutaway(), capture_is_near(scene));
    let all = scene.stage.level.wake_points.iter().zip(verdicts.iter().copied());
    all.filter(move |(spec, verdict)| {
        cutaway.holds(point(spec.at)) || (matters && *verdict == Verdict::Chosen)
    })
}

fn capture_is_near(scene: &Scene) -> bool {
    let (player, machines) = (&scene.frame.player, &scene.frame.machines);
    player.captor.is_some()
        || player.hold.or(player.stun).is_some()
        || machines.iter().any(|machine| machine.wind_up.is_some())
}

fn size(sketch: &Sketch) -> f32 {
    sketch.at_least(0.3, 7.0)
}

fn colour(verdict: Verdict) -> Colour {
    match verdict {
        Verdict::Chosen => CHOSEN,
        Verdict::Valid => VALID,
        Verdict::Rejected(_) => REJECTED,
    }
}
