//! Every error at once, none that only follows from another, and the limits.

use crate::support::rectangle;
use custodian_model::limits::*;
use custodian_model::{Level, NoFiles, Source};
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

fn errors(text: &str) -> Vec<String> {
    let problems = custodian_play::open(Source::new("f", text), &NoFiles).unwrap_err();
    problems
        .0
        .iter()
        .map(|it| it.to_string().replacen("f:", "", 1).replacen(" error:", "", 1))
        .collect()
}

#[wasm_bindgen_test(unsupported = test)]
fn a_level_gets_all_its_errors_at_once_in_order() {
    let text = r#"{
"format": "custodian-level", "version": 1, "nmae": "Wing",
"rooms": [
  { "id": "a", "polygon": [[0,0],[8,0],[0,6],[8,6]], "zome": "west" },
  { "id": "a", "polygon": [[8,0],[9,0],[9,6],[8,6]], "Light": 3 }],
"markers": [{ "id": "m", "at": "here", "kind": "nook", "kind": "corner" }],
"routes": [{ "id": "round", "points": [[1,1]], "pauses": [601, 1] }],
"machines": [{ "id": "c1", "at": [1,1], "route": "ruond", "zones": ["west"], "wheels": 4 }],
"player": { "at": [2,5], "route": "home" }
}"#;
    let wanted = [
        "2:44: unknown key `nmae`; did you mean `name`?",
        "4:16: the polygon of `a` crosses itself: [8.0, 0.0] to [0.0, 6.0] cuts [8.0, 6.0] to [0.0, 0.0]",
        "4:54: unknown key `zome`; did you mean `zone`?",
        "5:5: duplicate id `a`",
        "5:54: `light` is 3, but must be from 0 to 1",
        "6:26: found string \"here\", expected a point, [x, y]",
        "6:56: `kind` is given twice",
        "7:48: `round` has 2 pauses, but may have one for each point: 1",
        "7:59: a pause on `round` is 601 s, but must be from 0 to 600 s",
        "8:14: missing key `kind`",
        "8:41: the level has no route `ruond`; did you mean `round`?",
        "8:78: unknown key `wheels`, expected one of `id`, `name`, `kind`, `at`, `storey`, `facing`, `disposition`, `dormant`, `route`, \
         `stations`, `group`, `maniple`, `formation`, `zones`, `avoid_tags`, `tuning`",
        "9:26: the level has no route `home`",
    ];
    assert_eq!(errors(text), wanted);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_scenario_gets_all_its_errors_at_once_even_with_no_level() {
    let text = r#"{
"format": "custodian-scenario", "version": 1, "level": "hospital@99", "seed": -1,
"tuning": { "sight.rnage": 3, "sight.fov": 900, "stalk.allowed": "yes" },
"script": [{ "t": 1, "do": "nosie", "at": [1,1], "range": -2 }, { "do": "dance", "with": "c1" },
  { "t": 2, "do": "order", "who": "c1", "to": [1,1] }]
}"#;
    let got = errors(text);
    let wanted = [
        "2:47: this build has no `hospital@99`; if it is a newer revision, update Custodian",
        "2:71: found the number -1, expected a whole number, 0 or more",
        "3:13: unknown parameter `sight.rnage`; did you mean `sight.range`?",
        "3:31: `sight.fov` is 900, but must be from 10° to 360°",
        "3:49: found string \"yes\", expected true or false",
        "4:22: unknown value `nosie`; did you mean `noise`?",
        "4:50: `range` is -2, but must be from 0 to 10000",
        "4:65: missing key `t`",
        "4:67: unknown value `dance`, expected one of `place`, `walk`",
    ];
    assert!(
        got.len() == wanted.len() && got.iter().zip(wanted).all(|it| it.0.starts_with(it.1)),
        "{got:#?}"
    );
}

/// It uses every kind of reference, so that any value that is lost could leave another dangling.
fn sound_scenario() -> Value {
    json!({
        "format": "custodian-scenario", "version": 1, "seconds": 90, "bot": "runner",
        "level": {
            "format": "custodian-level", "version": 1,
            "rooms": [{ "id": "ward", "polygon": rectangle(0.0, 0.0, 8.0, 6.0), "zone": "west" }],
            "openings": [{ "id": "door", "from": [8, 2], "to": [8, 3.4], "kind": "door" }],
            "markers": [{ "id": "end", "at": [7, 5] }],
            "routes": [{ "id": "round", "points": [[1, 1], [2, 2]], "pauses": [1, 2] }],
            "stations": [{ "id": "desk", "at": [3, 3] }],
            "machines": [{ "id": "p1", "kind": "pacifier", "at": [1, 1], "route": "round", "stations": ["desk"], "zones": ["west"], "maniple": "first" }],
            "player": { "at": [2, 5], "route": "round" },
        },
        "tuning": { "sight.range": 12 },
        "machines": { "p1": { "disposition": "hostile" } },
        "script": [
            { "t": 1, "do": "door", "id": "door", "state": "open" },
            { "t": 2, "do": "drain", "who": "p1" },
            { "t": 3, "do": "formation", "shape": "wall", "at": [4, 4], "maniple": "first" },
        ],
        "expect": [{ "some": { "event": "alert", "who": "p1" }, "count": 1, "after": 70 }],
        "recording": { "ticks": 90, "controls": "5u", "changes": [{ "tick": 40, "player": "you" }], "checkpoints": [[30, "ab"]] },
        "view": { "tick": 60, "machine": "p1", "marker": "end" },
    })
}

fn pointers(value: &Value, at: &str, all: &mut Vec<String>) {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(_) if at.ends_with("/some") => Vec::new(),
        Value::Object(fields) => fields.iter().map(|(key, it)| (key.clone(), it)).collect(),
        Value::Array(items) => {
            items.iter().enumerate().map(|(i, it)| (i.to_string(), it)).collect()
        }
        _ => Vec::new(),
    };
    for (key, child) in children {
        all.push(format!("{at}/{key}"));
        pointers(child, &format!("{at}/{key}"), all);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn one_mistake_anywhere_gets_one_error() {
    let (sound, mut all) = (sound_scenario(), Vec::new());
    custodian_play::open(Source::new("f", &sound.to_string()), &NoFiles).unwrap();
    pointers(&sound, "", &mut all);
    for pointer in all {
        let (mut mistyped, mut misspelt) = (sound.clone(), sound.clone());
        *mistyped.pointer_mut(&pointer).unwrap() = json!(true);
        let got = errors(&mistyped.to_string());
        assert_eq!(got.len(), 1, "{pointer} is true: {got:#?}");
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        if let Value::Object(fields) = misspelt.pointer_mut(parent).unwrap() {
            let value = fields.remove(key).unwrap();
            fields.insert(format!("{key}x"), value);
            let got = errors(&misspelt.to_string());
            assert!(
                got.len() == 1 && got[0].contains(&format!("mean `{key}`")),
                "{pointer}x: {got:#?}"
            );
        }
    }
}

fn level(more: Value) -> Value {
    let mut level = json!({
        "format": "custodian-level", "version": 1, "player": { "at": [1, 1] },
        "rooms": [{ "id": "ward", "polygon": rectangle(0.0, 0.0, 8.0, 6.0) }],
    });
    level.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    level
}

fn many(count: usize, item: impl Fn(f64) -> Value) -> Value {
    let numbered = |i: usize| {
        let mut item = item(i as f64);
        item["id"] = json!(format!("n{i}"));
        item
    };
    (0..count).map(numbered).collect()
}

#[wasm_bindgen_test(unsupported = test)]
fn past_a_limit_a_level_is_refused_by_the_loader_and_flagged_for_the_editor() {
    let zigzag =
        |y: f64| json!({ "points": Vec::from_iter((0..2000).map(|i| [f64::from(i) / 4.0, y])) });
    for (more, cause) in [
        (
            json!({ "name": "n".repeat(MAX_NAME + 1) }),
            "`name` has 201 characters, but may have 200",
        ),
        (
            json!({ "machines": many(MAX_MACHINES + 1, |_| json!({ "kind": "bob", "at": [1, 1] })) }),
            "`machines` has 501 entries, but may have 500",
        ),
        (
            json!({ "walls": many(1, |_| json!({ "points": vec![[1, 1]; MAX_POINTS + 1] })) }),
            "`points` has 2001 entries",
        ),
        (json!({ "walls": many(26, zigzag) }), "edges, but may have 50000"),
        (
            json!({ "walls": many(60, |y| json!({ "points": [[-999, y], [999, y]] })) }),
            "m long in all",
        ),
        (
            json!({ "rooms": many(1, |_| json!({ "polygon": rectangle(0.0, 0.0, 800.0, 600.0) })) }),
            "cover 480000 m²",
        ),
        (
            json!({ "obstacles": many(400, |i| json!({ "polygon": rectangle(2.0, 2.0, 2.5 + i / 1e3, 3.0) })) }),
            "too many shapes overlap",
        ),
        (json!({ "player": { "at": [1e300, 0] } }), "more than 1000 m from the origin"),
    ] {
        let json = level(more);
        let got = errors(&json.to_string());
        assert!(got.len() == 1 && got[0].contains(cause), "{cause}: {got:?}");
        let found = serde_json::from_value::<Level>(json).unwrap().findings();
        assert!(found.iter().any(|it| it.2.contains(cause)), "{cause}: {found:?}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn text_that_is_too_large_too_deep_or_not_text_is_refused_before_it_is_parsed() {
    assert_eq!(errors(&"[".repeat(1_000_000)), ["1:33: nested more than 32 deep"]);
    assert!(
        errors(&format!("[{}", "[],".repeat(MAX_VALUES)))[0]
            .ends_with("holds more than 1000000 values")
    );
    assert_eq!(
        errors("{ \"version\": NaN, }"),
        ["1:14: not valid JSON: Unexpected token, at `NaN`"]
    );
    let refusal = |bytes: &[u8]| Source::decode("f", bytes).unwrap_err().to_string();
    assert_eq!(refusal(&vec![b' '; MAX_BYTES + 1]), "f: error: larger than 16 MB");
    assert_eq!(
        refusal(b"{\n\"name\": \"Caf\xe9\" }"),
        "f:2:13: error: not UTF-8 text; save it as UTF-8"
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn patterns_are_limited_together() {
    let expect = vec![json!({ "some": { "event": "discovered", "marker": vec!["end"; 5000] } }); 6];
    let mut scenario = sound_scenario();
    scenario["expect"] = expect.into();
    let got = errors(&scenario.to_string());
    assert!(got.len() == 1 && got[0].ends_with("more than 20000 values in all"), "{got:?}");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_flood_of_errors_is_cut_short_and_says_so() {
    let unknown = json!({ "markers": many(500, |_| json!({ "at": [1, 1], "facnig": 0 })) });
    let out_of_range = json!({ "markers": many(500, |_| json!({ "at": [1, 1], "facing": 1e9 })) });
    for more in [unknown, out_of_range] {
        let got = errors(&level(more).to_string());
        assert_eq!((got.len(), got[200].trim()), (201, "only the first 200 problems are listed"));
    }
}
