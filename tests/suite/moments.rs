//! Links to a moment, and "Save as test".

use crate::rewind::{eventful_hospital, hash, heard_and_found, session, wait, ward_and_hall};
use crate::support::{self, rectangle};
use custodian_mind::Dice;
use custodian_model::{Files, Gait, NoFiles, Press, Setup, Source, Tape, Viewpoint, link};
use custodian_play::Session;
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

fn through_a_link(session: &Session) -> Setup {
    let url = link::encode(&session.shared(Viewpoint::default()), "");
    custodian_play::open(link::decode(&url).unwrap(), &NoFiles).unwrap().setup
}

pub fn reopened(session: &Session) -> Session {
    let mut second = Session::open(through_a_link(session)).unwrap();
    second.settle();
    second
}

#[wasm_bindgen_test(unsupported = test)]
fn a_short_link_opens_at_its_moment_with_the_rest_of_the_run_and_runs_headless_to_its_hash() {
    let mut session = eventful_hospital();
    let end = hash(&session);
    session.go_to(701);
    let length = link::encode(&session.shared(Viewpoint::default()), "").len();
    assert!(length < 900, "{length} characters");
    let headless = custodian_play::run(through_a_link(&session), None, |_| {}).unwrap().play;
    assert_eq!((headless.tick(), headless.hash(), headless.drift()), (701, hash(&session), None));
    let mut second = reopened(&session);
    assert_eq!((second.tick(), hash(&second)), (701, hash(&session)));
    second.go_to(900);
    assert_eq!(hash(&second), end);
}

#[wasm_bindgen_test(unsupported = test)]
fn any_controls_survive_their_text() {
    let (mut tape, mut dice) = (Tape::default(), Dice::new(1, "tape"));
    let mut presses = vec![Press::default()];
    for tick in 1..2000 {
        let mut pick = |choices: f32| dice.range(0.0, choices) as i32;
        let mut press = Press { uses: pick(4.0) == 0, throw: None, ..presses[tick - 1] };
        match pick(8.0) {
            0 => press.stick = [pick(255.0) as i8, pick(255.0) as i8],
            1 => press.facing = Some(pick(3600.0) as u16),
            2 => press.facing = None,
            3 => press.gait = [Gait::Crouch, Gait::Walk, Gait::Run][pick(3.0) as usize],
            4 => press.throw = Some([pick(9000.0) - 4500, -pick(9000.0)]),
            _ => {}
        }
        tape.set(tick as u32, press);
        presses.push(press);
    }
    let read = Tape::try_from(String::from(tape)).unwrap();
    assert!((0..2000).map(|tick| read.at(tick)).eq(presses));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_build_that_plays_a_link_differently_opens_it_whole_and_says_from_when() {
    let mut setup = through_a_link(&heard_and_found());
    // A shove that the recording knows nothing of stands in for a change to the code.
    let shove = json!([{ "t": 10, "do": "place", "to": [1, 1] }]);
    setup.scenario.script = serde_json::from_value(shove).unwrap();
    let mut session = Session::open(setup).unwrap();
    session.settle();
    let drift = session.drift().unwrap();
    assert!((260..300).contains(&drift.agreed) && (300..340).contains(&drift.differs), "{drift}");
    assert_eq!((session.tick(), session.shown().end()), (600, 600));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_bad_recording_is_refused_with_its_cause() {
    let change = |change: Value| json!({ "recording": { "ticks": 9, "changes": [change] } });
    let controls = |text: &str| json!({ "recording": { "ticks": 9, "controls": text } });
    let cases = [
        (json!({ "recording": { "ticks": 4_294_967_295u32 } }), "must be from 0 to 54000"),
        (json!({ "view": { "tick": 5 } }), "`tick` is 5, but must be from 0 to 0"),
        (json!({ "view": { "tick": 0, "machine": "gaurd" } }), "did you mean `guard`"),
        (json!({ "view": { "tick": 0, "side": "b" } }), "no run B"),
        (json!({ "view": { "tick": 0, "camera": { "at": [0, 0], "span": 0 } } }), "`span` is 0"),
        (json!({ "note": "x".repeat(1001) }), "longer than 1000"),
        (json!({ "what_if": { "tuning": { "sight.range": -1 } } }), "must be from 0 m"),
        (json!({ "what_if": { "recording": { "ticks": 5 } } }), "longer than A"),
        (json!({ "recording": { "ticks": 9, "checkpoints": [[1, "é"]] } }), "hexadecimal"),
        (controls("1m1,1 0u"), "entry 2 of the recorded controls"),
        (controls("1m999,0"), "`1m999,0`, cannot be read"),
        (controls("4294967295u"), "cannot be read"),
        (controls("1é"), "cannot be read"),
        (controls("10u"), "go on after the recording ends"),
        (change(json!({ "tick": 0 })), "must be from 1 to 10"),
        (change(json!({ "tick": 1, "player": "me" })), "unknown bot `me`"),
        (change(json!({ "tick": 1, "machines": { "x": {} } })), "no machine `x`"),
        (change(json!({ "tick": 1, "actions": [{ "do": "remove", "id": "x" }] })), "`x`"),
    ];
    let sound = support::setup(json!({ "level": ward_and_hall() })).inlined();
    for (fields, cause) in cases {
        let mut scenario = serde_json::to_value(&sound).unwrap();
        scenario.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        let opened = custodian_play::open(Source::new("link", &scenario.to_string()), &NoFiles);
        let problems = opened.map(|_| ()).unwrap_err().to_string();
        assert!(problems.contains(cause), "{fields}: {problems}");
    }
}

struct OneLevel(Value);

impl Files for OneLevel {
    fn read(&self, path: &str) -> Result<Source, String> {
        assert_eq!(path, "level.json");
        Ok(Source::new(path, &self.0.to_string()))
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_saved_test_survives_a_harmless_level_edit_and_catches_a_harmful_one() {
    let mut session = heard_and_found();
    session.go_to(240);
    let saved = session.shown().as_test("Heard", None).unwrap();
    assert!(saved.scenario.contains(r#""do": "walk""#) && !saved.scenario.contains("controls"));
    let level: Value = serde_json::from_str(&saved.level.unwrap().1).unwrap();
    let unmet_after = |edit: &dyn Fn(&mut Value)| {
        let mut level = level.clone();
        edit(&mut level);
        let loaded = custodian_play::open(Source::new("test", &saved.scenario), &OneLevel(level));
        let unmet = custodian_play::run(loaded.unwrap().setup, None, |_| {}).unwrap().unmet;
        unmet.into_iter().map(|it| it.message).collect::<Vec<_>>().join("\n")
    };
    // It stands in the player's way, so recorded controls would walk into it.
    let stool =
        json!([{ "id": "stool", "polygon": rectangle(7.7, 2.4, 8.3, 2.9), "material": "low" }]);
    let harmless = |level: &mut Value| {
        level["obstacles"] = stool.clone();
        level["machines"][0]["at"] = json!([13.2, 4.1]);
    };
    assert_eq!(unmet_after(&|_| {}), "");
    assert_eq!(unmet_after(&harmless), "");
    let locked = unmet_after(&|level| level["openings"][0]["state"] = json!("locked"));
    assert!(locked.contains("guard: Chasing"), "{locked}");
    let wall = json!([{ "id": "wall", "points": [[0, 2], [10, 2]] }]);
    let walled = unmet_after(&|level| level["walls"] = wall.clone());
    assert!(walled.contains("The player is in Ward B"), "{walled}");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_saved_test_follows_a_bot_through_doors_to_its_theft() {
    let mut level = ward_and_hall();
    level["machines"] = json!([]);
    level["openings"][0]["state"] = json!("closed");
    level["items"] = json!([{ "id": "key", "at": [18, 7] }]);
    let mut session = session(json!({ "level": level, "bot": "sneaker" }));
    wait(&mut session, 20);
    assert!(session.shown().as_test("Early", None).is_err());
    wait(&mut session, 900);
    let saved = session.shown().as_test("Theft", None).unwrap();
    assert!(saved.dropped == 0 && saved.scenario.contains(r#""event": "stole""#), "{saved:?}");
}
