//! A row of signs under a room's name: whom it is closed to, a light that has changed, and a light
//! that she is wrong about.

use crate::colour::{BELIEF, LAMP};
use crate::plan::Plan;
use crate::plan::closed::{self, Closure};
use crate::sketch::{Sketch, Tag, Weight};
use crate::{MistakenLight, Scene, glyphs};
use glam::{Vec2, vec2};

/// A blackout of a whole wing would say the same in every room, so only this many are put in words.
const MISTAKES_LABELLED: usize = 2;

#[derive(Clone, Copy)]
enum Sign {
    Closed(Closure),
    /// The room is brighter, or darker, than it began.
    Switched {
        brighter: bool,
    },
    Remembered {
        brighter: bool,
    },
}

pub fn draw(sketch: &mut Sketch, scene: &Scene, plan: &Plan) {
    let size = size(sketch);
    for room in (0..scene.stage.level.rooms.len()).filter(|it| scene.cutaway().holds_room(*it)) {
        let signs = signs(room, scene);
        let count = signs.iter().flatten().count();
        for (place, sign) in signs.into_iter().flatten().enumerate() {
            let across = 2.4 * size * (place as f32 - (count - 1) as f32 / 2.0);
            let at = middle(room, size, plan) + Vec2::X * across;
            let shapes = &mut sketch.below;
            match sign {
                Sign::Closed(closure) => closure.draw_sign(shapes, at, size),
                Sign::Switched { brighter } => {
                    glyphs::bulb(shapes, at, size, LAMP.faded(0.8), brighter)
                }
                Sign::Remembered { brighter } => {
                    glyphs::bulb(shapes, at, size * 0.75, BELIEF, brighter);
                    glyphs::thought(shapes, at, size * 1.15, BELIEF);
                }
            }
            sketch.reserve(at, size * 0.9);
        }
    }
}

pub fn label(sketch: &mut Sketch, scene: &Scene, plan: &Plan) {
    let level = &scene.stage.level;
    let size = size(sketch);
    let mut say = |room: usize, words: &str, colour| {
        let tag = Tag::new(words, colour, middle(room, size, plan), size * sketch.camera.scale);
        sketch.tag(Tag { weight: Weight::Quiet, side: Vec2::Y, ..tag })
    };
    for (index, room) in level.rooms.iter().enumerate() {
        if let Some(closure) = Closure::of(&room.closed_to) {
            say(index, &closed::words(&room.closed_to, level), closure.colour());
        }
    }
    let mut said = 0;
    for mistake in mistakes(scene) {
        let words = if mistake.brighter { "thought to be lit" } else { "thought to be dark" };
        if said < MISTAKES_LABELLED && say(mistake.room.index(), words, BELIEF) {
            said += 1;
        }
    }
}

fn size(sketch: &Sketch) -> f32 {
    sketch.at_least(0.3, 6.0)
}

fn middle(room: usize, size: f32, plan: &Plan) -> Vec2 {
    plan.names.foot(room) + vec2(0.0, size * 1.25)
}

fn signs(room: usize, scene: &Scene) -> [Option<Sign>; 3] {
    let spec = &scene.stage.level.rooms[room];
    let change = scene.frame.lights[room] - spec.light as f32;
    let mistake = mistakes(scene).iter().find(|mistake| mistake.room.index() == room);
    [
        Closure::of(&spec.closed_to).map(Sign::Closed),
        (change != 0.0).then_some(Sign::Switched { brighter: change > 0.0 }),
        mistake.map(|mistake| Sign::Remembered { brighter: mistake.brighter }),
    ]
}

fn mistakes<'a>(scene: &Scene<'a>) -> &'a [MistakenLight] {
    if scene.options.overlays.evidence { scene.mistaken_lights } else { &[] }
}
