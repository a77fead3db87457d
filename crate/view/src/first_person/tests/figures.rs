//! How machines stand and move.

use super::*;
use custodian_mind::Alert;
use custodian_model::Disposition;
use custodian_sandbox::frame::MachineFrame;
use glam::Vec3;

/// Every corner of a machine of that kind, from her feet, once `change` has posed her. She faces +x.
fn corners(kind: &str, change: impl Fn(&mut MachineFrame)) -> Vec<Vec3> {
    let world = level(json!({
        "rooms": [room("near", 0.0, 5.0), room("far", 5.0, 10.0)],
        "openings": [{ "id": "door", "from": [5, 2.3], "to": [5, 3.7] }],
        "machines": [{ "id": "m", "kind": kind, "at": [8, 3] }], "player": { "at": [2, 3] },
    }));
    let mut frame = world.frame();
    change(&mut frame.machines[0]);
    let feet = frame.machines[0].at.extend(0.0);
    let model = figure(&bare_scene(&world, &frame));
    model
        .solid
        .iter()
        .flat_map(|it| &it.vertices)
        .map(|it| Vec3::from(it.position) - feet)
        .collect()
}

fn most(corners: &[Vec3], measure: impl Fn(Vec3) -> f32) -> f32 {
    corners.iter().copied().map(measure).fold(f32::MIN, f32::max)
}

#[test]
fn whatever_her_gait_she_keeps_within_her_disc_and_under_what_hides_her() {
    for kind in ["custodian", "bob", "pacifier"] {
        for pose in 0..96_u8 {
            let corners = corners(kind, |her| {
                her.motion.strides = f32::from(pose) * 0.23;
                her.motion.speed = [0.0, 1.2, 4.0][usize::from(pose % 3)];
                her.at.x = [8.0, 5.0][usize::from(pose / 3 % 2)];
                her.believed = Some(her.at + Vec2::from_angle(f32::from(pose) * 0.71));
                her.alert = if pose % 5 == 0 { Alert::Engaged } else { Alert::Calm };
                her.dormant = pose % 7 == 0;
                her.disposition =
                    if pose % 11 == 0 { Disposition::Friendly } else { her.disposition };
            });
            let (width, height) =
                (most(&corners, |it| it.truncate().length()), most(&corners, |it| it.z));
            assert!(width <= 0.35 && height < building::TALL, "{kind} {pose}: {width} by {height}");
        }
    }
}

#[test]
fn each_kind_has_its_own_height_and_only_she_must_stoop_at_a_door() {
    let height = |kind, x| most(&corners(kind, |her| her.at.x = x), |it| it.z);
    let [her, pacifier, bob] = ["custodian", "pacifier", "bob"].map(|kind| height(kind, 8.0));
    assert!(her > building::DOOR_HEAD && her > pacifier + 0.3 && pacifier > bob + 0.5);
    assert!(height("custodian", 5.0) < building::DOOR_HEAD);
}

#[test]
fn her_tell_spreads_her_arms_and_her_blow_reaches_out() {
    let span = |tell| most(&corners("custodian", |her| her.tell = tell), |it| it.y);
    assert!(span(true) > 2.0 * span(false));
    let ahead = |since| most(&corners("custodian", |her| her.motion.since_blow = since), |it| it.x);
    assert!(ahead(0.05) > 0.8 && ahead(2.0) < 0.35);
}

#[test]
fn her_head_turns_to_where_she_believes_the_player_is_and_not_to_where_they_are() {
    let posed = |y: f32| corners("custodian", |her| her.believed = Some(vec2(9.0, y)));
    let chin = |corners: Vec<Vec3>| {
        let head = Vec::from_iter(corners.into_iter().filter(|it| (2.1..2.3).contains(&it.z)));
        head.iter().map(|it| it.y).sum::<f32>() / head.len() as f32
    };
    assert!(chin(posed(5.0)) > chin(posed(1.0)) + 0.02);
}
