//! Twenty BOBs and one door. The full count is ignored by default:
//! `cargo test --release -p custodian-tests crowd -- --ignored --nocapture`.

use crate::support::{rectangle, start};
use custodian_mind::Dice;
use custodian_model::{TICKS_PER_SECOND, seconds};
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
/// are sent, how cramped the rooms are, and whether the door is shut. Each goes home afterwards.
fn pass_the_door(seed: u64) -> Option<f32> {
    let mut dice = Dice::new(seed, "crowd");
    let size = dice.range(6.5, 12.0);
    let [west, east, to_west, to_east] =
        [false, true, false, true].map(|east| scatter(east, size, &mut dice));
    let bobs: Vec<(Vec2, Vec2)> =
        west.into_iter().zip(to_east).chain(east.into_iter().zip(to_west)).collect();
    let each = |write: fn(String, Vec2, Vec2) -> Value| {
        Vec::from_iter(
            bobs.iter().enumerate().map(|(i, (at, to))| write(format!("b{i}"), *at, *to)),
        )
    };
    let (size, door) = (f64::from(size), f64::from(dice.range(1.0, size - 2.2)));
    let mut play = start(json!({
        "seed": seed,
        "level": {
            "rooms": [
                { "id": "west", "polygon": rectangle(-size, 0.0, 0.0, size) },
                { "id": "east", "polygon": rectangle(0.0, 0.0, size, size) },
                { "id": "cell", "polygon": rectangle(20.0, 0.0, 23.0, 3.0) },
            ],
            "openings": [{ "id": "door", "from": [0, door], "to": [0, door + 1.2], "state": if seed.is_multiple_of(2) { "open" } else { "closed" } }],
            "machines": each(|id, at, _| json!({ "id": id, "kind": "bob", "at": at })),
            "player": { "at": [21, 1] },
        },
        "script": each(|id, _, to| json!({ "t": 0, "do": "order", "who": id, "to": to })),
    }));
    let mut waiting: Vec<usize> = (0..bobs.len()).collect();
    while !waiting.is_empty() && play.tick() < 60 * TICKS_PER_SECOND {
        play.step();
        waiting.retain(|who| play.world().machines[*who].body.at.x * bobs[*who].1.x.signum() < 0.5);
    }
    assert_eq!(play.violations(), [], "seed {seed}");
    waiting.is_empty().then_some(seconds(play.tick()))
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
