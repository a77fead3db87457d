//! Everyone who can be seen. Each is built round their feet, with x the way that they face and y to
//! their right, for a body of the usual radius.

mod custodian;
mod player;
mod pose;
mod staff;

use super::building::grille;
use super::lamps::Lamps;
use super::model::{Builder, Finish, Model};
use super::place::feet;
use crate::Scene;
use crate::colour::{Colour, MACHINE};
use custodian_model::{Gait, MachineKind};
use custodian_runtime::inspect::Whereabouts;
use custodian_sandbox::frame::MachineFrame;
use custodian_space::Cone;
use glam::{Affine3A, Vec2, Vec3, vec3};
use pose::Pose;

/// The default of `body.radius`, in metres. No figure is wider, unless it reaches for the player.
const RADIUS: f32 = 0.35;
/// How far beyond that a hand may then go.
const LONGEST_REACH: f32 = 2.0;
const SHADOW: Colour = Colour::hex(0x000000).faded(0.75);

pub fn eye_height(kind: MachineKind) -> f32 {
    match kind {
        MachineKind::Custodian => 2.1,
        MachineKind::Bob => 1.1,
        MachineKind::Pacifier => 1.8,
    }
}

/// All that moves, of what `view` takes in. `her` is the machine whose view it is, if not the player's.
pub fn build(scene: &Scene, view: Cone, her: Option<&MachineFrame>) -> Model {
    let (space, frame) = (scene.stage.space(), scene.frame);
    let mut builder = Builder::default();
    let is_another = |it: &&MachineFrame| her.is_none_or(|her| her.id != it.id);
    for other in frame.machines.iter().filter(is_another).filter(|it| is_there(it, scene)) {
        if space.sees_disc(view, other.at, frame.radius, &frame.doors) {
            machine(&mut builder, other, scene);
        }
        if let Some(mouth) = other.rattling.filter(|it| space.sheet().share_a_panel(view.at, *it)) {
            stand(&mut builder, mouth, 0.0, scene);
            rattle(&mut builder, scene.seconds);
        }
    }
    if let Some(sureness) = her.and_then(|her| sureness_of_the_player(her, scene)) {
        stand(&mut builder, frame.player.at, frame.player.facing, scene);
        player::build(&mut builder, &frame.player, sureness);
    }
    if let Some((at, flown)) =
        frame.player.thrown.filter(|(at, _)| space.sheet().share_a_panel(view.at, *at))
    {
        stand(&mut builder, at, 0.0, scene);
        let height = (1.0 - flown) * (1.3 + 2.5 * flown);
        builder.ball(Vec3::Z * height, vec3(0.04, 0.04, 0.06), Finish::Porcelain.of(0xb8c4c4));
    }
    builder.finish()
}

/// From 0 to 1, if she is looking at them. Her awareness outlasts a sighting, but must not show her
/// where they went: into a locker, or behind low cover that the picture looks over.
fn sureness_of_the_player(her: &MachineFrame, scene: &Scene) -> Option<f32> {
    let (space, player, doors) = (scene.stage.space(), &scene.frame.player, &scene.frame.doors);
    if her.sees_player {
        return Some(1.0);
    }
    let is_noticing = her.awareness > 0.0
        && player.whereabouts == Whereabouts::Floor
        && her
            .cones
            .iter()
            .any(|cone| space.sees_disc(*cone, player.at, scene.frame.radius, doors))
        && space.sight_line(her.at, player.at, doors, player.gait == Gait::Crouch);
    is_noticing.then_some(her.awareness)
}

/// Between two ticks the eye is at neither's place. One who was put somewhere on the second, out of
/// its view, is left out until then, or a glance on the way could catch her.
fn is_there(machine: &MachineFrame, scene: &Scene) -> bool {
    let [before, now] = scene.ticks;
    let was = before.machines.iter().find(|it| it.id == machine.id);
    let has_jumped = was.is_some_and(|was| {
        scene.stage.space().distance(was.at, machine.at) > crate::glide::LONGEST_STEP
    });
    let is_between =
        (scene.frame.player.at, scene.frame.player.facing) != (now.player.at, now.player.facing);
    let is_yet_to_arrive = has_jumped && is_between && !machine.watched;
    !machine.unloaded && !is_yet_to_arrive
}

pub fn machine(builder: &mut Builder, machine: &MachineFrame, scene: &Scene) {
    stand(builder, machine.at, machine.facing, scene);
    builder.pool(Vec3::Z * 0.004, RADIUS, SHADOW);
    let pose = Pose::of(machine, scene);
    // She folds herself down into a vent, and unfolds out of one.
    let sunk = Affine3A::from_translation(Vec3::NEG_Z * 2.5 * pose.in_the_floor);
    let leash = 0.99 * scene.frame.radius + LONGEST_REACH * pose.reach();
    builder.confined(leash, |builder| {
        builder.within(sunk, |builder| match machine.kind {
            MachineKind::Custodian => custodian::build(builder, &pose),
            MachineKind::Bob => staff::bob(builder, machine, &pose),
            MachineKind::Pacifier => staff::pacifier(builder, machine, &pose),
        });
    });
}

/// What is built next is at this point of the sheet, in its light.
fn stand(builder: &mut Builder, at: Vec2, facing: f32, scene: &Scene) {
    let (space, width) = (scene.stage.space(), scene.frame.radius / RADIUS);
    builder.lighting = Lamps { space, levels: &scene.frame.lights }.round(at);
    builder.frame = Affine3A::from_translation(feet(at, space))
        * Affine3A::from_rotation_z(facing)
        * Affine3A::from_scale(vec3(width, width, 1.0));
}

/// The tell of a vent: its grille jumps, over a red glow.
fn rattle(builder: &mut Builder, seconds: f32) {
    builder.pool(Vec3::Z * 0.02, 0.7, MACHINE.faded(0.55));
    let (hop, rock) = ((seconds * 31.0).sin().abs(), (seconds * 23.0).sin());
    let jolt = Affine3A::from_translation(Vec3::Z * (0.04 + 0.05 * hop))
        * Affine3A::from_rotation_x(0.08 * rock);
    builder.within(jolt, grille);
}
