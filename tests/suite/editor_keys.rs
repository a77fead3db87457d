//! Keys, switches, safe rooms and surfaces in the editor.

use crate::editor::{Desk, at};
use crate::editor_beats::wing;
use custodian_edit::{Command::*, List, Tool, draw_storeys};
use serde_json::json;
use wasm_bindgen_test::wasm_bindgen_test;

#[wasm_bindgen_test(unsupported = test)]
fn a_key_locks_its_door_and_goes_when_the_door_becomes_an_archway() {
    let mut desk = wing(json!({}));
    desk.select(List::Openings, &["door"]);
    desk.pick("key", 15.0, 1.0);
    let door = &desk.saved("openings")[0];
    assert_eq!([&door["state"], &door["key"]], ["locked", "fuse"]);
    let tie = desk.0.ties().lines.into_iter().find(|tie| tie.selected).unwrap();
    assert_eq!((tie.field, tie.from, tie.to), ("key", [15.0, 1.0], [10.0, 2.75]));
    desk.obey(Use(Tool::Archway));
    desk.obey(Press(at(10.0, 3.0)));
    assert_eq!(desk.obey(Release(at(10.0, 3.0))).unwrap(), "door has lost its key.");
    assert!(desk.0.properties().field("key").is_none());
}

#[wasm_bindgen_test(unsupported = test)]
fn a_switch_works_its_own_room_and_each_click_adds_or_removes_another() {
    let mut desk = Desk::five_rooms();
    desk.obey(Use(Tool::Switch));
    desk.click(at(1.0, 7.0));
    assert_eq!(desk.level().props[0].lights, ["room-3"]);
    desk.pick("lights", 4.0, 3.0);
    desk.click(at(15.0, 3.0));
    desk.click(at(15.0, 7.0));
    desk.obey(Cancel);
    assert_eq!(desk.level().props[0].lights, ["room-1", "room-2"]);
    desk.select(List::Rooms, &["Room 2"]);
    assert!(desk.obey(Delete).unwrap().ends_with("switch-1 no longer lights Room 2."));
    desk.select(List::Props, &["switch-1"]);
    let news = desk.obey(Set("kind".into(), json!("lever")));
    assert_eq!(news.unwrap(), "switch-1 has lost its lights.");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_switch_is_tied_to_each_room_of_a_zone_until_a_room_takes_its_name() {
    let mut desk = wing(json!({}));
    let lit = |desk: &Desk| desk.0.ties().lines.iter().filter(|tie| tie.field == "lights").count();
    assert_eq!(lit(&desk), 3);
    desk.select(List::Rooms, &["hall"]);
    let news = desk.obey(Set("id".into(), json!("east")));
    assert_eq!(news.unwrap(), "“east” is now a room and a zone. Its lights are the room's.");
    assert_eq!(lit(&desk), 2);
}

#[wasm_bindgen_test(unsupported = test)]
fn copies_made_together_are_tied_to_each_other() {
    let mut desk = wing(json!({}));
    desk.select(List::Rooms, &["Office", "hall"]);
    desk.obey(Duplicate);
    let copy = desk.level().props.into_iter().find(|prop| prop.id == "breaker-2").unwrap();
    assert_eq!(
        (copy.lights, copy.key),
        (vec!["office-2".into(), "east".into()], Some("fuse-2".into()))
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn the_plan_says_in_words_who_is_kept_out_what_is_underfoot_and_who_sleeps() {
    let mut desk = wing(json!({}));
    desk.select(List::Rooms, &["Office"]);
    desk.set("closed_to", json!(["custodian", "bob", "pacifier"]));
    desk.set("surface", json!("carpet"));
    desk.select(List::Rooms, &["lobby"]);
    desk.set("closed_to", json!(["bob", "pacifier"]));
    desk.select(List::Openings, &["door"]);
    desk.set("closed_to", json!(["player"]));
    let pieces = draw_storeys(&desk.level()).remove(0).pieces;
    let notes = pieces.into_iter().map(|it| it.note).filter(|it| !it.is_empty());
    assert_eq!(
        Vec::from_iter(notes),
        ["safe room, carpet", "no BOBs or Pacifiers", "staff only", "dormant"]
    );
}
