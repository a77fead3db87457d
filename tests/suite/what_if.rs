//! The same player inputs under other tuning.

use crate::moments::reopened;
use crate::rewind::{
    eventful_hospital, going, hash, heard_and_found, hold, session, set, wait, ward_and_hall,
};
use custodian_model::{BotKind, Driver, Gait, Side};
use custodian_play::{Playthrough, Session};
use serde_json::json;
use wasm_bindgen_test::wasm_bindgen_test;

fn deaf() -> Session {
    let mut session = heard_and_found();
    session.pin().unwrap();
    set(&mut session, "hearing.sensitivity", 0.0);
    session.settle();
    session
}

fn hashes(session: &Session) -> [String; 2] {
    [Side::A, Side::B].map(|side| session.history(side).unwrap().play().hash())
}

#[wasm_bindgen_test(unsupported = test)]
fn an_untouched_b_is_a_through_bots_sliders_and_faults_and_beyond_its_end() {
    let mut session = eventful_hospital();
    session.pin().unwrap();
    wait(&mut session, 60);
    let [a, b] = hashes(&session);
    assert_eq!((a, session.divergence(), session.backlog()), (b, None, 0));
}

#[wasm_bindgen_test(unsupported = test)]
fn they_part_at_the_decision_that_differed_and_a_is_unchanged() {
    let mut session = deaf();
    assert_eq!(hash(&session), hash(&heard_and_found()));
    assert_eq!(session.differences().len(), 1);
    let divergence = session.divergence().unwrap();
    let decision = divergence.decision.unwrap();
    let [(in_a, _), (in_b, event)] = &decision.sides;
    assert!(in_a.contains("she heard something") && in_b.starts_with("Goes on"), "{decision:?}");
    assert_eq!((decision.tick, *event), (divergence.tick, None));
    for (tick, same) in [(divergence.tick - 1, true), (divergence.tick, false)] {
        session.go_to(tick);
        let [a, b] = hashes(&session);
        assert_eq!(a == b, same);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn b_gets_what_the_bot_pressed_and_not_the_bot() {
    let scenario = json!({ "level": ward_and_hall(), "bot": "explorer" });
    let mut slower = scenario.clone();
    slower["tuning"] = json!({ "player.walk_speed": 1 });
    let (mut compared, mut fresh) = (session(scenario), session(slower));
    wait(&mut compared, 900);
    wait(&mut fresh, 900);
    compared.pin().unwrap();
    set(&mut compared, "player.walk_speed", 1.0);
    compared.settle();
    let [a, b] = hashes(&compared);
    assert!(b != a && b != hash(&fresh));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_takeover_goes_to_b_outlasts_a_slider_and_travels_in_the_link() {
    let mut session = deaf();
    let (a, from) = (hash(&session), session.divergence().unwrap().tick);
    session.go_to(from);
    session.hand_to(Driver::You);
    hold(&mut session, going([-127, 0], Gait::Walk), 60);
    let walked_to = session.shown().world().player.at;
    assert!(session.side() == Some(Side::B) && walked_to.x < 6.0);
    set(&mut session, "sight.range", 2.0);
    session.settle();
    assert_eq!(session.shown().world().player.at, walked_to);
    session.hand_to(Driver::Bot(BotKind::Runner));
    session.settle();
    session.go_to(500);

    let mut second = reopened(&session);
    assert_eq!((hashes(&second), second.side()), (hashes(&session), Some(Side::B)));
    assert_eq!(second.layers(), session.layers());
    assert_eq!((second.divergence(), second.drift()), (session.divergence(), None));
    second.keep(Side::A);
    second.go_to(600);
    assert_eq!(hash(&second), a);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_kept_b_is_a_run_in_its_own_right() {
    let mut session = deaf();
    let [_, b] = hashes(&session);
    session.keep(Side::B);
    assert_eq!((hash(&session), session.side()), (b, None));
    hold(&mut session, going([-127, 0], Gait::Walk), 30);
    assert_eq!(hash(&reopened(&session)), hash(&session));
    let mut straight = Playthrough::new(session.alone()).unwrap();
    (0..630).for_each(|_| straight.step());
    assert_eq!(straight.hash(), hash(&session));
}
