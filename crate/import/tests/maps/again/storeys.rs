//! Storeys that come, go and are numbered anew.

use super::{Merged, merge, open};
use crate::support::assert_says;
use custodian_export::Part;
use custodian_import::{Guesses, Map, Options};
use custodian_model::tuning_file::Tuned;
use serde_json::{Value, json};

/// As an importer would write it: a storey for each width, with one room, and stairs between them.
fn building(widths: &[u32]) -> Value {
    let id = |number: usize| format!("storey-{}", number + 1);
    let mut level = json!({
        "format": "custodian-level", "version": 1, "player": { "at": [1, 1] },
        "storeys": [], "rooms": [], "connectors": [],
    });
    let mut push = |list: &str, thing| level[list].as_array_mut().unwrap().push(thing);
    for (i, width) in widths.iter().enumerate() {
        push("storeys", json!({ "id": id(i), "elevation": 3 * i }));
        let polygon = json!([[0, 0], [width, 0], [width, width], [0, width]]);
        push(
            "rooms",
            json!({ "id": format!("room-{}", i + 1), "polygon": polygon, "storey": id(i) }),
        );
        if i > 0 {
            push(
                "connectors",
                json!({
                    "id": format!("stairs-{i}"), "from": [1, 2], "from_storey": id(i - 1),
                    "to": [5, 2], "to_storey": id(i),
                }),
            );
        }
    }
    level
}

fn again(mine: &Value, map: &Value) -> Merged {
    let ids = ["room", "stairs"].map(|stem| (1..9).map(move |number| format!("{stem}-{number}")));
    let added = [Guesses::PLAYER.into()].into();
    let guesses =
        Guesses { numbered: ids.into_iter().flatten().collect(), added, ..Guesses::default() };
    merge(mine, &open(map).level, &guesses)
}

fn designed() -> Value {
    let mut level = building(&[10, 8]);
    level["markers"] = json!([{ "id": "hall", "at": [9, 9] }, { "id": "loft", "at": [7, 7], "storey": "storey-2" }]);
    level["rooms"][1]["light"] = json!(0.3);
    let creak = json!({ "do": "noise", "at": [2, 2], "range": 5 });
    level["beats"] = json!([{ "id": "b", "when": { "event": "stole" }, "then": [creak] }]);
    level
}

#[test]
fn a_new_basement_leaves_everything_on_its_own_storey() {
    let Merged { level, report, .. } = again(&designed(), &building(&[6, 10, 8]));
    let storeys = json!([
        { "id": "storey-3", "elevation": 0.0 },
        { "id": "storey-1", "elevation": 3.0 },
        { "id": "storey-2", "elevation": 6.0 },
    ]);
    assert_eq!(level["storeys"], storeys);
    for on_the_ground in [&level["markers"][0], &level["player"], &level["beats"][0]["then"][0]] {
        assert_eq!(on_the_ground["storey"], "storey-1");
    }
    assert_eq!(
        [&level["rooms"][1]["storey"], &level["rooms"][1]["light"]],
        [&json!("storey-2"), &json!(0.3)]
    );
    let ends = |index: usize| {
        ["from_storey", "to_storey"].map(|key| level["connectors"][index][key].clone())
    };
    assert_eq!([ends(0), ends(1)], [["storey-1", "storey-2"], ["storey-3", "storey-1"]]);
    assert_says(&report.changed, "A new storey: `storey-3`");
}

#[test]
fn a_storey_that_has_gone_stays_only_while_something_is_on_it() {
    let mut mine = designed();
    let Merged { level, report, .. } = again(&mine, &building(&[10]));
    assert_eq!(level["markers"][1]["storey"], "storey-2");
    assert_eq!((level["rooms"].as_array().unwrap().len(), &level["connectors"]), (1, &Value::Null));
    assert_says(&report.misfits, "The storey `storey-2` is gone, but stays with no floor");
    mine["markers"] = json!([]);
    assert_eq!(again(&mine, &building(&[10])).level["storeys"].as_array().unwrap().len(), 1);
}

#[test]
fn a_level_with_no_storeys_becomes_the_one_that_it_is_like() {
    let mine = json!({
        "format": "custodian-level", "version": 1, "player": { "at": [9, 9] },
        "rooms": [{ "id": "hall", "polygon": [[0,0],[10,0],[10,10],[0,10]] }],
    });
    let level = again(&mine, &building(&[6, 10])).level;
    assert_eq!([&level["player"]["storey"], &level["rooms"][0]["storey"]], ["storey-2"; 2]);
    assert_eq!(level["rooms"][0]["id"], "hall");
}

#[test]
fn the_asylum_keeps_its_game_when_its_own_grey_box_comes_back_from_elsewhere() {
    let named = json!({ "format": "custodian-scenario", "version": 1, "level": "asylum" });
    let asylum = open(&named).level;
    let mut moved = (*asylum).clone();
    moved.for_each_point(|_, at| at[0] += 16.0);
    moved.markers.clear();
    moved.beats.clear();
    let tuned = Tuned { level: &moved, shared: &Default::default(), machines: &Default::default() };
    let map = Map::read("box.glb", &Part::Glb.write(tuned).unwrap(), None, &Vec::new()).unwrap();
    let import = map.import(&Options::default()).unwrap();
    let Merged { level, report, .. } = merge(&named, &import.level, &import.guesses);
    assert_says(&report.changed, "has moved by [16, 0]");
    assert_eq!(report.misfits, [""; 0]);
    let merged = open(&level).level;
    assert_eq!((&merged.storeys, merged.beats.len()), (&asylum.storeys, asylum.beats.len()));
    for (before, after) in asylum.markers.iter().zip(&merged.markers) {
        assert!((after.at[0] - before.at[0] - 16.0).abs() < 0.001 && after.storey == before.storey);
    }
    assert_eq!(merged.markers.len(), asylum.markers.len());
}

#[test]
fn stairs_that_the_map_has_lost_stay_and_do_not_fit() {
    let mut bare = building(&[10, 8]);
    bare["connectors"] = json!([]);
    let Merged { level, report, .. } = again(&designed(), &bare);
    assert_eq!(level["connectors"][0]["id"], "stairs-1");
    assert_says(&report.misfits, "The map has no stairs where `stairs-1` are");

    // A second flight may be the designer's own, unless the map shows all that is built.
    let mut mine = designed();
    let back = json!({ "id": "back", "from": [1, 6], "to": [5, 6], "to_storey": "storey-2" });
    mine["connectors"].as_array_mut().unwrap().push(back);
    let map = building(&[10, 8]);
    assert_eq!(again(&mine, &map).report.misfits, [""; 0]);
    let guesses = Guesses { has_all_stairs: true, ..Guesses::default() };
    assert_says(&merge(&mine, &open(&map).level, &guesses).report.misfits, "where `back` are");
}

#[test]
fn a_screen_that_comes_back_with_a_thickness_is_not_gone() {
    let mut mine = building(&[10]);
    mine["walls"] = json!([{ "id": "screen", "points": [[5, 3], [5, 6]], "material": "glass" }]);
    let level = open(&mine).level;
    let tuned = Tuned { level: &level, shared: &Default::default(), machines: &Default::default() };
    let map = Map::read("box.glb", &Part::Glb.write(tuned).unwrap(), None, &Vec::new()).unwrap();
    let import = map.import(&Options::default()).unwrap();
    assert!(import.guesses.has_all_stairs);
    let Merged { report, .. } = merge(&mine, &import.level, &import.guesses);
    assert_says(&report.changed, "1 wall now among the obstacles, with a thickness: `screen`");
    assert_eq!(report.misfits, [""; 0]);
}
