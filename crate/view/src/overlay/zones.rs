//! Unloaded zones: hatched, and each named once.

use crate::Scene;
use crate::colour::{GROUND, ROOM_NAME};
use crate::plan::Plan;
use crate::shapes::Finish;
use crate::sketch::{Sketch, Tag};
use custodian_space::polygon;
use glam::Vec2;

pub fn draw(sketch: &mut Sketch, scene: &Scene, plan: &Plan) {
    for room in unloaded(scene) {
        sketch.below.fill_triangles(&plan.rooms[room], GROUND.faded(0.75), Finish::Hatch);
    }
}

/// In the first of its rooms that has space for the words.
pub fn label(sketch: &mut Sketch, scene: &Scene) {
    let mut named = Vec::new();
    for room in unloaded(scene) {
        let zone = scene.stage.level.rooms[room].zone.as_deref().unwrap_or_default();
        let at = polygon::centroid(&scene.stage.space().plan().rooms[room]);
        let words = format!("{zone} zone · not loaded");
        let tag = Tag { side: Vec2::Y, ..Tag::new(&words, ROOM_NAME, at, 8.0) };
        if !named.contains(&zone) && sketch.tag(tag) {
            named.push(zone);
        }
    }
}

fn unloaded(scene: &Scene) -> impl Iterator<Item = usize> {
    (0..scene.frame.loaded.len())
        .filter(|room| !scene.frame.loaded[*room] && scene.cutaway().holds_room(*room))
}
