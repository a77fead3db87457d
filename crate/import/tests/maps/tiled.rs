use crate::support::*;
use base64::prelude::*;
use custodian_import::{Options, Refusal};
use custodian_model::OpeningKind::{Archway, Door, Window};
use custodian_model::{Disposition, DoorState, MachineKind, MarkerKind, Material};
use miniz_oxide::deflate::{compress_to_vec, compress_to_vec_zlib};
use serde_json::json;

const IN_THE_GAP: [[f64; 2]; 2] = [[5.5, 2.0], [5.5, 3.0]];

#[test]
fn tiles_merge_into_rooms_that_a_door_joins() {
    let level = level(&two_rooms(&objects(
        "Things",
        "<object type='Door' x='50' y='20' width='10' height='10'/>",
    )));
    let west = [
        [1.0, 1.0],
        [5.0, 1.0],
        [5.0, 2.0],
        [5.5, 2.0],
        [5.5, 3.0],
        [5.0, 3.0],
        [5.0, 4.0],
        [1.0, 4.0],
    ];
    assert_eq!((level.rooms.len(), level.rooms[0].polygon.as_slice()), (2, west.as_slice()));
    assert_eq!((spans(&level, Door), level.openings.len()), (vec![IN_THE_GAP], 1));
    assert!(level.walls.is_empty() && level.obstacles.is_empty());
}

#[test]
fn a_gap_with_no_door_is_an_archway_and_a_bare_map_gets_a_player_and_her() {
    let import = import(&read(&two_rooms(""), &[]), &Options::default());
    let level = &import.level;
    assert_eq!((level.rooms.len(), spans(level, Archway).len()), (2, 1));
    assert_eq!(level.machines[0].disposition, Disposition::Watchful);
    assert!((level.player.at[0] < 5.0) != (level.machines[0].at[0] < 5.0));
    assert!(import.report.assumed.concat().contains("no enemy"));
    assert!(!warnings(level).contains("starts at"));
}

#[test]
fn every_packing_of_tiles_gives_the_same_level() {
    let ids: Vec<u32> = cells(TWO_ROOMS).2.iter().map(|id| id * 0xf000_0001).collect();
    let bytes: Vec<u8> = ids.iter().flat_map(|id| id.to_le_bytes()).collect();
    let gzip =
        [&b"\x1f\x8b\x08\x08\0\0\0\0\0\0name\0"[..], &compress_to_vec(&bytes, 6), &[0; 8]].concat();
    let zstd =
        ruzstd::encoding::compress_to_vec(&bytes[..], ruzstd::encoding::CompressionLevel::Fastest);
    let expected = level(&two_rooms(""));
    let xml = |data: String| {
        level(&tmx(11, 5, &format!("<layer name='Walls' width='11' height='5'>{data}</layer>")))
    };
    let json = |compression: &str, data| {
        let layer = json!({ "type": "tilelayer", "name": "Walls", "width": 11, "height": 5, "compression": compression, "data": data });
        level(&json!({ "width": 11, "height": 5, "tilewidth": 8, "tileheight": 8, "layers": [layer] }).to_string())
    };
    for (name, packed) in [
        ("zlib", compress_to_vec_zlib(&bytes, 6)),
        ("gzip", gzip),
        ("zstd", zstd),
        ("", bytes.clone()),
    ] {
        let text = BASE64_STANDARD.encode(packed);
        assert_eq!(
            xml(format!("<data encoding='base64' compression='{name}'>\n {text}\n</data>")),
            expected
        );
        assert_eq!(json(name, json!(text)), expected);
    }
    let tiles: String = ids.iter().map(|id| format!("<tile gid='{id}'/>")).collect();
    assert_eq!(xml(format!("<data>{tiles}</data>")), expected);
    assert_eq!(json("", json!(ids)), expected);
}

#[test]
fn an_infinite_map_starts_at_its_first_tile() {
    let chunk = format!(
        "<chunk x='-32' y='-16' width='11' height='5'>{}</chunk>",
        csv(&cells(TWO_ROOMS).2)
    );
    let map =
        tmx(1, 1, &format!("<layer name='Walls'><data encoding='csv'>{chunk}</data></layer>"));
    assert_eq!(level(&map.replace("<map ", "<map infinite='1' ")), level(&two_rooms("")));
}

#[test]
fn objects_turn_about_their_origin_and_offsets_add_up() {
    let wall = "<object class='wall' x='40' y='10' width='20' height='10' rotation='90'/>";
    let tile = "<object name='Player' gid='1' x='0' y='20' width='10' height='10'/>";
    let group = format!(
        "<group offsetx='10'><group offsety='10'>{}</group></group>",
        objects("All", &[wall, tile].concat())
    );
    let level = level(&tmx(10, 10, &group));
    assert_eq!(level.obstacles[0].polygon, [[4.0, 2.0], [5.0, 2.0], [5.0, 4.0], [4.0, 4.0]]);
    assert_eq!(level.player.at, [1.5, 2.5]);
}

const TILESET: &str = "<tileset tilewidth='10' tileheight='10'>
    <tile id='0'><objectgroup><object template='parts/corner.tx' x='0' y='0'/></objectgroup></tile>
    </tileset>";
const CORNER: &str = "<template><object width='4' height='2'/></template>";

fn with_tileset(gid: u32) -> String {
    let ids: Vec<u32> = (0..25).map(|at| if at == 12 { gid } else { 0 }).collect();
    let layer = format!(
        "<layer name='One' width='5' height='5'><data encoding='csv'>{}</data></layer>",
        csv(&ids)
    );
    tmx(5, 5, &format!("<tileset firstgid='1' source='../sets/stone.tsx'/>{layer}"))
}

#[test]
fn collision_shapes_flip_with_their_tile() {
    let corner = |flips: u32| {
        let map =
            read(&with_tileset(1 | flips << 29), &[("stone.tsx", TILESET), ("corner.tx", CORNER)]);
        let polygon = import(&map, &Options::default()).level.obstacles.remove(0).polygon;
        [polygon[0], polygon[2]]
    };
    assert_eq!(corner(0), [[2.0, 2.0], [2.4, 2.2]]);
    assert_eq!(corner(0b100), [[2.6, 2.0], [3.0, 2.2]]);
    assert_eq!(corner(0b010), [[2.0, 2.8], [2.4, 3.0]]);
    assert_eq!(corner(0b101), [[2.8, 2.0], [3.0, 2.4]]);
}

#[test]
fn a_missing_file_is_named_and_blocks_only_if_the_walls_need_it() {
    let alone = read(&with_tileset(1), &[]);
    assert_eq!(alone.missing(), ["../sets/stone.tsx"]);
    assert!(question(&alone).starts_with("no name"));
    let partial = read(&with_tileset(1), &[("stone.tsx", TILESET)]).import(&Options::default());
    assert!(matches!(partial, Err(Refusal::Because(it)) if it.contains("../sets/parts/corner.tx")));
    let unneeded = read(&two_rooms("<tileset firstgid='1' source='art.tsx'/>"), &[]);
    assert!(import(&unneeded, &Options::default()).report.left_out.concat().contains("art.tsx"));
}

#[test]
fn tiles_are_walls_and_doors_by_their_class_or_properties() {
    let set = json!({ "tilewidth": 10, "tiles": [
        { "id": 0, "properties": [{ "name": "collides", "type": "bool", "value": true }] },
        { "id": 1, "type": "Door", "properties": [{ "name": "locked", "value": true }] },
    ]});
    let picture = TWO_ROOMS.replace("#.........#", "#....2....#");
    let map = tmx(
        11,
        5,
        &format!("<tileset firstgid='1' source='set.tsj'/>{}", layer("Tiles", &picture)),
    );
    let level = import(&read(&map, &[("set.tsj", &set.to_string())]), &Options::default()).level;
    assert_eq!(
        (spans(&level, Door), level.openings[0].state),
        (vec![IN_THE_GAP], DoorState::Locked)
    );
}

#[test]
fn a_template_gives_what_its_object_leaves_unsaid() {
    let template = json!({ "object": { "type": "enemy", "width": 20, "height": 10, "properties": [
        { "name": "disposition", "value": "Hostile" }, { "name": "facing", "value": "north" },
    ]}});
    let own = "<properties><property name='facing' value='180'/></properties>";
    let map = two_rooms(&objects(
        "All",
        &format!("<object template='e.tj' x='70' y='20' width='10'>{own}</object>"),
    ));
    let her = import(&read(&map, &[("e.tj", &template.to_string())]), &Options::default())
        .level
        .machines
        .remove(0);
    assert_eq!((her.at, her.facing, her.disposition), ([7.5, 2.5], 180.0, Disposition::Hostile));
}

#[test]
fn with_no_telling_name_it_asks_and_takes_a_layer_or_one_tile() {
    let map = read(&tmx(11, 5, &layer("Layer 1", &TWO_ROOMS.replace('.', "7"))), &[]);
    assert!(question(&map).starts_with("no name"));
    let fenced = read(&tmx(11, 5, &(layer("Layer 1", TWO_ROOMS) + &layer("Fence", "#."))), &[]);
    assert!(question(&fenced).starts_with("no name"));
    let names: Vec<String> = map.choices().into_iter().map(|it| it.name).collect();
    assert_eq!(names, ["Layer 1", "Layer 1:1", "Layer 1:7"]);
    assert_eq!(import(&map, &walls(&["layer 1:1"])).level, level(&two_rooms("")));
    assert_eq!(import(&map, &walls(&["none"])).level.rooms.len(), 1);
    assert!(refusal(&two_rooms(""), &walls(&["Wals"])).contains("did you mean `Walls`"));
}

#[test]
fn a_layer_of_everything_gives_only_its_walls() {
    let all = "<object name='wall' x='10' y='10' width='10' height='10'/><object name='player' x='50' y='50'/>
        <object name='shotgun' x='70' y='70' width='10' height='10'/>";
    let import = import(&read(&tmx(10, 10, &objects("Obstacles", all)), &[]), &Options::default());
    assert_eq!(import.level.obstacles.len(), 1);
    assert!(import.report.left_out.concat().contains("Obstacles:shotgun"));
}

#[test]
fn painted_walls_yield_to_the_collision_that_they_picture() {
    let painted = layer("Walls", &sealed_rooms());
    assert_eq!(
        level(&tmx(11, 5, &(painted + &layer("Collision", TWO_ROOMS)))),
        level(&two_rooms(""))
    );
}

#[test]
fn a_door_of_any_shape_finds_its_wall() {
    let unbroken = layer("Walls", &sealed_rooms());
    for shape in [
        "x='55' y='25'>",
        "x='54' y='20' width='2' height='10'>",
        "x='55' y='20'><polyline points='0,0 0,10'/>",
    ] {
        let door = objects("Doors", &format!("<object {shape}</object>"));
        for map in [two_rooms(&door), tmx(11, 5, &(unbroken.clone() + &door))] {
            let level = level(&map);
            assert_eq!((spans(&level, Door), level.rooms.len()), (vec![IN_THE_GAP], 2), "{shape}");
            assert!(!warnings(&level).contains("door"));
        }
    }
    let adrift = read(&tmx(20, 20, &objects("Doors", "<object x='100' y='100'/>")), &[]);
    assert_eq!(
        import(&adrift, &Options::default()).report.left_out,
        ["1 door in no wall and no gap"]
    );
}

#[test]
fn rooms_drawn_as_objects_keep_their_names_and_are_their_own_walls() {
    let light = "<properties><property name='light' value='0.5'/><property name='Zone' value='west'/></properties>";
    let rooms = format!(
        "<object name='Ward A' width='50' height='40'>{light}</object><object name='Hall' x='50' width='30' height='80'/>"
    );
    let more = "<object name='door' x='48' y='10' width='4' height='12'/><object name='window' x='50' y='32'/>
        <object name='bed' x='5' y='5' width='10' height='20'/><object name='wall' x='60' y='50' width='5' height='5'/>";
    let level = level(&tmx(10, 10, &(objects("Rooms", &rooms) + &objects("More", more))));
    let ward = &level.rooms[0];
    assert_eq!((ward.id.as_str(), ward.zone.as_deref(), ward.light), ("ward-a", Some("west"), 0.5));
    assert_eq!((level.rooms.len(), level.rooms[1].label()), (2, "Hall"));
    assert_eq!(spans(&level, Door), [[[5.0, 1.0], [5.0, 2.2]]]);
    assert_eq!(spans(&level, Window), [[[5.0, 2.7], [5.0, 3.7]]]);
    assert_eq!(
        (level.obstacles[0].id.as_str(), level.obstacles[0].material),
        ("bed", Material::Low)
    );
}

#[test]
fn the_cast_and_its_routes_are_found_by_name() {
    let all = "<object type='spawn' name='Player' x='9' y='25'/>
        <object name='Guard' x='70' y='20'/><object type='BOB' x='90' y='30'/>
        <object name='patrol path' x='70' y='20'><polyline points='0,0 20,0 20,10'/></object>
        <object name='bot route 2' x='40' y='30'/><object name='bot route 1' x='20' y='30'/>
        <object name='door_marker' x='45' y='25'/><object name='Keycard' x='30' y='15'/>
        <object name='EXIT' x='95' y='15'/><object name='checkpoint' x='15' y='15'/>";
    let level = level(&two_rooms(&objects("Objects", all)));
    assert_eq!((level.player.at, level.player.route.as_deref()), ([1.4, 2.5], Some("bot-route")));
    assert_eq!(level.routes[1].points, [[2.0, 3.0], [4.0, 3.0]]);
    let cast: Vec<_> = level.machines.iter().map(|it| (it.kind, it.route.as_deref())).collect();
    assert_eq!(cast, [(MachineKind::Custodian, Some("patrol-path")), (MachineKind::Bob, None)]);
    assert_eq!(level.markers[0].kind, MarkerKind::Door);
    assert_eq!(
        (level.items[0].at, level.exits[0].at, level.wake_points[0].at),
        ([3.0, 1.5], [9.5, 1.5], [1.5, 1.5])
    );
}

#[test]
fn where_nothing_is_painted_there_is_no_floor() {
    let level = level(&tmx(6, 4, &layer("Floor", "...... .####. .####. ......")));
    assert_eq!(level.rooms[0].polygon, [[1.0, 1.0], [5.0, 1.0], [5.0, 3.0], [1.0, 3.0]]);
}

#[test]
fn a_polygon_round_the_level_is_its_boundary() {
    let around = "<object x='10' y='10'><polygon points='0,0 80,0 80,80 0,80'/></object>";
    assert_eq!(level(&tmx(10, 10, &objects("Walls", around))).rooms[0].polygon[2], [9.0, 9.0]);
}

#[test]
fn an_isometric_map_is_seen_from_above_and_a_hexagonal_one_is_refused() {
    let map = two_rooms(&objects("All", "<object name='player' x='20' y='25'/>"));
    let isometric =
        map.replace("orthogonal", "isometric").replace("tilewidth='10'", "tilewidth='20'");
    assert_eq!(level(&isometric), level(&map));
    assert!(
        refusal(&map.replace("orthogonal", "hexagonal"), &Options::default())
            .contains("the map is hexagonal")
    );
}

#[test]
fn the_scale_can_be_set_and_grows_until_doors_fit_a_body() {
    let doubled =
        import(&read(&two_rooms(""), &[]), &Options { scale: Some(2.0), ..Options::default() });
    assert_eq!((doubled.size, doubled.level.rooms[0].polygon[0]), ([22.0, 10.0], [2.0, 2.0]));
    let narrow = objects("Walls", "<object x='50' width='1' height='50'/>")
        + &objects("Doors", "<object x='50' y='20' width='1' height='5'/>");
    assert_eq!(import(&read(&tmx(10, 5, &narrow), &[]), &Options::default()).scale, 2.0);
}

#[test]
fn a_name_that_says_whose_a_thing_is_yields_to_its_layer() {
    let enemy = "<properties><property name='enemy' value='rat'/></properties>";
    let layers = [
        objects("Doors", "<object name='boss' x='50' y='20' width='10' height='10'/>"),
        objects("Rooms", "<object name='Treasure' x='10' y='10' width='40' height='30'/>"),
        objects("Markers", "<object name='by the window' x='20' y='20'/>"),
        objects(
            "Other",
            "<object name='guard' x='70' y='20'><polyline points='0,0 20,0'/></object>",
        ),
        objects("Spawns", &format!("<object type='spawn' x='70' y='30'>{enemy}</object>")),
    ];
    let level = level(&two_rooms(&layers.concat()));
    assert_eq!((spans(&level, Door), level.rooms[0].label()), (vec![IN_THE_GAP], "Treasure"));
    assert_eq!((level.markers.len(), level.items.len(), level.machines.len()), (1, 0, 1));
    assert_eq!(
        (level.machines[0].at, level.machines[0].route.as_deref()),
        ([7.0, 3.0], Some("guard"))
    );
}
