//! She learns of a door only by seeing, reaching or trying it, and of a theft only by seeing the gap.

use super::sight::is_in_cone;
use crate::building::Traffic;
use crate::rule::Findings;
use crate::scene::{Machine, Scene};
use crate::{Rule, SLACK};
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
}

fn notices_door(her: &Machine, door: OpeningId, scene: &Scene) -> bool {
    let face = scene.face_of(door, her.at);
    let distance = scene.span_of(door).distance(her.at.as_dvec2()) as f32;
    let is_at_hand = her.is_able()
        && distance <= scene.values[DoorReach] + SLACK
        && scene.is_clear(her.at, face, Traffic::Hand);
    is_at_hand || makes_out(her, face, scene)
}

/// Something as large and plain as a door is seen at once, and in any light.
fn makes_out(her: &Machine, thing: Vec2, scene: &Scene) -> bool {
    her.is_able()
        && is_in_cone(her, thing, her.values[SightRange])
        && scene.is_clear(her.at, thing, Traffic::Sight)
}
