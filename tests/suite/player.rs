//! The player's controls, and the bot that plays through them.

use crate::support::{hospital, lines, rectangle, run_for, start};
use custodian_model::{Action, Gait};
use custodian_play::Playthrough;
use custodian_sandbox::{Controls, Input};
use custodian_space::DoorState;
use glam::{Vec2, vec2};
use serde_json::json;
use std::collections::BTreeSet;
use wasm_bindgen_test::wasm_bindgen_test;

fn two_rooms(state: &str) -> Playthrough {
    start(json!({ "level": {
        "rooms": [{ "id": "west", "polygon": rectangle(0.0, 0.0, 8.0, 8.0) }, { "id": "east", "polygon": rectangle(8.0, 0.0, 60.0, 8.0) }],
        "openings": [{ "id": "door", "from": [8, 3.5], "to": [8, 4.5], "state": state }],
        "player": { "at": [6, 4] },
    }}))
}

fn hold(play: &mut Playthrough, controls: Controls, seconds: f64) -> f32 {
    let from = play.world().player.at;
    play.input(Input::Controls(controls));
    run_for(play, seconds);
    play.world().player.at.distance(from)
}

fn east(gait: Gait) -> Controls {
    Controls::default().moving(Vec2::X, gait)
}

#[wasm_bindgen_test(unsupported = test)]
fn a_closed_door_stops_the_player_until_they_open_it_and_a_locked_one_for_good() {
    for (state, gets_through) in [("closed", true), ("locked", false)] {
        let mut play = two_rooms(state);
        hold(&mut play, east(Gait::Run), 2.0);
        assert!(play.world().player.at.x < 7.7);
        hold(&mut play, east(Gait::Walk).using(true), 2.0);
        assert_eq!(play.world().player.at.x > 8.0, gets_through, "{state}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_door_does_not_shut_on_a_body() {
    let mut play = two_rooms("open");
    hold(&mut play, east(Gait::Walk), 1.0);
    hold(&mut play, Controls::default().using(true), 0.1);
    assert_eq!(play.world().doors[0], DoorState::Open);
    hold(&mut play, east(Gait::Walk), 0.4);
    hold(&mut play, Controls::default().using(true), 0.1);
    assert_eq!(play.world().doors[0], DoorState::Closed);
}

#[wasm_bindgen_test(unsupported = test)]
fn each_gait_has_its_speed_and_a_sprint_runs_out() {
    let mut play = two_rooms("open");
    for (gait, seconds, speed) in [
        (Gait::Crouch, 1.0, 1.0),
        (Gait::Walk, 1.0, 1.9),
        (Gait::Run, 4.0, 4.6),
        (Gait::Run, 2.0, 3.0),
    ] {
        let measured = hold(&mut play, east(gait), seconds) / seconds as f32;
        assert!((measured - speed).abs() < 0.05, "{gait:?}: {measured}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_thrown_thing_makes_its_noise_where_it_lands_and_stops_at_a_wall() {
    for (state, lands) in [("open", 14.0), ("closed", 8.0)] {
        let mut play = two_rooms(state);
        hold(&mut play, Controls::default().throwing_at(vec2(14.0, 4.0)), 2.0);
        let noises = lines(&play, "noise");
        let x = noises[0]["at"][0].as_f64().unwrap();
        assert!(noises.len() == 1 && (lands - 0.3..=lands).contains(&x), "{state}: {noises:?}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_explorer_tours_rooms_opens_doors_and_lingers() {
    let mut play = hospital(1);
    for machine in play.setup().level.machines.clone() {
        play.input(Input::Act(Action::Remove { id: machine.id }));
    }
    let mut rooms = Vec::new();
    for _ in 0..300 {
        run_for(&mut play, 1.0);
        rooms.push(play.world().stage.space().room_at(play.world().player.at).unwrap());
    }
    let stays = rooms.chunk_by(|a, b| a == b).filter(|stay| stay.len() >= 5);
    assert!(stays.clone().map(|stay| stay[0]).collect::<BTreeSet<_>>().len() >= 8);
    assert!(stays.clone().all(|stay| stay.len() <= 40), "20 s at most, with the walk in and out");
    assert!(lines(&play, "door").iter().filter(|door| door["state"] == "open").count() >= 2);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_explorer_retreats_from_a_machine_that_it_sees() {
    for seed in 1..=5 {
        let mut play = start(json!({ "bot": "explorer", "seed": seed, "level": {
            "rooms": [
                { "id": "west", "polygon": rectangle(0.0, 0.0, 10.0, 10.0) },
                { "id": "middle", "polygon": rectangle(10.0, 0.0, 20.0, 10.0) },
                { "id": "east", "polygon": rectangle(20.0, 0.0, 30.0, 10.0) },
            ],
            "openings": [{ "id": "w", "from": [10, 4], "to": [10, 6] }, { "id": "e", "from": [20, 4], "to": [20, 6] }],
            "machines": [{ "id": "c1", "kind": "custodian", "at": [19, 7], "tuning": { "sight.range": 0, "hearing.sensitivity": 0 } }],
            "player": { "at": [14, 5] },
        }}));
        run_for(&mut play, 3.0);
        assert!(play.world().player.at.x < 10.0, "seed {seed}");
    }
}
