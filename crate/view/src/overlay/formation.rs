//! Formations: the floor that one holds, its slots, the barrier between them, and any way through.

use crate::Scene;
use crate::colour::{GROUND, RANK, WHITE};
use crate::outlines::posed;
use crate::shapes::{Pen, Shapes};
use crate::sketch::{Sketch, Tag, Weight};
use custodian_mind::FormationPhase;
use custodian_model::{MachineId, Shape};
use custodian_sandbox::frame::FormationFrame;
use custodian_space::Cone;
use custodian_space::polygon::sides;
use glam::Vec2;
use std::f32::consts::{FRAC_PI_2, TAU};

/// A member nearer its slot than this, in metres, has taken it.
const SEATED: f32 = 0.15;

#[derive(Clone, Copy)]
struct Slot {
    at: Vec2,
    who: MachineId,
    /// Where that member is drawn, or marked.
    member: Vec2,
    is_taken: bool,
}

/// `size` is the radius at which a BOB is drawn.
pub fn draw(sketch: &mut Sketch, scene: &Scene, size: f32) {
    for formation in shown(scene) {
        let slots = slots(formation, scene);
        if matches!(formation.shape, Shape::Circle | Shape::Horseshoe) {
            let taken = slots.iter().filter(|slot| slot.is_taken).count();
            floor(&mut sketch.below, formation, scene, taken as f32 / slots.len() as f32);
        }
        for (i, slot) in slots.iter().enumerate() {
            let next = slots[(i + 1) % slots.len()];
            if is_barrier(slot.at, next.at, scene) {
                link(&mut sketch.below, *slot, next, size);
            }
            if !slot.is_taken && formation.doorkeeper != Some(slot.who) {
                vacancy(&mut sketch.below, *slot, formation.at, size);
            }
        }
        for (at, _) in ways_through(formation, scene) {
            gate(&mut sketch.above, at, across(formation, at), size);
        }
    }
}

pub fn label(sketch: &mut Sketch, scene: &Scene, size: f32) {
    let scale = sketch.camera.scale;
    for formation in shown(scene) {
        let mut words = headline(formation, &slots(formation, scene));
        words[..1].make_ascii_uppercase();
        let tag = Tag::new(&words, RANK, formation.at, (reach(formation) + size * 1.4) * scale);
        sketch.tag(Tag { weight: Weight::Strong, side: Vec2::NEG_Y, ..tag });
        let keeper = formation.doorkeeper.and_then(|who| scene.machine(who));
        let parts = ways_through(formation, scene).chain(keeper.map(|it| (it.at, "doorkeeper")));
        for (at, words) in parts {
            let tag = Tag::new(words, RANK, at, size * 1.4 * scale);
            sketch.tag(Tag { side: at - formation.at, ..tag });
        }
    }
}

fn shown<'a>(scene: &Scene<'a>) -> impl Iterator<Item = &'a FormationFrame> {
    let (cutaway, is_on) = (scene.cutaway(), scene.options.overlays.formations);
    scene.frame.formations.iter().filter(move |formation| is_on && cutaway.holds(formation.at))
}

fn slots(formation: &FormationFrame, scene: &Scene) -> Vec<Slot> {
    let cutaway = scene.cutaway();
    let slot = |&(who, at): &(MachineId, Vec2)| {
        let member = scene.machine(who)?.at;
        let is_taken = at.distance(member) < SEATED;
        Some(Slot { at: cutaway.place(at)?, who, member: cutaway.project(member), is_taken })
    };
    formation.slots.iter().filter_map(slot).collect()
}

fn reach(formation: &FormationFrame) -> f32 {
    formation.slots.iter().map(|(_, at)| at.distance(formation.at)).fold(0.0, f32::max)
}

fn headline(formation: &FormationFrame, slots: &[Slot]) -> String {
    let taken = slots.iter().filter(|slot| slot.is_taken).count();
    let phase = match formation.phase {
        FormationPhase::Formed | FormationPhase::Resealed => "holding".into(),
        FormationPhase::Opened => "open".into(),
        phase => format!("{}, {taken} of {} in place", phase.name(), slots.len()),
    };
    format!("{} · {phase} · {:.0} s left", formation.shape.name(), formation.left.ceil())
}

/// The player could not pass between two BOBs that stood there.
fn is_barrier(a: Vec2, b: Vec2, scene: &Scene) -> bool {
    a.distance(b) < 4.0 * scene.frame.radius
}

/// The entrance that a doorkeeper has left, and a horseshoe's gap.
fn ways_through(
    formation: &FormationFrame,
    scene: &Scene,
) -> impl Iterator<Item = (Vec2, &'static str)> {
    let left = formation.slots.iter().find(|(who, _)| Some(*who) == formation.doorkeeper);
    let gap = gap(formation, scene).map(|at| (at, "gap"));
    left.map(|(_, at)| (*at, "entrance")).into_iter().chain(gap)
}

/// A ring is also broken wherever a wall does its work, so the gap is the break with floor in it.
fn gap(formation: &FormationFrame, scene: &Scene) -> Option<Vec2> {
    if formation.shape != Shape::Horseshoe {
        return None;
    }
    let (centre, space) = (formation.at, scene.stage.space());
    let rim: Vec<Vec2> = formation.slots.iter().map(|(_, at)| *at).collect();
    let middle = |(a, b): (Vec2, Vec2)| {
        let sweep = (a - centre).angle_to(b - centre).rem_euclid(TAU);
        centre + Vec2::from_angle(sweep / 2.0).rotate(a - centre)
    };
    let mut breaks = sides(&rim).filter(|(a, b)| !is_barrier(*a, *b, scene)).map(middle);
    breaks
        .find(|at| space.on_mesh(*at) && space.throw_reach(centre, *at, &scene.frame.doors) == *at)
}

/// The bearing of a way through the rank at that place.
fn across(formation: &FormationFrame, at: Vec2) -> f32 {
    match (formation.shape, &formation.slots[..]) {
        (Shape::Wall | Shape::Corridor, [(_, a), (_, b), ..]) => (*b - *a).to_angle() + FRAC_PI_2,
        _ => (at - formation.at).to_angle(),
    }
}

/// It stops at walls, which are part of the barrier, and darkens as the slots fill.
fn floor(shapes: &mut Shapes, formation: &FormationFrame, scene: &Scene, manned: f32) {
    let (at, range) = (formation.at, reach(formation));
    let all_round = Cone { at, facing: 0.0, fov: TAU, range };
    let outline = scene.stage.space().view_polygon(all_round, &scene.frame.doors);
    let tint = |point: Vec2| GROUND.mix(RANK, 0.16 * point.distance(at) / range);
    shapes.fan(at, &outline, |point| tint(point).faded(0.35 + 0.4 * manned));
}

/// Solid only where it really holds.
fn link(shapes: &mut Shapes, a: Slot, b: Slot, size: f32) {
    if a.is_taken && b.is_taken {
        shapes.soft_line(a.at, b.at, Pen::metres(RANK.faded(0.3), size * 2.4));
        shapes.line(&[a.at, b.at], Pen::pixels(WHITE.mix(RANK, 0.55), 2.2));
    } else {
        let ends = [a.at.move_towards(b.at, size * 0.8), b.at.move_towards(a.at, size * 0.8)];
        shapes.dashes(&ends, size * 0.25, Pen::pixels(RANK.faded(0.6), 1.2));
    }
}

/// An empty box, tied to the BOB that is to fill it.
fn vacancy(shapes: &mut Shapes, slot: Slot, centre: Vec2, size: f32) {
    let square = [[0.6, 0.7], [-0.6, 0.7], [-0.6, -0.7], [0.6, -0.7]];
    let outline = posed(&square, slot.at, (centre - slot.at).to_angle(), size);
    shapes.blob(&outline, RANK.faded(0.08), Pen::pixels(RANK.faded(0.75), 1.1));
    let tie = [slot.at.move_towards(slot.member, size * 0.7), slot.member];
    shapes.dashes(&tie, size * 0.3, Pen::pixels(RANK.faded(0.35), 1.0));
}

/// An arrow with two heads: what lets her in also lets the player out.
fn gate(shapes: &mut Shapes, at: Vec2, bearing: f32, size: f32) {
    let colour = WHITE.mix(RANK, 0.3);
    let (pen, pose) = (Pen::pixels(colour, 1.6), |it: &[[f32; 2]]| posed(it, at, bearing, size));
    shapes.line(&pose(&[[-1.4, 0.0], [1.4, 0.0]]), pen);
    for end in [-1.0, 1.0] {
        shapes.line(&pose(&[[0.9 * end, -0.45], [1.4 * end, 0.0], [0.9 * end, 0.45]]), pen);
    }
}
