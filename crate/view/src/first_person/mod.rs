//! First person: the level as a lit grey box, from the player's eyes or a machine's.
//!
//! It never shows more than the referee counts as in view, for three reasons.
//! - The [`Lens`] stays inside the eye's cone.
//! - Whatever stops sight in the plan is built taller than anyone, and a body keeps within its disc.
//! - A body is drawn only if the referee's own test passes for the lens. The first two make that
//!   needless in an ordinary level, so nobody is seen to pop in or out.

mod building;
mod cast;
mod lamps;
mod lens;
mod model;
pub mod painter;
mod place;
#[cfg(test)]
mod tests;
mod thoughts;

use crate::Scene;
use crate::area::Area;
use crate::text::{Atlas, Stamp};
use building::Building;
use custodian_model::{Eyes, Gait};
use custodian_runtime::inspect::{Stage, Whereabouts};
use custodian_sandbox::frame::{MachineFrame, PlayerFrame};
use custodian_space::Cone;
use lens::Lens;
use model::Model;
use std::rc::Rc;

/// The height of the player's eyes, in metres. Crouched, they are under the top of low cover.
const STANDING: f32 = 1.6;
const CROUCHING: f32 = 0.88;
const CROUCH_SECONDS: f32 = 0.2;
/// The share of light that a metre of air takes, for the player.
const FOG: f32 = 0.04;

/// One picture in first person, ready to paint.
pub struct Perspective {
    /// Its part of the canvas, in CSS pixels.
    pub(crate) area: Area,
    lens: Lens,
    /// In the order in which their clear parts are drawn.
    models: Vec<Rc<Model>>,
    /// Drawn over those, and so seen through walls.
    thoughts: Rc<Model>,
    /// How far the torch reaches, or 0.
    torch: f32,
    fog: f32,
    /// From 0, clear, to 1, black, inside a ladder, a vent or a curtain. The page itself fades for a capture.
    fade: f32,
    is_a_machines: bool,
    seconds: f32,
}

/// Keeps what need not be built again for each picture.
pub struct FirstPersonView {
    building: Building,
    /// From 0, standing, to 1.
    crouch: f32,
    seconds: f32,
}

impl FirstPersonView {
    pub fn new(stage: &Stage) -> Self {
        Self { building: Building::new(stage), crouch: 0.0, seconds: f32::INFINITY }
    }

    /// The picture, and the words that go over it.
    pub fn compose(
        &mut self,
        scene: &Scene,
        eyes: Eyes,
        area: Area,
        atlas: &mut Atlas,
    ) -> (Perspective, Vec<Stamp>) {
        let elapsed = scene.seconds - std::mem::replace(&mut self.seconds, scene.seconds);
        // After a jump in time, or to the other run of a what-if, nothing is left half way.
        let has_jumped = elapsed < 0.0 || std::ptr::eq(scene.ticks[0], scene.ticks[1]);
        let elapsed = if has_jumped { f32::INFINITY } else { elapsed };
        self.follow_the_crouch(&scene.frame.player, elapsed);
        let aspect = area.size().x / area.size().y;
        let Some(her) = scene.selected().filter(|_| eyes == Eyes::Machine) else {
            let lens = self.players_lens(scene, aspect);
            return (self.through(lens, None, scene, area, elapsed), Vec::new());
        };
        let lens = machines_lens(her, scene, aspect);
        let picture = self.through(lens, Some(her), scene, area, elapsed);
        (picture, thoughts::labels(her, scene, &lens, area, atlas))
    }

    /// `her` is the machine whose lens it is, if it is not the player's.
    fn through(
        &mut self,
        lens: Lens,
        her: Option<&MachineFrame>,
        scene: &Scene,
        area: Area,
        elapsed: f32,
    ) -> Perspective {
        let player = &scene.frame.player;
        let at = her.map_or(player.at, |her| her.at);
        let mut models = vec![Rc::new(cast::build(scene, lens.cone(at), her))];
        models.extend(self.building.models(scene, at, elapsed));
        let in_a_shaft = place::ease(0.1, 0.8, place::depth(at, scene.stage.space()));
        let has_torch = her.is_none() && player.beam.is_some();
        Perspective {
            area,
            lens,
            models,
            thoughts: Rc::new(her.map(|her| thoughts::build(her, scene)).unwrap_or_default()),
            torch: if has_torch { scene.torch_range } else { 0.0 },
            // The building dims to a fifth where her sight gives out.
            fog: her.map_or(FOG, |her| 1.6 / her.cones[0].range.max(1.0)),
            fade: in_a_shaft.max(self.building.smothering(at)),
            is_a_machines: her.is_some(),
            seconds: scene.seconds,
        }
    }

    fn follow_the_crouch(&mut self, player: &PlayerFrame, elapsed: f32) {
        let is_down = player.gait == Gait::Crouch && player.whereabouts == Whereabouts::Floor;
        let step = (elapsed / CROUCH_SECONDS).min(1.0);
        self.crouch = (self.crouch + if is_down { step } else { -step }).clamp(0.0, 1.0);
    }

    fn players_lens(&self, scene: &Scene, aspect: f32) -> Lens {
        let (player, counted) = (&scene.frame.player, scene.ticks[1].player.view);
        let height = STANDING + (CROUCHING - STANDING) * place::ease(0.0, 1.0, self.crouch);
        let wanted = scene.gaze.lead.map_or(player.facing, |lead| counted.facing + lead);
        // One who is seized looks at who has them.
        let pitch = if player.can_look { scene.gaze.pitch } else { 0.12 };
        Lens::inside(counted, eye(player.at, height, scene), wanted, pitch, aspect)
    }
}

fn machines_lens(her: &MachineFrame, scene: &Scene, aspect: f32) -> Lens {
    let cone = Cone { facing: her.facing, ..her.cones[1] };
    let height = cast::eye_height(her.kind);
    // She looks a little down, since what she believes lies on the floor.
    Lens::inside(cone, eye(her.at, height, scene), her.facing, -0.09 * height, aspect)
}

/// On a ladder or in a vent, it stops short of the ceiling or the floor, where the picture fades.
fn eye(at: glam::Vec2, height: f32, scene: &Scene) -> glam::Vec3 {
    let space = scene.stage.space();
    let mut eye = place::feet(at, space) + glam::Vec3::Z * height;
    if place::depth(at, space) > 0.0 {
        let floor = space.sheet().elevation(space.sheet().locate(at).storey);
        eye.z = eye.z.clamp(floor + 0.15, floor + building::CEILING - 0.15);
    }
    eye
}
