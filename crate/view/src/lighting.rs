//! How dark things are drawn, and the torch.

use crate::colour::LAMP;
use crate::outlines::circle;
use crate::outlook::Outlook;
use crate::shapes::{Pen, Shapes};
use crate::{Scene, outlook};
use custodian_space::{Cone, Space};
use glam::Vec2;

/// The angle of the torch's cone, in radians. It is only drawn: what a machine can notice is where
/// the beam ends.
pub const TORCH_SPREAD: f32 = 0.95;
/// How far the player makes things out in the dark, in metres.
const ARMS_LENGTH: f32 = 2.4;
/// The most gloom on a machine. In view she is never less than a silhouette.
pub const SILHOUETTE: f32 = 0.62;

/// The light that the player carries, through their eyes. It needs no shadows, since they see
/// nothing that it would not reach.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Lamp {
    pub at: Vec2,
    /// A unit vector.
    pub facing: Vec2,
    /// How far the torch reaches, or 0 while it is off.
    pub torch: f32,
    pub arms_length: f32,
}

impl Lamp {
    pub fn of_the_player(scene: &Scene) -> Self {
        let player = &scene.frame.player;
        Self {
            at: scene.cutaway().project(player.at),
            facing: Vec2::from_angle(player.facing),
            torch: if player.beam.is_some() { scene.torch_range } else { 0.0 },
            arms_length: ARMS_LENGTH,
        }
    }
}

/// How deep in the dark a floor with this much light is, from 0 to 1.
pub fn gloom(light: f32) -> f32 {
    1.0 - light * (0.6 + 0.4 * light)
}

/// The same at a point. `lights` are by room.
pub fn gloom_at(at: Vec2, space: &Space, lights: &[f32]) -> f32 {
    space.room_at(at).map_or(1.0, |room| gloom(lights[room]))
}

/// Its cone, its beam, and the spot that the beam lights.
pub fn torch(shapes: &mut Shapes, scene: &Scene) {
    let player = &scene.frame.player;
    let Some(spot) = player.beam else { return };
    let cone = Cone { fov: TORCH_SPREAD, range: scene.torch_range, ..player.view };
    let Some(Outlook { apex, rim: mut outline }) = outlook::of(cone, scene) else { return };
    outline.push(apex);
    let fade = |at: Vec2| 1.0 - (at.distance(apex) / cone.range).min(1.0);
    shapes.fan(apex, &outline, |at| LAMP.faded(0.03 + 0.2 * fade(at)));
    // From stairs, the spot is on a wall of their passage, which the plan does not have.
    if !scene.cutaway().holds(spot) {
        return;
    }
    // A beam that meets nothing only fades.
    if spot.distance(cone.at) < 0.95 * cone.range {
        shapes.glow(spot, 1.3, LAMP.faded(0.45));
    }
    if !scene.options.eyes {
        shapes.line(&[cone.at, spot], Pen::pixels(LAMP.faded(0.5), 1.0));
        shapes.outline(&circle(spot, 0.3), Pen::pixels(LAMP.faded(0.8), 1.0));
    }
}
