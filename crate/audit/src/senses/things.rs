//! She learns of a door only by seeing, reaching or trying it, of a theft only by seeing the gap, and
//! of a light or a torch only by seeing a place that it lights.

use super::sight::is_in_cone;
use crate::building::Traffic;
use crate::rule::Findings;
use crate::scene::{Machine, Scene};
use crate::{Rule, SLACK};
use custodian_mind::{LightSeen, angle};
use custodian_model::{OpeningId, Param::*};
use custodian_runtime::DoorState;
use custodian_runtime::inspect::{Sensed, point};
use glam::Vec2;

pub(super) fn judge(sensed: &Sensed, her: &Machine, scene: &Scene, findings: &mut Findings) {
    for &(door, open) in &sensed.doors {
        let is_true = open == (scene.doors[door] == DoorState::Open);
        findings.require(is_true && notices_door(her, door, scene), her.id, Rule::UnseenDoor);
    }
    if let Some(door) = sensed.door_swung {
        let has_moved = scene.latest.doors_swung.contains(&door);
        findings.require(has_moved && notices_door(her, door, scene), her.id, Rule::UnseenDoor);
    }
    if sensed.tried_door.is_some() {
        findings.require(sensed.tried_door == her.tried_door, her.id, Rule::UnseenDoor);
    }
    for &item in &sensed.items_gone {
        let seen = makes_out(her, point(scene.level.items[item].at), scene);
        findings.require(scene.stolen[item] && seen, her.id, Rule::UnseenItem);
    }
    for &item in &sensed.items_back {
        let seen = makes_out(her, point(scene.level.items[item].at), scene);
        findings.require(!scene.stolen[item] && seen, her.id, Rule::UnseenItem);
    }
    for light in &sensed.lights {
        findings.require(sees_light(her, light, scene), her.id, Rule::UnseenLight);
    }
    if let Some(at) = sensed.beam {
        findings.require(
            is_in_the_beam(at, scene) && makes_out(her, at, scene),
            her.id,
            Rule::UnseenBeam,
        );
    }
}

fn sees_light(her: &Machine, light: &LightSeen, scene: &Scene) -> bool {
    let is_in_it = her.is_awake() && light.at.distance(her.at) <= SLACK;
    light.level == scene.lights[light.room]
        && (!light.just_changed || scene.latest.lights_changed.contains(&light.room))
        && scene.building.rooms_at(light.at).contains(&Some(light.room.index()))
        && (is_in_it || makes_out(her, light.at, scene))
}

fn is_in_the_beam(at: Vec2, scene: &Scene) -> bool {
    let player = &scene.player;
    let ahead = angle::direction(player.facing);
    let offset = at - player.at;
    player.torch
        && player.is_on_the_floor()
        && ahead.perp_dot(offset).abs() <= SLACK
        && (-SLACK..=scene.values[PlayerTorchRange] + SLACK).contains(&ahead.dot(offset))
        && scene.is_clear(player.at, at, Traffic::Sight)
}

fn notices_door(her: &Machine, door: OpeningId, scene: &Scene) -> bool {
    let face = scene.face_of(door, her.at);
    let distance = scene.span_of(door).distance(her.at.as_dvec2()) as f32;
    let is_at_hand = her.is_awake()
        && distance <= scene.values[DoorReach] + SLACK
        && scene.is_clear(her.at, face, Traffic::Hand);
    is_at_hand || makes_out(her, face, scene)
}

/// Something as large and plain as a door is seen at once, and in any light.
fn makes_out(her: &Machine, thing: Vec2, scene: &Scene) -> bool {
    // A thing that lies just where she stands has no direction.
    let is_at_her_feet = her.at.distance(thing) <= SLACK;
    her.is_awake()
        && (is_at_her_feet || is_in_cone(her, thing, her.values[SightRange], scene))
        && scene.is_clear(her.at, thing, Traffic::Sight)
}
