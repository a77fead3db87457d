//! Importing a map again, into a level that a designer has worked on.

mod changes;
mod grey_boxes;
mod storeys;

use crate::support::{assert_says, imported, layer, objects, point, property, read, tmx, warnings};
use custodian_import::{AgainReport, Guesses, Options, import_again};
use custodian_model::{Level, NoFiles, Setup, Source};
use serde_json::{Value, json};

/// A west, a middle and an east room, with gaps at x = 5.5 and x = 12.5.
const THREE_ROOMS: &str = "
    ###################
    #....#......#.....#
    #.................#
    #....#......#.....#
    #....#......#.....#
    ###################";

/// With a door that has no name in each gap that is listed.
fn map(picture: &str, doors: &[[f64; 2]], more: &str) -> String {
    let rows: Vec<_> = picture.split_whitespace().collect();
    let doors: String = doors.iter().map(|at| point("", *at)).collect();
    let content = layer("Walls", picture) + &objects("Doors", &doors) + &objects("Things", more);
    tmx(rows[0].len(), rows.len(), &content)
}

fn three_rooms(more: &str) -> String {
    map(THREE_ROOMS, &[[5.5, 2.5], [12.5, 2.5]], more)
}

fn with(name: &str, [x, y]: [f64; 2], key: &str, value: &str) -> String {
    format!(
        "<object name='{name}' x='{}' y='{}'>{}</object>",
        x * 10.0,
        y * 10.0,
        property(key, value)
    )
}

fn open(file: &Value) -> Setup {
    let loaded = custodian_model::load(Source::new("mine", &file.to_string()), &NoFiles);
    loaded.unwrap_or_else(|problems| panic!("{problems}")).setup
}

struct Merged {
    level: Value,
    scenario: Value,
    report: AgainReport,
    warnings: String,
}

/// Every merge must open as a file, and the same map must then change nothing more.
fn merge(mine: &Value, map: &Level, guesses: &Guesses) -> Merged {
    let again = import_again(&open(mine), map, guesses).unwrap();
    let scenario = json!(again.setup.inlined());
    let twice = import_again(&open(&scenario), map, guesses).unwrap();
    assert_eq!(json!(twice.setup.inlined()), scenario);
    assert_eq!(twice.report.changed, [""; 0]);
    let warnings = warnings(&again.setup.level);
    Merged { level: scenario["level"].clone(), scenario, report: again.report, warnings }
}

fn again(mine: &Value, map: &str) -> Merged {
    let import = imported(map);
    merge(mine, &import.level, &import.guesses)
}

fn first(map: &str) -> Value {
    json!(imported(map).level)
}

/// The index of the opening or room whose middle is nearest to this x.
fn at_x(list: &Value, x: f64) -> usize {
    let middle = |thing: &Value| {
        let corners = thing["polygon"].as_array().cloned().unwrap_or(vec![thing["from"].clone()]);
        corners.iter().map(|at| at[0].as_f64().unwrap()).sum::<f64>() / corners.len() as f64
    };
    let all = list.as_array().unwrap().iter().map(|thing| (middle(thing) - x).abs());
    all.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
}

fn near<'a>(level: &'a Value, list: &str, x: f64) -> &'a Value {
    &level[list][at_x(&level[list], x)]
}

/// The three rooms, with a designer's work on the east one and its door.
fn designed() -> Value {
    let mut level = first(&three_rooms(""));
    let (door, room) = (at_x(&level["openings"], 12.5), at_x(&level["rooms"], 16.0));
    level["openings"][door]["state"] = json!("locked");
    level["openings"][door]["key"] = json!("card");
    level["rooms"][room]["name"] = json!("Vault");
    level["rooms"][room]["zone"] = json!("east");
    level["rooms"][room]["light"] = json!(0.2);
    let (door, room) = (level["openings"][door]["id"].clone(), level["rooms"][room]["id"].clone());
    level["items"] = json!([{ "id": "card", "at": [8, 3] }]);
    level["markers"] = json!([{ "id": "lurk", "at": [16, 3], "tags": ["dark"] }]);
    level["props"] = json!([{ "id": "box", "kind": "switch", "at": [8, 2], "lights": [room] }]);
    level["machines"][0]["zones"] = json!(["east"]);
    level["stakes"] = json!({ "lives": 2 });
    level["beats"] = json!([
        { "id": "slam", "when": { "event": "entered", "room": room }, "then": [
            { "do": "door", "id": door, "state": "closed" },
            { "do": "noise", "at": [9, 2], "range": 5 },
        ] },
        { "id": "close", "when": { "event": "frame", "player": { "at": { "near": [3, 3] } } } },
    ]);
    json!(*open(&level).level)
}

#[test]
fn the_same_map_changes_nothing_that_the_designer_did() {
    let mut level = designed();
    level["machines"][0]["at"] = json!([9.0, 3.0]);
    level["machines"][0]["disposition"] = json!("procedural");
    level["player"]["at"] = json!([2.0, 2.0]);
    level["wake_points"] = json!([{ "id": "cell", "at": [3.0, 4.0], "facing": 0.0 }]);
    let merged = again(&level, &three_rooms(""));
    assert_eq!(merged.level, level);
    assert_eq!((merged.report.changed, merged.report.misfits), (vec![], vec![]));
}

#[test]
fn a_door_is_known_by_its_place_when_the_numbers_shift() {
    let level = designed();
    let split = THREE_ROOMS.replace("#....#......#", "#....#..#...#");
    let changed = map(&split, &[[8.5, 2.5], [12.5, 2.5], [5.5, 2.5]][..], "");
    let changed_more = map(&split, &[[12.5, 2.5], [8.5, 2.5], [5.5, 2.5]][..], "");
    let mut has_shifted = false;
    for map in [changed, changed_more] {
        has_shifted |=
            near(&first(&map), "openings", 12.5)["id"] != near(&level, "openings", 12.5)["id"];
        let merged = again(&level, &map);
        assert_eq!(near(&merged.level, "openings", 12.5), near(&level, "openings", 12.5));
        assert_eq!(near(&merged.level, "rooms", 16.0), near(&level, "rooms", 16.0));
        assert_eq!(merged.level["beats"], level["beats"]);
        assert_says(&merged.report.changed, "1 opening added");
    }
    assert!(has_shifted);
}

#[test]
fn a_door_that_moves_along_its_wall_keeps_its_key() {
    let level = designed();
    let lower = "
        ###################
        #....#......#.....#
        #...........#.....#
        #....#......#.....#
        #....#............#
        ###################";
    let merged = again(&level, &map(lower, &[[12.5, 4.5], [5.5, 2.5]], ""));
    let door = near(&merged.level, "openings", 12.5);
    assert_eq!((&door["id"], &door["key"]), (&level["beats"][0]["then"][0]["id"], &json!("card")));
    assert!(door["from"][1].as_f64().unwrap() >= 4.0);
}

#[test]
fn what_named_a_lost_room_or_door_is_mended_and_listed() {
    let mut level = designed();
    let rooms =
        [near(&level, "rooms", 16.0)["id"].clone(), near(&level, "rooms", 3.0)["id"].clone()];
    let until = json!({ "event": "entered", "room": { "any": rooms } });
    level["objectives"] = json!([{ "id": "in", "text": "Go in", "until": until }]);
    let scenario = json!({
        "format": "custodian-scenario", "version": 1, "level": level,
        "script": [{ "t": 1, "do": "zone", "id": "east", "loaded": false }, { "t": 2, "do": "use" }],
        "expect": [{ "some": level["beats"][0]["when"] }, { "never": { "event": "stole" } }],
    });
    let two_rooms =
        "############# #....#......# #...........# #....#......# #....#......# #############";
    let Merged { level: merged, scenario, report, warnings } =
        again(&scenario, &map(two_rooms, &[[5.5, 2.5]], ""));
    assert_eq!(merged["beats"][0]["then"], json!([level["beats"][0]["then"][1]]));
    assert_eq!(merged["objectives"][0]["until"]["room"]["any"], json!([rooms[1]]));
    assert_eq!(merged["markers"], level["markers"]);
    assert_eq!(scenario["script"], json!([{ "t": 2.0, "do": "use" }]));
    assert_eq!(scenario["expect"], json!([{ "never": { "event": "stole" } }]));
    for words in [
        "its state `locked` and key `card`",
        "its name `Vault`, zone `east` and light `0.2`",
        "The beat `slam` needs a new trigger",
        r#"no longer does this: { "do": "door""#,
        "The objective `in` no longer waits",
        "The switch `box` no longer lights",
        "lost the zone `east`, and may now use them all",
        "The script, at 1 s, names `east`",
        "An expectation names",
    ] {
        assert_says(&report.misfits, words);
    }
    assert!(warnings.contains("`lurk` is where no body can stand"), "{warnings}");
    assert!(warnings.contains("`slam` can never fire"), "{warnings}");
}

#[test]
fn a_new_door_elsewhere_never_takes_the_id_of_one_that_has_gone() {
    let level = designed();
    let picture =
        "############# #....#..#...# #...........# #....#..#...# #....#..#...# #############";
    let changed = map(picture, &[[5.5, 2.5], [8.5, 2.5]], "");
    let lost = &near(&level, "openings", 12.5)["id"];
    assert_eq!(&near(&first(&changed), "openings", 8.5)["id"], lost);
    let merged = again(&level, &changed);
    assert!(merged.level["openings"].as_array().unwrap().iter().all(|it| it["id"] != *lost));
}

#[test]
fn the_parts_of_a_split_room_keep_its_light_and_zone() {
    let split = THREE_ROOMS.replace("#.....#\n", "#..#..#\n");
    let merged = again(&designed(), &map(&split, &[[5.5, 2.5], [12.5, 2.5], [15.5, 2.5]], ""));
    let parts = [14.0, 17.0].map(|x| near(&merged.level, "rooms", x));
    assert_ne!(parts[0]["id"], parts[1]["id"]);
    assert!(parts.iter().all(|room| room["light"] == 0.2 && room["zone"] == "east"));
    assert_eq!(parts.iter().filter(|room| room["name"] == "Vault").count(), 1);
}

#[test]
fn the_designers_things_follow_a_new_origin() {
    let level = designed();
    let rows = THREE_ROOMS.split_whitespace().map(|row| format!("#######{row} "));
    let wider = "#".repeat(26) + " " + &rows.collect::<String>();
    let merged = again(&level, &map(&wider, &[[12.5, 3.5], [19.5, 3.5]], ""));
    assert_says(&merged.report.changed, "has moved by [7, 1]");
    assert_eq!(merged.level["markers"][0]["at"], json!([23.0, 4.0]));
    assert_eq!(merged.level["beats"][0]["then"][1]["at"], json!([16.0, 3.0]));
    assert_eq!(merged.level["beats"][1]["when"]["player"]["at"]["near"], json!([10.0, 4.0]));
    assert_eq!(near(&merged.level, "openings", 19.5)["key"], "card");
    assert_eq!(merged.report.misfits, [""; 0]);
}

#[test]
fn the_designers_things_follow_a_new_scale() {
    let options = Options { scale: Some(1.5), ..Options::default() };
    let import = read(&three_rooms(""), &[]).import(&options).unwrap();
    let merged = merge(&designed(), &import.level, &import.guesses);
    assert_says(&merged.report.changed, "is 1.5 times the size");
    assert_eq!(merged.level["markers"][0]["at"], json!([24.0, 4.5]));
    assert_eq!(near(&merged.level, "rooms", 24.0)["name"], "Vault");
}

#[test]
fn the_map_places_what_it_names_and_the_designer_keeps_the_rest() {
    let things = |x: f64, more: &str| {
        point("Marker nook", [x, 3.5])
            + &point("Player", [x, 1.5])
            + &point("Guard", [15.0, 3.0])
            + more
    };
    let mut level =
        first(&three_rooms(&things(2.0, &with("Marker post", [8.0, 3.0], "facing", "90"))));
    level["markers"][0]["facing"] = json!(45.0);
    level["markers"][0]["kind"] = json!("alcove");
    level["markers"][1]["tags"] = json!(["mine"]);
    level["machines"][0]["id"] = json!("warden");
    level["machines"][0]["disposition"] = json!("hostile");
    let more = with("Marker post", [8.0, 3.0], "facing", "180") + &point("Exit", [17.0, 4.0]);
    let merged = again(&level, &three_rooms(&things(4.0, &more)));
    let [nook, post] = [0, 1].map(|index| &merged.level["markers"][index]);
    assert_eq!(
        [&nook["at"], &nook["facing"], &nook["kind"]],
        [&json!([4.0, 3.5]), &json!(45.0), &json!("alcove")]
    );
    assert_eq!([&post["facing"], &post["tags"]], [&json!(180.0), &json!(["mine"])]);
    assert_eq!(merged.level["player"]["at"], json!([4.0, 1.5]));
    assert_eq!(merged.level["machines"], level["machines"]);
    assert_eq!(merged.level["exits"][0]["id"], "exit");
    assert_says(
        &merged.report.kept,
        "your disposition `hostile`, where the map has `procedural`: `warden`",
    );
}

#[test]
fn a_key_that_the_designer_left_alone_takes_the_maps_value() {
    let mut level =
        first(&map(THREE_ROOMS, &[], &(point("Gate", [5.5, 2.5]) + &point("Key", [2.0, 2.0]))));
    level["items"][0]["id"] = json!("brass");
    let archway = at_x(&level["openings"], 12.5);
    level["openings"][archway]["kind"] = json!("door");
    let things = with("Gate", [5.5, 2.5], "key", "Key") + &point("Key", [3.0, 4.0]);
    let merged = again(&level, &map(THREE_ROOMS, &[], &things));
    let gate = near(&merged.level, "openings", 5.5);
    assert_eq!([&gate["state"], &gate["key"]], ["locked", "brass"]);
    assert_says(&merged.report.changed, "1 opening with the map's key `brass`: `gate`");
    assert_eq!(near(&merged.level, "openings", 12.5)["kind"], "door");
}

#[test]
fn a_numbered_marker_of_the_maps_does_not_move_the_designers() {
    let mut level = first(&three_rooms(""));
    level["markers"] = json!([{ "id": "marker-1", "at": [2, 2] }]);
    let changed = three_rooms("<object class='marker' x='160' y='30'/>");
    assert_eq!(first(&changed)["markers"][0]["id"], "marker-1");
    let markers = &again(&level, &changed).level["markers"];
    assert_eq!([&markers[0]["at"], &markers[1]["at"]], [&json!([2.0, 2.0]), &json!([16.0, 3.0])]);
}

#[test]
fn furniture_stays_unless_the_map_has_its_own() {
    let mut level = first(&three_rooms(""));
    level["obstacles"] =
        json!([{ "id": "cot", "polygon": [[7,4],[9,4],[9,5],[7,5]], "material": "low" }]);
    assert_eq!(again(&level, &three_rooms("")).level["obstacles"][0]["id"], "cot");
    let desk = "<object name='Desk' x='150' y='40' width='20' height='10'/>";
    let merged = again(&level, &three_rooms(desk));
    assert_eq!(merged.level["obstacles"][0]["id"], "desk");
    assert_says(&merged.report.changed, "1 obstacle gone: `cot`");
}

#[test]
fn pauses_stay_at_their_points_when_a_route_gains_one() {
    let route = |points: &str| {
        three_rooms(&format!(
            "<object name='Patrol' x='0' y='0'><polyline points='{points}'/></object>"
        ))
    };
    let mut level = first(&route("20,25 160,25"));
    level["routes"][0]["pauses"] = json!([0, 4]);
    let merged = again(&level, &route("20,25 90,40 160,25"));
    assert_eq!(merged.level["routes"][0]["pauses"], json!([0.0, 0.0, 4.0]));
}

#[test]
fn a_start_that_has_lost_its_floor_is_moved_and_another_building_is_doubted() {
    let mut level = designed();
    level["player"]["at"] = json!([16, 2]);
    let merged = again(&level, &map("######### #.......# #.......# #########", &[], ""));
    assert!(merged.level["player"]["at"][0].as_f64().unwrap() < 8.0);
    assert_says(&merged.report.misfits, "The player's start is off the floor");
    assert_says(&merged.report.misfits, "may be of another building");
}
