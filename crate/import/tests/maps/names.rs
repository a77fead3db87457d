//! A name is weak evidence.

use crate::support::*;
use custodian_import::Map;
use custodian_model::{Material, OpeningKind};

const HERE: [f64; 2] = [2.5, 2.5];
const THERE: [f64; 2] = [8.5, 2.5];

/// A layer with one tile, at `THERE`.
fn one_tile(name: &str) -> String {
    layer(name, "........... ........... ........#.. ........... ...........")
}

fn tileset(tile: &str) -> String {
    format!("<tileset firstgid='1'>{tile}</tileset>")
}

#[test]
fn a_layer_that_is_placed_against_the_player_is_no_start() {
    for name in ["Above Player", "below_player", "OverPlayer", "PlayerAbove", "In front of player"]
    {
        assert_eq!(level(&two_rooms(&one_tile(name))), level(&two_rooms("")), "{name}");
    }
    let everywhere = layer("Player level", &TWO_ROOMS.replace('.', "2"));
    assert_eq!(level(&two_rooms(&everywhere)), level(&two_rooms("")));
}

#[test]
fn a_point_beats_painted_tiles() {
    assert_eq!(level(&two_rooms(&one_tile("Player"))).player.at, THERE);
    let start = objects("Objects", &point("start", HERE));
    assert_eq!(level(&two_rooms(&(one_tile("Player") + &start))), level(&two_rooms(&start)));
}

#[test]
fn a_plain_start_beats_one_that_may_be_anothers() {
    let plain = point("Spawn Point", HERE);
    let alone = level(&two_rooms(&objects("Objects", &plain)));
    for other in ["NPC spawn", "bat_spawner", "CarStart", "player house"] {
        let import = imported(&two_rooms(&objects("Objects", &(point(other, THERE) + &plain))));
        assert_eq!(import.level, alone, "{other}");
        assert_says(&import.report.left_out, other);
    }
    let in_layer = objects("Spawns", &(point("merchant", THERE) + &point("default", HERE)));
    assert_eq!(level(&two_rooms(&in_layer)), alone);
}

#[test]
fn a_doubtful_start_is_used_if_there_is_no_other_but_a_bystanders_never() {
    let import = imported(&two_rooms(&objects("Objects", &point("forest spawn", HERE))));
    assert_eq!(import.level.player.at, HERE);
    assert_says(&import.report.assumed, "starts at `forest spawn`");
    for npc in
        [objects("Objects", &point("npc_spawn", HERE)), objects("NPC spawns", &point("", HERE))]
    {
        assert_eq!(level(&two_rooms(&npc)), level(&two_rooms("")));
    }
}

#[test]
fn a_storey_in_a_name_is_no_floor() {
    assert_eq!(level(&tmx(11, 5, &layer("Walls Floor 2", TWO_ROOMS))), level(&two_rooms("")));
}

#[test]
fn a_property_beats_a_name() {
    let plugged = layer("Walls", &TWO_ROOMS.replace("#.........#", "#....2....#"));
    let shape = "<objectgroup><object width='10' height='10'/></objectgroup>";
    for (key, value) in [("collides", "false"), ("isSolid", "0"), ("walkable", "true")] {
        let tile = format!("<tile id='1' class='wall'>{}{shape}</tile>", property(key, value));
        assert_eq!(
            level(&tmx(11, 5, &(tileset(&tile) + &plugged))),
            level(&two_rooms("")),
            "{key}"
        );
    }
    let tile = format!("<tile id='1'>{}</tile>", property("blocks_light", "false"));
    assert!(!is_floor(&level(&tmx(11, 5, &(tileset(&tile) + &plugged))), [5.5, 2.5]));

    let passable = property("collides", "false");
    let ghost = format!("<object x='80' y='20' width='10' height='10'>{passable}</object>");
    let whole_layer = one_tile("Wall art").replace("<data", &format!("{passable}<data"));
    for more in [objects("Collision", &ghost), whole_layer] {
        assert_eq!(level(&two_rooms(&more)), level(&two_rooms("")));
    }
}

#[test]
fn what_collides_is_solid_whatever_it_is_called() {
    for (class, material) in [("lamp", Material::Solid), ("table", Material::Low)] {
        let tile = format!("<tile id='1' class='{class}'>{}</tile>", property("collides", "true"));
        let decoration = one_tile("Decoration").replace(",1,", ",2,");
        let level = level(&two_rooms(&(tileset(&tile) + &decoration)));
        assert_eq!((is_floor(&level, THERE), level.obstacles[0].material), (false, material));
    }
    let guard = format!("<object x='85' y='25'>{}</object>", property("solid", "true"));
    assert_eq!(level(&two_rooms(&objects("Enemies", &guard))).machines[0].at, THERE);
}

#[test]
fn a_tiles_property_may_say_what_it_is() {
    for (key, value) in [
        ("terrain", "wall"),
        ("tileType", "Wall"),
        ("blocked", ""),
        ("collision", "2"),
        ("collision", "full"),
    ] {
        let tile = format!("<tile id='0'>{}</tile>", property(key, value));
        let map = tmx(11, 5, &(tileset(&tile) + &layer("Level", &TWO_ROOMS.replace('.', "2"))));
        assert_eq!(level(&map), level(&two_rooms("")), "{key}");
    }
}

#[test]
fn an_accent_is_the_same_however_it_is_written() {
    let map = |e: &str, u: &str| {
        let room = format!("<object class='room' name='Caf{e}t{e}ria' x='20' y='20'/>");
        let door = point(&format!("T{u}r"), [5.5, 2.5]);
        tmx(11, 5, &(layer(&format!("D{e}but"), TWO_ROOMS) + &objects("All", &(room + &door))))
    };
    for text in [map("é", "ü"), map("e\u{301}", "u\u{308}")] {
        let level = import(&read(&text, &[]), &walls(&["Début"])).level;
        assert_eq!([&level.rooms[0].id, &level.openings[0].id], ["cafétéria", "tür"]);
    }
    // macOS takes the accents in a file's name apart.
    let files = vec![("de\u{301}cor.tsx".to_owned(), b"<tileset/>".to_vec())];
    let text = two_rooms("<tileset firstgid='1' source='décor.tsx'/>");
    assert!(Map::read("test", text.as_bytes(), None, &files).unwrap().missing().is_empty());
}

#[test]
fn a_class_a_property_or_a_layer_can_give_a_spawn_to_a_bystander() {
    let start = objects("Objects", &point("start", HERE));
    let by_property =
        format!("<object name='spawn' x='85' y='25'>{}</object>", property("type", "npc"));
    for npc in [
        objects("Objects", "<object name='Spawn' class='NPC' x='85' y='25'/>"),
        objects("Objects", &by_property),
        objects("NPCs", &point("spawn1", THERE)),
    ] {
        assert_eq!(level(&two_rooms(&(npc.clone() + &start))), level(&two_rooms(&start)), "{npc}");
    }
    assert_eq!(level(&two_rooms(&objects("NPCs", &point("start", HERE)))).player.at, HERE);
}

#[test]
fn a_box_in_a_collision_layer_is_solid_whatever_word_qualifies_it() {
    let named = |name: &str| {
        let object = format!("<object name='{name}' x='80' y='20' width='10' height='10'/>");
        level(&two_rooms(&objects("Collision", &object)))
    };
    for name in ["boss statue", "room divider", "exit sign", "PlayerHouse"] {
        assert_eq!(named(name), named(""), "{name}");
    }
    assert_eq!(named("big boss 2").machines[0].at, THERE);
}

#[test]
fn not_all_that_has_a_walls_word_is_one() {
    let in_gap = |name: &str| {
        let object = format!("<object name='{name}' x='50' y='20' width='10' height='10'/>");
        level(&two_rooms(&objects("Objects", &object)))
    };
    assert_eq!(spans(&in_gap("door collider"), OpeningKind::Door), [[[5.5, 2.0], [5.5, 3.0]]]);
    for name in ["camera boundary", "TriggerCollider"] {
        assert_eq!(in_gap(name), level(&two_rooms("")), "{name}");
    }
    for name in ["Wall paintings", "WallOrnaments"] {
        assert_eq!(level(&two_rooms(&one_tile(name))), level(&two_rooms("")), "{name}");
    }
}

#[test]
fn a_boundary_round_the_level_does_not_replace_the_walls_within_it() {
    let boundary = objects("Objects", "<object name='boundary' width='110' height='50'/>");
    assert_eq!(level(&two_rooms(&boundary)), level(&two_rooms("")));
}

#[test]
fn walkable_shapes_are_the_floor_of_a_map_with_no_walls() {
    let ground = layer("Ground", &TWO_ROOMS.replace('.', "2"));
    for name in ["Walkable", "NavMesh"] {
        let area = objects(name, "<object x='10' y='10' width='60' height='30'/>");
        let map = read(&tmx(11, 5, &(ground.clone() + &area)), &[]);
        let guessed = import(&map, &Default::default());
        assert_eq!(floor_extent(&guessed.level), [[1.0, 1.0], [7.0, 4.0]], "{name}");
        assert!(map.choices().iter().any(|choice| choice.name == guessed.walls[0]));
        assert_eq!(import(&map, &walls(&[&guessed.walls[0]])).level, guessed.level);
    }
}

#[test]
fn a_word_may_be_written_in_two() {
    let all = point("CheckPoint", HERE) + &point("Pick Ups", HERE) + &point("way_point_1", THERE);
    let level = level(&two_rooms(&objects("Objects", &all)));
    assert_eq!([level.wake_points[0].at, level.items[0].at], [HERE; 2]);
    assert_eq!(level.routes[0].points, [THERE]);
}

#[test]
fn a_property_that_says_what_a_thing_does_does_not_say_what_it_is() {
    let with = |key: &str| {
        let flag = property(key, "true");
        let bat =
            format!("<object name='bat' x='80' y='20' width='10' height='10'>{flag}</object>");
        imported(&two_rooms(&objects("Objects", &(bat + &point("start", HERE)))))
    };
    for key in ["followPlayer", "player_only", "ignoreWalls", "onWall", "opens_door"] {
        assert_eq!(with(key).level, with("sleeps").level, "{key}");
    }
    for key in ["isPlayer", "player_start"] {
        assert_eq!(with(key).level.player.at, THERE, "{key}");
    }
    for key in ["low_wall", "not_walkable", "collidesWithPlayer", "collide_up"] {
        assert!(!is_floor(&with(key).level, THERE), "{key}");
    }
}

#[test]
fn a_name_that_says_outright_whether_a_body_passes_beats_its_layers() {
    let plugged = layer("Walls", &TWO_ROOMS.replace("#.........#", "#....2....#"));
    for name in ["passable", "Walkable", "no_collision", "NonSolid"] {
        let tile = tileset(&format!("<tile id='1' class='{name}'/>"));
        assert_eq!(level(&tmx(11, 5, &(tile + &plugged))), level(&two_rooms("")), "{name}");
        let object = format!("<object name='{name}' x='50' y='20' width='10' height='10'/>");
        assert_eq!(
            level(&two_rooms(&objects("Collision", &object))),
            level(&two_rooms("")),
            "{name}"
        );
    }
    assert!(!is_floor(&level(&two_rooms(&one_tile("Non-walkable"))), THERE));
}
