use crate::support::*;
use custodian_import::Options;
use custodian_model::OpeningKind::{Door, Window};
use custodian_model::{DoorState, Point};
use serde_json::{Value, json};

pub fn line(points: &[Point]) -> Value {
    points.iter().map(|[x, y]| json!({ "x": x, "y": y })).collect()
}

/// Two rooms in a map of 10 by 6 squares whose corner is at (20, 10).
pub fn house() -> Value {
    let portal = |from, to, closed| json!({ "bounds": line(&[from, to]), "closed": closed });
    json!({
        "format": 0.2,
        "resolution": { "map_origin": { "x": 20, "y": 10 }, "map_size": { "x": 10, "y": 6 } },
        "line_of_sight": [
            line(&[[21.0, 11.0], [29.0, 11.0], [29.0, 11.0], [29.0, 15.0], [21.0, 15.0], [21.0, 11.05]]),
            line(&[[25.0, 11.03], [25.0, 12.0]]),
            line(&[[25.0, 13.0], [25.0, 15.0]]),
            line(&[[22.0, 12.0], [22.0, 12.0]]),
            line(&[[2.0, 10.0], [2.0, 16.0]]),
        ],
        "portals": [portal([25.0, 12.0], [25.0, 13.0], true), portal([21.0, 13.5], [21.0, 14.5], false)],
        "image": "iVBORw0K",
    })
}

#[test]
fn walls_that_nearly_meet_close_their_rooms() {
    let map = read(&house().to_string(), &[]);
    let import = import(&map, &Options::default());
    let level = &import.level;
    assert_eq!(level.rooms[0].polygon, [[1.5, 1.5], [7.5, 1.5], [7.5, 7.5], [1.5, 7.5]]);
    assert_eq!((level.rooms.len(), level.walls.len()), (2, 0));
    assert_eq!(spans(level, Door), [[[7.5, 3.0], [7.5, 4.5]]]);
    assert_eq!(spans(level, Window), [[[1.5, 5.25], [1.5, 6.75]]]);
    assert_eq!(
        (map.picture().unwrap().as_slice(), import.frame),
        (&b"\x89PNG\r\n"[..], ([0.0, 0.0], 15.0))
    );
    assert!(import.report.left_out.concat().contains("1 of the walls and doors, outside"));
}

#[test]
fn options_keep_what_is_outside_and_open_the_portals() {
    let options = Options {
        uncropped: true,
        open_portals: true,
        scale: Some(1.0),
        walls: Vec::new(),
        storeys: None,
    };
    let import = import(&read(&house().to_string(), &[]), &options);
    assert_eq!((import.size, import.frame), ([28.0, 6.0], ([18.0, 0.0], 10.0)));
    assert_eq!(
        (import.level.openings[1].kind, import.level.openings[1].state),
        (Door, DoorState::Open)
    );
}

#[test]
fn an_objects_outline_is_an_obstacle_and_a_map_with_no_walls_is_open() {
    let mut map = house();
    (map["line_of_sight"], map["portals"]) = (json!([]), json!(null));
    map["objects_line_of_sight"] =
        json!([line(&[[22.0, 12.0], [23.0, 12.0], [23.0, 13.0], [22.0, 12.0]])]);
    let import = import(&read(&map.to_string(), &[]), &Options::default());
    assert_eq!(import.level.obstacles[0].polygon, [[3.0, 3.0], [4.5, 3.0], [4.5, 4.5]]);
    assert!(import.report.assumed[0].contains("no walls"));
}

#[test]
fn an_unclosed_portal_that_is_the_only_way_in_is_an_open_door() {
    let mut map = house();
    map["portals"][0]["closed"] = json!(false);
    let kinds: Vec<_> =
        level(&map.to_string()).openings.iter().map(|it| (it.kind, it.state)).collect();
    assert_eq!(kinds, [(Door, DoorState::Open), (Window, DoorState::Closed)]);
}

#[test]
fn a_room_whose_doorway_is_on_the_edge_of_the_crop_is_not_outdoors() {
    let mut map = house();
    let around =
        [[22.0, 16.0], [20.0, 16.0], [20.0, 10.0], [30.0, 10.0], [30.0, 16.0], [24.0, 16.0]];
    map["line_of_sight"] = json!([line(&around), line(&[[27.0, 10.0], [27.0, 16.0]])]);
    map["portals"] = json!([]);
    assert_eq!(level(&map.to_string()).rooms.len(), 2);
}

#[test]
fn an_unclosed_portal_in_an_outer_wall_is_a_window_even_beside_a_front_door() {
    let mut map = house();
    map["portals"][0]["bounds"] = line(&[[21.0, 12.0], [21.0, 13.0]]);
    let level = level(&map.to_string());
    assert!(is_floor(&level, [0.7, 4.0]));
    assert_eq!(spans(&level, Window), [[[1.5, 5.25], [1.5, 6.75]]]);
}

#[test]
fn a_small_cave_on_a_large_canvas_is_played_inside() {
    let mut map = house();
    map["resolution"]["map_size"] = json!({ "x": 60, "y": 60 });
    map["line_of_sight"] = json!([map["line_of_sight"][0]]);
    map["portals"] = json!([]);
    assert_eq!(floor_extent(&level(&map.to_string())), [[1.5, 1.5], [13.5, 7.5]]);
}
