//! Chains of causes, and what stopped each tactic and marker.

use crate::rewind::{heard_and_found, session, wait, ward_and_hall};
use crate::support::{act, rectangle, run_until, start};
use custodian_model::MachineId;
use custodian_play::explain::why::{is_capture, why_not};
use serde_json::json;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test(unsupported = test)]
fn a_capture_is_told_from_the_players_deed_on() {
    let mut session = heard_and_found();
    let capture = session.shown().events().iter().find(|event| is_capture(event)).unwrap().id;
    // It is told from what was kept, so the tick on show makes no difference.
    session.go_to(0);
    let chain = session.shown().why(capture).unwrap();
    assert_eq!(chain.question, "How did she find me?");
    assert_eq!(chain.steps.last().unwrap().event, capture);
    assert!(chain.steps.is_sorted_by_key(|step| step.tick));
    let mut told = chain.steps.iter().filter(|step| step.key).map(ToString::to_string);
    for words in [
        "Player: Runs in Ward B",
        "guard: Hears it through the open door, from the hall",
        "Player: Stands in Ward B",
        "guard: Sees the player",
        "guard: Chasing",
    ] {
        assert!(told.any(|step| step.contains(words)), "no “{words}” in turn: {:#?}", chain.steps);
    }
    let (deed, heard) = (&chain.steps[0], &chain.steps[1]);
    assert_eq!((heard.way.first(), heard.way.last()), (Some(&deed.at), Some(&heard.at)));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_chain_names_a_shut_door_and_crosses_to_a_colleague() {
    let mut level = ward_and_hall();
    level["openings"][0]["state"] = json!("closed");
    level["player"]["at"] = json!([19, 7.5]);
    let mate = json!({ "id": "mate", "kind": "custodian", "at": [8, 4], "facing": 180 });
    level["machines"].as_array_mut().unwrap().push(mate);
    let script = json!([{ "t": 0, "do": "noise", "at": [11, 4], "range": 20 }]);
    let mut session = session(json!({ "level": level, "script": script }));
    wait(&mut session, 150);
    let run = session.shown();
    let hers = run.events().iter().filter(|event| event.who == Some(MachineId::new(1)));
    let chains = hers.map(|event| run.why(event.id).unwrap().steps);
    let chains: Vec<String> =
        chains.map(|steps| steps.iter().map(ToString::to_string).collect()).collect();
    let has = |parts: [&str; 2]| chains.iter().any(|it| parts.iter().all(|part| it.contains(part)));
    assert!(has(["Script: Makes a noise", "mate: Hears it through the shut door"]), "{chains:#?}");
    assert!(has(["guard: Sees the player", "a report from guard"]), "{chains:#?}");
}

#[wasm_bindgen_test(unsupported = test)]
fn every_event_has_a_chain_that_ends_in_it_and_is_short_until_unfolded() {
    let mut session = session(json!({ "level": "hospital", "bot": "runner" }));
    wait(&mut session, 1500);
    let run = session.shown();
    for event in run.events() {
        let steps = run.why(event.id).unwrap().steps;
        let (first, last) = (&steps[0], &steps[steps.len() - 1]);
        assert!(last.event == event.id && last.key && first.key, "{steps:#?}");
        assert!(steps.iter().filter(|step| step.key).count() <= 12, "{steps:#?}");
    }
    assert_eq!((run.why(0), run.why(run.events().len() as u32 + 1)), (None, None));
}

#[wasm_bindgen_test(unsupported = test)]
fn why_not_gives_the_gates_or_the_rival() {
    let mut level = ward_and_hall();
    level["markers"] = json!([{ "id": "ahead", "at": [8, 6] }]);
    let script = json!([{ "t": 0, "do": "noise", "at": [16, 4], "range": 20 }]);
    let mut session = session(json!({ "level": level, "script": script }));
    wait(&mut session, 5);
    let rows = why_not(&session.shown().play().inspect(MachineId::new(0)).unwrap());
    let row = |id: &str| rows.iter().find(|row| row.id == id).unwrap();
    assert!(row("Pursue").gates.iter().any(|gate| gate.text.contains("does not see")));
    assert!(
        row("Patrol").answer.contains("investigating always comes before"),
        "{:?}",
        row("Patrol")
    );
    let gates: Vec<_> = row("ahead").gates.iter().map(|gate| gate.gate).collect();
    assert!(gates.contains(&"hidden") && gates.contains(&"player_distance"), "{gates:?}");
}

#[wasm_bindgen_test(unsupported = test)]
fn the_inspector_calls_a_bob_it() {
    let level = json!({
        "rooms": [{ "id": "hall", "polygon": rectangle(0.0, 0.0, 20.0, 8.0) }],
        "routes": [{ "id": "round", "points": [[4, 4], [16, 4]] }],
        "machines": [{ "id": "bob", "kind": "bob", "at": [4, 4], "route": "round" }],
        "player": { "at": [1, 1] },
    });
    let mut play = start(json!({ "level": level, "tuning": { "sight.range": 1 } }));
    run_until(&mut play, 10.0, |world| world.machines()[0].mind.current_move().is_some());
    let movement = play.inspect(MachineId::new(0)).unwrap().movement.unwrap();
    assert!(movement.contains("a point on its route"), "{movement}");

    let at = play.world().machines()[0].body.at;
    act(&mut play, json!({ "do": "place", "to": [at.x - 0.5, at.y] }));
    run_until(&mut play, 1.0, |world| world.machines()[0].mind.began().1.is_some());
    let because = play.inspect(MachineId::new(0)).unwrap().because;
    assert!(because.ends_with("the player touched it."), "{because}");
}

/// The short telling of the first capture, in a room with a locker before the player.
fn capture_by_a_locker(script: serde_json::Value, locker_chance: f64) -> Vec<String> {
    let level = json!({
        "rooms": [{ "id": "Store", "polygon": rectangle(0.0, 0.0, 14.0, 8.0) }],
        "lockers": [{ "id": "locker", "name": "Tall locker", "at": [13.6, 4], "facing": 180 }],
        "machines": [{ "id": "c1", "kind": "custodian", "at": [2, 4] }],
        "player": { "at": [12.4, 4] },
    });
    let tuning = json!({ "search.locker_chance": locker_chance, "engage.patience": 10 });
    let mut session = session(json!({ "level": level, "script": script, "tuning": tuning }));
    wait(&mut session, 1200);
    let run = session.shown();
    let capture = run.events().iter().find(|event| is_capture(event)).unwrap().id;
    let steps = run.why(capture).unwrap().steps;
    steps.into_iter().filter(|step| step.key).map(|step| step.text).collect()
}

#[track_caller]
fn assert_told_in_turn(steps: &[String], wanted: &[&str]) {
    let mut told = steps.iter();
    for words in wanted {
        assert!(told.any(|step| step.starts_with(words)), "no “{words}” in turn: {steps:#?}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_capture_from_a_locker_tells_that_she_saw_the_player_hide_and_opened_it() {
    let steps = capture_by_a_locker(json!([{ "t": 2, "do": "use" }]), 0.0);
    let opens = "Opens Tall locker and finds the player";
    let seen = "Sees the player hide in Tall locker";
    assert_told_in_turn(&steps, &["Hides in Tall locker", seen, "Searching", opens, "Captures"]);
    let mut once_hidden = steps.iter().skip_while(|step| !step.starts_with("Hides"));
    assert!(once_hidden.all(|step| !step.starts_with("Stands")), "{steps:#?}");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_capture_from_a_locker_that_she_opened_by_chance_does_not_say_that_she_saw() {
    let noise = json!({ "t": 1, "do": "noise", "at": [11, 4], "range": 20 });
    let steps = capture_by_a_locker(json!([{ "t": 0, "do": "use" }, noise]), 1.0);
    assert_told_in_turn(&steps, &["Hides in", "Searching", "Opens Tall locker", "Captures"]);
    assert!(steps.iter().all(|step| !step.contains("player hide")), "{steps:#?}");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_player_who_is_seen_leaving_a_locker_is_told_so() {
    let steps = capture_by_a_locker(json!([{ "t": 0, "do": "use" }, { "t": 1, "do": "use" }]), 0.0);
    assert_told_in_turn(&steps, &["Comes out of Tall locker", "Sees the player", "Captures"]);
}
