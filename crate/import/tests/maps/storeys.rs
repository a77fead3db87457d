//! Tiled's groups of layers, and LDtk's depths, as storeys.

use crate::support::*;
use custodian_import::{Import, Map, Options};
use custodian_model::{ConnectorKind, Level, Point};
use serde_json::{Value, json};

fn group(name: &str, picture: &str, things: &str) -> String {
    format!("<group name='{name}'>{}{}</group>", layer("Walls", picture), objects("Things", things))
}

fn as_storeys(storeys: bool) -> Options {
    Options { storeys: Some(storeys), ..Options::default() }
}

fn storeys(level: &Level) -> Vec<(&str, f64)> {
    level.storeys.iter().map(|it| (it.id.as_str(), it.elevation)).collect()
}

fn ends(level: &Level) -> Vec<[(Point, Option<&str>); 2]> {
    level.connectors.iter().map(|connector| connector.ends()).collect()
}

#[test]
fn groups_that_stairs_join_are_storeys() {
    let upstairs = point("stairs", [8.0, 2.0]) + &point("guard", [7.5, 3.0]);
    let upstairs = group("Floor 2", &sealed_rooms(), &upstairs).replacen('>', " visible='0'>", 1);
    let cellar = group("Cellar", TWO_ROOMS, &point("ladder", [2.0, 2.0]));
    let ground = group("Floor 1", TWO_ROOMS, &point("Stairs up", [7.0, 2.0]));
    let start = objects("Spawns", &point("player", [3.0, 3.0]));
    let text = tmx(11, 5, &(upstairs + &ground + &cellar + &start));
    let Import { level, report, .. } = imported(&text);
    assert_eq!(storeys(&level), [("cellar", -3.5), ("floor-1", 0.0), ("floor-2", 3.5)]);
    let stairs = [([7.0, 2.0], Some("floor-1")), ([8.0, 2.0], Some("floor-2"))];
    assert_eq!(
        ends(&level),
        [stairs, [([2.0, 2.0], Some("cellar")), ([2.0, 2.0], Some("floor-1"))]]
    );
    assert_eq!(level.connectors[1].kind, ConnectorKind::Ladder);
    assert_eq!(
        (level.player.storey.as_deref(), level.machines[0].storey.as_deref()),
        (Some("floor-1"), Some("floor-2"))
    );
    assert_says(&report.found, "No way leads from the player's start to 1 room");
    assert!(import(&read(&text, &[]), &as_storeys(false)).level.storeys.is_empty());
}

#[test]
fn without_stairs_it_is_one_storey_and_says_so_unless_asked() {
    let map = read(include_str!("../cases/hidden-second-storey.tmx"), &[]);
    let Import { level, report, .. } = import(&map, &Options::default());
    assert_eq!(level, import(&map, &as_storeys(false)).level);
    assert_says(&report.assumed, "could be storeys, but the map was read as one, since no stairs");
    let Import { level, report, .. } = import(&map, &as_storeys(true));
    assert_eq!(storeys(&level), [("storey-1", 0.0), ("storey-2", 3.5)]);
    assert_says(&report.found, "No stairs or ladder lead from the player's storey to `storey-2`");
    assert!(refusal(&two_rooms(""), &as_storeys(true)).contains("the map has no storeys"));
}

#[test]
fn groups_that_only_order_the_drawing_stay_one_storey() {
    let stairs = point("stairs", [7.0, 2.0]);
    let ground = group("Ground", TWO_ROOMS, &stairs);
    let above = format!("<group name='Upper'>{}</group>", layer("Treetops", TWO_ROOMS));
    let Import { level, report, .. } = imported(&tmx(11, 5, &(ground + &above)));
    assert_eq!((level.storeys.len(), level.rooms.len()), (0, 2));
    assert_says(&report.assumed, "not each of them has walls");
}

#[test]
fn painted_stairs_and_named_vents_are_connectors() {
    let painted = layer("Stairs", "........... .......11.. .......11.. ........... ...........");
    let storey = |name: &str, vent: Point, more: &str| {
        group(name, TWO_ROOMS, &point("vent A", vent))
            .replace("</group>", &format!("{painted}{more}</group>"))
    };
    let groups =
        storey("1F", [2.0, 2.0], "") + &storey("2F", [3.0, 3.0], &property("elevation", "4"));
    let level = level(&tmx(11, 5, &groups));
    assert_eq!(storeys(&level), [("1f", 0.0), ("2f", 4.0)]);
    let vent = [([2.0, 2.0], Some("1f")), ([3.0, 3.0], Some("2f"))];
    assert_eq!(ends(&level), [vent, [([8.0, 2.0], Some("1f")), ([8.0, 2.0], Some("2f"))]]);
}

fn page(name: &str, [x, depth]: [i32; 2], entities: Value) -> Value {
    let (width, height, ids) = cells(TWO_ROOMS);
    let walls = json!({ "__identifier": "Walls", "__type": "IntGrid", "__cWid": width, "__cHei": height, "__gridSize": 16, "intGridCsv": ids });
    let things = json!({ "__identifier": "Entities", "__type": "Entities", "__gridSize": 16, "entityInstances": entities });
    json!({ "identifier": name, "worldX": x * 16, "worldY": 320, "worldDepth": depth, "pxWid": 176, "pxHei": 80, "layerInstances": [things, walls] })
}

#[test]
fn ldtk_levels_that_overlap_at_different_depths_are_storeys() {
    let entity = |name: &str, x: i32| json!({ "__identifier": name, "px": [x * 16, 32] });
    let levels = [
        page("Hall", [10, 0], json!([entity("Player", 2), entity("Stairs", 8)])),
        page("Garden", [21, 0], json!([])),
        page("Loft", [15, 1], json!([entity("Stairs", 3), entity("Mob", 8)])),
        page("Far_Cave", [60, -1], json!([])),
    ];
    let text = json!({ "defs": {}, "levels": levels }).to_string();
    let level = level(&text);
    assert_eq!(storeys(&level), [("hall", 0.0), ("loft", 3.5)]);
    assert_eq!(ends(&level), [[([8.5, 2.5], Some("hall")), ([8.5, 2.5], Some("loft"))]]);
    assert_eq!((level.rooms.len(), level.machines[0].at), (4, [13.5, 2.5]));
    let garden = Map::read("a", text.as_bytes(), Some("Far_Cave"), &Vec::new()).unwrap();
    assert!(!garden.may_have_storeys());
}
