//! What she makes of her failures, of the player's habits, and of a long quiet.

use crate::support::{lines, rectangle, run_for, run_until, start};
use custodian_mind::{Attempt, Dice, Habit, Mind};
use custodian_model::{MachineId, Param, Unit};
use custodian_play::Playthrough;
use custodian_runtime::inspect::Event;
use custodian_sandbox::World;
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

fn her(play: &Playthrough) -> &Mind {
    &play.world().machines()[0].mind
}

fn is_held(world: &World) -> bool {
    world.inspect().hold.is_some()
}

/// The names of all the events that led to a line of the trace.
fn causes_of(line: &Value, play: &Playthrough) -> Vec<Value> {
    let events: &[Event] = play.journal().events();
    let mut waiting = vec![line["id"].as_u64().unwrap() as usize];
    let mut found = Vec::new();
    while let Some(id) = waiting.pop() {
        let event = custodian_play::explain::trace::event(&events[id - 1], play);
        if !found.contains(&event) {
            waiting.extend(events[id - 1].cause.iter().map(|cause| *cause as usize));
            found.push(event);
        }
    }
    found.into_iter().map(|event| event["event"].clone()).collect()
}

/// A ward with a locker, and a cell in which the player is out of all reach.
fn ward(disposition: &str) -> Value {
    json!({
        "rooms": [
            { "id": "ward", "polygon": rectangle(0.0, 0.0, 14.0, 8.0) },
            { "id": "cell", "polygon": rectangle(60.0, 60.0, 64.0, 64.0) },
        ],
        "lockers": [{ "id": "locker", "at": [13.55, 4], "facing": 180 }],
        "machines": [{ "id": "c1", "kind": "custodian", "at": [3, 4], "disposition": disposition }],
        "player": { "at": [62, 62] },
    })
}

/// Twice she sees them hide and finds them gone. Later she is told of something by the locker.
fn after_two_hidings(seed: u64, tuning: Value) -> Playthrough {
    let mut script = Vec::new();
    for t in [0, 50] {
        script.push(json!({ "t": t, "do": "place", "to": [12.6, 4], "facing": 0 }));
        script.push(json!({ "t": t + 2, "do": "use" }));
        script.push(json!({ "t": t + 3, "do": "place", "to": [62, 62] }));
    }
    script.push(json!({ "t": 100, "do": "report", "who": "c1", "at": [10, 4], "confidence": 0.5 }));
    let mut play = start(
        json!({ "level": ward("procedural"), "seed": seed, "script": script, "tuning": tuning }),
    );
    run_for(&mut play, 135.0);
    play
}

fn later_openings(play: &Playthrough) -> Vec<Value> {
    let mut openings = lines(play, "opened_locker");
    openings.retain(|line| line["t"].as_f64().unwrap() > 100.0);
    openings
}

#[wasm_bindgen_test(unsupported = test)]
fn having_seen_them_hide_she_opens_lockers_and_can_say_why() {
    let opened = |tuning: Value| {
        (1..=8)
            .filter(|seed| !later_openings(&after_two_hidings(*seed, tuning.clone())).is_empty())
            .count()
    };
    assert!(opened(json!({ "search.locker_chance": 0 })) >= 6);
    assert_eq!(opened(json!({ "search.locker_chance": 0, "habit.lockers": 0 })), 0);

    let play = after_two_hidings(1, json!({ "search.locker_chance": 1 }));
    let causes = causes_of(&later_openings(&play)[0], &play);
    assert!(causes.contains(&json!("habit")) && causes.contains(&json!("saw_hide")), "{causes:?}");
    let lessons = play.inspect(MachineId::new(0)).unwrap().lessons;
    assert_eq!(
        (lessons[0].text.as_str(), lessons[0].param),
        ("The player hides in lockers", "habit.lockers")
    );
    assert!(lines(&play, "said").iter().any(|line| line["claims"] == json!(["knows_lockers"])));
    assert_eq!(play.violations(), []);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_habit_fades_and_failures_are_forgotten() {
    let mut play = after_two_hidings(1, json!({}));
    assert!(her(&play).habits().iter().any(|it| it.habit == Habit::Lockers && it.sure));
    assert_eq!(her(&play).failures(Attempt::Locker), 2);
    run_for(&mut play, 100.0);
    assert_eq!(her(&play).failures(Attempt::Locker), 0);
    assert_eq!(her(&play).habits().len(), 1);
    run_for(&mut play, 300.0);
    assert_eq!(her(&play).habits(), []);
    assert_eq!(lines(&play, "habit").last().unwrap()["faded"], true);
}

#[wasm_bindgen_test(unsupported = test)]
fn she_learns_nothing_from_hiding_that_she_did_not_perceive() {
    let mut level = ward("procedural");
    level["machines"][0]["facing"] = json!(180);
    level["player"] = json!({ "at": [12.6, 4] });
    let script: Vec<_> = (1..12).map(|i| json!({ "t": 6 * i, "do": "use" })).collect();
    let mut play = start(json!({ "level": level, "script": script }));
    run_for(&mut play, 70.0);
    assert_eq!(lines(&play, "hid").len(), 6);
    assert_eq!(her(&play).habits(), []);
}

/// She sees one of a room's two doors swing, twice. Later she is told that the player is in that room.
fn ambush_after(door: &str, tuning: Value) -> (Playthrough, f64) {
    let level = json!({
        "rooms": [
            { "id": "hall", "polygon": rectangle(0.0, 0.0, 20.0, 12.0) },
            { "id": "ward", "polygon": rectangle(0.0, 12.0, 20.0, 18.0) },
            { "id": "cell", "polygon": rectangle(60.0, 60.0, 64.0, 64.0) },
        ],
        "openings": [
            { "id": "west", "from": [5.4, 12], "to": [6.6, 12] },
            { "id": "east", "from": [13.4, 12], "to": [14.6, 12] },
        ],
        "machines": [{ "id": "c1", "kind": "custodian", "at": [10, 2], "facing": 90, "disposition": "watchful" }],
        "player": { "at": [62, 62] },
    });
    let script = json!([
        { "t": 1, "do": "door", "id": door, "state": "open" },
        { "t": 8, "do": "door", "id": door, "state": "closed" },
        { "t": 12, "do": "report", "who": "c1", "at": [10, 15], "confidence": 1 },
    ]);
    let mut tuning = tuning;
    tuning["hunt.allowed"] = json!(false);
    tuning["investigate.allowed"] = json!(false);
    tuning["ambush.weight"] = json!(3);
    let mut play = start(json!({ "level": level, "script": script, "tuning": tuning }));
    run_for(&mut play, 13.0);
    let walk = lines(&play, "move_started").into_iter().find(|line| line["purpose"] == "ambush");
    (play, walk.unwrap()["requested"][0].as_f64().unwrap())
}

#[wasm_bindgen_test(unsupported = test)]
fn she_waits_by_the_door_that_keeps_being_used() {
    let (play, west) = ambush_after("west", json!({}));
    let (_, east) = ambush_after("east", json!({}));
    assert!(west < 10.0 && east > 10.0, "{west} {east}");
    let ambush = lines(&play, "activity").pop().unwrap();
    assert!(causes_of(&ambush, &play).contains(&json!("habit")));
    let untaught = |door| ambush_after(door, json!({ "habit.doors": 0 })).1;
    assert_eq!(untaught("west"), untaught("east"));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_long_quiet_makes_a_hunter_hunt_harder_and_leaves_a_guard_calm() {
    // The most that she walks in any one second of the next minute.
    let top_speed = |play: &mut Playthrough| {
        let second = |_| {
            let from = play.world().machines()[0].body.at;
            run_for(play, 1.0);
            play.world().machines()[0].body.at.distance(from)
        };
        (0..60).map(second).fold(0.0, f32::max)
    };
    let mut play = start(
        json!({ "level": "night-ward", "script": [{ "t": 0, "do": "place", "to": [-20, -20] }], "tuning": { "hunt.allowed": true } }),
    );
    assert!(top_speed(&mut play) < her(&play).tuning()[Param::MoveWalkSpeed] + 0.05);
    run_for(&mut play, 61.0);
    assert!(her(&play).is_restless());
    assert!(top_speed(&mut play) > her(&play).tuning()[Param::QuietSpeed] - 0.05);
    crate::support::act(
        &mut play,
        json!({ "do": "report", "who": "c1", "at": [14, 8], "confidence": 0.5 }),
    );
    run_for(&mut play, 0.2);
    assert!(!her(&play).is_restless());

    let mut guard = start(json!({ "level": ward("procedural") }));
    run_for(&mut guard, 200.0);
    assert_eq!(lines(&guard, "restless").len() + lines(&guard, "alert").len(), 0);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_walk_that_she_once_gave_up_she_sees_through() {
    let level = json!({
        "rooms": [
            { "id": "west", "polygon": rectangle(0.0, 0.0, 4.0, 100.0) },
            { "id": "east", "polygon": rectangle(4.0, 0.0, 8.0, 100.0) },
        ],
        "openings": [
            { "id": "window", "from": [4, 1], "to": [4, 3], "kind": "window" },
            { "id": "door", "from": [4, 98], "to": [4, 99.2] },
        ],
        "machines": [{ "id": "c1", "kind": "custodian", "at": [1.5, 2] }],
        "player": { "at": [6, 2] },
    });
    let mut play = start(json!({ "level": level }));
    run_until(&mut play, 450.0, is_held);
    assert!(lines(&play, "setback").iter().any(|line| line["tried"] == "detour"));
}

#[test]
fn a_player_who_stares_down_the_hospitals_ward_corridor_is_seized() {
    let hospital = start(json!({ "level": "hospital" }));
    let markers = &hospital.world().stage.level.markers;
    let end = markers.iter().find(|marker| marker.id == "ward-corridor-end").unwrap();
    for seed in 1..=3 {
        let script = json!([{ "t": 0, "do": "place", "to": end.at, "facing": end.facing }]);
        let mut play = start(json!({ "level": "hospital", "seed": seed, "script": script }));
        run_until(&mut play, 900.0, |world| world.machines()[0].sees_player());
        run_until(&mut play, 450.0, is_held);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn one_who_may_not_go_and_check_stops_turning_to_the_same_sounds() {
    let mut level = ward("procedural");
    level["machines"][0]["kind"] = json!("pacifier");
    let noise =
        |i: u32| json!({ "t": 1 + 13 * i, "do": "noise", "at": [8 + 4 * (i % 2), 2], "range": 20 });
    let script: Vec<_> = (0..8).map(noise).collect();
    let mut play = start(
        json!({ "level": level, "script": script, "tuning": { "investigate.walks": false } }),
    );
    run_for(&mut play, 105.0);
    assert_eq!(lines(&play, "evidence").len(), 8);
    assert_eq!(lines(&play, "activity").iter().filter(|line| line["to"] == "look").count(), 2);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_stalker_leaves_her_stalk_for_a_colleagues_alarm() {
    let mut level = ward("watchful");
    let sister = json!({ "id": "c2", "kind": "custodian", "at": [12, 7], "facing": 270, "tuning": { "engage.combat_allowed": false } });
    level["machines"].as_array_mut().unwrap().push(sister);
    level["player"] = json!({ "at": [12, 3] });
    let mut play = start(json!({ "level": level }));
    run_until(&mut play, 8.0, is_held);
    let hers = lines(&play, "activity").into_iter().filter(|line| line["who"] == "c1");
    let activities: Vec<_> = hers.map(|line| line["to"].clone()).collect();
    assert_eq!(activities, ["look", "observe", "pursue", "attack"]);
}

#[wasm_bindgen_test(unsupported = test)]
fn no_legal_reach_speed_or_timing_makes_her_harmless() {
    let mut dice = Dice::new(1, "sliders");
    let is_physical = |param: &&Param| {
        let info = param.info();
        let in_group = matches!(info.group, "Pursuit" | "Attack" | "Movement");
        (in_group && info.unit != Unit::Switch && **param != Param::EngageAggression)
            || matches!(param, Param::DoorReach | Param::BodyRadius)
    };
    for round in 0..24 {
        let mut tuning = json!({});
        for info in Param::ALL.iter().filter(is_physical).map(|param| param.info()) {
            tuning[info.key] = json!(dice.pick(&[info.min, info.default, info.max]));
        }
        let mut level = ward("procedural");
        level["player"] = json!({ "at": [12.6, 4] });
        let hides = if round % 2 == 0 { json!([{ "t": 2, "do": "use" }]) } else { json!([]) };
        let mut play = start(json!({ "level": level, "tuning": tuning, "script": hides }));
        run_until(&mut play, 200.0, |world| is_held(world) || world.inspect().capture.is_some());
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_noise_is_no_decoy_if_she_finds_them_there_or_cannot_get_there() {
    let after_noises = |door: &str| {
        let level = json!({
            "rooms": [
                { "id": "hall", "polygon": rectangle(0.0, 0.0, 12.0, 8.0) },
                { "id": "store", "polygon": rectangle(12.0, 0.0, 16.0, 8.0) },
            ],
            "openings": [{ "id": "door", "from": [12, 3.4], "to": [12, 4.6], "state": door }],
            "machines": [{ "id": "c1", "kind": "custodian", "at": [3, 4] }],
            "player": { "at": [12.8, 6] },
        });
        let noise =
            |i: u32| json!({ "t": 1 + 45 * i, "do": "noise", "at": [12.8, 6], "range": 40 });
        let mut play =
            start(json!({ "level": level, "script": Vec::from_iter((0..3).map(noise)) }));
        run_for(&mut play, if door == "locked" { 110.0 } else { 20.0 });
        play
    };
    let found = after_noises("open");
    assert_eq!((lines(&found, "capture_started").len(), lines(&found, "habit").len()), (1, 0));
    let shut_out = after_noises("locked");
    assert_eq!((her(&shut_out).failures(Attempt::Route), her(&shut_out).habits().len()), (2, 0));
}
