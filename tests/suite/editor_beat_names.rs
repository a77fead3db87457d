//! Beats and objectives follow what they name through a rename, a deletion, and a cut and paste.

use crate::editor::{Desk, at};
use crate::editor_beats::wing;
use crate::support::setup;
use custodian_edit::{BoardCopy, Command::*, Editor, List};
use custodian_mind::Dice;
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

/// A door and a marker share the id `door`.
fn game() -> Desk {
    wing(json!({
        "beats": [
            { "id": "rise", "when": { "event": "stole", "item": "card" }, "then": [
                { "do": "activate", "who": "c1" },
                { "do": "door", "id": "door", "state": "open" },
                { "do": "stage", "who": "c1", "marker": "door", "within": 9 },
                { "do": "light", "id": "east", "level": 0 },
                { "do": "formation", "shape": "wall", "at": [25, 3], "maniple": "night" },
            ] },
            { "id": "again", "when": { "event": "beat", "beat": "rise", "outcome": "missed" },
                "after": "rise", "then": [{ "do": "remove", "id": "nook" }, { "do": "light", "id": "hall", "level": 1 }] },
            { "id": "greed", "when": { "event": "stole", "item": { "any": ["card", "fuse"] } } },
            { "id": "seen", "when": { "event": "frame", "machines": [{ "id": "c1", "sees_player": true }] } },
        ],
        "objectives": [
            { "id": "power", "text": "Power", "after": "rise", "until": { "event": "used", "prop": "breaker" } },
        ],
    }))
}

fn verbs(beat: &Value) -> Vec<&str> {
    beat["then"].as_array().unwrap().iter().map(|it| it["do"].as_str().unwrap()).collect()
}

#[wasm_bindgen_test(unsupported = test)]
fn every_name_follows_a_rename_and_only_the_thing_renamed() {
    let mut desk = game();
    let mut expected = desk.level().to_text();
    for (list, label, field, from, to) in [
        (List::Items, "the keycard", "id", "card", "pass"),
        (List::Machines, "Matron", "id", "c1", "sister"),
        (List::Rooms, "hall", "id", "hall", "ward"),
        (List::Rooms, "lobby", "rename_zone", "east", "far"),
        (List::Rooms, "Office", "id", "office", "study"),
        (List::Machines, "porter", "maniple", "night", "day"),
        (List::Markers, "nook", "id", "nook", "corner-1"),
        (List::Props, "breaker", "id", "breaker", "box"),
    ] {
        desk.select(list, &[label]);
        assert_eq!(desk.obey(Set(field.into(), json!(to))), None, "nothing is lost");
        expected = expected.replace(&format!("\"{from}\""), &format!("\"{to}\""));
    }
    desk.open("rise");
    desk.set("id", json!("wake"));
    let expected: Value = serde_json::from_str(&expected.replace("\"rise\"", "\"wake\"")).unwrap();
    for list in ["beats", "objectives", "props", "openings"] {
        assert_eq!(desk.saved(list), expected[list]);
    }
    desk.select(List::Markers, &["door"]);
    desk.set("id", json!("threshold"));
    let then = &desk.saved("beats")[0]["then"];
    assert_eq!([&then[1]["id"], &then[2]["marker"]], ["door", "threshold"]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_beat_outlives_what_it_waited_for_and_says_what_it_lost() {
    let mut desk = game();
    let before = desk.saved("beats");
    desk.select(List::Items, &["the keycard"]);
    assert_eq!(
        Vec::from_iter(desk.0.listed().iter().map(|row| row.names_selection)),
        [true, false, true, false, false]
    );
    assert_eq!(
        desk.obey(Delete).unwrap(),
        "“rise” needs a new trigger: it waited until the player takes the keycard. \
        “greed” now waits only until there is any “stole” event in which “item” is fuse. \
        gate has lost its key, the keycard, and stays locked."
    );
    assert_eq!(desk.saved("beats")[0]["then"], before[0]["then"]);
    let rise = &desk.0.listed()[0];
    assert!(rise.is_idle && desk.0.warnings().iter().any(|warning| warning.key == Some(rise.key)));
}

#[wasm_bindgen_test(unsupported = test)]
fn an_action_goes_with_what_it_acts_on_and_a_later_beat_stops_waiting_for_a_deleted_one() {
    let mut desk = game();
    desk.select(List::Machines, &["Matron"]);
    let news = desk.obey(Delete).unwrap();
    assert!(news.contains("“rise” will no longer stage Matron at door within 9 s."), "{news}");
    assert_eq!(verbs(&desk.saved("beats")[0]), ["door", "light", "formation"]);
    desk.select(List::Openings, &["door"]);
    let news = desk.obey(Set("kind".into(), json!("archway"))).unwrap();
    assert_eq!(news, "“rise” will no longer set the door door to open.");
    desk.open("rise");
    let news = desk.obey(Delete).unwrap();
    assert!(news.contains("“again” needs a new trigger"), "{news}");
    assert!(news.contains("“Power” no longer waits for “rise”."), "{news}");
}

#[wasm_bindgen_test(unsupported = test)]
fn anything_cut_and_pasted_in_place_leaves_the_game_as_it_was() {
    let mut desk = game();
    let level = desk.level();
    let mut dice = Dice::new(1, "cuts");
    let mut changed_beats = 0;
    for round in 0..50 {
        let pieces = BoardCopy::default().update(&desk.0).changed.into_iter().map(|it| it.key);
        let keys = match desk.0.listed().get(round) {
            Some(row) => vec![row.key],
            None => pieces.filter(|_| dice.unit() < 0.15).collect(),
        };
        desk.obey(Select(keys));
        let Some(text) = desk.0.copy() else { continue };
        if desk.0.obey(Cut).is_ok() {
            changed_beats += usize::from(desk.level().beats != level.beats);
            desk.obey(Paste(text.clone()));
        }
        assert_eq!(desk.level(), level, "{text}");
    }
    assert!(changed_beats > 25, "only {changed_beats} cuts touched a beat");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_paste_returns_an_action_under_new_names_and_spares_a_trigger_chosen_since() {
    let mut desk = game();
    desk.select(List::Markers, &["door"]);
    let text = desk.cut();
    desk.select(List::Machines, &["Matron"]);
    desk.set("id", json!("sister"));
    desk.obey(Paste(text));
    assert_eq!(
        desk.saved("beats")[0]["then"][2],
        json!({ "do": "stage", "who": "sister", "marker": "door", "within": 9 })
    );

    desk.select(List::Items, &["the keycard"]);
    let text = desk.cut();
    desk.open("rise");
    desk.set("when", json!("the player hides in"));
    desk.obey(Paste(text));
    assert_eq!(desk.saved("beats")[0]["when"], json!({ "event": "hid" }));
    assert_eq!(desk.saved("openings")[1]["key"], "card");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_copy_is_named_by_no_beat_and_a_beat_pasted_in_another_level_keeps_what_it_can() {
    let mut desk = game();
    let beats = desk.level().beats;
    desk.select(List::Rooms, &["hall"]);
    desk.obey(Duplicate);
    assert_eq!(desk.level().beats, beats);

    desk.open("rise");
    let mut other = wing(json!({ "machines": [] }));
    let news = other.obey(Paste(desk.0.copy().unwrap())).unwrap();
    assert!(news.starts_with("“rise” will no longer activate c1."), "{news}");
    assert_eq!(verbs(&other.saved("beats")[0]), ["door", "light"]);
    for garbage in
        [json!({ "id": "b", "when": 3, "then": [4, { "do": [] }] }), json!({ "then": "x" })]
    {
        assert!(other.0.obey(Paste(json!({ "beats": [garbage] }).to_string())).is_err());
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_spot_stays_where_it_is_when_its_room_moves_away_and_that_is_said() {
    let mut desk = game();
    let beats = desk.level().beats;
    desk.select(List::Rooms, &["lobby"]);
    assert_eq!(desk.obey(Nudge([0.0, 1.0])), None);
    desk.obey(Press(at(22.0, 2.0)));
    let news = desk.obey(Release(at(22.0, 22.0))).unwrap();
    assert_eq!(news, "“rise” names a spot there, which has stayed behind.");
    assert_eq!(desk.level().beats, beats);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_hospitals_game_has_a_form_for_all_of_it_and_outlasts_a_cut_of_each_item() {
    let mut desk = Desk(Editor::new(setup(json!({ "level": "hospital" }))));
    let level = desk.level();
    assert!(!level.beats.is_empty());
    for row in desk.0.listed() {
        desk.obey(Select(vec![row.key]));
        let trigger = if row.list == List::Beats { "when" } else { "until" };
        assert_eq!(desk.offers(trigger)[0].label, "the player takes", "{}", row.summary);
        assert!(!row.summary.contains("no such line"), "{}", row.summary);
    }
    for item in &level.items {
        desk.select(List::Items, &[item.label()]);
        let text = desk.cut();
        desk.obey(Paste(text));
        assert_eq!(desk.level(), level, "{}", item.id);
    }
}
