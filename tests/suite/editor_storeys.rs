//! Storeys, connectors and thick walls in the editor.

use crate::document::{Browser, in_editor, picture};
use crate::editor::{Desk, at, random_commands};
use crate::support::{act, lines, rectangle, run_for, setup};
use custodian_document::{Edit, Picture, Studio};
use custodian_edit::{
    BoardCopy, Command::*, Control, Drawn, Editor, Elsewhere, List, Tool, draw_storeys,
};
use custodian_mind::Dice;
use custodian_model::{Entrant, Level, NoFiles, Setup, link, load};
use custodian_play::Playthrough;
use serde_json::{Value, json};
use wasm_bindgen_test::wasm_bindgen_test;

/// A hall under an attic, with a flight east of the hall. Only what is upstairs names its storey.
fn house(mut more: Value) -> Setup {
    more["level"] = json!({
        "name": "House",
        "storeys": [{ "id": "ground", "elevation": 0 }, { "id": "upper", "elevation": 3 }],
        "rooms": [
            { "id": "hall", "polygon": rectangle(0.0, 0.0, 10.0, 8.0) },
            { "id": "attic", "polygon": rectangle(0.0, 0.0, 16.0, 8.0), "storey": "upper" },
        ],
        "connectors": [{ "id": "main", "from": [9.5, 1], "to": [14, 1], "to_storey": "upper" }],
        "markers": [
            { "id": "low", "at": [2, 6] },
            { "id": "high", "at": [2, 6], "storey": "upper" },
        ],
        "routes": [{
            "id": "round",
            "points": [[5, 5], [7, 5], [7, 7]],
            "storeys": ["ground", "upper"],
            "pauses": [1, 2, 3],
        }],
        "machines": [{ "id": "c1", "kind": "custodian", "at": [8, 3], "route": "round" }],
        "beats": [{
            "id": "bang",
            "when": { "event": "frame", "t": { "min": 5 } },
            "then": [
                { "do": "noise", "at": [1, 1], "range": 5 },
                { "do": "noise", "at": [3, 1], "range": 5, "storey": "upper" },
            ],
        }],
        "player": { "at": [2, 3] },
    });
    setup(more)
}

fn in_the_house() -> Desk {
    Desk(Editor::new(house(json!({}))))
}

fn with_a_script() -> (Desk, Studio) {
    let script = json!([
        { "t": 1, "do": "walk", "to": [3, 3] },
        { "t": 9, "do": "walk", "to": [4, 4], "storey": "upper" },
    ]);
    let house = house(json!({ "script": script }));
    (Desk(Editor::new(house.clone())), in_editor(Browser::default().tab_with(house)))
}

fn shown(desk: &Desk) -> String {
    desk.0.storeys().rows[desk.0.marks(1.0).storey].id.clone()
}

fn drawn(desk: &Desk, list: List) -> Vec<Drawn> {
    let pieces = BoardCopy::default().update(&desk.0).changed;
    pieces.into_iter().filter(|piece| piece.list == list).collect()
}

fn id_of(level: &Level, key: Option<&str>) -> String {
    level.storeys[level.storey_of(key).index()].id.clone()
}

/// The storey of every point of the plan, and then of every spot in a beat.
fn whereabouts(level: &Level) -> Vec<String> {
    let mut ids = Vec::new();
    level.clone().for_each_point(|storey, _| ids.push(level.storeys[storey.index()].id.clone()));
    let actions = level.beats.iter().flat_map(|beat| &beat.then);
    ids.extend(actions.filter_map(|it| it.place()).map(|(_, key)| id_of(level, key)));
    ids
}

fn storeys_of_the_script(tab: &Studio) -> Vec<String> {
    let places = tab.content().scenario().script.iter().filter_map(|step| step.action.place());
    places.map(|(_, key)| id_of(tab.content().level(), key)).collect()
}

fn ends(desk: &Desk, connector: usize) -> [([f64; 2], String); 2] {
    let level = desk.level();
    level.connectors[connector].ends().map(|(at, key)| (at, id_of(&level, key)))
}

fn storeys_of_route(level: &Level, route: usize) -> Vec<String> {
    let route = &level.routes[route];
    (0..route.points.len()).map(|point| id_of(level, route.storey_of(point))).collect()
}

fn elevations(desk: &Desk) -> Vec<(String, f64)> {
    desk.0.storeys().rows.into_iter().map(|row| (row.id, row.elevation)).collect()
}

#[wasm_bindgen_test(unsupported = test)]
fn one_storey_is_shown_and_edited_over_a_ghost_of_the_one_below() {
    let mut desk = in_the_house();
    let labels = |pieces: Vec<Drawn>| Vec::from_iter(pieces.into_iter().map(|it| it.label));
    assert_eq!(labels(drawn(&desk, List::Rooms)), ["hall"]);
    assert!(desk.0.ghost().is_empty());
    desk.click(at(2.0, 6.0));
    assert_eq!(desk.selected(), ["low"]);

    desk.obey(ShowStorey(1));
    assert!(desk.0.marks(1.0).selection.is_empty());
    assert_eq!(labels(drawn(&desk, List::Rooms)), ["attic"]);
    assert_eq!(desk.0.ghost()[0].label, "hall");
    desk.click(at(2.0, 6.0));
    assert_eq!(desk.selected(), ["high"]);
    desk.drag(at(-1.0, -1.0), at(20.0, 20.0));
    assert_eq!(desk.selected(), ["attic", "main", "round", "high"]);

    let before = desk.level();
    desk.obey(Nudge([1.0, 0.0]));
    let after = desk.level();
    assert_eq!((&after.rooms[0], &after.markers[0]), (&before.rooms[0], &before.markers[0]));
    assert_eq!((after.rooms[1].polygon[0], after.markers[1].at), ([1.0, 0.0], [3.0, 6.0]));
    assert_eq!(after.routes[0].points, [[5.0, 5.0], [8.0, 5.0], [7.0, 7.0]]);
    assert_eq!((after.connectors[0].from, after.connectors[0].to), ([9.5, 1.0], [15.0, 1.0]));
}

#[wasm_bindgen_test(unsupported = test)]
fn whatever_is_done_on_one_storey_leaves_the_others_as_they_were() {
    let downstairs = |level: &Level| {
        let mut pieces = draw_storeys(level).swap_remove(0).pieces;
        // These are on both storeys, or are moved to whichever is shown.
        pieces.retain(|it| !matches!(it.list, List::Connectors | List::Routes | List::Player));
        Vec::from_iter(pieces.into_iter().map(|piece| Drawn { key: 0, ..piece }))
    };
    for seed in 0..6 {
        let mut desk = Desk::five_rooms();
        desk.obey(SuggestMarkers);
        desk.obey(CopyStorey);
        let before = downstairs(&desk.level());
        let first_revision = desk.0.revision();
        let mut dice = Dice::new(seed, "upstairs");
        for _ in 0..120 {
            for command in random_commands(&mut dice, &desk.0) {
                let leaves = match &command {
                    Set(key, _) => key.contains("storey"),
                    AddStorey(_) | CopyStorey | MoveStorey(_) | SetStorey(..) | RemoveStorey => {
                        true
                    }
                    _ => false,
                };
                desk.obey(ShowStorey(1));
                if !leaves && !matches!(command, ShowStorey(_)) {
                    let _refused = desk.0.obey(command.clone());
                    assert_eq!(downstairs(&desk.level()), before, "seed {seed}: {command:?}");
                }
            }
        }
        assert!(desk.0.revision() > first_revision + 20, "seed {seed} changed too little");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_new_storey_makes_room_for_itself_and_takes_what_is_drawn() {
    let mut desk = Desk::five_rooms();
    let rooms = desk.level().rooms;
    desk.obey(AddStorey(true));
    assert_eq!((shown(&desk).as_str(), desk.level().rooms), ("floor-1", rooms));
    desk.obey(SelectNext(true));
    desk.obey(Use(Tool::Room));
    desk.drag(at(4.0, 0.0), at(12.0, 6.0));
    desk.obey(Use(Tool::Player));
    desk.click(at(5.0, 2.0));
    let level = desk.level();
    assert_eq!(json!(level.rooms[5].polygon), rectangle(4.0, 0.0, 12.0, 6.0), "not cut back");
    assert_eq!(shown(&Desk(Editor::new(desk.setup()))), "floor-1", "it opens on the player");
    assert_eq!([&level.rooms[5].storey, &level.player.storey], [&Some("floor-1".into()); 2]);

    desk.obey(ShowStorey(0));
    desk.obey(AddStorey(true));
    desk.obey(ShowStorey(0));
    desk.obey(AddStorey(false));
    let wanted = [("basement-1", -3.5), ("ground", 0.0), ("floor-2", 3.5), ("floor-1", 7.0)];
    assert_eq!(elevations(&desk), wanted.map(|(id, metres)| (id.into(), metres)));
    assert_eq!(whereabouts(&desk.level()), whereabouts(&level));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_copy_of_a_storey_has_its_building_under_fresh_ids_and_none_of_its_cast() {
    let mut desk = Desk::five_rooms();
    desk.obey(Use(Tool::Obstacle));
    desk.drag(at(12.0, 2.0), at(14.0, 3.0));
    desk.obey(SuggestMarkers);
    let before = desk.level();
    let news = desk.obey(CopyStorey).unwrap();
    assert_eq!(news, "Floor 1 has a copy of 5 rooms, 1 obstacle and 5 openings.");
    let level = desk.level();
    assert_eq!((&level.markers, &level.machines), (&before.markers, &before.machines));
    assert_eq!(level.rooms[..5], before.rooms);
    for (copy, original) in level.rooms[5..].iter().zip(&before.rooms) {
        assert_eq!((&copy.polygon, copy.storey.as_deref()), (&original.polygon, Some("floor-1")));
    }
    assert_eq!(drawn(&desk, List::Openings).len(), 5);
    assert_eq!([level.rooms[0].label(), level.rooms[5].label()], ["Room 1", "Room 6"]);
}

#[wasm_bindgen_test(unsupported = test)]
fn opening_a_beat_shows_its_storey_unless_it_marks_something_on_this_one() {
    let mut desk = Desk(Editor::new(setup(json!({ "level": "asylum" }))));
    let beats = desk.0.listed();
    desk.obey(ShowStorey(2));
    // A key upstairs sets off the fourth, and all of the second is in the basement.
    desk.obey(Select(vec![beats[3].key]));
    assert_eq!(shown(&desk), "upper");
    desk.obey(Select(vec![beats[1].key]));
    assert_eq!(shown(&desk), "basement");
    desk.obey(ShowStorey(1));
    assert_eq!((shown(&desk).as_str(), &*desk.0.properties().title), ("ground", "Beat"));
}

#[wasm_bindgen_test(unsupported = test)]
fn reordering_storeys_moves_nothing_to_another() {
    let (mut desk, mut tab) = with_a_script();
    tab.edit(Edit::Picture(picture("plan", 0.0))).unwrap();
    let before = desk.level();
    desk.obey(MoveStorey(true));
    tab.edit(desk.as_edit()).unwrap();
    assert_eq!(elevations(&desk), [("upper".into(), 0.0), ("ground".into(), 3.0)]);
    assert_eq!((desk.level().storeys[0].id.as_str(), shown(&desk).as_str()), ("upper", "ground"));
    assert_eq!(whereabouts(&desk.level()), whereabouts(&before));
    assert_eq!(storeys_of_the_script(&tab), ["ground", "upper"]);
    assert_eq!(tab.content().pictures()[0].storey.as_deref(), Some("ground"));
    tab.undo();
    assert_eq!(**tab.content().level(), before);
}

#[wasm_bindgen_test(unsupported = test)]
fn all_that_names_a_storey_follows_its_id() {
    let (mut desk, mut tab) = with_a_script();
    tab.edit(Edit::Picture(Picture { storey: Some("upper".into()), ..picture("a", 0.0) })).unwrap();
    let before = whereabouts(&desk.level());
    desk.obey(ShowStorey(1));
    assert!(desk.0.obey(SetStorey("id".into(), json!("ground"))).is_err());
    desk.obey(SetStorey("id".into(), json!("loft")));
    tab.edit(desk.as_edit()).unwrap();
    let renamed = Vec::from_iter(before.iter().map(|id| id.replace("upper", "loft")));
    assert_eq!(whereabouts(&desk.level()), renamed);
    assert_eq!(storeys_of_the_script(&tab), ["ground", "loft"]);
    assert_eq!(tab.content().pictures()[0].storey.as_deref(), Some("loft"));
}

#[wasm_bindgen_test(unsupported = test)]
fn removing_a_storey_takes_what_is_on_it_and_says_so_and_one_undo_brings_it_back() {
    let (mut desk, mut tab) = with_a_script();
    tab.edit(Edit::Picture(picture("plan", 0.0))).unwrap();
    let before = tab.content().clone();
    let holds = "1 room, 1 connector, 1 marker, 1 machine and 2 route points";
    assert_eq!(desk.0.storeys().holds, holds);
    let news = desk.obey(RemoveStorey).unwrap();
    tab.edit(desk.as_edit()).unwrap();
    assert_eq!(
        news,
        format!(
            "ground went, with {holds}. The player now starts in attic, on upper. \
             “bang” will no longer make a noise at (1, 1) on ground that carries 5 m."
        )
    );
    let level = desk.level();
    assert_eq!((level.rooms.len(), level.connectors.len(), level.beats[0].then.len()), (1, 0, 1));
    assert_eq!((&level.routes[0].points, &level.routes[0].pauses), (&vec![[7.0, 5.0]], &vec![2.0]));
    assert_eq!(level.player.at, [8.0, 4.0]);
    assert_eq!(storeys_of_the_script(&tab), ["upper"]);
    assert!(tab.content().pictures().is_empty());
    assert_eq!(desk.0.obey(RemoveStorey).unwrap_err(), "a level needs a storey");

    tab.undo();
    desk.0.show(tab.content().level());
    assert_eq!((tab.content(), shown(&desk).as_str()), (&before, "ground"));
}

#[wasm_bindgen_test(unsupported = test)]
fn an_undo_shows_the_storey_on_which_it_happens() {
    let mut desk = in_the_house();
    let before = desk.level();
    desk.obey(ShowStorey(1));
    desk.obey(Use(Tool::Item));
    desk.click(at(12.0, 6.0));
    let after = desk.level();
    for level in [before, after] {
        desk.obey(ShowStorey(0));
        desk.0.show(&level);
        assert_eq!(shown(&desk), "upper");
    }
    assert_eq!(desk.selected(), ["item-1"]);
}

#[wasm_bindgen_test(unsupported = test)]
fn connectors_are_drawn_up_down_or_along_a_storey() {
    let mut desk = in_the_house();
    let end = |x, y, storey: &str| ([x, y], storey.to_owned());
    desk.obey(Use(Tool::Stairs));
    assert_eq!(desk.0.ghost()[0].label, "attic");
    desk.drag(at(9.4, 7.1), at(14.1, 7.0));
    assert_eq!(ends(&desk, 1), [end(9.5, 7.0, "ground"), end(14.0, 7.0, "upper")]);

    desk.obey(Use(Tool::Vent));
    desk.drag(at(1.0, 1.0), at(6.0, 1.0));
    assert_eq!(ends(&desk, 2), [end(1.0, 1.0, "ground"), end(6.0, 1.0, "ground")]);
    desk.click(at(1.0, 7.0));
    desk.obey(ShowStorey(1));
    desk.click(at(12.0, 4.0));
    assert_eq!(ends(&desk, 3), [end(1.0, 7.0, "ground"), end(12.0, 4.0, "upper")]);

    desk.obey(Use(Tool::Ladder));
    desk.click(at(4.0, 3.0));
    desk.click(at(4.0, 3.0));
    assert_eq!(ends(&desk, 4), [end(4.0, 3.0, "upper"), end(4.0, 3.0, "ground")]);
    desk.obey(LeadTo(1));
    desk.drag(at(5.0, 3.0), at(5.0, 4.0));
    assert_eq!(ends(&desk, 5), [end(5.0, 3.0, "upper"), end(5.0, 4.0, "upper")]);

    let main = drawn(&desk, List::Connectors).swap_remove(0);
    let leads = main.elsewhere[0].as_ref().map(|it| (it.label.as_str(), it.is_above));
    assert_eq!((leads, &main.elsewhere[1]), (Some(("ground", false)), &None));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_connector_moves_whole_or_by_either_end_and_goes_with_the_room_that_it_opens_on() {
    let mut desk = in_the_house();
    let points = |desk: &Desk, connector| ends(desk, connector).map(|(at, _)| at);
    desk.drag(at(12.0, 1.5), at(12.0, 2.5));
    assert_eq!(points(&desk, 0), [[9.5, 2.0], [14.0, 2.0]]);
    desk.drag(at(14.0, 2.0), at(15.0, 2.0));
    desk.drag(at(9.5, 2.0), at(9.0, 2.0));
    assert_eq!(points(&desk, 0), [[9.0, 2.0], [15.0, 2.0]]);

    desk.obey(Use(Tool::Ladder));
    desk.click(at(4.0, 2.0));
    desk.obey(Use(Tool::Select));
    desk.drag(at(4.0, 2.0), at(5.0, 2.0));
    assert_eq!(points(&desk, 1), [[5.0, 2.0]; 2]);
    let [("far", [x, y])] = desk.0.marks(0.04).grips[..] else { panic!("one grip, aside") };
    desk.drag(at(x, y), at(7.0, 2.0));
    assert_eq!(points(&desk, 1), [[5.0, 2.0], [7.0, 2.0]]);

    desk.obey(ShowStorey(1));
    desk.select(List::Rooms, &["attic"]);
    desk.obey(Delete);
    let level = desk.level();
    assert_eq!((level.connectors.len(), level.markers.len(), level.routes.len()), (0, 1, 1));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_vent_is_hers_until_its_form_opens_it() {
    let mut desk = in_the_house();
    let closed_to = |desk: &Desk| match &desk.0.properties().field("closed_to").unwrap().control {
        Control::Ticks { value, .. } => value.clone(),
        other => panic!("{other:?}"),
    };
    desk.select(List::Connectors, &["main"]);
    assert_eq!(closed_to(&desk), [""; 0]);
    desk.set("kind", json!("vent"));
    assert_eq!(closed_to(&desk), ["player", "bob", "pacifier"]);
    desk.set("closed_to", json!([]));
    assert_eq!(closed_to(&desk), [""; 0]);
    assert_eq!(drawn(&desk, List::Connectors)[0].note, "open to all");
    assert!(!desk.setup().level.connectors[0].is_closed_to(Entrant::Player));

    desk.set("to_storey", json!("ground"));
    assert_eq!(ends(&desk, 0)[1].1, "ground");
    desk.obey(Pick("to".into()));
    desk.obey(ShowStorey(1));
    let revision = desk.0.revision();
    desk.click(at(3.0, 3.0));
    assert_eq!(ends(&desk, 0)[1], ([3.0, 3.0], "upper".into()));
    assert_eq!(desk.0.revision(), revision + 1);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_form_moves_a_room_to_another_storey_with_what_it_holds() {
    let mut desk = in_the_house();
    desk.obey(AddStorey(false));
    desk.obey(ShowStorey(1));
    desk.select(List::Rooms, &["hall"]);
    assert!(desk.0.obey(Set("storey".into(), json!("roof"))).is_err());
    let before = whereabouts(&desk.level());
    let news = desk.obey(Set("storey".into(), json!("basement-1"))).unwrap();
    assert_eq!(news, "“bang” names a spot there, which has stayed behind.");
    assert_eq!((shown(&desk).as_str(), desk.selected()), ("basement-1", vec!["hall".into()]));
    let moved = Vec::from_iter(before.iter().map(|id| id.replace("ground", "basement-1")));
    let plan = before.len() - 2;
    assert_eq!(whereabouts(&desk.level())[..plan], moved[..plan]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_route_is_drawn_and_reshaped_across_storeys() {
    let mut desk = in_the_house();
    desk.select(List::Machines, &["c1"]);
    desk.obey(Use(Tool::Patrol));
    desk.click(at(1.0, 2.0));
    desk.obey(ShowStorey(1));
    // The last is over the first, and so does not close it.
    for (x, y) in [(5.0, 2.0), (5.0, 4.0), (1.0, 2.0)] {
        desk.click(at(x, y));
    }
    assert_eq!(desk.obey(Finish).unwrap(), "This route will be walked by c1.");
    assert_eq!(storeys_of_route(&desk.level(), 1), ["ground", "upper", "upper", "upper"]);

    desk.obey(Use(Tool::Select));
    desk.obey(DoubleClick(at(5.0, 3.0)));
    desk.set("storeys/4", json!("ground"));
    desk.obey(DoubleClick(at(5.0, 2.0)));
    let level = desk.level();
    assert_eq!(level.routes[1].points, [[1.0, 2.0], [5.0, 3.0], [5.0, 4.0], [1.0, 2.0]]);
    assert_eq!(storeys_of_route(&level, 1), ["ground", "upper", "upper", "ground"]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_paste_lands_on_the_storey_that_is_shown_and_stairs_still_lead_up() {
    let mut desk = in_the_house();
    desk.select(List::Rooms, &["hall"]);
    let hall = desk.0.copy().unwrap();
    desk.obey(AddStorey(false));
    desk.obey(Paste(hall.clone()));
    assert_eq!(drawn(&desk, List::Markers).len(), 1);
    assert_eq!(ends(&desk, 1).map(|(_, storey)| storey), ["basement-1", "ground"]);

    desk.obey(ShowStorey(2));
    let news = desk.obey(Paste(hall.clone())).unwrap();
    assert_eq!(news, "Left out 1 piece that would reach a storey that the level lacks.");
    assert_eq!((drawn(&desk, List::Rooms).len(), desk.level().connectors.len()), (2, 2));

    desk.select(List::Rooms, &["attic"]);
    let mut other = Desk::new();
    other.obey(Paste(desk.0.copy().unwrap()));
    assert_eq!((other.level().storeys.len(), &other.level().rooms[1].storey), (0, &None));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_cut_comes_back_whole_on_its_own_storey_or_another() {
    let mut desk = in_the_house();
    let before = desk.level();
    desk.select(List::Rooms, &["hall"]);
    let text = desk.cut();
    assert_eq!(desk.level().player.storey.as_deref(), Some("upper"));
    desk.obey(Paste(text));
    assert_eq!(desk.level(), before);

    desk.select(List::Routes, &["round"]);
    let text = desk.cut();
    desk.obey(SetStorey("id".into(), json!("street")));
    desk.obey(AddStorey(false));
    desk.obey(Paste(text));
    let level = desk.level();
    assert_eq!(storeys_of_route(&level, 0), ["basement-1", "street", "basement-1"]);
    assert_eq!(level.machines[0].route.as_deref(), Some("round"));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_beat_takes_its_spots_from_the_storey_that_is_shown_and_marks_the_others_as_elsewhere() {
    let mut desk = in_the_house();
    let marked = |desk: &Desk| {
        let marks = desk.0.ties().beat.into_iter();
        Vec::from_iter(marks.filter(|mark| mark.elsewhere.is_none()).map(|mark| mark.at))
    };
    desk.obey(Select(vec![desk.0.listed()[0].key]));
    assert_eq!(marked(&desk), [[1.0, 1.0]]);
    let upstairs = desk.0.ties().beat.into_iter().find(|mark| mark.at == [3.0, 1.0]).unwrap();
    assert_eq!(upstairs.elsewhere, Some(Elsewhere { label: "upper".into(), is_above: true }));
    desk.obey(AddAction("send".into()));
    desk.obey(ShowStorey(1));
    desk.click(at(12.0, 6.0));
    assert_eq!(desk.level().beats[0].then[2].place(), Some(([12.0, 6.0], Some("upper"))));
    assert_eq!(marked(&desk), [[3.0, 1.0], [12.0, 6.0]]);
    assert!(desk.0.listed()[0].summary.ends_with("send c1 to (12, 6) on upper."));
}

/// The beats that fire as the player does these things, each a few seconds after the last.
fn fired(desk: &Desk, actions: &[Value]) -> Vec<Value> {
    let mut setup = desk.setup();
    setup.scenario.bot = None;
    let mut play = Playthrough::new(setup).unwrap();
    for action in actions {
        act(&mut play, action.clone());
        run_for(&mut play, 12.0);
    }
    let firings = lines(&play, "beat").into_iter().filter(|line| line["outcome"] == "fired");
    firings.map(|line| line["beat"].clone()).collect()
}

#[wasm_bindgen_test(unsupported = test)]
fn a_beat_waits_for_a_connector_a_storey_or_a_spot_on_its_own_storey_alone() {
    let mut desk = Desk::new();
    desk.obey(AddBeat);
    desk.set("when", json!("the player comes near"));
    desk.click(at(7.0, 5.0));
    desk.obey(CopyStorey);
    desk.obey(Use(Tool::Ladder));
    desk.click(at(2.0, 1.0));
    desk.obey(AddBeat);
    desk.obey(AddBeat);
    desk.set("when", json!("the player reaches"));
    desk.set("when/player/storey", json!("floor-1"));
    desk.obey(SetStorey("id".into(), json!("loft")));
    desk.obey(ShowStorey(0));
    desk.obey(SetStorey("id".into(), json!("street")));

    let walk = |storey| json!({ "do": "walk", "to": [7, 5], "storey": storey });
    assert_eq!(fired(&desk, &[walk("loft")]), ["beat-2", "beat-3"]);
    assert_eq!(fired(&desk, &[walk("street")]), ["beat-1"]);
    let news = desk.obey(RemoveStorey).unwrap();
    assert!(news.contains("comes near (7, 5) on Ground floor within 2 m"), "{news}");
}

#[wasm_bindgen_test(unsupported = test)]
fn an_edit_to_the_asylum_changes_nothing_else_and_makes_a_short_link() {
    let mut desk = Desk(Editor::new(setup(json!({ "level": "asylum" }))));
    let before = desk.level();
    desk.obey(Use(Tool::Ladder));
    desk.click(at(4.0, 4.0));
    let mut after = desk.level();
    assert!(link::encode(&desk.setup(), link::DEFAULT_BASE).len() < 500);
    assert_eq!(after.connectors.pop().unwrap().id, "ladder-1");
    assert_eq!(after, before);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_switch_picks_the_lights_of_another_storey() {
    let mut desk = in_the_house();
    desk.obey(Use(Tool::Switch));
    desk.click(at(4.0, 1.0));
    desk.obey(Pick("lights".into()));
    desk.obey(ShowStorey(1));
    desk.click(at(4.0, 4.0));
    assert_eq!(desk.level().props[0].lights, ["hall", "attic"]);
    assert_eq!(shown(&desk), "upper");
    desk.obey(Cancel);
    let far_ends = |desk: &Desk| {
        let ties = desk.0.ties().lines.into_iter().filter(|tie| tie.field == "lights");
        Vec::from_iter(ties.map(|tie| tie.far_end.map(|end| (end.label, end.storey.is_above))))
    };
    assert_eq!(shown(&desk), "ground");
    assert_eq!(far_ends(&desk), [None, Some(("attic".into(), true))]);
    desk.obey(ShowStorey(1));
    assert_eq!(far_ends(&desk), [Some(("switch-1".into(), false))]);
}

#[wasm_bindgen_test(unsupported = test)]
fn an_opening_goes_through_a_thick_wall_from_either_face_or_from_within_it() {
    let mut desk = Desk::new();
    let close_up = |x, y| custodian_edit::Pointer { pixel: 0.005, ..at(x, y) };
    desk.obey(Use(Tool::Room));
    desk.drag(at(9.0, 3.0), at(15.0, 9.0));
    desk.obey(Use(Tool::Door));
    desk.click(close_up(8.4, 3.2));
    let door = drawn(&desk, List::Openings).swap_remove(0);
    assert_eq!(door.points, [[8.0, 3.0], [8.0, 4.5]], "where the rooms face each other");
    assert_eq!(door.faces, [-1.0, 0.0]);
    assert_eq!(desk.warnings(), [""; 0]);

    desk.obey(Use(Tool::Window));
    desk.click(close_up(9.0, 4.0));
    let openings = drawn(&desk, List::Openings);
    assert_eq!((openings.len(), openings[0].kind.as_deref()), (1, Some("window")));

    let mut copy = BoardCopy::default();
    copy.update(&desk.0);
    desk.select(List::Rooms, &["Room 2"]);
    desk.obey(Nudge([-0.5, 0.0]));
    let redrawn = copy.update(&desk.0).changed;
    assert_eq!(redrawn.iter().find(|it| it.list == List::Openings).unwrap().faces, [-0.5, 0.0]);
    desk.obey(Delete);
    assert_eq!(desk.level().openings, []);
}

#[wasm_bindgen_test(unsupported = test)]
fn markers_are_suggested_and_see_upstairs_as_they_do_on_the_same_plan_below() {
    let mut desk = Desk::five_rooms();
    desk.obey(CopyStorey);
    assert!(desk.obey(SuggestMarkers).unwrap().starts_with("No more markers"), "no way up");
    desk.obey(Use(Tool::Vent));
    desk.obey(LeadTo(0));
    desk.drag(at(12.0, 7.5), at(10.0, 7.5));
    assert!(desk.obey(SuggestMarkers).unwrap().starts_with("No more markers"), "not the player's");
    desk.obey(Use(Tool::Ladder));
    desk.click(at(7.0, 7.5));

    let mut cones = Vec::new();
    for storey in [1, 0] {
        desk.obey(ShowStorey(storey));
        desk.obey(SuggestMarkers);
        assert!(drawn(&desk, List::Markers).len() >= 10, "storey {storey}");
        desk.obey(Use(Tool::Marker));
        desk.click(at(1.5, 7.5));
        cones.push(desk.0.sight().unwrap().cone);
    }
    assert_eq!(desk.warnings(), [""; 0]);
    let level = desk.level();
    assert_eq!(level.machines[0].storey.as_deref(), Some("floor-1"));
    assert!(level.wake_points.iter().all(|it| it.storey.as_deref() == Some("floor-1")));
    let reach = |cone: &[[f32; 2]]| cone.iter().map(|[x, _]| *x).fold(0.0, f32::max);
    assert_eq!(cones[0][0], [1.5, 7.5]);
    assert!(reach(&cones[0]) > 10.0 && (reach(&cones[0]) - reach(&cones[1])).abs() < 0.01);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_warning_gives_its_storey_and_its_place_on_the_plan() {
    let mut desk = in_the_house();
    assert_eq!(desk.0.warnings().iter().find(|it| it.message.contains("main")), None);
    desk.select(List::Connectors, &["main"]);
    desk.set("to", json!([20, 1]));
    desk.obey(AddStorey(false));
    let place_of = |id: &str| {
        let warnings = desk.0.warnings();
        let warning = warnings.iter().find(|it| it.message.starts_with(id)).unwrap();
        (warning.at, warning.storey)
    };
    assert_eq!(place_of("`main`"), (Some([20.0, 1.0]), Some(2)));
    assert_eq!(place_of("`basement-1`"), (None, Some(0)));
}

#[wasm_bindgen_test(unsupported = test)]
fn links_and_saves_keep_storeys_connectors_and_a_picture_for_each() {
    let mut hospital = Desk::hospital();
    hospital.obey(CopyStorey);
    hospital.obey(MoveStorey(false));
    for mut desk in [in_the_house(), hospital] {
        desk.obey(Use(Tool::Vent));
        desk.drag(at(2.0, 2.0), at(6.0, 2.0));
        desk.set("closed_to", json!([]));
        desk.obey(Use(Tool::Ladder));
        desk.click(at(4.0, 4.0));
        let level = desk.setup().level;
        let linked = link::decode(&link::encode(&desk.setup(), link::DEFAULT_BASE)).unwrap();
        let linked = load(linked, &NoFiles).unwrap().setup.level;
        assert_eq!(Level { schema: level.schema.clone(), ..Level::clone(&linked) }, *level);

        let browser = Browser::default();
        let mut tab = in_editor(browser.tab_with(desk.setup()));
        for (image, storey) in [("old", None), ("new", Some(0)), ("other", Some(1))] {
            let storey = storey.map(|index: usize| level.storeys[index].id.clone());
            tab.edit(Edit::Picture(Picture { storey, ..picture(image, 0.0) })).unwrap();
        }
        let reopened = browser.reopen(&tab);
        assert_eq!(reopened.content(), tab.content());
        assert_eq!(*reopened.content().level(), level);
        assert_eq!(reopened.entries()[0].images, ["new", "other"]);
    }
}
