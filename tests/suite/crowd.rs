//! Twenty BOBs and one door. The full count is ignored by default:
//! `cargo test --release -p custodian-tests crowd -- --ignored --nocapture`.

use crate::support::{rectangle, run_until, start};
use custodian_mind::Dice;
use custodian_model::{MachineId, TICKS_PER_SECOND, seconds};
use custodian_play::Inspection;
use glam::{Vec2, vec2};
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

/// Ten places in the west room, or the east, that no two bodies would share.
fn scatter(east: bool, size: f32, dice: &mut Dice) -> Vec<Vec2> {
    let mut places: Vec<Vec2> = Vec::new();
    while places.len() < 10 {
        let at = vec2(
            dice.range(1.5, size - 0.5) * if east { 1.0 } else { -1.0 },
            dice.range(0.5, size - 0.5),
        );
        places.extend(places.iter().all(|other| other.distance(at) > 0.9).then_some(at));
    }
    places
}

/// Seconds until each has been through, or `None` after a minute. The seed sets where they start and
/// are sent, how cramped the rooms are, whether the door is shut, and whether they are
/// ordered or on routes. Each comes back afterwards.
fn pass_the_door(seed: u64) -> Option<f32> {
    let mut dice = Dice::new(seed, "crowd");
    let size = dice.range(6.5, 12.0);
    let [west, east, to_west, to_east] =
        [false, true, false, true].map(|east| scatter(east, size, &mut dice));
    let bobs: Vec<(Vec2, Vec2)> =
        west.into_iter().zip(to_east).chain(east.into_iter().zip(to_west)).collect();
    cross(&bobs, (size.into(), dice.range(1.0, size - 2.2).into()), seed % 4 >= 2, seed)
}

/// Each BOB is a start and a goal. `routes` has them walk to and fro, in place of one order.
fn cross(bobs: &[(Vec2, Vec2)], (size, door): (f64, f64), routes: bool, seed: u64) -> Option<f32> {
    let each = |write: fn(String, Vec2, Vec2) -> Value| {
        Vec::from_iter(
            bobs.iter().enumerate().map(|(i, (at, to))| write(format!("b{i}"), *at, *to)),
        )
    };
    let mut play = start(json!({
        "seed": seed,
        "level": {
            "rooms": [
                { "id": "west", "polygon": rectangle(-size, 0.0, 0.0, size) },
                { "id": "east", "polygon": rectangle(0.0, 0.0, size, size) },
                { "id": "cell", "polygon": rectangle(20.0, 0.0, 23.0, 3.0) },
            ],
            "openings": [{ "id": "door", "from": [0, door], "to": [0, door + 1.2], "state": if seed.is_multiple_of(2) { "open" } else { "closed" } }],
            "routes": each(|id, at, to| json!({ "id": id, "points": [to, at] })),
            "machines": if routes { each(|id, at, _| json!({ "id": id, "kind": "bob", "at": at, "route": id })) } else { each(|id, at, _| json!({ "id": id, "kind": "bob", "at": at })) },
            "player": { "at": [21, 1] },
        },
        "script": if routes { vec![] } else { each(|id, _, to| json!({ "t": 0, "do": "order", "who": id, "to": to })) },
    }));
    let mut waiting: Vec<usize> = (0..bobs.len()).collect();
    while !waiting.is_empty() && play.tick() < 60 * TICKS_PER_SECOND {
        play.step();
        waiting
            .retain(|who| play.world().machines()[*who].body.at.x * bobs[*who].1.x.signum() < 0.5);
    }
    assert_eq!(play.violations(), [], "seed {seed}");
    waiting.is_empty().then_some(seconds(play.tick()))
}

/// Ranks 0.9 m apart, starting at the very door, each BOB bound for its mirror image: by an order,
/// or on a route that brings it back again and again.
#[wasm_bindgen_test(unsupported = test)]
fn twenty_bobs_that_start_packed_at_the_door_all_pass() {
    let place = |i: u8| {
        vec2(0.8 + 0.9 * f32::from(i % 10 / 5), 3.2 + 0.9 * f32::from(i % 5))
            * vec2(if i < 10 { -1.0 } else { 1.0 }, 1.0)
    };
    let bobs = Vec::from_iter((0..20).map(|i| (place(i), place(i) * vec2(-1.0, 1.0))));
    for routes in [false, true] {
        assert!(cross(&bobs, (10.0, 4.4), routes, 1).is_some(), "routes: {routes}");
    }
}

fn assert_all_pass(seeds: u64) {
    let times: Vec<_> = (1..=seeds).map(|seed| (seed, pass_the_door(seed))).collect();
    let passed = || times.iter().filter_map(|(_, time)| *time);
    println!(
        "{seeds} seeds: mean {:.1} s, slowest {:.1} s",
        passed().sum::<f32>() / passed().count() as f32,
        passed().fold(0.0, f32::max)
    );
    assert_eq!(
        Vec::from_iter(times.iter().filter(|(_, time)| time.is_none()).map(|(seed, _)| *seed)),
        [0; 0]
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn twenty_bobs_pass_one_door_within_a_minute() {
    assert!(pass_the_door(101).is_some());
}

#[test]
fn twenty_bobs_pass_one_door_within_a_minute_on_ten_seeds() {
    assert_all_pass(10);
}

#[test]
#[ignore = "slow"]
fn twenty_bobs_pass_one_door_within_a_minute_on_a_hundred_seeds() {
    assert_all_pass(100);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_inspector_says_for_whom_she_waits_and_for_how_long() {
    let mut play = start(json!({
        "level": {
            "rooms": [
                { "id": "hall", "polygon": rectangle(0.0, 0.0, 6.0, 6.0) },
                { "id": "passage", "polygon": rectangle(6.0, 2.5, 20.0, 3.5) },
                { "id": "cell", "polygon": rectangle(0.0, 20.0, 3.0, 23.0) },
            ],
            "openings": [{ "id": "mouth", "from": [6, 2.5], "to": [6, 3.5], "kind": "archway" }],
            "machines": [
                { "id": "b1", "kind": "bob", "at": [4, 1] },
                { "id": "b2", "kind": "bob", "at": [19, 3] },
            ],
            "player": { "at": [1, 21] },
        },
        "script": [
            { "t": 0, "do": "order", "who": "b2", "to": [1, 5] },
            { "t": 1, "do": "order", "who": "b1", "to": [18, 3] },
        ],
    }));
    run_until(&mut play, 3.0, |world| world.machines()[0].mind.wait().is_some());
    let remarks = Inspection::new(play.world(), MachineId::new(0)).unwrap().remarks;
    assert_eq!(remarks, ["Waits in hall for b2 to come through, for 60 s more at most"]);
}
