//! Deleting, resizing and duplicating rooms.

use crate::editor::{Desk, at};
use crate::support::{rectangle, setup};
use custodian_edit::{Command::*, Editor, List};
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

fn desk_of(level: Value) -> Desk {
    Desk(Editor::new(setup(json!({ "level": level }))))
}

/// The ids of all that is in the level, in the order of its file.
fn ids(desk: &Desk) -> Vec<String> {
    let level = serde_json::to_value(desk.level()).unwrap();
    let items = level.as_object().unwrap().values().filter_map(Value::as_array).flatten();
    items.map(|item| item["id"].as_str().unwrap().to_owned()).collect()
}

/// A hall with a closet in one corner, and a screen with a gate in it.
fn hall() -> Desk {
    desk_of(json!({
        "rooms": [
            { "id": "hall", "polygon": rectangle(0.0, 0.0, 12.0, 8.0) },
            { "id": "closet", "polygon": rectangle(0.0, 0.0, 3.0, 3.0) },
        ],
        "openings": [
            { "id": "closet-door", "from": [1, 3], "to": [2, 3] },
            { "id": "closet-window", "from": [1, 0], "to": [2, 0], "kind": "window" },
            { "id": "gate", "from": [9, 3], "to": [9, 5] },
        ],
        "walls": [{ "id": "screen", "points": [[9, 0], [9, 8]] }],
        "items": [{ "id": "broom", "at": [1, 1] }, { "id": "coat", "at": [7, 6] }],
        "player": { "at": [2, 2] },
    }))
}

#[wasm_bindgen_test(unsupported = test)]
fn a_deleted_room_takes_its_contents_and_its_door_and_nothing_else() {
    let mut desk = Desk::hospital();
    let mut others = ids(&desk);
    others.retain(|id| !id.starts_with("chapel"));
    desk.select(List::Rooms, &["Chapel"]);
    assert_eq!(desk.obey(Delete).unwrap(), "9 other pieces went with it.");
    assert_eq!(ids(&desk), others);
    assert_eq!(desk.warnings(), [""; 0]);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_player_of_a_deleted_room_moves_to_open_floor_in_the_nearest() {
    let mut desk = Desk::hospital();
    desk.select(List::Rooms, &["Reception"]);
    let news = desk.obey(Delete).unwrap();
    assert!(news.ends_with("The player now starts in Main corridor."), "{news}");
    let warnings = desk.warnings();
    assert!(warnings.iter().all(|it| !it.contains("player starts")), "{warnings:?}");
}

#[wasm_bindgen_test(unsupported = test)]
fn what_another_room_still_needs_stays() {
    let without = |list, label| {
        let mut desk = hall();
        desk.select(list, &[label]);
        desk.obey(Delete);
        assert_eq!(desk.level().player.at, [2.0, 2.0]);
        ids(&desk)
    };
    assert_eq!(without(List::Rooms, "closet"), ["hall", "closet-window", "gate", "screen", "coat"]);
    assert_eq!(without(List::Rooms, "hall"), ["closet", "closet-door", "closet-window", "broom"]);
    assert!(!without(List::Walls, "screen").contains(&"gate".into()));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_room_pasted_on_top_of_itself_is_warned_of_and_can_be_deleted_without_loss() {
    let mut desk = Desk::hospital();
    let before = ids(&desk);
    desk.select(List::Rooms, &["Chapel"]);
    let text = desk.0.copy().unwrap();
    desk.obey(Point(at(5.5, 35.5)));
    desk.obey(Paste(text));
    let doubled = desk.warnings().iter().filter(|it| it.contains("lies on top of")).count();
    assert_eq!(doubled, ids(&desk).len() - before.len());
    desk.obey(Delete);
    assert_eq!(ids(&desk), before);
}

#[wasm_bindgen_test(unsupported = test)]
fn width_and_depth_do_what_a_drag_of_that_side_does() {
    for (field, metres, from, to) in [
        ("width", 14, at(38.0, 22.0), at(36.0, 22.0)),
        ("width", 17, at(38.0, 22.0), at(39.0, 22.0)),
        ("depth", 8, at(25.0, 28.0), at(25.0, 27.0)),
    ] {
        let mut dragged = Desk::hospital();
        dragged.select(List::Rooms, &["Reception"]);
        dragged.drag(from, to);
        let mut typed = Desk::hospital();
        typed.select(List::Rooms, &["Reception"]);
        typed.set(field, json!(metres));
        assert_ne!(typed.level(), Desk::hospital().level());
        assert_eq!(typed.level().to_text(), dragged.level().to_text(), "{field} {metres}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_size_that_one_side_cannot_give_stretches_a_lone_room_and_is_refused_among_neighbours() {
    let mut desk = Desk::hospital();
    desk.select(List::Rooms, &["Chapel"]);
    let refusal = desk.0.obey(Set("width".into(), json!(3.5))).unwrap_err();
    assert!(refusal.contains("another corner of Chapel is in the way"), "{refusal}");
    desk.obey(Nudge([0.0, 20.0]));
    desk.set("width", json!(3.5));
    let chapel = desk.level().rooms.into_iter().find(|room| room.id == "chapel").unwrap();
    assert_eq!(
        Vec::from_iter(chapel.polygon.iter().map(|it| it[0])),
        [5.5, 5.5, 4.5, 3.0, 2.0, 2.0]
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn any_room_is_duplicated_to_a_free_place() {
    let level = Desk::hospital().level();
    let mut desk = Desk::hospital();
    for room in level.rooms.iter().step_by(3) {
        desk.select(List::Rooms, &[room.label()]);
        desk.obey(Duplicate);
        assert_eq!(desk.level().rooms.len(), level.rooms.len() + 1);
        let warnings = desk.warnings();
        let is_clash = |it: &&String| it.contains("overlaps") || it.contains("on top of");
        assert_eq!(warnings.iter().find(is_clash), None, "{}", room.id);
        desk.0.show(&level);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_duplicate_stands_wall_to_wall_on_a_free_side_or_says_where_it_went() {
    let mut desk = Desk::five_rooms();
    desk.select(List::Rooms, &["Room 1"]);
    assert_eq!(desk.obey(Duplicate), None);
    assert_eq!(json!(desk.level().rooms[5].polygon), rectangle(-8.0, 0.0, 0.0, 6.0));

    let mut desk = Desk::hospital();
    desk.select(List::Rooms, &["Reception"]);
    let news = desk.obey(Duplicate).unwrap();
    assert_eq!(news, "There was no space beside it, so the copy is 12 m down.");

    let mut desk = hall();
    desk.select(List::Rooms, &["closet"]);
    desk.obey(Duplicate);
    assert_eq!(json!(desk.level().rooms[2].polygon), rectangle(3.0, 0.0, 6.0, 3.0));
}

#[wasm_bindgen_test(unsupported = test)]
fn duplicating_doubles_nothing() {
    let mut desk = desk_of(json!({
        "rooms": [{ "id": "cell", "polygon": rectangle(0.0, 0.0, 4.0, 9.0) }],
        "openings": [{ "id": "in", "from": [0, 1], "to": [0, 2] }, { "id": "out", "from": [4, 1], "to": [4, 2] }],
        "items": [{ "id": "key", "at": [1, 1] }],
        "player": { "at": [2, 2] },
    }));
    for (list, label) in [(List::Rooms, "cell"), (List::Items, "key"), (List::Openings, "in")] {
        for _ in 0..2 {
            desk.select(list, &[label]);
            desk.obey(Duplicate);
        }
    }
    assert_eq!((desk.level().openings.len(), desk.level().items.len()), (7, 5));
    assert!(desk.warnings().iter().all(|it| !it.contains("on top of")), "{:?}", desk.warnings());
}
