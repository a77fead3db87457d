//! What passes between machines, and the posts that they take up.

use crate::colour::{BELIEF, CHOSEN, Colour, GROUND, MACHINE, ROOM_NAME};
use crate::outlines::{circle, posed};
use crate::shapes::Pen;
use crate::sketch::{Sketch, Tag, Weight};
use crate::{Duty, Post, Report, Scene};
use glam::Vec2;

pub fn draw(sketch: &mut Sketch, scene: &Scene, reach: f32) {
    reports(scene).for_each(|(it, ends)| report(sketch, it, ends, reach));
    posts(scene).for_each(|it| post(sketch, it));
}

pub fn label(sketch: &mut Sketch, scene: &Scene) {
    for (report, [from, to]) in reports(scene) {
        let what = if report.alarm { "alarm" } else { "report" };
        let words = match report.refusal {
            Some(cause) => format!("{what} ignored: {cause}"),
            None => format!("{what} believed"),
        };
        let weight = if report.alarm { Weight::Strong } else { Weight::Plain };
        let tag = Tag::new(&words, colour(report), from.midpoint(to), 2.0);
        sketch.tag(Tag { weight, side: (to - from).perp(), ..tag });
    }
    for post in posts(scene) {
        let words = match post.duty {
            Duty::Ambush => "ambush here".into(),
            Duty::Slot { slot, of } => format!("search, part {} of {of}", slot + 1),
        };
        // Once she is there, her own label says it.
        if scene.frame.machines.iter().all(|machine| machine.at.distance(post.at) > 1.0) {
            let clearance = 1.2 * post_size(sketch) * sketch.camera.scale;
            sketch.tag(Tag::new(&words, CHOSEN, post.at, clearance));
        }
    }
}

/// Each with where its sender and its hearer stand now, if either is on this storey.
fn reports<'a>(scene: &Scene<'a>) -> impl Iterator<Item = (&'a Report, [Vec2; 2])> {
    let (frame, shown) = (scene.frame, scene.options.overlays.evidence);
    let at = |who| frame.machines.iter().find(|it| it.id == who).map(|it| it.at);
    let cutaway = scene.cutaway();
    let ends =
        move |report: &'a Report| Some((report, cutaway.line([at(report.from)?, at(report.to)?])?));
    scene.reports.iter().filter(move |_| shown).filter_map(ends)
}

fn posts<'a>(scene: &Scene<'a>) -> impl Iterator<Item = &'a Post> {
    let (shown, cutaway) = (scene.options.overlays.route, scene.cutaway());
    scene.posts.iter().filter(move |post| shown && cutaway.shows(post.at))
}

fn colour(report: &Report) -> Colour {
    match report {
        Report { alarm: true, .. } => MACHINE,
        Report { refusal: None, .. } => BELIEF,
        _ => ROOM_NAME,
    }
}

/// An arrow if it was accepted; if refused, dashes that stop at a bar. An alarm rings its sender.
fn report(sketch: &mut Sketch, report: &Report, [from, to]: [Vec2; 2], reach: f32) {
    let colour = colour(report).faded(1.0 - report.faded * report.faded);
    let pen = Pen::pixels(colour, if report.alarm { 2.6 } else { 1.4 });
    let (size, gap) = (sketch.at_least(0.2, 6.0), reach.min(from.distance(to) / 3.0));
    let line = [from.move_towards(to, gap), to.move_towards(from, gap)];
    let end = |points: &[[f32; 2]]| posed(points, line[1], (to - from).to_angle(), size);
    if report.refusal.is_some() {
        sketch.above.dashes(&line, size, pen);
        sketch.above.line(&end(&[[0.0, -1.0], [0.0, 1.0]]), pen);
    } else {
        sketch.above.line(&line, pen);
        sketch.above.line(&end(&[[-1.3, -0.8], [0.0, 0.0], [-1.3, 0.8]]), pen);
    }
    for ring in [1.3, 1.8].into_iter().filter(|_| report.alarm) {
        let radius = reach * (ring + 2.0 * report.faded);
        sketch.above.outline(&circle(from, radius), Pen::pixels(colour, 1.4));
    }
}

fn post_size(sketch: &Sketch) -> f32 {
    sketch.at_least(0.4, 8.0)
}

/// Crosshairs for an ambush, and a flag for a slot.
fn post(sketch: &mut Sketch, post: &Post) {
    let (size, pen) = (post_size(sketch), Pen::pixels(CHOSEN, 1.5));
    let at = sketch.cutaway.project(post.at);
    match post.duty {
        Duty::Ambush => {
            sketch.above.blob(&circle(at, size * 0.7), GROUND.faded(0.6), pen);
            for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                sketch.above.line(&[0.35, 1.15].map(|out| at + way * size * out), pen);
            }
        }
        Duty::Slot { .. } => {
            let sign = |points: &[[f32; 2]]| posed(points, at, 0.0, size);
            sketch.above.line(&sign(&[[0.0, 0.4], [0.0, -1.2]]), pen);
            sketch.above.blob(&sign(&[[0.0, -1.2], [1.0, -0.8], [0.0, -0.4]]), CHOSEN, pen);
        }
    }
}
