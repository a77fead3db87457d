//! Seeking, branching and the timeline.

use crate::support::{self, rectangle};
use custodian_mind::Dice;
use custodian_model::{
    Action, Driver, Gait, MAX_RECORDED_TICKS, MachineId, Press, Setting, Tick, Viewpoint,
};
use custodian_play::explain::timeline::{Topic, Window};
use custodian_play::{Playthrough, SNAPSHOT_TICKS, Session};
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

pub fn session(scenario: Value) -> Session {
    Session::open(support::setup(scenario)).unwrap()
}

pub fn hold(session: &mut Session, press: Press, ticks: Tick) {
    (0..ticks).for_each(|_| assert!(session.step(press)));
}

pub fn wait(session: &mut Session, ticks: Tick) {
    hold(session, Press::default(), ticks);
}

pub fn set(session: &mut Session, key: &str, value: f64) {
    let mut layers = session.layers();
    layers.shared.set(key, Setting::Number(value)).unwrap();
    session.tune(layers).unwrap();
}

pub fn hash(session: &Session) -> String {
    session.shown().play().hash()
}

pub fn going(stick: [i8; 2], gait: Gait) -> Press {
    Press { stick, gait, ..Press::default() }
}

/// A guard with her back to an open door, and the player in the ward beyond it.
pub fn ward_and_hall() -> Value {
    json!({
        "rooms": [
            { "id": "ward", "name": "Ward B", "polygon": rectangle(0.0, 0.0, 10.0, 8.0) },
            { "id": "hall", "name": "the hall", "polygon": rectangle(10.0, 0.0, 20.0, 8.0) },
        ],
        "openings": [{ "id": "door", "from": [10, 3.3], "to": [10, 4.7], "state": "open" }],
        "machines": [{ "id": "guard", "kind": "custodian", "at": [13, 4], "facing": 0 }],
        "player": { "at": [8, 1], "facing": 90 },
    })
}

/// The player runs down the ward, is heard, and waits to be found.
pub fn heard_and_found() -> Session {
    let mut session = session(json!({ "level": ward_and_hall() }));
    session.hand_to(Driver::You);
    hold(&mut session, going([0, 127], Gait::Run), 40);
    wait(&mut session, 560);
    session
}

/// A bot, then a person, a slider, a fault and a bot again.
pub fn eventful_hospital() -> Session {
    let mut session = session(json!({ "level": "hospital", "bot": "runner", "seed": 3 }));
    wait(&mut session, 200);
    session.hand_to(Driver::You);
    for turn in 0..20u16 {
        let press = going([127, (turn * 12) as i8], Gait::Run);
        hold(&mut session, Press { facing: Some(turn * 170), ..press }, 7);
    }
    hold(&mut session, Press { uses: true, throw: Some([900, -50]), ..Press::default() }, 2);
    set(&mut session, "move.walk_speed", 2.5);
    wait(&mut session, 100);
    let at = session.shown().world().machines()[0].body.at.as_dvec2().into();
    session.act(Action::Noise { at, range: 20.0, storey: None }).unwrap();
    session.hand_to(Driver::Bot(custodian_model::BotKind::Explorer));
    wait(&mut session, 458);
    session
}

#[wasm_bindgen_test(unsupported = test)]
fn seeking_to_random_ticks_gives_the_straight_run() {
    let mut session = eventful_hospital();
    let mut straight = Playthrough::new(session.alone()).unwrap();
    let mut ticks = vec![(straight.hash(), 0)];
    while straight.tick() < session.length() {
        straight.step();
        ticks.push((straight.hash(), straight.journal().events().len()));
    }
    let mut dice = Dice::new(1, "seek");
    let random: Vec<_> = (0..20).map(|_| dice.range(0.0, 900.0) as Tick).collect();
    let edges = [0, 900, 899, SNAPSHOT_TICKS, SNAPSHOT_TICKS - 1, SNAPSHOT_TICKS + 1, 900];
    for tick in random.into_iter().chain(edges) {
        session.go_to(tick);
        let (play, (hash, events)) = (session.shown().play(), &ticks[tick as usize]);
        assert_eq!((play.tick(), &play.hash()), (tick, hash));
        assert!(play.journal().events() == &straight.journal().events()[..*events], "at {tick}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_branch_is_the_run_that_its_inputs_would_have_made_and_the_other_can_be_brought_back() {
    let (mut branched, mut straight) = (heard_and_found(), heard_and_found_until(25));
    let first = hash(&branched);
    branched.go_to(25);
    assert!(!branched.is_steered());
    branched.hand_to(Driver::You);
    for session in [&mut branched, &mut straight] {
        hold(session, going([-127, 0], Gait::Crouch), 400);
        session.go_to(300);
    }
    assert_eq!((branched.length(), hash(&branched)), (425, hash(&straight)));
    assert!(branched.shown().events() == straight.shown().events());
    assert_eq!(branched.shown().story_log().lines(), straight.shown().story_log().lines());

    let mut branched = Session::open(branched.take_abandoned().unwrap()).unwrap();
    branched.go_to(Tick::MAX);
    branched.settle();
    assert_eq!((branched.tick(), hash(&branched)), (600, first));
}

fn heard_and_found_until(ticks: Tick) -> Session {
    let mut session = session(json!({ "level": ward_and_hall() }));
    session.hand_to(Driver::You);
    hold(&mut session, going([0, 127], Gait::Run), ticks);
    session
}

#[wasm_bindgen_test(unsupported = test)]
fn playing_through_the_past_ignores_the_keys_and_shows_each_moments_sliders() {
    let mut session = heard_and_found_until(30);
    set(&mut session, "sight.range", 3.0);
    wait(&mut session, 30);
    let end = hash(&session);
    session.go_to(10);
    assert!(session.layers().shared.is_empty());
    hold(&mut session, going([-127, 0], Gait::Walk), 50);
    assert_eq!(hash(&session), end);
    assert!(!session.layers().shared.is_empty() && session.is_steered());
}

#[wasm_bindgen_test(unsupported = test)]
fn a_run_stops_at_its_limit_and_can_still_be_rewound_and_shared() {
    let level = json!({ "rooms": ward_and_hall()["rooms"], "player": { "at": [1, 1] } });
    let mut session = session(json!({ "level": level }));
    wait(&mut session, MAX_RECORDED_TICKS);
    assert!(!session.step(Press::default()));
    set(&mut session, "sight.range", 3.0);
    let shared = serde_json::to_value(session.shared(Viewpoint::default()).inlined()).unwrap();
    assert_eq!(support::setup(shared).scenario.recording.ticks, MAX_RECORDED_TICKS);
    session.go_to(77);
    assert!(session.step(Press::default()));
}

#[wasm_bindgen_test(unsupported = test)]
fn bands_follow_the_alert_and_a_crowd_folds_into_its_most_urgent() {
    let mut level = ward_and_hall();
    let bob =
        |i: u8| json!({ "id": format!("b{i}"), "kind": "bob", "at": [2 + i, 7], "facing": 90 });
    level["machines"].as_array_mut().unwrap().extend((0..3).map(bob));
    let script = json!([{ "t": 1, "do": "report", "who": "b2", "at": [4, 5], "confidence": 1 }]);
    let mut session = session(json!({ "level": level, "script": script }));
    wait(&mut session, 300);
    let topics = vec![Topic::Inputs];
    let window = Window { from: 0, to: 300, columns: 100, topics, unfolded: false };
    let names: Vec<_> = session.timeline(&window).into_iter().map(|lane| lane.name).collect();
    assert_eq!(names, ["Player", "guard", "3 BOBs"]);

    let lanes = session.timeline(&Window { unfolded: true, ..window });
    let marks: Vec<_> = lanes.iter().map(|lane| lane.bands[0].marks.len()).collect();
    assert_eq!(marks, [1, 0, 0, 0, 0, 0]);
    assert_eq!(lanes[2].bands[0].spans[0].from, 30);
    for tick in (0..=300).step_by(10) {
        session.go_to(tick);
        let shown = |lane: usize| {
            let mut spans = lanes[lane].bands[0].spans.iter();
            spans.find(|span| (span.from..span.to).contains(&tick)).map_or("calm", |it| it.alert)
        };
        let alert = |who: MachineId| session.shown().world().machines()[who].mind.alert().name();
        assert_eq!(
            [1, 3, 4, 5].map(shown),
            [0, 1, 2, 3].map(MachineId::new).map(alert),
            "at {tick}"
        );
        assert_eq!(
            shown(2) == "calm",
            [1, 2, 3].map(MachineId::new).map(alert) == ["calm"; 3],
            "at {tick}"
        );
    }
}
