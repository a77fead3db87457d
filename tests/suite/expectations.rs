//! Expectations can fail, and say why.

use crate::support::{rectangle, setup};
use custodian_model::{NoFiles, Source};
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

/// She hears one noise at 1 s, and so turns suspicious and then investigates.
fn unmet(expectation: Value) -> Option<String> {
    let scenario = setup(json!({
        "level": {
            "rooms": [{ "id": "hall", "polygon": rectangle(0.0, 0.0, 30.0, 12.0) }],
            "machines": [{ "id": "c1", "kind": "custodian", "at": [2, 6] }],
            "player": { "at": [29, 1] },
        },
        "seconds": 4, "tuning": { "hearing.blur": 0, "look.edge": 0 },
        "script": [{ "t": 1, "do": "noise", "at": [8, 6], "range": 20 }],
        "expect": [expectation],
    }));
    custodian_play::run(scenario, None, |_| {}).unwrap().unmet.pop().map(|unmet| unmet.message)
}

#[wasm_bindgen_test(unsupported = test)]
fn each_form_fails_with_its_cause() {
    let sound = json!({ "event": "evidence", "source": "sound" });
    let alert = |to| json!({ "event": "alert", "to": to });
    let cases = [
        (json!({ "that": "silence", "never": sound }), "silence: it happened at 1 s"),
        (json!({ "some": sound, "before": 1 }), "expectation 1: it never happened"),
        (json!({ "some": sound, "after": 1.1 }), "expectation 1: it never happened"),
        (json!({ "some": sound, "count": 2 }), "expectation 1: it happened 1 times, not 2"),
        (
            json!({ "sequence": [alert("investigating"), alert("suspicious")] }),
            r#"expectation 1: nothing matched {"event":"alert","to":"suspicious"} after 2.5 s"#,
        ),
    ];
    for (expectation, message) in cases {
        assert_eq!(unmet(expectation).as_deref(), Some(message));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn patterns_match_ranges_places_options_and_lists() {
    let holds = |key: &str, wanted: Value| {
        unmet(json!({ "some": { "event": "evidence", key: wanted } })).is_none()
    };
    assert!(holds("t", json!({ "min": 0.5, "max": 1 })));
    assert!(!holds("t", json!({ "min": 1.5 })) && !holds("t", json!({ "max": 0.5 })));
    assert!(holds("at", json!([8, 6])) && !holds("at", json!([6, 8])));
    assert!(
        holds("at", json!({ "near": [9, 6], "within": 1 }))
            && !holds("at", json!({ "near": [9, 6] }))
    );
    assert!(
        holds("source", json!({ "any": ["sight", "sound"] }))
            && !holds("source", json!({ "any": ["sight"] }))
    );
    assert!(
        holds("cause", json!([3])) && !holds("cause", json!([])) && !holds("cause", json!([1]))
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_pattern_that_could_never_match_or_never_fail_is_refused() {
    for (event, key, wanted, cause) in [
        ("evidence", "t", json!("3"), "`t` is never `3`"),
        ("evidence", "t", json!({ "min": "3" }), "`min` is never `3`"),
        ("evidence", "t", json!({ "near": [1, 1] }), "has no field `near`"),
        ("evidence", "at", json!({ "min": 1 }), "has no field `min`"),
        ("evidence", "who", json!(1), "`who` is a name"),
        ("evidence", "source", json!({ "any": "sight" }), "`any` takes a list"),
        ("evidence", "source", json!({ "any": [] }), "`any` takes a list"),
        ("evidence", "t", json!({ "any": [1], "max": 2 }), "stands alone"),
        ("frame", "who", json!("c1"), "`frame` has no field `who`"),
        ("frame", "player", json!({ "gait": "crouh" }), "did you mean `crouch`?"),
        ("frame", "machines", json!([{ "id": "nobody" }]), "`id` is never `nobody`"),
        ("attack", "gates", json!([{ "gate": "unseen_time" }]), "`gate` is never `unseen_time`"),
        ("move_started", "resolved", json!({ "max": 1 }), "has no field `max`"),
        ("tuned", "param", json!("sight.rnage"), "did you mean `sight.range`?"),
    ] {
        let scenario = json!({
            "format": "custodian-scenario", "version": 1, "level": "guard-post",
            "expect": [{ "never": { "event": event, key: wanted } }],
        });
        let refusal = custodian_play::open(Source::new("f", &scenario.to_string()), &NoFiles);
        let refusal = refusal.map(drop).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
