//! The designer's view: bodies, with overlays that explain them.

mod ghost;
mod group;
mod markers;
mod mind;
mod senses;
mod trail;

pub use markers::radius as marker_radius;

use crate::colour::{self, GROUND, PLAYER, ROOM_NAME, VALID};
use crate::plan::Plan;
use crate::shapes::{Finish, Pen, Shapes};
use crate::sketch::{Sketch, Tag, Weight};
use crate::{Scene, figures, things};
use custodian_sim::Whereabouts;
use custodian_sim::frame::MachineFrame;
use custodian_space::{Space, polygon};
use glam::Vec2;

/// How far a figure reaches, in body radii.
const FIGURE_REACH: f32 = 2.2;

pub fn draw(sketch: &mut Sketch, scene: &Scene, plan: &mut Plan) {
    let (frame, size) = (scene.frame, figures::size(sketch, scene.frame.radius));
    unloaded_rooms(sketch, scene, plan);
    mind::draw(sketch, scene);
    senses::draw(sketch, scene);
    markers::draw(sketch, scene);
    group::draw(sketch, scene, size * FIGURE_REACH);
    let sign = things::size(sketch);
    things::draw(&mut sketch.above, scene, sign);
    ghost::draw(sketch, scene, size);
    figures::player(&mut sketch.above, &frame.player, size);
    for machine in &frame.machines {
        figures::awareness(&mut sketch.above, machine, size);
        figures::machine(&mut sketch.above, machine, size, scene.seconds);
    }
    if let Some(machine) = scene.selected().filter(|_| frame.machines.len() > 1) {
        figures::selection(&mut sketch.above, machine.at, size * FIGURE_REACH);
    }
    trail::draw(sketch, scene);
    label(sketch, scene, plan, size * FIGURE_REACH);
}

/// Room names never move, so they go first. The rest follow, most telling first.
fn label(sketch: &mut Sketch, scene: &Scene, plan: &mut Plan, reach: f32) {
    let bodies = scene.frame.machines.iter().map(|it| it.at).chain([scene.frame.player.at]);
    let bodies: Vec<_> = bodies.map(|at| sketch.covered(at, reach)).collect();
    plan.names.draw(sketch, &bodies);
    bodies.into_iter().for_each(|area| sketch.labels.reserve(area));
    trail::label(sketch, scene);
    markers::reserve(sketch, scene);
    things::reserve(sketch, scene);
    things::prompt(sketch, scene);
    let clearance = reach * sketch.camera.scale;
    scene.selected().into_iter().for_each(|it| label_machine(sketch, scene, it, clearance));
    label_player(sketch, scene, clearance);
    ghost::label(sketch, scene, clearance);
    let others = scene.frame.machines.iter().filter(|it| Some(it.index) != scene.selected);
    others.for_each(|it| label_machine(sketch, scene, it, clearance));
    group::label(sketch, scene);
    mind::label(sketch, scene);
    things::label(sketch, scene);
    markers::label(sketch, scene);
    label_unloaded_rooms(sketch, scene);
}

/// On her far side from the player, since what matters happens between them.
fn label_machine(sketch: &mut Sketch, scene: &Scene, machine: &MachineFrame, clearance: f32) {
    let doing = if machine.tell { "about to charge" } else { machine.activity.name() };
    let words = &format!("{} · {doing}", scene.stage.level.machines[machine.index].label());
    let weight = if Some(machine.index) == scene.selected { Weight::Strong } else { Weight::Plain };
    let tag = Tag::new(words, colour::alert(machine.alert), machine.at, clearance);
    sketch.tag(Tag { weight, side: machine.at - scene.frame.player.at, ..tag });
}

fn label_player(sketch: &mut Sketch, scene: &Scene, clearance: f32) {
    let player = &scene.frame.player;
    let words = match player.whereabouts {
        Whereabouts::Floor => "Player",
        Whereabouts::Locker(_) => "Player · hidden",
        Whereabouts::Escaped => "Player · escaped",
    };
    let side = scene.selected().map_or(Vec2::NEG_X, |machine| player.at - machine.at);
    sketch.tag(Tag { side, ..Tag::new(words, PLAYER, player.at, clearance) });
}

fn unloaded(scene: &Scene) -> impl Iterator<Item = usize> {
    (0..scene.frame.loaded.len()).filter(|room| !scene.frame.loaded[*room])
}

fn unloaded_rooms(sketch: &mut Sketch, scene: &Scene, plan: &Plan) {
    for room in unloaded(scene) {
        sketch.below.fill_triangles(&plan.rooms[room], GROUND.faded(0.75), Finish::Hatch);
    }
}

fn label_unloaded_rooms(sketch: &mut Sketch, scene: &Scene) {
    for room in unloaded(scene) {
        let at = polygon::centroid(&scene.stage.space().plan().rooms[room]);
        sketch.tag(Tag { side: Vec2::Y, ..Tag::new("unloaded", ROOM_NAME, at, 8.0) });
    }
}

/// The walkable mesh. It is built once for each bake.
pub fn mesh(space: &Space) -> Shapes {
    let (triangles, mut shapes) = (space.triangles().collect::<Vec<_>>(), Shapes::default());
    shapes.fill_triangles(&triangles, VALID.faded(0.07), Finish::Plain);
    for [a, b, c] in triangles {
        for edge in [[a, b], [b, c], [c, a]] {
            shapes.line(&edge, Pen::pixels(VALID.faded(0.15), 0.7));
        }
    }
    shapes
}
