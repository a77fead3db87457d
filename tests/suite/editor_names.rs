//! Whatever names a piece follows it through a rename, a deletion, and a cut and paste.

use crate::editor::{Desk, at};
use crate::support::{rectangle, setup};
use custodian_edit::{BoardCopy, Command::*, Editor, List, Tool};
use custodian_mind::Dice;
use custodian_model::{DoorState, OpeningKind};
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

/// Three rooms in a row. The sister stands in the first, and names things in the other two.
fn ward() -> Desk {
    let level = json!({
        "rooms": [
            { "id": "hall", "polygon": rectangle(0.0, 0.0, 10.0, 6.0), "zone": "west" },
            { "id": "store", "polygon": rectangle(20.0, 0.0, 30.0, 6.0), "zone": "east" },
            { "id": "ward", "polygon": rectangle(10.0, 0.0, 20.0, 6.0), "zone": "west" },
        ],
        "openings": [
            { "id": "store-door", "from": [20, 2], "to": [20, 3.5], "state": "open" },
            { "id": "ward-door", "from": [10, 2], "to": [10, 3.5] },
        ],
        "markers": [{ "id": "nook", "at": [21, 1], "tags": ["lit"] }, { "id": "end", "at": [1, 1] }],
        "routes": [{ "id": "round", "points": [[22, 2], [28, 2]] }],
        "stations": [
            { "id": "desk", "at": [2, 5] }, { "id": "shelf", "at": [25, 5] }, { "id": "bed", "at": [15, 5] },
        ],
        "machines": [
            { "id": "porter", "kind": "bob", "at": [27, 4], "maniple": "night", "stations": ["bed"] },
            { "id": "sister", "kind": "custodian", "at": [5, 3], "route": "round", "zones": ["east"],
                "stations": ["desk", "shelf", "bed"], "avoid_tags": ["lit"] },
            { "id": "cook", "kind": "bob", "at": [12, 4], "maniple": "night", "zones": ["east", "west"] },
            { "id": "warden", "kind": "pacifier", "at": [14, 2], "maniple": "night", "zones": ["west"] },
        ],
        "player": { "at": [24, 3.3], "route": "round" },
    });
    Desk(Editor::new(setup(json!({ "level": level }))))
}

fn last_edit(desk: &Desk) -> Value {
    serde_json::to_value(desk.0.last_edit()).unwrap()
}

fn renaming(what: &str, from: &str, to: &str) -> Value {
    json!({ "renamed": [{ "what": what, "from": from, "to": to }], "clipboard": null })
}

fn zones(desk: &Desk) -> Value {
    desk.level().machines.iter().map(|machine| json!(machine.zones)).collect()
}

#[wasm_bindgen_test(unsupported = test)]
fn a_machine_follows_its_zone_to_a_new_name_or_into_another_zone() {
    let mut desk = ward();
    desk.select(List::Rooms, &["store"]);
    desk.set("zone", json!("stores"));
    assert_eq!(zones(&desk), json!([[], ["stores"], ["stores", "west"], ["west"]]));
    assert_eq!(last_edit(&desk), renaming("zones", "east", "stores"));
    desk.set("zone", json!("west"));
    assert_eq!(zones(&desk), json!([[], ["west"], ["west"], ["west"]]));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_zone_of_several_rooms_is_renamed_together_from_any_one_or_room_by_room() {
    let mut together = ward();
    together.select(List::Rooms, &["hall", "ward"]);
    together.set("zone", json!("wards"));
    assert_eq!(zones(&together), json!([[], ["east"], ["east", "wards"], ["wards"]]));

    let mut from_one = ward();
    from_one.select(List::Rooms, &["hall"]);
    assert_eq!(from_one.0.properties().fields[2].label, "Rename zone");
    from_one.set("rename_zone", json!("wards"));
    assert_eq!(from_one.level(), together.level());
    assert_eq!(last_edit(&from_one), renaming("zones", "west", "wards"));

    let mut in_turn = ward();
    in_turn.select(List::Rooms, &["hall"]);
    in_turn.set("zone", json!("wards"));
    assert_eq!(zones(&in_turn), zones(&ward()), "a room has only left the zone");
    assert_eq!(last_edit(&in_turn), json!({ "renamed": [], "clipboard": null }));
    in_turn.select(List::Rooms, &["ward"]);
    in_turn.set("zone", json!("wards"));
    assert_eq!(in_turn.level(), together.level());
}

#[wasm_bindgen_test(unsupported = test)]
fn a_machine_that_loses_its_last_zone_is_said_to_be_free() {
    let mut desk = ward();
    desk.select(List::Rooms, &["store"]);
    let news = desk.obey(Set("zone".into(), json!("")));
    assert_eq!(news.unwrap(), "sister had no other zone, and may now use them all.");
}

#[wasm_bindgen_test(unsupported = test)]
fn ids_maniples_and_tags_are_followed_and_reported() {
    let mut desk = ward();
    for (list, from) in [
        (List::Routes, "round"),
        (List::Stations, "shelf"),
        (List::Openings, "ward-door"),
        (List::Machines, "sister"),
    ] {
        let to = format!("new-{from}");
        desk.select(list, &[from]);
        desk.set("id", json!(to));
        assert_eq!(last_edit(&desk), renaming(list.name(), from, &to));
    }
    desk.select(List::Machines, &["porter", "cook"]);
    desk.set("maniple", json!("day"));
    assert_eq!(last_edit(&desk), renaming("maniples", "night", "day"));
    desk.select(List::Markers, &["nook"]);
    desk.set("tags", json!("bright"));
    let level = desk.level();
    let sister = &level.machines[1];
    assert_eq!(sister.route.as_deref(), Some("new-round"));
    assert_eq!(level.player.route, sister.route);
    assert_eq!(sister.stations, ["desk", "new-shelf", "bed"]);
    assert_eq!(sister.avoid_tags, ["bright"]);
    assert_eq!(level.machines[3].maniple.as_deref(), Some("day"));

    desk.select(List::Machines, &["warden"]);
    desk.set("maniple", json!("other"));
    assert_eq!(desk.level().machines[0].maniple.as_deref(), Some("day"), "it only asks another");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_door_that_is_widened_or_made_another_kind_is_the_same_opening() {
    let mut desk = ward();
    desk.obey(Use(Tool::Door));
    desk.drag(at(20.0, 1.0), at(20.0, 4.0));
    let door = &desk.level().openings[0];
    assert_eq!(
        (door.id.as_str(), door.state, door.to),
        ("store-door", DoorState::Open, [20.0, 4.0])
    );
    desk.obey(Use(Tool::Archway));
    desk.click(at(20.0, 3.0));
    let arch = &desk.level().openings[0];
    assert_eq!((arch.id.as_str(), arch.kind), ("store-door", OpeningKind::Archway));
}

#[wasm_bindgen_test(unsupported = test)]
fn the_chapel_cut_and_pasted_in_place_leaves_the_hospital_as_it_was() {
    // The pointer stays at the click, goes elsewhere in the gap, or leaves the board.
    for moves in [vec![], vec![Point(at(8.0, 38.0))], vec![Point(at(40.0, 5.0)), Leave]] {
        let mut desk = Desk::hospital();
        let level = desk.level();
        desk.click(at(2.6, 31.6));
        assert_eq!(desk.selected(), ["Chapel"]);
        let text = desk.cut();
        assert!(!desk.level().to_text().contains("chapel"));
        assert_eq!(last_edit(&desk), json!({ "renamed": [], "clipboard": "cut" }));
        for command in moves {
            desk.obey(command);
        }
        desk.obey(Paste(text));
        assert_eq!(desk.level().to_text(), level.to_text());
        assert_eq!(last_edit(&desk), json!({ "renamed": [], "clipboard": "paste" }));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn any_selection_cut_and_pasted_in_place_leaves_the_level_as_it_was() {
    let mut dice = Dice::new(1, "cuts");
    for (mut desk, rounds, share) in [(ward(), 60, 0.15), (Desk::hospital(), 8, 0.05)] {
        let level = desk.level();
        let mut cuts = 0;
        for _ in 0..rounds {
            let keys = BoardCopy::default().update(&desk.0).changed.into_iter().map(|it| it.key);
            desk.obey(Select(keys.filter(|_| dice.unit() < share).collect()));
            let Some(text) = desk.0.copy() else { continue };
            // A cut of every room is refused.
            if desk.0.obey(Cut).is_ok() {
                assert_ne!(desk.level(), level);
                desk.obey(Paste(text.clone()));
                cuts += 1;
            }
            assert_eq!(desk.level(), level, "{text}");
        }
        assert!(cuts > rounds / 2, "only {cuts} cuts were made");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_cut_that_is_pasted_elsewhere_is_a_move_and_a_second_paste_is_a_copy() {
    let mut moved = ward();
    moved.select(List::Rooms, &["store"]);
    moved.obey(Nudge([0.0, 20.0]));

    let mut desk = ward();
    desk.select(List::Rooms, &["store"]);
    let text = desk.cut();
    let sister = &desk.level().machines[0];
    assert_eq!((&sister.route, sister.stations.len(), sister.zones.len()), (&None, 2, 0));
    desk.obey(Point(at(25.0, 23.0)));
    desk.obey(Paste(text.clone()));
    assert_eq!(desk.level(), moved.level());

    desk.obey(Point(at(25.0, 43.0)));
    desk.obey(Paste(text));
    assert_eq!(desk.level().rooms[3].id, "store-2");
    assert_eq!(desk.level().machines[..4], moved.level().machines);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_paste_follows_what_was_renamed_since_the_cut() {
    let rename = |desk: &mut Desk| {
        desk.select(List::Stations, &["bed"]);
        desk.set("id", json!("cot"));
        desk.select(List::Machines, &["sister"]);
        desk.set("id", json!("matron"));
    };
    let mut expected = ward();
    rename(&mut expected);
    let mut desk = ward();
    desk.select(List::Rooms, &["store"]);
    let text = desk.cut();
    rename(&mut desk);
    desk.obey(Paste(text));
    assert_eq!(desk.level(), expected.level());
}

#[wasm_bindgen_test(unsupported = test)]
fn a_cut_whose_id_has_been_taken_comes_back_under_another_and_is_still_named() {
    let mut desk = ward();
    desk.select(List::Rooms, &["store"]);
    let text = desk.cut();
    desk.select(List::Stations, &["desk"]);
    desk.set("id", json!("shelf"));
    desk.obey(Paste(text));
    assert_eq!(desk.level().machines[1].stations, ["shelf", "shelf-2", "bed"]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_cut_can_come_back_again_once_its_paste_is_undone() {
    let mut desk = ward();
    let whole = desk.level();
    desk.select(List::Rooms, &["store"]);
    let text = desk.cut();
    let cut = desk.level();
    desk.obey(Paste(text.clone()));
    desk.0.show(&cut);
    desk.obey(Paste(text.clone()));
    assert_eq!(desk.level(), whole);

    desk.0.show(&cut);
    desk.0.show(&whole);
    desk.obey(Point(at(25.0, 43.0)));
    desk.obey(Paste(text));
    assert_eq!(desk.level().machines[..4], whole.machines, "with the cut undone, it is a copy");
}
