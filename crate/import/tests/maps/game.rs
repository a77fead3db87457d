//! Keys, switches, safe rooms, surfaces and dormant machines.

use crate::support::*;
use custodian_import::Import;
use custodian_model::{DoorState, Entrant, Level, Point, PropKind, Room, Surface};
use serde_json::{Value, json};

const WEST: Point = [2.5, 2.5];
const EAST: Point = [8.5, 2.5];
const GAP: Point = [5.5, 2.5];
const MACHINES: [Entrant; 3] = [Entrant::Custodian, Entrant::Bob, Entrant::Pacifier];

fn object(id: u32, name: &str, [x, y]: Point, properties: &[(&str, &str)]) -> String {
    let each =
        properties.iter().map(|(key, value)| format!("<property name='{key}' value='{value}'/>"));
    let properties = format!("<properties>{}</properties>", each.collect::<String>());
    format!(
        "<object id='{id}' name='{name}' x='{}' y='{}'>{properties}</object>",
        x * 10.0,
        y * 10.0
    )
}

fn with(things: &[String]) -> Import {
    let player = object(99, "player", [1.5, 1.5], &[]);
    imported(&two_rooms(&objects("Things", &(player + &things.concat()))))
}

fn room<'a>(level: &'a Level, id: &str) -> &'a Room {
    level.rooms.iter().find(|room| room.id == id).unwrap()
}

#[test]
fn a_door_finds_its_key_by_name_or_by_reference() {
    for reference in ["Red key", "red_key", "7"] {
        let level = with(&[
            object(5, "blue key", [3.5, 1.5], &[]),
            object(7, "Red Key", WEST, &[]),
            object(8, "door", GAP, &[("key", reference)]),
        ])
        .level;
        let door = &level.openings[0];
        assert_eq!((door.state, door.key.as_deref()), (DoorState::Locked, Some("red-key")));
    }
}

#[test]
fn a_key_that_is_not_in_the_map_is_named_and_a_plain_lock_is_not() {
    let import = with(&[object(8, "door", GAP, &[("key", "brass")])]);
    assert_eq!(import.level.openings[0].key, None);
    assert_says(&import.report.left_out, "stay locked: `brass`");
    assert_eq!(with(&[object(8, "door", GAP, &[("lock", "true")])]).report.left_out, [""; 0]);
}

#[test]
fn rooms_and_doors_are_closed_by_a_property_and_a_safe_room_by_its_name() {
    let closed = |name: &str, properties: &[(&str, &str)]| {
        let import = with(&[object(1, name, WEST, properties)]);
        (
            import.level.rooms[0].closed_to.clone(),
            import.report.assumed.concat().contains("safe rooms"),
        )
    };
    let two = vec![Entrant::Custodian, Entrant::Bob];
    assert_eq!(closed("room", &[("closedTo", "BOBs, Custodian")]), (two, false));
    assert_eq!(closed("room", &[("closed_to", "machines")]), (MACHINES.to_vec(), false));
    assert_eq!(closed("room", &[("safe", "true")]), (MACHINES.to_vec(), false));
    assert_eq!(closed("SafeRoom", &[]), (MACHINES.to_vec(), true));
    assert_eq!(closed("Safe room", &[("safe", "false")]), (vec![], false));

    let import = with(&[object(1, "door", GAP, &[("closed_to", "player, cats")])]);
    assert_eq!(import.level.openings[0].closed_to, [Entrant::Player]);
    assert_says(&import.report.left_out, "`closed_to = player, cats`");
}

#[test]
fn an_added_custodian_is_not_put_in_a_safe_room() {
    assert!(with(&[]).level.machines[0].at[0] > 5.5);
    let level = with(&[object(1, "safe room", EAST, &[])]).level;
    assert!(level.machines[0].at[0] < 5.5);
}

#[test]
fn a_room_has_a_surface_and_an_odd_one_is_named() {
    let import = with(&[
        object(1, "west room", WEST, &[("surface", "Water")]),
        object(2, "east room", EAST, &[("surface", "lava")]),
    ]);
    assert_eq!(room(&import.level, "west-room").surface, Surface::Water);
    assert_eq!(room(&import.level, "east-room").surface, Surface::Tile);
    assert_says(&import.report.left_out, "`surface = lava`");
}

#[test]
fn a_switch_works_the_rooms_and_zones_that_it_names_or_else_its_own_room() {
    let import = |name: &str, properties: &[(&str, &str)]| {
        with(&[
            object(1, "West room", WEST, &[]),
            object(2, "East room", EAST, &[("zone", "Far Wing")]),
            object(3, name, [3.5, 1.5], properties),
            object(4, "fuse", [3.5, 3.5], &[]),
        ])
    };
    let lights = |name, properties| import(name, properties).level.props[0].lights.clone();
    assert_eq!(lights("switch", &[("lights", "East room, west_room")]), ["east-room", "west-room"]);
    assert_eq!(lights("switch", &[("lights", "2")]), ["east-room"]);
    assert_eq!(lights("breaker", &[("lights", "far wing")]), ["Far Wing"]);
    assert_eq!(lights("LightSwitch", &[]), ["west-room"]);
    assert_eq!(import("switch", &[]).level.props, [], "it may work anything");

    let fuse_box = import("Fuse box", &[("key", "fuse"), ("lights", "attic")]);
    assert_eq!(fuse_box.level.props[0].key.as_deref(), Some("fuse"));
    assert_says(&fuse_box.report.left_out, "`Fuse box: attic`");
}

#[test]
fn a_machine_is_dormant_by_a_property_or_its_name_and_the_report_says_what_wakes_her() {
    let import = |name, properties| with(&[object(1, name, EAST, properties)]);
    assert!(import("dormant guard", &[]).level.machines[0].dormant);
    assert!(!import("dormant guard", &[("dormant", "false")]).level.machines[0].dormant);
    let flagged = import("custodian", &[("dormant", "true")]);
    assert!(flagged.level.machines[0].dormant);
    assert_says(&flagged.report.assumed, "a beat that activates them: `custodian`");
}

#[test]
fn ldtk_says_the_same_with_enums_lists_and_references() {
    let entity = |name: &str, iid: &str, px: [u32; 2], fields: Value| {
        let fields = fields.as_object().unwrap().iter();
        let fields: Vec<_> =
            fields.map(|(key, it)| json!({ "__identifier": key, "__value": it })).collect();
        json!({ "__identifier": name, "iid": iid, "px": px, "width": 16, "height": 16, "fieldInstances": fields })
    };
    let mut project: Value = serde_json::from_str(&crate::ldtk::project()).unwrap();
    project["levels"][0]["layerInstances"][0]["entityInstances"] = json!([
        entity("Player", "a", [16, 16], json!({})),
        entity("Item", "b", [48, 16], json!({ "type": "KeyA" })),
        entity("Item", "c", [48, 48], json!({ "type": "KeyB" })),
        entity("Door", "d", [80, 32], json!({ "lockedWith": "KeyB" })),
        entity(
            "Room",
            "e",
            [128, 32],
            json!({ "name": "Store", "closed_to": ["Bob", "Pacifier"], "surface": "Carpet" })
        ),
        entity("Switch", "f", [16, 48], json!({ "lights": [{ "entityIid": "e" }] })),
        entity("Mob", "g", [112, 16], json!({ "dormant": true })),
    ]);
    let import = imported(&project.to_string());
    let level = &import.level;
    assert_eq!(level.openings[0].key.as_ref(), Some(&level.items[1].id));
    let store = room(level, "store");
    assert_eq!(store.closed_to, [Entrant::Bob, Entrant::Pacifier]);
    assert_eq!(store.surface, Surface::Carpet);
    assert_eq!(
        (level.props[0].kind, &level.props[0].lights[..]),
        (PropKind::Switch, &["store".into()][..])
    );
    assert!(level.machines[0].dormant);
    assert_eq!(import.report.left_out, [""; 0]);
}
