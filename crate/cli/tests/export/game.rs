//! The export of a level that is a game.

use super::{Row, column, rows};
use crate::{custodian, path_of, scenario_file};
use serde_json::{Value, json};

fn level() -> Value {
    json!({
        "format": "custodian-level", "version": 1, "player": { "at": [3, 3] },
        "rooms": [
            { "id": "office", "polygon": [[0,0],[6,0],[6,6],[0,6]], "closed_to": ["custodian", "bob"] },
            { "id": "hall", "polygon": [[6,0],[20,0],[20,6],[6,6]], "surface": "glass", "zone": "east" },
            { "id": "lobby", "polygon": [[20,0],[26,0],[26,6],[20,6]], "zone": "east", "light": 0.5 },
        ],
        "openings": [
            { "id": "staff", "from": [6,2], "to": [6,3.4], "closed_to": ["pacifier"] },
            { "id": "gate", "from": [20,2], "to": [20,3.4], "state": "locked", "key": "=card" },
        ],
        "markers": [{ "id": "m", "at": [10, 3] }],
        "items": [{ "id": "=card", "at": [1,1] }, { "id": "fuse", "at": [2,1] }],
        "exits": [{ "id": "out", "at": [25,3] }],
        "props": [{ "id": "box", "kind": "switch", "at": [7,0.5], "lights": ["lobby", "east"], "key": "fuse" }],
        "machines": [{ "id": "c1", "kind": "custodian", "at": [18,5], "dormant": true }],
        "beats": [
            { "id": "rise", "name": "@rise", "when": { "event": "stole", "item": "=card" }, "delay": 2, "then": [
                { "do": "activate", "who": "c1" },
                { "do": "tune", "tuning": { "sight.range": 20, "stalk.allowed": false } },
                { "do": "order", "who": "c1", "to": [8, 1.5] },
                { "do": "stage", "who": "c1", "marker": "m", "within": 10 },
            ] },
            { "id": "late", "when": { "event": "frame", "t": { "min": 30 } }, "after": "rise", "repeat": true },
        ],
        "objectives": [{ "id": "go", "text": "=Take \"it\",\nthen go", "until": { "event": "escaped" } }],
        "stakes": { "lives": 2, "drops": "all" },
    })
}

pub fn export(arguments: &[&str]) -> String {
    let file = scenario_file(level(), json!({}));
    let (status, out, errors) = custodian(&[&["export", path_of(&file)], arguments].concat());
    assert_eq!(status, 0, "{errors}");
    out
}

fn table(part: &str) -> Vec<Row> {
    rows(&export(&["--as", part]))
}

#[test]
fn the_json_says_all_of_it_with_no_defaults_left_out_and_still_loads_as_tuning() {
    let text = export(&[]);
    custodian_runtime::Tuning::from_json(&text).unwrap();
    let file: Value = serde_json::from_str(&text).unwrap();
    let rise = json!({
        "id": "rise", "name": "@rise", "when": { "event": "stole", "item": "=card" },
        "after": null, "delay": 2, "repeat": false, "then": level()["beats"][0]["then"],
    });
    assert_eq!(file["beats"][0], rise);
    assert_eq!(file["rooms"][0]["closed_to"], json!(["custodian", "bob"]));
    assert_eq!([&file["rooms"][0]["surface"], &file["rooms"][1]["surface"]], ["tile", "glass"]);
    assert_eq!(file["openings"][1]["key"], "=card");
    assert_eq!(file["props"][0]["lights"], json!(["lobby", "hall"]));
    assert_eq!(file["machines"][0]["dormant"], true);
    assert_eq!(file["objectives"][0]["text"], level()["objectives"][0]["text"]);
    assert_eq!(file["stakes"], level()["stakes"]);
}

#[test]
fn a_beats_actions_are_rows_in_order_with_their_tuning_in_unreals_units() {
    let beats = table("beats");
    assert_eq!(column(&beats, "Event"), ["stole", "frame"]);
    assert_eq!(column(&beats, "Match"), [r#"(("item", "=card"))"#, r#"(("t", "{\"min\":30}"))"#]);
    assert_eq!(column(&beats, "After"), ["", "rise"]);
    let actions = table("actions");
    assert_eq!(column(&actions, "Name"), ["rise_1", "rise_2", "rise_3", "rise_4"]);
    assert_eq!(column(&actions, "Do"), ["activate", "tune", "order", "stage"]);
    assert_eq!(column(&actions, "Who"), ["c1", "", "c1", "c1"]);
    assert_eq!(actions[1]["Tuning"], r#"(("SightRangeCm", 2000),("bStalkAllowed", 0))"#);
    assert_eq!(actions[2]["Location"], "(X=800,Y=150,Z=0)");
    assert_eq!(actions[3]["Fields"], r#"(("marker", "m"),("within", "10"))"#);
}

#[test]
fn the_building_and_the_stakes_have_tables() {
    let rooms = table("rooms");
    assert_eq!(column(&rooms, "bClosedToCustodian"), ["True", "False", "False"]);
    assert_eq!(column(&rooms, "bClosedToPlayer"), ["False"; 3]);
    assert_eq!(column(&rooms, "Surface"), ["Tile", "Glass", "Tile"]);
    assert_eq!(column(&table("openings"), "bClosedToPacifier"), ["True", "False"]);
    assert_eq!(table("props")[0]["Lights"], r#"("lobby","hall")"#);
    assert_eq!(table("machines")[0]["bDormant"], "True");
    let stakes = &table("stakes")[0];
    assert_eq!([&stakes["Lives"], &stakes["Drops"]], ["2", "All"]);
}

#[test]
fn her_hearing_reaches_as_far_as_steps_on_the_loudest_floor_carry() {
    let flags = ["--as", "machines", "--set", "noise.run=20", "--set", "noise.glass=3"];
    let csv = export(&[&flags[..], &["--set", "hearing.sensitivity=1"]].concat());
    assert_eq!(rows(&csv)[0]["HearingRange"], "6000");
}

#[test]
fn a_users_text_is_never_a_formula() {
    assert_eq!(table("beats")[0]["Label"], "'@rise");
    assert_eq!(table("openings")[1]["Key"], "'=card");
    assert_eq!(table("objectives")[0]["Text"], r#"'=Take "it",\nthen go"#);
}

#[test]
fn a_table_that_the_level_no_longer_needs_is_emptied_in_the_folder() {
    let folder = tempfile::tempdir().unwrap();
    let to = folder.path().to_str().unwrap();
    assert_eq!(export(&["--to", to]).lines().count(), 13);
    let (status, _, errors) = custodian(&["export", "guard-post", "--to", to]);
    let beats = std::fs::read_to_string(folder.path().join("DT_CustodianBeats.csv")).unwrap();
    assert_eq!((status, rows(&beats).len()), (0, 0));
    assert!(errors.contains("has no beats"), "{errors}");
}

#[test]
fn unreals_tables_have_the_values_that_result_from_a_dial() {
    let machines = rows(&export(&["--as", "machines", "--set", "dial.alertness=-1"]));
    assert_eq!(["DialAlertness", "SightRadius"].map(|it| &*machines[0][it]), ["-1", "975"]);

    let mut level = level();
    level["beats"][0]["then"] =
        json!([{ "do": "tune", "who": "c1", "tuning": { "dial.alertness": 1 } }]);
    let file = scenario_file(level, json!({ "tuning": { "sight.fov": 90 } }));
    let actions = rows(&custodian(&["export", path_of(&file), "--as", "actions"]).1);
    let tuning = &actions[0]["Tuning"];
    assert!(tuning.starts_with(r#"(("DialAlertness", 1),("SightRangeCm", 2400),"#), "{tuning}");
    assert!(!tuning.contains("SightFov"), "{tuning}");
}
