//! Storeys, connectors and thick walls, in what no scenario can say.

use crate::rewind::{going, hold, session};
use crate::support::{lines, rectangle, run_for, setup, start};
use custodian_model::{Driver, Gait, NoFiles, Source};
use custodian_play::{Playthrough, level_warnings};
use custodian_sandbox::{Controls, Input, World};
use custodian_space::{Access, DoorState};
use glam::{Vec2, vec2};
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

fn house() -> Value {
    json!({ "level": {
        "storeys": [{ "id": "ground", "elevation": 0 }, { "id": "upper", "elevation": 3.5 }],
        "rooms": [
            { "id": "hall", "polygon": rectangle(0.0, 0.0, 20.0, 12.0) },
            { "id": "loft", "polygon": rectangle(0.0, 0.0, 20.0, 12.0), "storey": "upper" },
        ],
        "connectors": [{ "id": "main", "from": [3, 8], "to": [3, 3], "to_storey": "upper" }],
        "player": { "at": [3, 10] },
    }})
}

fn warnings(scenario: Value) -> Vec<String> {
    let setup = setup(scenario);
    let world = World::new(&setup).unwrap();
    level_warnings(&world.stage, &setup.scenario)
        .iter()
        .map(|(_, _, message)| message.into())
        .collect()
}

/// The player's place in the plan, storey and connector.
fn whereabouts(play: &Playthrough) -> (Vec2, usize, Option<usize>) {
    let found = play.world().stage.space().sheet().locate(play.world().player.at);
    (found.at, found.storey, found.connector)
}

fn press(play: &mut Playthrough, controls: Controls, seconds: f64) {
    play.input(Input::Controls(controls));
    run_for(play, seconds);
}

fn walking(way: Vec2) -> Controls {
    Controls::default().moving(way, Gait::Walk)
}

#[wasm_bindgen_test(unsupported = test)]
fn a_person_walks_up_stairs_without_a_jump_and_can_turn_back() {
    let mut play = start(house());
    play.input(Input::Controls(walking(Vec2::NEG_Y)));
    for _ in 0..200 {
        let (before, ..) = whereabouts(&play);
        play.step();
        assert!(whereabouts(&play).0.distance(before) < 0.1, "at {before}");
    }
    assert!(matches!(whereabouts(&play), (at, 1, None) if at.y < 3.0));
    press(&mut play, walking(Vec2::Y), 2.0);
    assert!(matches!(whereabouts(&play), (_, 1, Some(0))));
    press(&mut play, walking(Vec2::NEG_Y), 2.0);
    assert!(matches!(whereabouts(&play), (_, 1, None)));
    assert_eq!(play.violations(), []);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_person_takes_a_ladder_by_the_use_key_and_a_vent_only_if_it_is_open_to_them() {
    for (kind, closed_to, storey) in
        [("ladder", None, 1), ("vent", None, 0), ("vent", Some(json!([])), 1)]
    {
        let mut scenario = house();
        let connector = &mut scenario["level"]["connectors"][0];
        *connector = json!({ "id": "up", "kind": kind, "from": [3, 9.5], "to": [3, 9.5], "to_storey": "upper" });
        if let Some(closed_to) = closed_to {
            connector["closed_to"] = closed_to;
        }
        let mut play = start(scenario);
        press(&mut play, walking(Vec2::NEG_Y), 0.5);
        assert!(matches!(whereabouts(&play), (_, 0, None)));
        press(&mut play, walking(Vec2::NEG_Y).using(true), 8.0);
        assert!(matches!(whereabouts(&play), (_, now, None) if now == storey), "{kind}");
        assert_eq!(play.violations(), []);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_person_steps_to_a_ladder_and_off_it_without_a_jump() {
    let mut scenario = house();
    scenario["level"]["connectors"][0] = json!({ "id": "up", "kind": "ladder", "from": [3, 9.1], "to": [3, 9.1], "to_storey": "upper" });
    let mut play = start(scenario);
    // They lean to one side as they climb.
    play.input(Input::Controls(walking(vec2(0.6, -0.8)).using(true)));
    for _ in 0..300 {
        let (before, ..) = whereabouts(&play);
        play.step();
        assert!(whereabouts(&play).0.distance(before) < 0.15, "at {before}");
    }
    assert!(matches!(whereabouts(&play), (_, 1, None)));
    assert_eq!(play.violations(), []);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_saved_test_stops_on_stairs_turns_back_and_goes_on_as_the_run_did() {
    let scenario = house();
    let mut run = session(scenario.clone());
    run.hand_to(Driver::You);
    let mut track = Vec::new();
    for (southward, ticks) in [(-127, 90), (0, 120), (127, 30), (0, 120), (-127, 150), (0, 30)] {
        for _ in 0..ticks {
            hold(&mut run, going([0, southward], Gait::Walk), 1);
            track.push(whereabouts(run.shown().play()));
        }
    }
    assert!(track[200].2.is_some() && track[350].2.is_some() && track[530].1 == 1);
    let saved = run.shown().as_test("Stairs", None).unwrap();
    assert_eq!(saved.dropped, 0);
    let test: Value = serde_json::from_str(&saved.scenario).unwrap();
    let mut again = start(json!({ "level": scenario["level"], "script": test["script"] }));
    for (at, ..) in track {
        again.step();
        assert!(whereabouts(&again).0.distance(at) < 0.3, "tick {}", again.tick());
    }
    assert!(matches!(whereabouts(&again), (_, 1, None)));
}

#[wasm_bindgen_test(unsupported = test)]
fn stairs_show_whole_from_their_foot_by_half_from_the_side_and_not_through_a_wall() {
    let mut scenario = house();
    scenario["level"]["walls"] = json!([{ "id": "screen", "points": [[1, 0], [1, 12]] }]);
    let play = start(scenario);
    let space = play.world().stage.space();
    let flight = &space.sheet().connectors()[0];
    let shows = |from: Vec2, share: f32| {
        let step = flight.ends[0].lerp(flight.ends[1], share);
        let seen = space.sight_line(from, step, &[], false);
        assert_eq!(seen, space.sight_line(step, from, &[], false));
        seen
    };
    assert!(shows(vec2(3.0, 11.0), 0.1) && shows(vec2(3.0, 11.0), 0.95));
    assert!(shows(vec2(9.0, 6.0), 0.4) && !shows(vec2(9.0, 6.0), 0.6));
    assert!(!shows(vec2(0.5, 9.0), 0.1));
}

#[wasm_bindgen_test(unsupported = test)]
fn machines_pass_each_other_on_every_kind_of_connector() {
    for kind in ["stairs", "ladder", "vent"] {
        let mut scenario = house();
        scenario["level"]["connectors"][0]["kind"] = json!(kind);
        scenario["level"]["player"]["at"] = json!([19, 1]);
        scenario["tuning"] = json!({ "sight.range": 0 });
        let (mut machines, mut script) = (Vec::new(), Vec::new());
        for (i, (from, to)) in
            [("ground", "upper"), ("upper", "ground")].repeat(3).into_iter().enumerate()
        {
            let (id, x) = (format!("c{i}"), 5 + i);
            machines.push(json!({ "id": id, "kind": "custodian", "at": [x, 6], "storey": from }));
            script
                .push(json!({ "t": 0, "do": "order", "who": id, "to": [x + 6, 10], "storey": to }));
        }
        scenario["level"]["machines"] = json!(machines);
        scenario["script"] = json!(script);
        let mut play = start(scenario);
        run_for(&mut play, 70.0);
        let ended = lines(&play, "move_ended");
        let orders: Vec<_> =
            ended.iter().filter(|it| it["serial"] == 1).map(|it| &it["outcome"]).collect();
        assert_eq!(orders, ["arrived"; 6], "{kind}");
        assert_eq!(play.violations(), [], "{kind}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_walk_chooses_between_connectors_that_start_together() {
    let with_an_attic = |connectors: Value| {
        let mut scenario = house();
        let level = &mut scenario["level"];
        level["storeys"].as_array_mut().unwrap().push(json!({ "id": "attic", "elevation": 7 }));
        let attic =
            json!({ "id": "attic", "polygon": rectangle(0.0, 0.0, 20.0, 12.0), "storey": "attic" });
        level["rooms"].as_array_mut().unwrap().push(attic);
        level["connectors"] = connectors;
        scenario["script"] = json!([{ "t": 0, "do": "walk", "to": [8, 2], "storey": "attic" }]);
        scenario
    };
    let shaft = json!([
        { "id": "a", "kind": "ladder", "from": [3, 8], "to": [3, 8], "to_storey": "upper" },
        { "id": "b", "kind": "ladder", "from": [3, 8], "from_storey": "upper", "to": [3, 8], "to_storey": "attic" },
    ]);
    let flights = |apart: f64| {
        json!([
            { "id": "a", "from": [3, 8], "to": [3, 3], "to_storey": "upper" },
            { "id": "b", "from": [3.0 + apart, 8], "to": [3.0 + apart, 2], "to_storey": "attic" },
        ])
    };
    for connectors in [shaft, flights(0.3)] {
        let scenario = with_an_attic(connectors);
        assert_eq!(warnings(scenario.clone()), [""; 0]);
        let mut play = start(scenario);
        run_for(&mut play, 20.0);
        assert!(matches!(whereabouts(&play), (at, 2, None) if at.distance(vec2(8.0, 2.0)) < 0.1));
    }
    assert!(warnings(with_an_attic(flights(0.0)))[0].starts_with("`b` starts where `a` does"));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_bob_on_a_mouth_lets_the_player_by() {
    for kind in ["stairs", "ladder"] {
        let mut scenario = house();
        scenario["level"]["connectors"][0]["kind"] = json!(kind);
        scenario["level"]["machines"] =
            json!([{ "id": "b1", "kind": "bob", "at": [3, 3], "storey": "upper" }]);
        scenario["script"] = json!([{ "t": 0, "do": "walk", "to": [8, 1], "storey": "upper" }]);
        let mut play = start(scenario);
        run_for(&mut play, 30.0);
        assert!(matches!(whereabouts(&play), (at, 1, None) if at.x > 7.0), "{kind}");
        assert_eq!(play.violations(), [], "{kind}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn she_comes_out_of_a_vent_beside_a_player_who_stands_on_it() {
    let mut scenario = house();
    scenario["level"]["connectors"][0]["kind"] = json!("vent");
    scenario["level"]["player"] = json!({ "at": [3, 3], "storey": "upper" });
    scenario["level"]["machines"] = json!([{ "id": "c1", "kind": "custodian", "at": [3, 9] }]);
    scenario["script"] =
        json!([{ "t": 0, "do": "order", "who": "c1", "to": [8, 1], "storey": "upper" }]);
    let mut play = start(scenario);
    for _ in 0..270 {
        play.step();
        assert!(play.world().bodies[0].at.distance(play.world().player.at) >= 0.699);
    }
    assert_eq!(lines(&play, "connector").last().unwrap()["state"], "left");
    assert_eq!(play.violations(), []);
}

#[wasm_bindgen_test(unsupported = test)]
fn her_guess_goes_up_stairs_but_never_through_a_vent() {
    for (kind, is_guessed) in [("stairs", true), ("vent", false)] {
        let mut scenario = house();
        scenario["level"]["connectors"][0]["kind"] = json!(kind);
        scenario["level"]["machines"] = json!([{ "id": "c1", "kind": "custodian", "at": [19, 1] }]);
        scenario["script"] =
            json!([{ "t": 0, "do": "report", "who": "c1", "at": [4, 9], "confidence": 1 }]);
        scenario["tuning"] = json!({ "sight.range": 0 });
        let mut play = start(scenario);
        run_for(&mut play, 4.0);
        let belief = play.world().machines()[0].mind.belief();
        let upstairs =
            belief.iter().any(|(cell, _)| play.world().stage.floor.cells[*cell].room == 1);
        assert!(!belief.is_empty());
        assert_eq!(upstairs, is_guessed, "{kind}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn an_opening_joins_rooms_wherever_it_lies_in_a_wall_up_to_a_metre_thick() {
    for (thickness, is_joined) in [(0.1, true), (0.3, true), (1.0, true), (1.2, false)] {
        for share in [0.0, 0.4, 1.0] {
            for turn in [0.0_f64, 0.7] {
                let turned = |x: f64, y: f64| {
                    glam::DVec2::new(libm::cos(turn), libm::sin(turn)).rotate([x, y].into())
                };
                let room = |x: f64, low: f64, high: f64| {
                    [turned(x, low), turned(x + 6.0, low), turned(x + 6.0, high), turned(x, high)]
                };
                let x = 6.0 + share * thickness;
                let play = start(json!({ "level": {
                    // The second room is just as wide as the door.
                    "rooms": [{ "id": "a", "polygon": room(0.0, 0.0, 6.0) }, { "id": "b", "polygon": room(6.0 + thickness, 2.0, 3.4) }],
                    "openings": [{ "id": "door", "from": turned(x, 2.0), "to": turned(x, 3.4) }],
                    "player": { "at": turned(3.0, 2.7) },
                }}));
                let space = play.world().stage.space();
                let [from, to] = [3.0, 10.0].map(|x| turned(x, 2.7).as_vec2());
                let case = format!("{thickness} m, {share} of the way through, turned {turn}");
                let passes =
                    |door| space.route(from, to, Access::through(&[door])).unwrap().complete;
                assert_eq!(
                    [passes(DoorState::Closed), passes(DoorState::Locked)],
                    [is_joined, false],
                    "{case}"
                );
                let shows = |door| space.sight_line(from, to, &[door], false);
                assert_eq!(
                    [shows(DoorState::Open), shows(DoorState::Closed)],
                    [is_joined, false],
                    "{case}"
                );
            }
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn stacked_rooms_are_warned_of_only_on_one_storey() {
    assert_eq!(warnings(house()), [""; 0]);
    let mut scenario = house();
    scenario["level"]["rooms"][1] =
        json!({ "id": "loft", "polygon": rectangle(5.0, 5.0, 25.0, 15.0) });
    let found = warnings(scenario).join("\n");
    assert!(
        found.contains("`loft` overlaps `hall`") && found.contains("another storey"),
        "{found}"
    );
    assert!(found.contains("`upper` has no rooms"), "{found}");
    assert!(
        found.contains("`main` ends at [3.0, 3.0] on `upper`, where no body can stand"),
        "{found}"
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_storey_that_is_misspelt_is_an_error_wherever_it_is_named() {
    let paths = [
        "/level/rooms/1/storey",
        "/level/connectors/0/to_storey",
        "/script/0/storey",
        "/level/routes/0/storeys/0",
    ];
    for path in paths {
        let mut scenario = house();
        scenario["format"] = json!("custodian-scenario");
        scenario["version"] = json!(1);
        scenario["level"]["format"] = json!("custodian-level");
        scenario["level"]["version"] = json!(1);
        scenario["level"]["routes"] =
            json!([{ "id": "r", "points": [[1, 1]], "storeys": ["upper"] }]);
        scenario["script"] = json!([{ "t": 0, "do": "walk", "to": [1, 1], "storey": "upper" }]);
        *scenario.pointer_mut(path).unwrap() = json!("uper");
        let problems =
            custodian_play::open(Source::new("test", &scenario.to_string()), &NoFiles).err();
        let problems = problems.expect(path).to_string();
        assert!(problems.contains("no storey `uper`; did you mean `upper`"), "{problems}");
    }
}
