//! What nodes' names and `extras` say.

use super::imported;
use super::scene::{Scene, block, empty, named, two_rooms};
use crate::support::{assert_says, is_floor, spans};
use custodian_import::Import;
use custodian_model::{ConnectorKind, DoorState, Material, OpeningKind};
use serde_json::{Value, json};

fn with(more: impl IntoIterator<Item = Value>) -> Import {
    imported(&Scene::of(two_rooms(0.0).into_iter().chain(more)).glb())
}

fn leaf() -> Value {
    block([5.05, 0.0, 2.0], [5.1, 2.1, 3.2])
}

#[test]
fn editors_marks_are_no_part_of_a_name() {
    let names = "Door_front|Door_front.001|Door_front_2|Door_front (1)|SM_Door_front|Door_front-col|\
        BP_Door_front_C_0|Door_front(Clone)|Door_front-col.002|Door_Front";
    for name in names.split('|') {
        let level = with([named(name, leaf())]).level;
        assert_eq!(spans(&level, OpeningKind::Door), [[[5.1, 2.0], [5.1, 3.2]]], "{name}");
        assert_eq!((level.openings[0].id.as_str(), level.openings.len()), ("front", 1), "{name}");
    }
}

#[test]
fn copies_keep_their_numbers_whatever_their_order() {
    let markers =
        [empty("Marker_nook.002", [1.0, 0.0, 1.0]), empty("Marker_nook", [2.0, 0.0, 1.0])];
    let ids = Vec::from_iter(with(markers).level.markers.into_iter().map(|it| it.id));
    assert_eq!(ids, ["nook-002", "nook"]);
}

#[test]
fn extras_say_what_a_thing_is_and_how_it_is_set() {
    let mut door = named("Cube.004", leaf());
    door["extras"] = json!({ "type": "door", "locked": true, "hinge": "left" });
    let Import { level, report, .. } = with([door]);
    assert_eq!(
        (level.openings[0].kind, level.openings[0].state),
        (OpeningKind::Door, DoorState::Locked)
    );
    assert_says(&report.left_out, "not read: `hinge`");
}

#[test]
fn a_leaf_that_stands_open_or_in_a_frame_is_the_door_of_its_doorway() {
    let open = named("Door_open", block([5.2, 0.0, 2.0], [6.4, 2.1, 2.05]));
    let framed = json!({ "name": "Door", "children": [named("Leaf", leaf()), named("Knob", block([5.0, 1.0, 3.0], [5.15, 1.05, 3.05]))] });
    for node in [open, framed, empty("Door", [5.1, 0.0, 2.1])] {
        let level = with([node]).level;
        assert_eq!(spans(&level, OpeningKind::Door), [[[5.1, 2.0], [5.1, 3.2]]]);
        assert_eq!((level.openings.len(), level.obstacles.len()), (1, 0));
    }
}

#[test]
fn a_piece_of_the_building_is_not_a_thing_for_its_name() {
    let mut nodes = two_rooms(0.0);
    for (node, name) in nodes.iter_mut().zip([
        "Boss_Arena",
        "Entrance",
        "Guard_Room",
        "Exit_Side",
        "Path",
        "SM_Wall_Door_01",
        "Sky_Bridge",
    ]) {
        node["name"] = name.into();
    }
    let root = json!({ "name": "Glass_House", "children": nodes });
    let level = imported(&Scene::of([root]).glb()).level;
    assert_eq!((level.rooms.len(), level.exits.len(), level.routes.len()), (2, 0, 0));
    assert!(!is_floor(&level, [5.1, 1.0]) && !is_floor(&level, [5.1, 5.0]));
}

#[test]
fn figures_triggers_and_the_sky_stop_nothing() {
    let Import { level, report, .. } = with([
        named("Player", block([1.0, 0.0, 1.0], [1.6, 1.8, 1.6])),
        named("TriggerVolume", block([6.0, 0.0, 0.0], [7.0, 2.5, 6.0])),
        named("SM_SkySphere", block([-9e3; 3], [9e3; 3])),
        empty("Whatsit", [2.0, 0.0, 2.0]),
    ]);
    assert_eq!((level.player.at, level.rooms.len(), level.obstacles.len()), ([1.3, 1.3], 2, 0));
    assert_says(&report.left_out, "stop no body: `TriggerVolume` and `SM_SkySphere`");
    assert_says(&report.left_out, "say nothing: `Whatsit`");
}

#[test]
fn furniture_keeps_its_name_and_its_height_says_if_it_is_cover() {
    let level = with([
        named("Crate", block([0.0, 0.0, 0.0], [1.0, 2.0, 1.0])),
        named("Shelf", block([2.0, 0.0, 0.0], [3.0, 0.9, 1.0])),
        named("Glass", block([7.0, 0.0, 0.0], [7.1, 2.8, 2.0])),
    ])
    .level;
    let found = Vec::from_iter(level.obstacles.iter().map(|it| (it.id.as_str(), it.material)));
    assert_eq!(
        found,
        [("crate", Material::Solid), ("shelf", Material::Low), ("glass", Material::Glass)]
    );
}

#[test]
fn a_ladder_is_its_mesh_and_a_vent_two_nodes_of_one_name() {
    let ladder = named("SM_Ladder", block([0.0, 0.0, 4.0], [0.1, 3.9, 4.6]));
    let vents = [
        empty("Vent_flue", [9.0, 2.5, 1.0]),
        empty("Vent_flue.001", [1.0, 3.2, 1.0]),
        empty("Vent_lone", [2.0, 0.0, 2.0]),
    ];
    let Import { level, report, .. } =
        with(two_rooms(3.0).into_iter().chain([ladder]).chain(vents));
    let found = Vec::from_iter(
        level.connectors.iter().map(|it| (it.id.as_str(), it.kind, it.from_storey != it.to_storey)),
    );
    assert_eq!(
        found,
        [("ladder", ConnectorKind::Ladder, true), ("flue", ConnectorKind::Vent, true)]
    );
    assert_says(
        &report.left_out,
        "1 end of stairs, ladders or vents with no other end: `Vent_lone` at (2.0, 2.0) on `ground`",
    );
}

#[test]
fn decoration_is_no_part_of_the_game_and_the_report_names_what_is() {
    let mut lamp = empty("Light_Exit", [3.0, 2.0, 3.0]);
    lamp["extensions"] = json!({ "KHR_lights_punctual": { "light": 0 } });
    let Import { level, report, .. } = with([
        named("SM_Player_Bed", block([0.0, 0.0, 4.0], [1.0, 0.6, 6.0])),
        named("SM_Exit_Sign", block([3.0, 2.3, 0.0], [3.5, 2.5, 0.1])),
        named("SM_Exit_sign", block([4.0, 2.3, 0.0], [4.5, 2.5, 0.1])),
        named("Statue_Monster", block([8.2, 0.0, 1.0], [9.2, 2.0, 2.0])),
        empty("AmbientSound_Monster", [3.0, 1.0, 3.0]),
        lamp,
        empty("PlayerStart", [2.0, 0.0, 2.0]),
        empty("BP_Enemy_2", [8.0, 0.0, 3.0]),
        empty("Exit_North", [8.0, 0.0, 5.0]),
        empty("Marker_Statue", [7.0, 0.0, 1.0]),
    ]);
    assert_eq!((level.player.at, level.obstacles.len(), level.markers.len()), ([2.0, 2.0], 2, 1));
    assert_eq!(
        report.found[1..],
        ["The start from `PlayerStart`", "Machines from `BP_Enemy_2`", "Exits from `Exit_North`"]
    );
    assert_says(&report.left_out, "say nothing: `AmbientSound_Monster`");
}

#[test]
fn what_is_left_out_is_named_and_placed() {
    let ground = block([-9.0, -1.0, -9.0], [19.0, -0.04, 15.0]);
    let report = with([ground, empty("Marker_far", [60.0, 0.0, -0.01])]).report;
    assert_says(&report.left_out, "1 marker off the floor: `Marker_far` at (60.0, 0.0)");
    assert_says(&report.left_out, "m² at 0.0 m");
}
