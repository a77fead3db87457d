//! Files as people and their tools save them give the same level and the same run as clean ones.

use crate::support::{rectangle, run_for};
use custodian_mind::Dice;
use custodian_model::{Level, NoFiles, Setup, Source, load, shipped};
use custodian_play::Playthrough;
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

const CLEAN: &str = r#"{
  "format": "custodian-scenario", "version": 1, "seed": 7, "bot": "explorer",
  "level": {
    "format": "custodian-level", "version": 1,
    "rooms": [
      { "id": "Ward", "name": "Café", "polygon": [[0,0],[8,0],[8,6],[0,6]] },
      { "id": "ward", "polygon": [[8,0],[11,0],[11,12],[8,12]] }
    ],
    "openings": [{ "id": "Door", "from": [8,2], "to": [8,3.4], "kind": "door", "state": "open" }],
    "obstacles": [{ "id": "bed", "polygon": [[1,1],[2,1],[2,3],[1,3]], "material": "low" }],
    "machines": [{ "id": "C1", "kind": "custodian", "at": [9.5,10], "disposition": "hostile" }],
    "player": { "at": [4,5] }
  },
  "tuning": { "sight.range": 12 },
  "script": [{ "t": 1, "do": "order", "who": "C1", "to": [3,4] }],
  "expect": [{ "some": { "event": "alert", "who": "C1", "to": { "any": ["engaged"] } } }]
}"#;

fn outcome(bytes: &[u8]) -> (String, String) {
    let opened = custodian_play::open(Source::decode("f", bytes).unwrap(), &NoFiles);
    let setup: Setup = opened.unwrap_or_else(|problems| panic!("{problems}")).setup;
    let (text, mut play) = (setup.saved_text(), Playthrough::new(setup).unwrap());
    run_for(&mut play, 6.0);
    (text, play.hash().to_string())
}

fn with(changes: &[(&str, &str)]) -> Vec<u8> {
    let change = |text: String, (from, to): &(&str, &str)| {
        assert!(text.contains(from), "{from}");
        text.replace(from, to)
    };
    changes.iter().fold(CLEAN.into(), change).into_bytes()
}

/// The clean file in UTF-16, after a mark.
fn wide(mark: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("{mark}{CLEAN}").encode_utf16().flat_map(order).collect()
}

#[wasm_bindgen_test(unsupported = test)]
fn utf_16_with_no_mark_is_told_how_to_be_saved() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let refusal = Source::decode("f", &wide("", order)).unwrap_err().message;
        assert!(refusal.ends_with("UTF-16 with no byte-order mark; save it as UTF-8"), "{refusal}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn each_gives_the_same_file_and_the_same_run() {
    let shouted = "format custodian-scenario custodian-level version explorer level rooms id polygon \
        door open low custodian hostile at sight.range do order event alert any engaged who";
    let shouted = shouted.split(' ').fold(CLEAN.to_owned(), |text, word| {
        text.replace(&format!("\"{word}\""), &format!("\"{}\"", word.to_uppercase()))
    });
    let (ward, hall) = ("[8,0],[8,6]", "[[8,0],[11,0],[11,12],[8,12]]");
    let clean = outcome(CLEAN.as_bytes());
    for (what, bytes) in [
        ("a byte-order mark", format!("\u{feff}{CLEAN}").into_bytes()),
        ("UTF-16", wide("\u{feff}", u16::to_le_bytes)),
        ("big-endian UTF-16", wide("\u{feff}", u16::to_be_bytes)),
        ("CRLF and comments", with(&[("\n", " // a \"note\r\n/* [ */")])),
        ("CR and comments", with(&[("\n", " // a note\r")])),
        ("trailing commas", with(&[(" }", ", }"), ("]]", "],]")])),
        ("letter case", shouted.into_bytes()),
        (
            "null for what is left out",
            with(&[("\"low\"", "\"low\", \"look\": null"), ("[4,5]", "[4,5], \"facing\": null")]),
        ),
        (
            "whole numbers as decimals",
            with(&[("\"version\": 1", "\"version\": 1.0"), ("7,", "7.0,")]),
        ),
        ("minus zero", with(&[("[0,0]", "[-0.0,-0]")])),
        (
            "a first point again",
            with(&[("[0,6]]", "[0,6],[0,0]]"), ("[1,3]]", "[1,3],[1,3],[1,1]]")]),
        ),
        ("a gap", with(&[(ward, "[7.999,0],[7.999,6]")])),
        ("an overlap", with(&[(ward, "[8.001,0],[8.001,6]")])),
        ("the longer wall out", with(&[(hall, "[[8.001,0],[11,0],[11,12],[8.001,12]]")])),
        ("one corner out", with(&[(ward, "[8.001,-0.001],[8,6]")])),
        (
            "both out",
            with(&[(ward, "[7.999,0],[7.999,6]"), (hall, "[[8.001,0],[11,0],[11,12],[8.001,12]]")]),
        ),
        (
            "the door out with its room",
            with(&[
                (ward, "[8.001,0],[8.001,6]"),
                ("[8,2]", "[8.001,2]"),
                ("[8,3.4]", "[8.001,3.4]"),
            ]),
        ),
        ("rounding", with(&[(ward, "[7.999999999999999,1e-15],[8.000000000000002,6]")])),
    ] {
        assert_eq!(outcome(&bytes), clean, "{what}");
    }
}

fn level_of(rooms: Vec<Value>) -> Level {
    let room = |(i, polygon)| json!({ "id": format!("r{i}"), "polygon": polygon });
    let rooms: Vec<_> = rooms.into_iter().enumerate().map(room).collect();
    let level = json!({ "format": "custodian-level", "version": 1, "rooms": rooms, "player": { "at": [1, 1] } });
    serde_json::from_value(level).unwrap()
}

#[wasm_bindgen_test(unsupported = test)]
fn welding_leaves_alone_what_is_meant() {
    let shipped = shipped::LEVELS.iter().map(|it| shipped::level(&it.reference()).unwrap());
    let apart = level_of(vec![
        rectangle(0.0, 0.0, 8.0, 6.0),
        rectangle(8.01, 0.0, 11.0, 6.0),
        rectangle(0.001, 9.0, 7.999, 12.0),
    ]);
    for source in shipped.chain([Source::new("apart", &apart.to_text())]) {
        let written: Level = serde_json::from_str(source.text()).unwrap();
        assert_eq!(*load(source, &NoFiles).unwrap().setup.level, written);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_second_weld_changes_nothing_and_a_valid_level_stays_valid() {
    let mut welds = 0;
    for seed in 0..100 {
        let mut dice = Dice::new(seed, "weld");
        // Every other level is so small that whole rooms are within a hair of each other.
        let side = if seed % 2 == 0 { 3.0 } else { 0.005 };
        let mut near =
            |n: u32| f64::from(n) * side + f64::from(dice.range(-2.4, 2.4).round()) / 1000.0;
        let room = |i: u32| {
            json!([[0, 0], [1, 0], [1, 1], [0, 1]].map(|[x, y]| [near(i % 3 + x), near(i / 3 + y)]))
        };
        let before = level_of((0..9).map(room).collect());
        let mut level = before.clone();
        level.weld();
        let once = level.clone();
        level.weld();
        assert_eq!(level, once, "seed {seed}");
        assert!(level.findings().iter().count() <= before.findings().iter().count(), "seed {seed}");
        welds += usize::from(once != before);
    }
    assert!(welds >= 40, "{welds}");
}
