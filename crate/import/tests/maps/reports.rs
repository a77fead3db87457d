//! Nothing is dropped or changed without a word.

use crate::support::*;
use serde_json::{Value, json};

/// What is left out of two rooms with one object in the west one.
fn left_out(name: &str, key: &str, value: &str) -> Vec<String> {
    let object = format!("<object name='{name}' x='25' y='25'>{}</object>", property(key, value));
    imported(&two_rooms(&objects("Things", &object))).report.left_out
}

#[test]
fn unread_properties_of_the_map_its_layers_and_its_tiles_are_named() {
    let tileset = format!(
        "<tileset firstgid='1'><tile id='1'>{}</tile></tileset>",
        property("slippery", "1")
    );
    let ground = layer("Ice", &TWO_ROOMS.replace('.', "2"));
    let ground = ground.replace("<data", &(property("depth", "3") + "<data"));
    let import = imported(&two_rooms(&(property("music", "hum") + &tileset + &ground)));
    assert_says(&import.report.left_out, "not read: `depth`, `music` and `slippery`");

    let mut project: Value = serde_json::from_str(&crate::ldtk::project()).unwrap();
    project["levels"][0]["fieldInstances"] = json!([{ "__identifier": "biome", "__value": "ice" }]);
    assert_says(&imported(&project.to_string()).report.left_out, "not read: `biome`");
}

#[test]
fn a_key_that_only_other_things_have_is_named() {
    assert_says(&left_out("chest", "locked", "true"), "`chest: locked`");
    assert_says(&left_out("guard", "zone", "east"), "`guard: zone`");
    assert_eq!(left_out("room", "zone", "east"), [""; 0]);
}

#[test]
fn a_value_that_is_not_understood_is_named() {
    for (name, key, odd, known) in [
        ("guard", "kind", "sniper", "bob"),
        ("marker", "kind", "vent", "alcove"),
        ("room", "light", "80", "0.8"),
        ("guard", "direction", "sideways", "west"),
        ("door", "state", "jammed", "open"),
    ] {
        assert_says(&left_out(name, key, odd), &format!("`{key} = {odd}`"));
        assert!(!left_out(name, key, known).concat().contains(key), "{key} = {known}");
    }
}

#[test]
fn room_names_and_furniture_that_find_no_place_are_named() {
    let rooms = objects("Rooms", &(point("Kitchen", [2.0, 2.0]) + &point("Pantry", [4.0, 2.0])));
    let shelf = objects("Things", "<object name='shelf' x='52' y='2' width='6' height='5'/>");
    let left_out = imported(&two_rooms(&(rooms + &shelf))).report.left_out;
    assert_says(&left_out, "or are off the floor: `Pantry`");
    assert_says(&left_out, "Furniture that is off the floor: `shelf`");
}

#[test]
fn a_thing_that_is_moved_far_is_named() {
    let rock = layer("Walls", &"....####### ".repeat(5));
    let cast = point("player", [1.0, 1.0]) + &point("guard", [6.0, 3.0]);
    let import = imported(&tmx(11, 5, &(rock + &objects("Cast", &cast))));
    assert_says(&import.report.assumed, "moved to where a body fits: `guard` to (3.5, 3.0)");
}

#[test]
fn what_the_player_cannot_get_to_is_counted() {
    let things = point("player", [2.5, 2.5]) + &point("exit", [8.5, 2.5]);
    let found = |picture: &str, things: &str| {
        imported(&tmx(11, 5, &(layer("Walls", picture) + &objects("All", things)))).report.found
    };
    assert_says(&found(&sealed_rooms(), &things), "from the player's start to 1 room and 1 exit");
    let locked = things + &point("locked door", [5.5, 2.5]);
    assert!(!found(TWO_ROOMS, &locked).concat().contains("No way"));
}

#[test]
fn custom_data_on_ldtk_tiles_is_named() {
    let mut project: Value = serde_json::from_str(&crate::ldtk::project()).unwrap();
    let data = json!([{ "tileId": 3, "data": "solid" }]);
    project["defs"]["tilesets"] = json!([{ "uid": 77, "customData": data }]);
    assert!(!imported(&project.to_string()).report.left_out.concat().contains("customData"));
    project["levels"][0]["layerInstances"][0]["__tilesetDefUid"] = json!(77);
    assert_says(&imported(&project.to_string()).report.left_out, "not read: `customData`");
}
