//! Pictures in first person, counted pixel by pixel with no graphics card.

mod figures;
mod honesty;
mod raster;

use super::*;
use crate::tests::{Blocks, bare_scene, world};
use custodian_model::{MachineId, Source};
use custodian_sandbox::{Frame, World};
use glam::{Vec2, vec2};
use serde_json::{Value, json};

const SCREEN: Area = Area { least: Vec2::ZERO, most: vec2(1600.0, 900.0) };

/// A level with these keys.
fn level(mut keys: Value) -> World {
    keys["format"] = json!("custodian-level");
    keys["version"] = json!(1);
    world(Source::new("level", &keys.to_string()))
}

fn room(id: &str, left: f32, right: f32) -> Value {
    json!({ "id": id, "polygon": [[left, 0], [right, 0], [right, 6], [left, 6]] })
}

/// The frame with no machine but this one, and nothing else that moves.
fn alone(frame: &Frame, who: MachineId) -> Frame {
    let mut frame = frame.clone();
    frame.machines.retain(|machine| machine.id == who);
    frame.machines[0].rattling = None;
    frame.player.thrown = None;
    frame
}

fn compose(view: &mut FirstPersonView, scene: &Scene, eyes: Eyes) -> Perspective {
    view.compose(scene, eyes, SCREEN, &mut Atlas::new(Box::new(Blocks))).0
}

/// Of all who are drawn.
fn pixels_of_the_cast(picture: &Perspective) -> usize {
    raster::pixels(&picture.models[0], picture.models[1..].iter().map(Rc::as_ref), &picture.lens)
}

/// Of the scene's first machine, drawn whether or not the referee counts her as in view.
fn pixels_past_the_walls(picture: &Perspective, scene: &Scene) -> usize {
    if picture.fade == 1.0 {
        return 0;
    }
    raster::pixels(&figure(scene), picture.models[1..].iter().map(Rc::as_ref), &picture.lens)
}

fn figure(scene: &Scene) -> Model {
    let mut builder = model::Builder::default();
    cast::machine(&mut builder, &scene.frame.machines[0], scene);
    builder.finish()
}
