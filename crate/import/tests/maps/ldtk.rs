use crate::support::*;
use custodian_import::{Map, Options};
use custodian_model::{DoorState, OpeningKind};
use serde_json::{Value, json};

fn grid(name: &str) -> Value {
    let (width, height, ids) = cells(TWO_ROOMS);
    json!({ "__identifier": name, "__type": "IntGrid", "__cWid": width, "__cHei": height, "__gridSize": 16, "intGridCsv": ids })
}

fn page(name: &str, layers: Value) -> Value {
    json!({ "identifier": name, "pxWid": 176, "pxHei": 80, "layerInstances": layers })
}

pub fn project() -> String {
    let field = |name: &str, value: Value| json!([{ "__identifier": name, "__value": value }]);
    let entities = json!([
        { "__identifier": "Player", "__pivot": [0.5, 1], "px": [40, 48], "width": 16, "height": 16 },
        { "__identifier": "Door", "px": [80, 32], "width": 16, "height": 16, "fieldInstances": field("lockedWith", json!("Key")) },
        { "__identifier": "Mob", "px": [112, 16], "width": 16, "height": 16, "fieldInstances": field("patrol", json!([{ "cx": 17, "cy": 6 }])) },
    ]);
    let things = json!({ "__identifier": "Entities", "__type": "Entities", "__gridSize": 8, "entityInstances": entities });
    let defs = json!({ "layers": [{ "identifier": "Cells", "intGridValues": [{ "value": 1, "identifier": "walls" }] }] });
    format!(
        "{:#}",
        json!({ "defs": defs, "levels": [page("Ward", json!([things, grid("Cells")]))] })
    )
}

#[test]
fn entities_stand_by_their_pivots_and_points_are_in_their_layers_cells() {
    let level = level(&project());
    assert_eq!((level.name.as_deref(), level.player.at), (Some("Ward"), [2.5, 2.5]));
    assert_eq!(spans(&level, OpeningKind::Door), [[[5.5, 2.0], [5.5, 3.0]]]);
    assert_eq!(level.openings[0].state, DoorState::Locked);
    assert_eq!(level.routes[0].points, [[7.5, 1.5], [8.75, 3.25]]);
    assert_eq!(level.machines[0].route.as_ref(), Some(&level.routes[0].id));
}

#[test]
fn levels_may_be_in_worlds_and_in_files_of_their_own() {
    let stub =
        json!({ "identifier": "One", "externalRelPath": "game/One.ldtkl", "layerInstances": null });
    let worlds = json!([{ "identifier": "A", "levels": [page("One", json!([]))] }, { "identifier": "B", "levels": [stub] }]);
    let project = json!({ "defs": {}, "levels": [], "worlds": worlds }).to_string();
    let read =
        |level, files: &Vec<_>| Map::read("game.ldtk", project.as_bytes(), Some(level), files);
    let unread = read("B/One", &Vec::new()).unwrap_err();
    assert_eq!(
        (unread.levels, unread.missing),
        (vec!["A/One".into(), "B/One".into()], vec!["game/One.ldtkl".into()])
    );
    let files = vec![(
        "One.ldtkl".to_owned(),
        page("One", json!([grid("IntGrid")])).to_string().into_bytes(),
    )];
    assert_eq!(import(&read("b/one", &files).unwrap(), &Options::default()).level.rooms.len(), 2);
    assert!(read("B/On", &files).unwrap_err().problem.message.contains("did you mean `B/One`"));
}

#[test]
fn an_old_project_lists_its_cells() {
    let (mut old, ids) = (grid("Collisions"), cells(TWO_ROOMS).2);
    old["intGrid"] = (0..ids.len())
        .filter(|at| ids[*at] == 1)
        .map(|at| json!({ "coordId": at, "v": 0 }))
        .collect();
    old["intGridCsv"] = json!([]);
    let [old, new] =
        [old, grid("Collisions")].map(|layer| level(&page("One", json!([layer])).to_string()));
    assert_eq!((old.rooms.len(), &old), (2, &new));
}

#[test]
fn a_projects_levels_are_found_with_or_without_their_folder() {
    let stub = json!({ "identifier": "One", "externalRelPath": "game/One.ldtkl" });
    let project = json!({ "defs": {}, "levels": [stub] }).to_string();
    let right = page("One", json!([grid("Walls")])).to_string();
    let other = page("One", json!([])).to_string();
    for (path, decoy) in [
        ("One.ldtkl", "Two.ldtkl"),
        ("game/One.ldtkl", "sequel/One.ldtkl"),
        ("/maps/game/One.ldtkl", "/maps/game/backups/monday/game/One.ldtkl"),
        ("maps\\Game\\one.ldtkl", "One.ldtkl"),
    ] {
        let mut files = [(path, right.as_str()), (decoy, &other)];
        for _ in 0..2 {
            assert_eq!(
                import(&read(&project, &files), &Options::default()).level.rooms.len(),
                2,
                "{path}"
            );
            files.reverse();
        }
    }
}

#[test]
fn a_lone_unnamed_value_is_the_floor_if_the_player_stands_on_it() {
    let player = json!({ "__identifier": "Player", "px": [32, 32] });
    let things = json!({ "__gridSize": 16, "entityInstances": [player] });
    let mut floor = grid("IntGrid");
    floor["intGridCsv"] = cells(TWO_ROOMS).2.iter().map(|id| 1 - id).collect();
    let [walled, floored] = [grid("IntGrid"), floor]
        .map(|cells| imported(&page("One", json!([things, cells])).to_string()));
    assert_eq!((floored.level.rooms.len(), &floored.level), (2, &walled.level));
    assert_eq!([walled.walls, floored.walls], [["IntGrid"], ["around:IntGrid"]]);
    assert_says(&walled.report.assumed, "The only IntGrid value is the walls");
}

#[test]
fn the_grid_of_the_walls_sets_the_scale() {
    let biome = json!({ "__identifier": "Biome", "__type": "IntGrid", "__cWid": 2, "__cHei": 1, "__gridSize": 88, "intGridCsv": [1, 2] });
    assert_eq!(imported(&page("One", json!([biome, grid("Walls")])).to_string()).size, [11.0, 5.0]);
}

#[test]
fn of_a_tiles_tags_the_one_about_collision_wins_in_either_order() {
    let (width, _, ids) = cells(TWO_ROOMS);
    let tile =
        |(at, id): (usize, &u32)| json!({ "px": [at % width * 16, at / width * 16], "t": id });
    let tiles = Vec::from_iter(ids.iter().enumerate().map(tile));
    let layer = json!({ "__identifier": "Tiles", "__gridSize": 16, "__tilesetDefUid": 1, "gridTiles": tiles });
    let solid = json!({ "enumValueId": "Solid", "tileIds": [1] });
    let ground = json!({ "enumValueId": "Ground", "tileIds": [0, 1] });
    for tags in [[&solid, &ground], [&ground, &solid]] {
        let defs = json!({ "tilesets": [{ "uid": 1, "enumTags": tags }] });
        let project = json!({ "defs": defs, "levels": [page("Ward", json!([layer]))] });
        assert_eq!(floor_extent(&level(&project.to_string())), [[1.0, 1.0], [10.0, 4.0]]);
    }
}

#[test]
fn a_spawn_that_is_tagged_as_an_npcs_is_no_start() {
    let entities = json!([
        { "__identifier": "Spawn", "__tags": ["npc"], "px": [128, 32] },
        { "__identifier": "Start", "px": [32, 32] },
    ]);
    let things =
        json!({ "__identifier": "Entities", "__gridSize": 16, "entityInstances": entities });
    let project = json!({ "defs": {}, "levels": [page("Ward", json!([things, grid("Walls")]))] });
    assert_eq!(level(&project.to_string()).player.at, [2.5, 2.5]);
}
