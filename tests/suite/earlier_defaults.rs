//! A run over an earlier revision of the defaults keeps it, whatever is done to the run.

use crate::document::Browser;
use crate::support::{rectangle, setup};
use custodian_document::{Edit, TuningEdit};
use custodian_model::defaults::{Earlier, difference, record};
use custodian_model::{Dialogue, MachineId, Param, Param::*, Press, Side};
use custodian_play::{Layers, Scope, Session};
use serde_json::json;
use wasm_bindgen_test::wasm_bindgen_test;

/// Opened as if the table, a disposition, a kind and a line had all changed since it was saved.
fn old_session() -> Session {
    let mut old = record();
    old["values"]["sight.range"] = json!(41);
    old["dispositions"]["hostile"]["search.duration"] = json!(77);
    old["kinds"]["bob"]["sight.range"] = json!("plus sight.lose_margin");
    old["values"]["sight.lose_margin"] = json!(7);
    old["lines"][0]["text"] = json!("As it used to be.");
    let earlier = Earlier::new(&difference(&record(), &old)).unwrap();
    let mut setup = setup(json!({ "level": {
        "rooms": [{ "id": "ward", "polygon": rectangle(0.0, 0.0, 9.0, 9.0) }],
        "machines": [
            { "id": "c1", "kind": "custodian", "at": [1, 1], "facing": 180, "disposition": "hostile" },
            { "id": "b1", "kind": "bob", "at": [1, 3], "facing": 180 },
        ],
        "player": { "at": [8, 8] },
    }}));
    setup.scenario.lay_over(Box::leak(Box::new(earlier)).defaults());
    Session::open(setup).unwrap()
}

#[track_caller]
fn assert_old(session: &mut Session) {
    session.step(Press::default());
    session.catch_up();
    let value = |who: MachineId, param: Param| {
        session.shown().play().world().machines()[who].mind.tuning()[param]
    };
    assert_eq!(
        [
            value(MachineId::new(0), SightRange),
            value(MachineId::new(0), SearchDuration),
            value(MachineId::new(1), SightRange)
        ],
        [41.0, 77.0, 48.0]
    );
    assert_eq!(session.dialogue().resolve()[0].text, "As it used to be.");
}

#[wasm_bindgen_test(unsupported = test)]
fn earlier_defaults_outlast_sliders_what_ifs_other_lines_and_a_restart() {
    let mut session = old_session();
    assert_old(&mut session);

    // The page hands layers back as plain JSON.
    let from_the_page = |fov: u32| -> Layers {
        serde_json::from_value(json!({ "shared": { "sight.fov": fov }, "machines": {} })).unwrap()
    };
    session.tune(from_the_page(35)).unwrap();
    assert_old(&mut session);
    session.pin().unwrap();
    session.tune(from_the_page(45)).unwrap();
    session.show(Side::B);
    assert_old(&mut session);

    let remove = vec![session.dialogue().resolve()[5].id.clone()];
    session.set_dialogue(Dialogue { remove, ..Dialogue::default() }).unwrap();
    assert_old(&mut session);

    let mut tab = Browser::default().tab_with(session.setup().clone());
    tab.keep(Side::A).unwrap();
    tab.edit(Edit::Tuning(TuningEdit::All(from_the_page(55)))).unwrap();
    tab.edit(Edit::Lines(Dialogue::default())).unwrap();
    tab.restart().unwrap();
    assert_old(&mut Session::open(tab.session().setup().clone()).unwrap());
}

#[wasm_bindgen_test(unsupported = test)]
fn a_slider_over_earlier_defaults_rests_at_their_value_and_can_be_set_to_the_present_one() {
    let session = old_session();
    let level = &session.shown().play().setup().level;
    let set = |value| session.layers().moved(Scope::All(level), SightRange, Some(value)).unwrap();
    let present = SightRange.info().default;
    assert_eq!(set(41.0).shared.get(SightRange), None);
    assert_eq!(set(present).shared.get(SightRange), Some(present));
}
