//! Keys, switches, beats and stakes that a level may not have. Each is refused with its cause.

use crate::support::rectangle;
use custodian_model::{NoFiles, Source, load};
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

fn open(more: Value) -> Result<custodian_model::Setup, String> {
    let mut level = json!({
        "format": "custodian-level", "version": 1,
        "rooms": [{ "id": "hall", "polygon": rectangle(0.0, 0.0, 9.0, 9.0), "zone": "west" }],
        "items": [{ "id": "card", "at": [1, 1] }],
        "machines": [{ "id": "c1", "kind": "custodian", "at": [5, 5] }],
        "player": { "at": [2, 2] },
    });
    level.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    let loaded = load(Source::new("level", &level.to_string()), &NoFiles);
    loaded.map(|it| it.setup).map_err(|problems| problems.to_string())
}

#[track_caller]
fn refused(more: Value, cause: &str) {
    let message = open(more).expect_err(cause);
    assert!(message.contains(cause) && message.lines().count() == 1, "{message}");
}

fn doing(action: Value) -> Value {
    json!({ "beats": [{ "id": "b", "when": { "event": "stole" }, "then": [action] }] })
}

fn waiting_for(pattern: Value) -> Value {
    json!({ "beats": [{ "id": "b", "when": pattern, "then": [] }] })
}

#[wasm_bindgen_test(unsupported = test)]
fn a_level_cannot_wait_on_the_players_tension() {
    let tense = json!({ "tension": { "min": 0.5 } });
    for player in [tense.clone(), json!({ "any": [{ "hidden": true }, tense] })] {
        let when = json!({ "event": "frame", "player": player });
        let objective = json!({ "id": "o", "text": "Panic", "until": when });
        refused(json!({ "objectives": [objective] }), "cannot wait on `tension`");
        refused(waiting_for(when), "cannot wait on `tension`");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_beat_never_plays_the_player_or_puts_a_machine_anywhere() {
    refused(doing(json!({ "do": "place", "who": "c1", "to": [1, 1] })), "a beat cannot `place`");
    refused(doing(json!({ "do": "walk", "to": [1, 1] })), "a beat cannot `walk`");
    refused(doing(json!({ "do": "look", "facing": 0 })), "a beat cannot `look`");
    refused(doing(json!({ "do": "use" })), "a beat cannot `use`");
    refused(
        doing(json!({ "do": "report", "who": "c1", "at": "player", "confidence": 1 })),
        "expected a point",
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_misspelt_action_is_one_error() {
    refused(doing(json!({ "do": "explode" })), "unknown value `explode`");
    refused(doing(json!({ "do": "activat", "who": "c1" })), "did you mean `activate`?");
}

#[wasm_bindgen_test(unsupported = test)]
fn what_is_named_must_exist_and_be_in_range() {
    refused(waiting_for(json!({ "event": "stole", "item": "crad" })), "did you mean `card`?");
    refused(waiting_for(json!({ "event": "stolen" })), "did you mean `stole`?");
    refused(doing(json!({ "do": "light", "id": "hal", "level": 0 })), "no room or zone `hal`");
    refused(doing(json!({ "do": "light", "id": "west", "level": 2 })), "from 0 to 1");
    refused(
        doing(json!({ "do": "stage", "who": "c1", "marker": "m", "within": 5 })),
        "no marker `m`",
    );
    refused(doing(json!({ "do": "say", "line": "x" })), "exactly one of `who` and `prop`");
    refused(doing(json!({ "do": "tune", "tuning": { "sight.range": 900 } })), "must be from");
    refused(doing(json!({ "do": "tune", "tuning": { "body.radius": 0.3 } })), "baked");
    refused(
        doing(json!({ "do": "tune", "who": "c1", "tuning": { "noise.walk": 3 } })),
        "whole world",
    );
    refused(json!({ "stakes": { "lives": 0 } }), "from 1 to 99");
    let door = json!({ "id": "d", "from": [0, 1], "to": [0, 2], "state": "locked", "key": "cad" });
    refused(json!({ "openings": [door] }), "no item `cad`");
    refused(
        json!({ "props": [{ "id": "p", "kind": "lever", "at": [1, 1], "lights": ["hall"] }] }),
        "not a switch",
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_beat_cannot_wait_on_speech_or_on_wording() {
    refused(waiting_for(json!({ "event": "said" })), "speech can be switched off");
    refused(waiting_for(json!({ "event": "end" })), "nothing follows it");
    refused(
        waiting_for(json!({ "event": "stole", "text": "Takes card" })),
        "cannot wait on `text`",
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn beats_that_are_sure_to_set_each_other_off_for_ever_are_refused() {
    let beat = |id: &str, other: &str, outcome: &str, repeat: bool| json!({ "id": id, "when": { "event": "beat", "beat": other, "outcome": outcome }, "repeat": repeat });
    let ring = |outcome, repeat| json!({ "beats": [beat("a", "b", "fired", true), beat("b", "a", outcome, repeat)] });
    refused(ring("landed", true), "`a` sets off `b`, which sets off `a`, without end");
    assert!(open(ring("landed", false)).is_ok());
    assert!(open(ring("missed", true)).is_ok());
}

#[wasm_bindgen_test(unsupported = test)]
fn letter_case_in_the_new_keywords_is_forgiven() {
    let level = |event: &str, action: &str, drops: &str| {
        let then = json!([{ "do": action, "who": "c1" }]);
        let more = json!({ "beats": [{ "id": "b", "when": { "event": event }, "then": then }], "stakes": { "drops": drops } });
        open(more).unwrap().level
    };
    assert_eq!(level("Stole", "ACTIVATE", "All"), level("stole", "activate", "all"));
}
