//! Values that the map or the designer has changed since the last import.

use super::{THREE_ROOMS, again, first, map, near, with};
use crate::support::{assert_says, point};
use serde_json::{Value, json};

/// With two items, and a gate that needs this one.
fn gated(key: Option<&str>) -> String {
    let gate = key.map_or(point("Gate", [5.5, 2.5]), |key| with("Gate", [5.5, 2.5], "key", key));
    map(THREE_ROOMS, &[], &(gate + &point("Key", [2.0, 2.0]) + &point("Keycard", [3.0, 4.0])))
}

fn gate(level: &mut Value) -> &mut Value {
    let mut openings = level["openings"].as_array_mut().unwrap().iter_mut();
    openings.find(|it| it["id"] == "gate").unwrap()
}

#[test]
fn a_key_that_the_map_has_changed_is_taken_each_time() {
    let mut merged = again(&first(&gated(Some("Key"))), &gated(Some("Keycard")));
    assert_eq!(gate(&mut merged.level)["key"], "keycard");
    assert_says(&merged.report.changed, "the map's key `keycard`, in place of `key`: `gate`");
    assert_eq!(gate(&mut again(&merged.level, &gated(Some("Key"))).level)["key"], "key");
}

#[test]
fn a_key_that_the_designer_has_changed_or_removed_stays_so() {
    let map = gated(Some("Key"));
    let mut level = first(&map);
    gate(&mut level)["key"] = json!("keycard");
    let merged = again(&level, &map);
    assert_eq!(merged.level, level);
    assert_says(&merged.report.kept, "your key `keycard`, where the map has `key`");

    gate(&mut level).as_object_mut().unwrap().retain(|key, _| key != "key" && key != "state");
    let merged = again(&level, &map);
    assert_eq!(merged.level, level);
    assert_says(&merged.report.kept, "no key, where the map has `key`");
}

#[test]
fn a_lock_that_the_map_has_taken_off_goes_even_from_a_door_that_was_renamed() {
    let mut level = first(&gated(Some("Key")));
    gate(&mut level)["id"] = json!("portcullis");
    let merged = again(&level, &gated(None));
    let door = near(&merged.level, "openings", 5.5);
    assert_eq!(
        [&door["id"], &door["state"], &door["key"]],
        [&json!("portcullis"), &Value::Null, &Value::Null]
    );
    assert_says(&merged.report.changed, "without the key `key`, which the map has dropped");
}

#[test]
fn a_level_with_no_record_of_its_map_keeps_its_own_value_and_gains_a_record() {
    let mut level = first(&gated(Some("Key")));
    level.as_object_mut().unwrap().shift_remove("imported").unwrap();
    let mut merged = again(&level, &gated(Some("Keycard")));
    assert_eq!(gate(&mut merged.level)["key"], "key");
    assert_says(&merged.report.kept, "your key `key`, where the map has `keycard`");
    assert_eq!(gate(&mut again(&merged.level, &gated(None)).level)["key"], Value::Null);
}

#[test]
fn a_record_that_was_written_by_hand_cannot_take_away_what_a_thing_must_have() {
    let map = gated(None);
    let mut level = first(&map);
    let claim = |key| json!({ "list": "openings", "key": key, "value": "x", "ids": ["gate"] });
    level["imported"] = json!(["id", "from", "kind"].map(claim));
    assert_eq!(again(&level, &map).level["openings"], level["openings"]);
}
