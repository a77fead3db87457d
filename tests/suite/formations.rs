//! Formations are real barriers, wherever they are made.

use crate::support::{act, lines, rectangle, run_for, run_until, start};
use custodian_mind::{Dice, FormationPhase, angle};
use custodian_model::Gait;
use custodian_play::Playthrough;
use custodian_sandbox::{Controls, Input, World};
use glam::{Vec2, vec2};
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

const CENTRE: Vec2 = vec2(10.0, 10.0);

/// A bare hall with the player in the middle and BOBs along one wall. `others` join them.
fn hall(bobs: usize, others: &[Value]) -> Playthrough {
    let bob = |i: usize| json!({ "id": format!("b{i}"), "kind": "bob", "at": [2.0 + 1.4 * i as f32, 1], "facing": 270 });
    start(json!({
        "level": {
            "rooms": [
                { "id": "hall", "polygon": rectangle(0.0, 0.0, 22.0, 20.0) },
                { "id": "office", "polygon": rectangle(22.0, 0.0, 28.0, 20.0) },
            ],
            "openings": [{ "id": "door", "from": [22, 15], "to": [22, 16.4] }],
            "machines": Vec::from_iter((0..bobs).map(bob).chain(others.iter().cloned())),
            "player": { "at": CENTRE },
        },
    }))
}

fn phase(world: &World) -> Option<FormationPhase> {
    world.inspect().formations().next().map(|formation| formation.phase)
}

fn form(play: &mut Playthrough, shape: &str, at: Vec2) {
    act(play, json!({ "do": "formation", "shape": shape, "at": at, "facing": 0 }));
    play.step();
    run_until(play, 50.0, |world| phase(world) == Some(FormationPhase::Formed));
}

/// How far from `centre` the player gets by running one way. No BOB may give ground.
fn dash(play: &Playthrough, degrees: f32, centre: Vec2) -> f32 {
    let mut play = play.clone();
    play.input(Input::Controls(
        Controls::default().moving(angle::direction(degrees.to_radians()), Gait::Run),
    ));
    let mut furthest: f32 = 0.0;
    for _ in 0..75 {
        play.step();
        furthest = furthest.max(play.world().player.at.distance(centre));
    }
    let world = play.world();
    assert!(
        world.inspect().formations().next().unwrap().slots().all(|(who, slot)| world.machines()
            [who]
            .body
            .at
            .distance(slot.at)
            <= 0.05)
    );
    assert_eq!(play.violations(), []);
    furthest
}

fn radius(play: &Playthrough, centre: Vec2) -> f32 {
    play.world()
        .inspect()
        .formations()
        .next()
        .unwrap()
        .slots()
        .map(|(_, slot)| slot.at.distance(centre))
        .fold(0.0, f32::max)
}

fn assert_sealed(play: &Playthrough, centre: Vec2, directions: u8) {
    for degrees in (0..directions).map(|i| f32::from(i) * 360.0 / f32::from(directions)) {
        assert!(
            dash(play, degrees, centre) < radius(play, centre) + 0.1,
            "out of the ring at {centre}, running {degrees}°"
        );
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_running_player_cannot_leave_a_sealed_circle_in_any_of_36_directions() {
    for (bobs, expected) in [(6, 1.07), (9, 1.6), (12, 2.14)] {
        let mut play = hall(bobs, &[]);
        form(&mut play, "circle", CENTRE);
        assert!((radius(&play, CENTRE) - expected).abs() < 0.01);
        assert_sealed(&play, CENTRE, 36);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_horseshoe_is_left_by_its_gap_and_no_other_way() {
    let mut play = hall(12, &[]);
    form(&mut play, "horseshoe", CENTRE);
    assert!(dash(&play, 0.0, CENTRE) > 8.0);
    for degrees in (6..=30u8).map(|i| f32::from(i) * 10.0) {
        assert!(dash(&play, degrees, CENTRE) < radius(&play, CENTRE), "{degrees}°");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_corridor_lets_the_player_along_and_a_wall_does_not_let_them_through() {
    let mut play = hall(12, &[]);
    form(&mut play, "corridor", CENTRE);
    assert!(dash(&play, 0.0, CENTRE) > 8.0 && dash(&play, 180.0, CENTRE) > 8.0);
    assert!(dash(&play, 90.0, CENTRE) < 1.2 && dash(&play, 270.0, CENTRE) < 1.2);
    form(&mut play, "wall", CENTRE + Vec2::X * 3.0);
    assert!(dash(&play, 0.0, CENTRE) < 3.0);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_ring_in_a_corner_uses_the_walls_and_so_needs_fewer() {
    let (mut play, corner) = (hall(3, &[]), vec2(0.6, 19.4));
    act(&mut play, json!({ "do": "formation", "shape": "circle", "at": CENTRE }));
    play.step();
    let refusal = &lines(&play, "formation")[0];
    assert_eq!(
        (&refusal["phase"], &refusal["gates"][2]["value"], &refusal["gates"][2]["limit"]),
        (&json!("failed"), &json!(3.0), &json!(6.0))
    );
    act(&mut play, json!({ "do": "place", "to": corner }));
    form(&mut play, "circle", corner);
    assert_sealed(&play, corner, 36);
}

/// Among beds, doors and alcoves, in the hospital that has no room locked or closed to a BOB.
/// The Custodians and the Pacifier are taken out, so that nobody opens it.
fn assert_hospital_rings_hold(count: u64) {
    let mut formed = 0;
    for seed in 1..=count {
        let mut play = start(
            json!({ "level": "hospital@1", "seed": seed, "tuning": { "support.asks": false } }),
        );
        let cells = &play.world().stage.floor.cells;
        let at = cells[(Dice::new(seed, "ring").unit() * cells.len() as f32) as usize].at;
        ["c1", "c2", "p1"]
            .iter()
            .for_each(|id| act(&mut play, json!({ "do": "remove", "id": id })));
        act(&mut play, json!({ "do": "place", "to": at }));
        act(&mut play, json!({ "do": "formation", "shape": "circle", "at": at }));
        play.step();
        run_until(&mut play, 60.0, |world| phase(world) != Some(FormationPhase::Forming));
        if phase(play.world()).is_some() {
            assert_sealed(&play, at, 12);
            formed += 1;
        }
    }
    // A player who stands in an aisle can keep the BOBs from the far side of it.
    println!("{formed} of {count} rings formed");
    assert!(formed * 10 >= count * 9);
}

#[test]
fn rings_form_and_hold_at_five_places_in_the_hospital() {
    assert_hospital_rings_hold(5);
}

#[test]
#[ignore = "slow"]
fn rings_form_and_hold_at_a_hundred_places_in_the_hospital() {
    assert_hospital_rings_hold(100);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_custodian_is_called_enters_and_the_ring_reseals_behind_her() {
    let mut play = hall(
        12,
        &[
            json!({ "id": "c1", "kind": "custodian", "at": [26, 4], "disposition": "watchful", "tuning": { "hunt.allowed": false } }),
        ],
    );
    form(&mut play, "circle", CENTRE);
    run_until(&mut play, 20.0, |world| phase(world) == Some(FormationPhase::Opened));
    let her = |play: &Playthrough| play.world().machines()[12].body.at.distance(CENTRE);
    assert!(her(&play) > radius(&play, CENTRE));
    assert_eq!(lines(&play, "support_accepted")[0]["purpose"], "collect");

    let mut quick = play.clone();
    let formation = play.world().inspect().formations().next().unwrap();
    let (_, gap) = formation.slots().find(|(who, _)| Some(*who) == formation.doorkeeper()).unwrap();
    let slips_out = [-0.15, 0.15].iter().any(|off| {
        quick = play.clone();
        let way = angle::direction(angle::of(gap.at - CENTRE) + off);
        quick.input(Input::Controls(Controls::default().moving(way, Gait::Run)));
        run_for(&mut quick, 2.0);
        quick.world().player.at.distance(CENTRE) > 4.0
    });
    assert!(slips_out, "the entrance is no real gap");

    run_until(&mut play, 6.0, |world| phase(world) == Some(FormationPhase::Resealed));
    assert!(her(&play) < radius(&play, CENTRE) - 0.6);
    run_until(&mut play, 6.0, |world| world.inspect().capture.is_some());
    run_for(&mut play, 5.0);
    assert_eq!(lines(&play, "formation").last().unwrap()["reason"], "collected");
    assert_eq!(play.violations(), []);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_ring_closes_up_as_it_loses_members_until_too_few_are_left() {
    let mut play = hall(8, &[]);
    form(&mut play, "circle", CENTRE);
    for lost in ["b3", "b6"] {
        act(&mut play, json!({ "do": "remove", "id": lost }));
        run_until(&mut play, 1.0, |world| phase(world) == Some(FormationPhase::Reforming));
        run_until(&mut play, 5.0, |world| phase(world) == Some(FormationPhase::Formed));
        assert_sealed(&play, CENTRE, 36);
    }
    act(&mut play, json!({ "do": "remove", "id": "b0" }));
    run_for(&mut play, 1.0);
    let last = lines(&play, "formation").pop().unwrap();
    assert_eq!((&last["phase"], &last["reason"]), (&json!("released"), &json!("member_lost")));
    assert!(play.world().machines().iter().all(|machine| machine.mind.duty().is_none()));
}
