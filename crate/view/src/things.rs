//! The player's business: items, exits, and the prompt for the use key.

use crate::Scene;
use crate::colour::{GOAL, GROUND, PLAYER, ROOM_NAME, WHITE};
use crate::outlines::{arc, circle, posed};
use crate::shapes::{Pen, Shapes};
use crate::sketch::{Sketch, Tag, Weight};
use custodian_model::{Item, ItemId};
use custodian_runtime::inspect::point;
use custodian_sandbox::Frame;
use custodian_space::DoorState;
use glam::Vec2;
use std::f32::consts::TAU;

/// The radius at which items and exits are drawn.
pub fn size(sketch: &Sketch) -> f32 {
    sketch.at_least(0.3, 6.5)
}

pub fn draw(shapes: &mut Shapes, scene: &Scene, size: f32) {
    let is_shown = |at| scene.cutaway().holds(point(at));
    for (id, item) in items_left(scene).filter(|(_, item)| is_shown(item.at)) {
        star(shapes, point(item.at), size);
        if scene.dropped.contains(&id) {
            let ring = arc(point(item.at), size * 1.4, 0.0, TAU);
            shapes.dashes(&ring, size * 1.4 * TAU / 16.0, Pen::pixels(GOAL, 1.1));
        }
    }
    for exit in scene.stage.level.exits.iter().filter(|exit| is_shown(exit.at)) {
        way_out(shapes, point(exit.at), size, may_leave(scene.frame));
    }
}

/// Keeps labels off them.
pub fn reserve(sketch: &mut Sketch, scene: &Scene) {
    let exits = scene.stage.level.exits.iter().map(|exit| exit.at);
    for at in items_left(scene).map(|(_, item)| item.at).chain(exits) {
        sketch.reserve(point(at), size(sketch));
    }
}

/// Names what the player is to go for next: the items, and then the exits.
pub fn label(sketch: &mut Sketch, scene: &Scene) {
    let exits = scene.stage.level.exits.iter().filter(|_| may_leave(scene.frame));
    let exits = exits.map(|exit| (exit.label().to_owned(), exit.at));
    let items = items_left(scene).map(|(id, item)| {
        let state = if scene.dropped.contains(&id) { " · dropped" } else { "" };
        (format!("{}{state}", item.label()), item.at)
    });
    let clearance = 1.3 * size(sketch) * sketch.camera.scale;
    for (words, at) in items.chain(exits) {
        if scene.prompt.is_none_or(|prompt| prompt.at != point(at)) {
            let tag = Tag::new(&words, GOAL, point(at), clearance);
            sketch.tag(Tag { weight: Weight::Quiet, ..tag });
        }
    }
}

/// Names the key of each door that is still locked.
pub fn label_locks(sketch: &mut Sketch, scene: &Scene) {
    let clearance = 1.3 * size(sketch) * sketch.camera.scale;
    for (at, key) in keyed_locks(scene) {
        if scene.prompt.is_none_or(|prompt| prompt.at != at) {
            let words = format!("needs {}", key.label());
            sketch.tag(Tag { weight: Weight::Quiet, ..Tag::new(&words, GOAL, at, clearance) });
        }
    }
}

pub fn reserve_locks(sketch: &mut Sketch, scene: &Scene) {
    for (at, _) in keyed_locks(scene) {
        sketch.reserve(at, size(sketch));
    }
}

/// The middle of each locked door that has a key, and that key.
fn keyed_locks<'a>(scene: &Scene<'a>) -> impl Iterator<Item = (Vec2, &'a Item)> {
    let level = &scene.stage.level;
    let doors = level.openings.iter().zip(&scene.frame.doors);
    doors.filter(|(_, state)| **state == DoorState::Locked).filter_map(|(door, _)| {
        let key = level.item_id(door.key.as_deref()?)?;
        Some((point(door.from).midpoint(point(door.to)), &level.items[key]))
    })
}

pub fn prompt(sketch: &mut Sketch, scene: &Scene) {
    let Some(prompt) = scene.prompt.filter(|it| sketch.cutaway.holds(it.at)) else { return };
    let radius = sketch.at_least(0.6, 11.0);
    sketch.plates.outline(&circle(prompt.at, radius), Pen::pixels(WHITE.faded(0.8), 1.2));
    let words = format!("{}{}", if prompt.works { "E · " } else { "" }, prompt.words);
    let tag = Tag::new(&words, WHITE.mix(PLAYER, 0.2), prompt.at, radius * sketch.camera.scale);
    // Beyond the thing. From inside a locker, behind it, so as not to cover the view.
    let player = &scene.frame.player;
    let side = (prompt.at - sketch.cutaway.project(player.at))
        .normalize_or(-Vec2::from_angle(player.facing));
    sketch.tag(Tag { weight: Weight::Strong, side, ..tag });
}

fn items_left<'a>(scene: &Scene<'a>) -> impl Iterator<Item = (ItemId, &'a Item)> {
    let items = ItemId::enumerate(&scene.stage.level.items).zip(&scene.frame.stolen);
    items.filter(|(_, stolen)| !**stolen).map(|(item, _)| item)
}

fn may_leave(frame: &Frame) -> bool {
    !frame.stolen.contains(&false)
}

fn star(shapes: &mut Shapes, at: Vec2, size: f32) {
    let corner = |i: usize| {
        at + Vec2::from_angle(TAU * (i as f32 / 10.0 - 0.25)) * size * [1.0, 0.45][i % 2]
    };
    shapes.glow(at, size * 3.0, GOAL.faded(0.35));
    shapes.blob(&std::array::from_fn::<_, 10, _>(corner), GOAL, Pen::pixels(GOAL, 0.6));
}

/// An arrow that leaves a frame: an outline until it can be used, and then solid.
fn way_out(shapes: &mut Shapes, at: Vec2, size: f32, open: bool) {
    let sign = |points: &[[f32; 2]]| posed(points, at, 0.0, size);
    let (fill, ink) = if open { (GOAL, GROUND) } else { (GROUND, GOAL.mix(ROOM_NAME, 0.5)) };
    if open {
        shapes.glow(at, size * 5.0, GOAL.faded(0.45));
    }
    let plate = sign(&[[-1.2, -1.0], [1.2, -1.0], [1.2, 1.0], [-1.2, 1.0]]);
    shapes.blob(&plate, fill, Pen::pixels(if open { fill } else { ink }, 1.0));
    let pen = Pen::pixels(ink, 1.3);
    shapes.line(&sign(&[[-0.2, -0.6], [-0.75, -0.6], [-0.75, 0.6], [-0.2, 0.6]]), pen);
    shapes.line(&sign(&[[-0.25, 0.0], [0.75, 0.0]]), pen);
    shapes.line(&sign(&[[0.35, -0.4], [0.8, 0.0], [0.35, 0.4]]), pen);
}
