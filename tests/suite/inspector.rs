//! The inspector's parts agree with each other, and its words suit the machine and the level.

use crate::rewind::{session, set, wait};
use crate::support::{act, rectangle, run_for, run_until, start};
use custodian_mind::Tactic;
use custodian_model::{MachineId, MachineKind};
use custodian_play::explain::inspection::{Situation, TacticRow, doing, faults};
use custodian_play::explain::trace;
use custodian_play::explain::why::why_not;
use custodian_play::{Inspection, Playthrough, Session};
use custodian_runtime::inspect::EventKind;
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

/// She faces the player from 10 m, and has no markers.
fn hall() -> Value {
    json!({
        "rooms": [{ "id": "hall", "polygon": rectangle(0.0, 0.0, 40.0, 8.0) }],
        "machines": [{ "id": "c1", "kind": "custodian", "at": [2, 4], "disposition": "watchful" }],
        "player": { "at": [12, 4] },
    })
}

fn tactic<'a>(mind: &'a Inspection, name: &str) -> &'a TacticRow {
    mind.tactics.iter().find(|row| row.name == name).unwrap()
}

/// As the page has it while paused, just after a slider has moved.
fn inspect_retuned(session: &Session) -> Inspection {
    Inspection::new(&session.retuned().unwrap(), MachineId::new(0)).unwrap()
}

#[wasm_bindgen_test(unsupported = test)]
fn tactics_agree_with_the_meters_and_the_evidence_all_through_an_encounter() {
    let mut play = start(json!({ "level": "hospital", "bot": "runner" }));
    let mut with_sight = 0;
    let mut with_urge = 0;
    for _ in 0..150 {
        run_for(&mut play, 0.4);
        let mind = play.inspect(MachineId::new(0)).unwrap();
        let sees = mind.evidence.iter().any(|row| row.text.starts_with("Sees the player"));
        let urge = mind.meters[0].text.split(',').next().unwrap();
        with_sight += usize::from(sees);
        for row in mind.tactics.iter().flat_map(|tactic| &tactic.refusals) {
            assert!(!(sees && row.gate == "contact"), "tick {}: {row:?}", play.tick());
            if row.gate == "urge" {
                with_urge += 1;
                assert!(
                    row.text.starts_with(&format!("Her urge to strike is {urge},")),
                    "{urge}: {row:?}"
                );
            }
        }
        assert!(mind.tactics.iter().all(|row| !row.chosen || row.refusals.is_empty()));
    }
    assert!(with_sight > 10 && with_urge > 10, "{with_sight}, {with_urge}");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_slider_moved_while_paused_changes_the_tactics_and_why_not_at_once() {
    let mut session = session(json!({ "level": hall() }));
    wait(&mut session, 60);
    let before = session.shown().play().inspect(MachineId::new(0)).unwrap();
    let refusals = &tactic(&before, "Pursue").refusals;
    assert_eq!(Vec::from_iter(refusals.iter().map(|row| row.gate)), ["urge"]);

    set(&mut session, "engage.aggression", 1.0);
    let after = inspect_retuned(&session);
    assert!(tactic(&after, "Pursue").score.is_some());
    let answer = why_not(&after).into_iter().find(|row| row.id == "Pursue").unwrap();
    assert!(
        answer.gates.is_empty() && answer.answer.starts_with("It is possible, but"),
        "{answer:?}"
    );

    set(&mut session, "stalk.observe_weight", 2.0);
    let score = |mind: &Inspection| tactic(mind, "Observe").score.unwrap();
    assert_eq!(score(&inspect_retuned(&session)), 2.0 * score(&before));
}

#[wasm_bindgen_test(unsupported = test)]
fn the_time_left_of_a_search_follows_its_slider_and_is_when_it_ends() {
    let mut level = hall();
    level["player"]["at"] = json!([39, 7]);
    let script = json!([{ "t": 0, "do": "noise", "at": [6, 4], "range": 20 }]);
    let tuning = json!({ "sight.range": 1 });
    let mut session = session(json!({ "level": level, "script": script, "tuning": tuning }));
    let is_searching =
        |it: &Session| it.shown().world().machines()[0].mind.tactic() == Tactic::Search;
    while !is_searching(&session) {
        assert!(session.tick() < 900, "she never searches");
        wait(&mut session, 1);
    }
    wait(&mut session, 90);
    assert_eq!(
        session.shown().play().inspect(MachineId::new(0)).unwrap().time_left.unwrap(),
        "17 s left."
    );
    set(&mut session, "search.duration", 8.0);
    assert_eq!(inspect_retuned(&session).time_left.unwrap(), "5 s left.");
    wait(&mut session, 149);
    assert!(is_searching(&session));
    wait(&mut session, 1);
    assert!(!is_searching(&session));
}

#[wasm_bindgen_test(unsupported = test)]
fn her_status_tells_of_a_hidden_player_only_as_she_passes_them() {
    let scenario = serde_json::from_str(include_str!("../../levels/tour/hide.json")).unwrap();
    let mut play = start(scenario);
    let her = MachineId::new(0);
    let mut headlines = Vec::new();
    for _ in 0..48 {
        run_for(&mut play, 0.5);
        assert_eq!(doing(her, play.world()), "patrolling");
        headlines.push(play.inspect(her).unwrap().headline);
    }
    let (passing, others): (Vec<_>, Vec<_>) =
        headlines.iter().partition(|text| text.ends_with(" m from the hidden player"));
    assert!(passing.iter().any(|text| text.starts_with("Patrolling in Linen store, 1.")));
    assert!(passing.iter().all(|text| text.contains("Linen store")), "{passing:?}");
    assert!(others.len() > passing.len());
}

fn says_she(text: &str) -> bool {
    let mut words = text.split(|letter: char| !letter.is_alphabetic());
    words.any(|word| ["she", "her", "hers", "herself"].contains(&word.to_lowercase().as_str()))
}

#[wasm_bindgen_test(unsupported = test)]
fn nothing_calls_a_bob_or_the_pacifier_she() {
    let mut level = hall();
    level["markers"] = json!([{ "id": "west", "at": [1, 1] }, { "id": "east", "at": [39, 7] }]);
    level["machines"] = json!([
        { "id": "bob", "kind": "bob", "at": [15, 4], "facing": 180 },
        { "id": "pacifier", "kind": "pacifier", "at": [8, 4] },
        { "id": "odd", "kind": "bob", "at": [12, 7], "facing": 270, "tuning": { "stalk.allowed": true } },
    ]);
    let script = json!([
        { "t": 2, "do": "order", "who": "pacifier", "to": [30, 4] },
        { "t": 12, "do": "remove", "id": "bob" },
        { "t": 13, "do": "order", "who": "bob", "to": [30, 4] },
    ]);
    let mut session = session(json!({ "level": level, "script": script }));
    for _ in 0..60 {
        wait(&mut session, 10);
        let play = session.shown().play();
        for who in 0..3 {
            // What a machine says is the designer's own text.
            let mind = Inspection { speech: None, ..play.inspect(MachineId::new(who)).unwrap() };
            assert_ne!(mind.kind, MachineKind::Custodian);
            let shown = json!([mind, why_not(&mind), Situation::new(play.world(), &[])]);
            assert!(!says_she(&shown.to_string()), "{shown:#}");
        }
    }
    let run = session.shown();
    assert!(run.last_capture().is_some());
    for event in run.events().iter().filter(|it| !matches!(it.kind, EventKind::Said { .. })) {
        let chain = run.why(event.id).unwrap();
        let told = format!("{} {}", chain.question, chain.steps.last().unwrap().text);
        assert!(!says_she(&told), "{told}");
    }
}

fn all_texts(play: &Playthrough) -> Vec<String> {
    let events = play.journal().events().iter();
    events.map(|event| trace::event(event, play)["text"].as_str().unwrap().to_owned()).collect()
}

#[wasm_bindgen_test(unsupported = test)]
fn a_story_uses_names_and_never_ids() {
    let level = json!({
        "rooms": [
            { "id": "id-1", "name": "Sluice", "polygon": rectangle(0.0, 0.0, 10.0, 8.0) },
            { "id": "id-2", "name": "Her Ward", "polygon": rectangle(10.0, 0.0, 30.0, 8.0) },
        ],
        "openings": [{ "id": "id-3", "from": [10, 3.3], "to": [10, 4.7], "state": "open" }],
        "markers": [{ "id": "id-4", "name": "Alcove", "at": [2, 2] }],
        "wake_points": [{ "id": "id-5", "name": "Cot", "at": [2, 6] }],
        "machines": [{ "id": "id-6", "name": "Prod", "kind": "pacifier", "at": [28, 4] }],
        "player": { "at": [9.2, 4] },
    });
    let mut play = start(json!({ "level": level }));
    for action in [
        json!({ "do": "use" }),
        json!({ "do": "order", "who": "id-6", "to": [5, 4] }),
        json!({ "do": "drain", "who": "id-6" }),
        json!({ "do": "stale_completion", "who": "id-6" }),
        json!({ "do": "place", "who": "id-6", "to": [27, 4] }),
        json!({ "do": "report", "who": "id-6", "at": [5, 4], "confidence": 0.5 }),
        json!({ "do": "door", "id": "id-3", "state": "locked" }),
        json!({ "do": "use" }),
        json!({ "do": "remove", "id": "id-4" }),
        json!({ "do": "remove", "id": "id-5" }),
    ] {
        act(&mut play, action);
        run_for(&mut play, 0.5);
        let groups = faults(play.world(), MachineId::new(0)).into_iter();
        let labels: Vec<_> = groups.flat_map(|group| group.faults).map(|it| it.label).collect();
        assert!(labels.iter().all(|label| !label.contains("id-")), "{labels:?}");
    }
    act(&mut play, json!({ "do": "remove", "id": "id-6" }));
    run_until(&mut play, 1.0, |world| world.machines()[0].presence(world.tick).is_none());
    let texts = all_texts(&play);
    assert!(texts.iter().all(|text| !text.contains("id-")), "{texts:#?}");
    let shuts = "Shuts the door between Sluice and Her Ward";
    let either_way = [shuts, "Shuts the door between Her Ward and Sluice"];
    assert!(texts.iter().any(|text| either_way.contains(&text.as_str())), "{texts:#?}");
}
