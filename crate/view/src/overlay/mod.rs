//! The designer's view: bodies, with overlays that explain them.

mod markers;
mod mind;
mod senses;

pub use markers::radius as marker_radius;

use crate::colour::{self, GROUND, PLAYER, ROOM_NAME, VALID};
use crate::plan::Plan;
use crate::shapes::{Finish, Pen, Shapes};
use crate::sketch::{Sketch, Tag, Weight};
use crate::{Scene, figures};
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
    figures::player(&mut sketch.above, &frame.player, size);
    for machine in &frame.machines {
        figures::awareness(&mut sketch.above, machine, size);
        figures::machine(&mut sketch.above, machine, size, scene.seconds);
    }
    label(sketch, scene, plan, size * FIGURE_REACH);
}

/// Room names never move, so they go first. The rest follow, most telling first.
fn label(sketch: &mut Sketch, scene: &Scene, plan: &mut Plan, reach: f32) {
    let bodies = scene.frame.machines.iter().map(|it| it.at).chain([scene.frame.player.at]);
    let bodies: Vec<_> = bodies.map(|at| sketch.covered(at, reach)).collect();
    plan.names.draw(sketch, &bodies);
    bodies.into_iter().for_each(|area| sketch.labels.reserve(area));
    markers::reserve(sketch, scene);
    let clearance = reach * sketch.camera.scale;
    // Each on its far side from the other, since what matters happens between them.
    let player = scene.frame.player.at;
    let side = scene.selected().map_or(Vec2::X, |machine| machine.at - player);
    if let Some(machine) = scene.selected() {
        let doing = if machine.tell { "about to charge" } else { machine.activity.name() };
        let words = &format!("{} · {doing}", scene.stage.level.machines[machine.index].label());
        let tag = Tag::new(words, colour::alert(machine.alert), machine.at, clearance);
        sketch.tag(Tag { weight: Weight::Strong, side, ..tag });
    }
    sketch.tag(Tag { side: -side, ..Tag::new("Player", PLAYER, player, clearance) });
    mind::label(sketch, scene);
    markers::label(sketch, scene);
    label_unloaded_rooms(sketch, scene);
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
