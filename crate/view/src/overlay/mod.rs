//! The designer's view: bodies, with overlays that explain them.

mod attack;
mod coverage;
mod formation;
mod ghost;
mod group;
mod lights;
mod markers;
mod mind;
mod prominence;
mod rooms;
mod senses;
mod staging;
mod storeys;
mod support;
mod trail;
mod wake;
mod words;
mod zones;

pub use markers::radius as marker_radius;

use crate::colour::{self, PLAYER, STEEL, VALID};
use crate::cutaway::Cutaway;
use crate::plan::Plan;
use crate::shapes::{Finish, Pen, Shapes};
use crate::sketch::{Sketch, Tag, Weight};
use crate::{Scene, elsewhere, figures, glyphs, grips, lighting, speech, things, ways};
use custodian_model::MachineKind;
use custodian_runtime::inspect::Whereabouts;
use custodian_sandbox::frame::MachineFrame;
use custodian_space::ConnectorKind;
use glam::Vec2;
use prominence::Prominence;

/// How far a figure reaches, in body radii.
const FIGURE_REACH: f32 = 2.2;
/// A roomful of roused BOBs would all say the same, so only this many are labelled.
const SUPPORT_LABELS: usize = 3;
/// The gloom on a machine in a vent, where only the designer sees her.
const IN_A_VENT: f32 = 0.5;

pub fn draw(sketch: &mut Sketch, scene: &Scene, plan: &mut Plan) {
    let (frame, size) = (scene.frame, figures::size(sketch, scene.frame.radius));
    coverage::draw(sketch, scene);
    zones::draw(sketch, scene, plan);
    mind::draw(sketch, scene);
    senses::draw(sketch, scene);
    lighting::torch(&mut sketch.below, scene);
    formation::draw(sketch, scene, figures::bob_size(size, frame.radius));
    attack::draw(&mut sketch.below, scene);
    wake::draw(sketch, scene);
    markers::draw(sketch, scene);
    staging::draw(sketch, scene);
    support::draw(sketch, scene, size);
    group::draw(sketch, scene, size * FIGURE_REACH);
    let sign = things::size(sketch);
    things::draw(&mut sketch.above, scene, sign);
    ghost::draw(sketch, scene, size);
    storeys::draw(sketch, scene, size);
    bodies(&mut sketch.above, scene, size);
    for mouth in ways::rattling(scene) {
        ways::draw_rattle(sketch, mouth, scene.seconds);
    }
    speech::draw(sketch, scene, size);
    trail::draw(sketch, scene);
    label(sketch, scene, plan, size);
}

/// The leads go over the rest, and the player over all, so that a captor never hides them.
fn bodies(shapes: &mut Shapes, scene: &Scene, size: f32) {
    let cutaway = scene.cutaway();
    for prominence in [Prominence::BodyOnly, Prominence::Reduced, Prominence::Full] {
        for machine in prominence::machines_with(scene, prominence) {
            let Some(at) = cutaway.place(machine.at) else { continue };
            // Once she has struck, or is about to, the ring that matters is another.
            if prominence != Prominence::BodyOnly
                && scene.frame.player.can_move
                && machine.wind_up.is_none()
            {
                figures::awareness(shapes, machine, at, reach(machine, size) / FIGURE_REACH);
            }
            let start = shapes.bookmark();
            figures::machine(shapes, machine, size, scene);
            if cutaway.sheet().is_in_a_vent(machine.at) {
                shapes.darken(start, IN_A_VENT);
            }
            if machine.dormant && !machine.unloaded {
                glyphs::standby(shapes, at + Vec2::new(1.3, -1.3) * size, size * 0.75, STEEL);
            }
        }
    }
    grips::draw(shapes, scene, size);
    figures::player(shapes, scene, size);
    if let Some(machine) = scene.selected().filter(|_| scene.frame.machines.len() > 1) {
        figures::selection(shapes, cutaway.project(machine.at), reach(machine, size));
    }
}

fn reach(machine: &MachineFrame, size: f32) -> f32 {
    size * if machine.kind == MachineKind::Bob { 1.25 } else { FIGURE_REACH }
}

/// Room names never move, so they go first. The rest follow, most telling first.
fn label(sketch: &mut Sketch, scene: &Scene, plan: &mut Plan, size: f32) {
    let (frame, clearance) = (scene.frame, size * FIGURE_REACH * sketch.camera.scale);
    let covered = |body, radius| sketch.covered(sketch.cutaway.project(body), radius);
    let machines = frame.machines.iter().map(|it| covered(it.at, reach(it, size)));
    let player = covered(frame.player.at, size * FIGURE_REACH);
    let bodies: Vec<_> = machines.chain([player]).collect();
    plan.names.draw(sketch, &bodies);
    rooms::draw(sketch, scene, plan);
    lights::draw(sketch, scene, plan);
    bodies.into_iter().for_each(|area| sketch.labels.reserve(area));
    trail::label(sketch, scene);
    markers::reserve(sketch, scene);
    things::reserve(sketch, scene);
    things::reserve_locks(sketch, scene);
    ways::reserve(sketch, &plan.storey(scene).mouths);
    things::prompt(sketch, scene);
    scene.selected().into_iter().for_each(|it| label_machine(sketch, scene, it, size));
    lights::label(sketch, scene);
    staging::label(sketch, scene);
    formation::label(sketch, scene, figures::bob_size(size, frame.radius));
    label_player(sketch, scene, clearance);
    ghost::label(sketch, scene, clearance);
    let leads = prominence::machines_with(scene, Prominence::Full)
        .filter(|it| Some(it.id) != scene.selected);
    leads.for_each(|it| label_machine(sketch, scene, it, size));
    support::label(sketch, scene);
    wake::label(sketch, scene);
    label_supporting_cast(sketch, scene, size);
    group::label(sketch, scene);
    mind::label(sketch, scene);
    things::label(sketch, scene);
    things::label_locks(sketch, scene);
    ways::label(sketch, plan.storey(scene).mouths.iter());
    rooms::label(sketch, scene, plan);
    zones::label(sketch, scene);
    markers::label(sketch, scene);
    coverage::label(sketch, scene);
}

fn label_supporting_cast(sketch: &mut Sketch, scene: &Scene, size: f32) {
    for kind in [MachineKind::Pacifier, MachineKind::Bob] {
        let roused =
            prominence::machines_with(scene, Prominence::Reduced).filter(|it| it.kind == kind);
        roused.take(SUPPORT_LABELS).for_each(|it| label_machine(sketch, scene, it, size));
    }
}

/// On her far side from the player, since what matters happens between them.
fn label_machine(sketch: &mut Sketch, scene: &Scene, machine: &MachineFrame, size: f32) {
    let name = scene.stage.level.machines[machine.id].label();
    let cutaway = sketch.cutaway;
    let words =
        &elsewhere::noted(&format!("{name} · {}", doing(machine, scene)), machine.at, cutaway);
    let at = cutaway.project(machine.at);
    let weight = if Some(machine.id) == scene.selected { Weight::Strong } else { Weight::Plain };
    let colour = if machine.unloaded || machine.dormant {
        colour::ROOM_NAME
    } else {
        colour::alert(machine.alert)
    };
    let tag = Tag::new(words, colour, at, reach(machine, size) * sketch.camera.scale);
    let side = side(at - cutaway.project(scene.frame.player.at), machine.facing, scene);
    let tag = Tag { weight, side, ..tag };
    match machine.kind {
        MachineKind::Custodian => sketch.insist(tag),
        _ => sketch.tag(tag),
    };
}

/// Where a body's label goes first. In a probe that is behind it, clear of its knob.
fn side(usual: Vec2, facing: f32, scene: &Scene) -> Vec2 {
    if scene.probing { -Vec2::from_angle(facing) } else { usual }
}

fn doing(machine: &MachineFrame, scene: &Scene) -> String {
    let connector = scene.stage.space().sheet().connector_at(machine.at);
    match connector.map(|it| it.kind) {
        _ if machine.rattling.is_some() => "about to come out".into(),
        Some(ConnectorKind::Vent) => format!("{}, in a vent", activity(machine)),
        Some(ConnectorKind::Ladder) => format!("{}, on a ladder", activity(machine)),
        _ => activity(machine),
    }
}

fn activity(machine: &MachineFrame) -> String {
    match machine.call {
        _ if machine.unloaded => "suspended".into(),
        _ if machine.dormant => "dormant".into(),
        _ if machine.wind_up.is_some() => "winding up".into(),
        _ if machine.tell => "about to charge".into(),
        Some(call) => format!("called to {}", call.errand.label()),
        None => words::activity(machine.activity).into(),
    }
}

fn label_player(sketch: &mut Sketch, scene: &Scene, clearance: f32) {
    let player = &scene.frame.player;
    let state = match player.whereabouts {
        Whereabouts::Floor => grips::words(player),
        Whereabouts::Locker(_) => Some("hidden".into()),
        Whereabouts::Escaped => Some("escaped".into()),
        Whereabouts::Lost => Some("lost".into()),
    };
    let words = state.map_or("Player".into(), |state| format!("Player · {state}"));
    let cutaway = sketch.cutaway;
    let words = elsewhere::noted(&words, player.at, cutaway);
    let at = cutaway.project(player.at);
    let away = scene.selected().map_or(Vec2::NEG_X, |machine| at - cutaway.project(machine.at));
    let side = side(away, player.facing, scene);
    sketch.insist(Tag { side, ..Tag::new(&words, PLAYER, at, clearance) });
}

/// The walkable mesh of the storey. It is built again only for a new bake or another storey.
pub fn mesh(cutaway: Cutaway) -> Shapes {
    let triangles = Vec::from_iter(cutaway.space().triangles().filter(|it| cutaway.holds(it[0])));
    let mut shapes = Shapes::default();
    shapes.fill_triangles(&triangles, VALID.faded(0.07), Finish::Plain);
    for [a, b, c] in triangles {
        for edge in [[a, b], [b, c], [c, a]] {
            shapes.line(&edge, Pen::pixels(VALID.faded(0.15), 0.7));
        }
    }
    shapes
}
