//! A level that is a game, as the timeline, chains of causes, the inspector and a saved test tell it.

use crate::rewind::{going, hold, session, wait, ward_and_hall};
use crate::support::rectangle;
use custodian_model::{Driver, Gait, MachineId, Param, Press};
use custodian_play::Session;
use custodian_play::explain::inspection::{
    BeatRow, BeatState, ClickedGate, Offers, Situation, faults, taken_over,
};
use custodian_play::explain::timeline::{GameSign, Topic, Window};
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

const GUARD: MachineId = MachineId::new(0);

/// The guard is dormant. The player starts beside a card, which they take at 1 s.
fn with_beats(beats: Value) -> Value {
    let mut level = ward_and_hall();
    level["machines"][0]["dormant"] = json!(true);
    level["items"] = json!([{ "id": "card", "name": "the card", "at": [8, 1.5] }]);
    level["markers"] = json!([{ "id": "corner", "name": "the corner", "at": [8, 7] }]);
    level["beats"] = beats;
    json!({ "level": level, "script": [{ "t": 1, "do": "use" }] })
}

fn on_theft(more: Value) -> Value {
    let mut beat =
        json!({ "id": "rise", "name": "Rise", "when": { "event": "stole", "item": "card" } });
    beat.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    beat
}

fn played(scenario: Value, ticks: u32) -> Session {
    let mut session = session(scenario);
    wait(&mut session, ticks);
    session
}

fn situation(session: &Session) -> Situation {
    Situation::new(session.shown().world(), session.shown().play().journal().events())
}

fn first_beat(session: &Session) -> BeatRow {
    situation(session).beats.remove(0)
}

/// The short version of the chain for the first line of the story that has these words.
fn chain(session: &Session, words: &str) -> Vec<String> {
    let run = session.shown();
    let lines = run.story_log().lines();
    let line = lines.iter().find(|line| line.text.contains(words));
    let steps =
        run.why(line.unwrap_or_else(|| panic!("no “{words}” in {lines:#?}")).id).unwrap().steps;
    steps
        .iter()
        .filter(|step| step.key)
        .map(|step| format!("{}: {}", step.who, step.text))
        .collect()
}

fn assert_in_turn(steps: &[String], wanted: &[&str]) {
    let mut left = steps.iter();
    for words in wanted {
        assert!(left.any(|step| step.contains(words)), "no “{words}” in turn: {steps:#?}");
    }
}

fn signs(session: &Session, lane: &str) -> Vec<GameSign> {
    let window =
        Window { from: 0, to: 1800, columns: 60, topics: vec![Topic::Game], unfolded: false };
    let lane = session.timeline(&window).into_iter().find(|it| it.name == lane).unwrap();
    lane.bands[0].marks.iter().filter_map(|mark| mark.sign).collect()
}

#[wasm_bindgen_test(unsupported = test)]
fn a_capture_that_a_beat_led_to_shows_the_beat_and_what_set_it_off() {
    let then = json!([
        { "do": "activate", "who": "guard" },
        { "do": "report", "who": "guard", "at": [8, 2], "confidence": 1 },
    ]);
    let session = played(with_beats(json!([on_theft(json!({ "delay": 2, "then": then }))])), 900);
    let wanted = [
        "Player: Takes the card",
        "Beat “Rise”: Fires: it waited for the player to take the card, and then for 2 s",
        "Beat “Rise”: Tells guard of something in Ward B",
        "guard: Captures the player",
    ];
    assert_in_turn(&chain(&session, "Captures the player"), &wanted);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_sighting_from_where_a_beat_stood_her_shows_the_beat_until_she_has_walked_on() {
    let sighting = |shown_at: f64| {
        let stage = json!({ "do": "stage", "who": "c1", "marker": "corner", "within": 20 });
        let level = json!({
            "rooms": [
                { "id": "hall", "polygon": rectangle(0.0, 0.0, 10.0, 8.0) },
                { "id": "cell", "polygon": rectangle(30.0, 0.0, 34.0, 4.0) },
            ],
            "markers": [{ "id": "corner", "name": "the corner", "at": [1, 4], "facing": 0 }],
            "machines": [{ "id": "c1", "kind": "custodian", "at": [9, 4], "facing": 180 }],
            "beats": [{ "id": "cue", "name": "Cue", "when": { "event": "entered" }, "then": [stage] }],
            "player": { "at": [32, 2] },
        });
        let script = json!([{ "t": shown_at, "do": "place", "to": [5, 4], "facing": 90 }]);
        let tuning = json!({ "stage.hold": 15 });
        let scenario = json!({ "level": level, "script": script, "tuning": tuning });
        chain(&played(scenario, (shown_at as u32 + 5) * 30), "Saw the player")
    };
    assert_in_turn(
        &sighting(12.0),
        &["Beat “Cue”: Fires", "to stand at the corner", "Sees the player"],
    );
    let after_she_left = sighting(50.0);
    assert!(after_she_left.iter().all(|step| !step.contains("Cue")), "{after_she_left:#?}");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_chain_tells_a_trigger_that_the_story_leaves_out_and_words_one_that_is_no_event() {
    let wake = json!([{ "do": "activate", "who": "guard" }]);
    let triggers = [
        (json!({ "event": "entered", "room": "ward" }), "Player: Enters Ward B"),
        (json!({ "event": "frame", "t": { "min": 2 } }), "waited for 2 s into the run"),
        (
            json!({ "event": "frame", "player": { "at": { "near": [8, 1], "within": 2 } } }),
            "waited for the player to be within 2 m of a spot in Ward B",
        ),
        (
            json!({ "event": "stole", "item": { "any": ["card"] }, "t": { "max": 5 } }),
            "waited for any “stole” event with item the card, t at most 5",
        ),
    ];
    for (when, words) in triggers {
        let session = played(with_beats(json!([{ "id": "rise", "when": when, "then": wake }])), 90);
        assert_in_turn(&chain(&session, "she was woken"), &[words, "Beat “rise”: Wakes guard"]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_door_that_a_beat_shuts_in_her_view_is_traced_to_the_beat() {
    let when = json!({ "event": "frame", "t": { "min": 0.5 } });
    let shut = json!({ "do": "door", "id": "door", "state": "closed" });
    let mut level = ward_and_hall();
    level["machines"][0]["facing"] = json!(180);
    level["player"] = json!({ "at": [9, 0.5] });
    level["beats"] = json!([{ "id": "slam", "when": when, "then": [shut] }]);
    let session = played(json!({ "level": level }), 30);
    assert_in_turn(&chain(&session, "Saw a door move"), &["Beat “slam”: Fires", "Shuts the door"]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_beam_is_told_from_the_torch_and_a_step_with_its_floor() {
    let mut level = ward_and_hall();
    level["rooms"][0]["surface"] = json!("glass");
    level["player"] = json!({ "at": [9, 1.6], "facing": 60 });
    level["machines"][0]["at"] = json!([18, 2]);
    level["machines"][0]["facing"] = json!(150);
    let script = json!([{ "t": 0.2, "do": "torch", "on": true }]);
    let lit = played(json!({ "level": level, "script": script }), 60);
    let wanted =
        ["The torch goes on", "Stands in Ward B, with the torch on", "Sees the torch's beam in"];
    assert_in_turn(&chain(&lit, "Noticed a light"), &wanted);

    let script = json!([{ "t": 0, "do": "walk", "to": [9, 2.8], "gait": "run" }]);
    let heard = played(json!({ "level": level, "script": script }), 60);
    assert_in_turn(&chain(&heard, "Heard something"), &["Runs in Ward B, over broken glass"]);
}

#[wasm_bindgen_test(unsupported = test)]
fn how_she_found_the_player_is_nothing_then_her_first_sighting_then_the_capture() {
    let mut session = crate::rewind::heard_and_found();
    let mut answers = Vec::new();
    for tick in (0..600).step_by(10) {
        session.go_to(tick);
        let run = session.shown();
        let chain = run.finding().map(|event| run.why(event.id).unwrap());
        assert!(chain.iter().all(|chain| chain.question == "How did she find me?"));
        answers.push(chain.map(|mut chain| chain.steps.pop().unwrap().text).unwrap_or_default());
    }
    answers.dedup();
    assert!(
        answers[0].is_empty()
            && answers[1].contains(" m away")
            && answers[2].starts_with("Captures"),
        "{answers:?}"
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_beat_goes_from_waiting_to_missed_and_back_again_on_a_rewind() {
    let then = json!([{ "do": "stage", "who": "guard", "marker": "corner", "within": 3 }]);
    let mut session =
        played(with_beats(json!([on_theft(json!({ "delay": 2, "then": then }))])), 200);
    let missed = first_beat(&session);
    assert_eq!(missed.state, BeatState::Missed);
    let distance = missed.gates.iter().find(|row| row.gate == "player_distance").unwrap();
    assert_eq!(distance.param, Some("relocation.min_player_distance"));
    assert!(missed.gates.iter().any(|row| row.text == "She is dormant"));
    assert_eq!(signs(&session, "Beats"), [GameSign::Fired, GameSign::Missed]);
    let earlier = [
        (10, BeatState::Waiting, "Waiting for the player to take the card"),
        (60, BeatState::Due, "Due in 1 s"),
        (120, BeatState::Fired, "guard is cued to the corner, 2 s left"),
    ];
    for (tick, state, text) in earlier {
        session.go_to(tick);
        let row = first_beat(&session);
        assert_eq!((row.state, row.text.as_str()), (state, text));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_gate_that_holds_a_staging_offers_a_value_unless_a_beat_has_its_slider() {
    let remedy = |tuning: Value| {
        let stage = json!({ "do": "stage", "who": "guard", "marker": "corner", "within": 9 });
        let then = json!([{ "do": "tune", "tuning": tuning }, stage]);
        let session = played(with_beats(json!([on_theft(json!({ "then": then }))])), 60);
        let panel = session.shown().play().inspect(GUARD).unwrap().staging.unwrap();
        let row = panel.gates.iter().find(|row| row.gate == "player_distance").unwrap();
        let clicked = ClickedGate {
            subject: row.subject,
            gate: row.gate.into(),
            param: row.param.unwrap().into(),
        };
        Offers::new(session.shown().world(), GUARD).remedy(&clicked, false)
    };
    assert_eq!(remedy(json!({ "sight.range": 9 })).offer.unwrap().value, 6.0);
    let for_all = remedy(json!({ "relocation.min_player_distance": 12 }));
    assert!(for_all.offer.is_none_or(|offer| offer.alone));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_slider_names_the_beat_that_last_took_it_over() {
    let tune = |range: u32| json!({ "do": "tune", "tuning": { "sight.range": range } });
    let mut hers = tune(7);
    hers["who"] = json!("guard");
    let later =
        json!({ "id": "finale", "when": { "event": "frame", "t": { "min": 3 } }, "then": [hers] });
    let mut session =
        played(with_beats(json!([on_theft(json!({ "then": [tune(20)] })), later])), 120);
    let mut at = |tick, param| {
        session.go_to(tick);
        let play = session.shown().play();
        let found = taken_over(param, GUARD, play.world(), play.journal().events());
        found.map(|it| (it.by, it.value, it.alone))
    };
    assert_eq!(at(120, Param::SightRange), Some(("The beat “finale”".into(), 7.0, true)));
    assert_eq!(at(120, Param::SightFov), None);
    assert_eq!(at(60, Param::SightRange), Some(("The beat “Rise”".into(), 20.0, false)));
    assert_eq!(at(10, Param::SightRange), None);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_beats_blackout_has_its_own_sign_beside_the_beats_and_she_remembers_the_light() {
    let then = json!([{ "do": "light", "id": "hall", "level": 0 }]);
    let mut scenario = with_beats(json!([on_theft(json!({ "then": then }))]));
    scenario["level"]["objectives"] =
        json!([{ "id": "card", "text": "Find it", "until": { "event": "stole" } }]);
    let session = played(scenario, 60);
    assert_eq!(signs(&session, "Beats"), [GameSign::Fired, GameSign::Dark]);
    assert_eq!(signs(&session, "Player"), [GameSign::Objective]);
    let [hall] = &situation(&session).lights[..] else { panic!("only the hall can change") };
    assert!(hall.changed && hall.dimmed && hall.text == "dark");
    let mind = session.shown().play().inspect(GUARD).unwrap();
    assert_eq!(mind.headline, "Dormant in the hall");
    assert_eq!(
        mind.remarks,
        ["Perceives nothing, and no beat will change that", "Remembers the hall as lit (100%)"]
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn the_inspector_names_the_room_that_she_lurks_outside_and_the_switch_that_she_goes_to() {
    let mut level = ward_and_hall();
    level["rooms"][0]["closed_to"] = json!(["custodian"]);
    level["props"] =
        json!([{ "id": "breaker", "kind": "switch", "at": [19, 7], "lights": ["hall"] }]);
    let doings = [
        (
            json!({ "t": 0, "do": "report", "who": "guard", "at": [2, 2], "confidence": 1 }),
            "Lurking outside Ward B",
        ),
        (
            json!({ "t": 0, "do": "light", "id": "hall", "level": 0 }),
            "Going to the switch in the hall",
        ),
    ];
    for (step, headline) in doings {
        let tuning = json!({ "light.switch_confidence": 0 });
        let mut session = session(json!({ "level": level, "script": [step], "tuning": tuning }));
        let headlines = (0..20).map(|_| {
            wait(&mut session, 10);
            session.shown().play().inspect(GUARD).unwrap().headline
        });
        let headlines: Vec<_> = headlines.collect();
        assert!(headlines.iter().any(|it| it == headline), "{headlines:?}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_menus_entries_for_a_light_and_a_machine_each_give_way_to_their_opposite() {
    let mut session = played(with_beats(json!([])), 1);
    for label in
        ["Darken Ward B", "Light Ward B", "Wake guard", "Make guard dormant", "Darken Ward B"]
    {
        let mut entries =
            faults(session.shown().world(), GUARD).into_iter().flat_map(|it| it.faults);
        session.act(entries.find(|it| it.label == label).expect(label).action).unwrap();
        wait(&mut session, 1);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_saved_test_keeps_a_persons_torch_and_switch_but_leaves_a_beat_its_own_actions() {
    let then = json!([{ "do": "noise", "at": [2, 2], "range": 1 }]);
    let level = json!({
        "rooms": [{ "id": "ward", "polygon": rectangle(0.0, 0.0, 10.0, 8.0) }],
        "props": [{ "id": "breaker", "kind": "switch", "at": [2.5, 4], "lights": ["ward"] }],
        "beats": [{ "id": "bang", "when": { "event": "used" }, "then": then }],
        "player": { "at": [2, 4] },
    });
    let mut session = session(json!({ "level": level }));
    session.hand_to(Driver::You);
    wait(&mut session, 10);
    hold(&mut session, Press { uses: true, torch: true, ..Press::default() }, 1);
    hold(&mut session, going([0, 127], Gait::Walk), 40);
    hold(&mut session, Press { torch: true, ..Press::default() }, 1);
    wait(&mut session, 10);
    let saved = session.shown().as_test("Torch", None).unwrap();
    let test: Value = serde_json::from_str(&saved.scenario).unwrap();
    let steps = test["script"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|step| step["do"] != "walk" && step["do"] != "look");
    let steps: Vec<_> =
        steps.map(|step| (step["do"].as_str().unwrap(), step["on"].as_bool())).collect();
    assert_eq!(steps, [("use", None), ("torch", Some(true)), ("torch", Some(false))]);
    assert!(saved.dropped == 0 && saved.scenario.contains(r#""beat": "bang""#), "{saved:?}");
}
