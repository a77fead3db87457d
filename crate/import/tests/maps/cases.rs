//! The maps in `tests/cases`. Each shows one way in which real maps are easily misread.

use crate::support::*;
use custodian_import::{Import, Options};
use custodian_model::{DoorState, Level, OpeningKind, Point};

/// The floor of most of them.
const ROOM: [Point; 2] = [[1.0, 1.0], [9.0, 6.0]];

fn text(file: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/cases/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn case(file: &str) -> Import {
    imported(&text(file))
}

fn obstacles(level: &Level) -> Vec<[Point; 2]> {
    level.obstacles.iter().map(|obstacle| extent(&obstacle.polygon)).collect()
}

#[track_caller]
fn assert_all_within(level: &Level, [min, max]: [Point; 2]) {
    assert_eq!(floor_extent(level), [min, max]);
    assert_eq!(level.machines.len(), 1);
    assert!(cast(level).iter().all(|at| is_floor(level, *at)));
    assert!(!warnings(level).contains("sealed"), "{}", warnings(level));
}

#[test]
fn layers_above_and_below_the_player_are_pictures() {
    let Import { level, report, .. } = case("layer-above-player.tmx");
    assert_eq!((level.player.at, level.wake_points.len()), ([2.0, 2.0], 1));
    assert_says(&report.left_out, "only a picture, in `Below Player` and `Above Player`");
    let level = case("layer-below-player-refused.tmx").level;
    assert_eq!((level.player.at, level.rooms.len()), ([2.0, 2.0], 1));
}

#[test]
fn the_start_is_the_players() {
    assert_eq!(case("start-tile-layer.tmx").level.player.at, [1.5, 1.5]);
    assert_eq!(case("ldtk-tall-sprite.ldtk").level.player.at, [4.5, 4.5]);
    let Import { level, report, .. } = case("npc-spawn.tmx");
    assert_eq!(level.player.at, [2.0, 2.0]);
    assert!(!cast(&level).contains(&[8.0, 5.0]));
    assert_says(&report.left_out, "`NPC spawn`");
}

#[test]
fn the_limits_are_the_levels() {
    let Import { level, report, .. } = case("201-checkpoints.tmx");
    assert_eq!(level.wake_points.len(), 200);
    assert_eq!(report.left_out, ["1 wake point past the limit of 200"]);
    assert_eq!(case("many-guards.tmj").level.machines.len(), 70);
}

#[test]
fn the_level_is_played_inside_its_walls() {
    let dungeon = case("small-dungeon-on-big-canvas.tmx").level;
    assert_eq!(dungeon.rooms.len(), 2);
    assert_all_within(&dungeon, ROOM);
    assert_all_within(&case("walls-meet-at-corners.tmx").level, [[3.0, 3.0], [9.0, 11.0]]);
}

#[test]
fn a_tile_that_does_not_collide_is_a_way_through() {
    let Import { level, report, .. } = case("collides-false-in-walls-layer.tmx");
    assert!(!is_blocked(&level, [[3.5, 3.5], [5.5, 3.5]]));
    assert!(is_blocked(&level, [[3.5, 2.5], [5.5, 2.5]]));
    assert_says(&report.left_out, "passable, in `Walls`");
}

#[test]
fn collision_shapes_lie_where_their_tile_is_drawn() {
    for file in ["tile-sub-rectangle.tmx", "tilerendersize-grid.tmx"] {
        let level = case(file).level;
        assert_eq!((level.rooms.len(), floor_extent(&level)), (1, ROOM), "{file}");
    }
}

#[test]
fn furniture_lies_where_it_is_drawn() {
    let isometric = case("isometric-tile-object.tmx").level;
    assert_eq!(obstacles(&isometric), [[[6.0, 4.0], [7.0, 5.0]]]);
    assert_eq!(isometric.player.at, [3.5, 4.5]);
    assert_eq!(obstacles(&case("tileoffset-object.tmx").level), [[[5.0, 2.5], [7.0, 4.5]]]);
    assert_eq!(obstacles(&case("furniture-blocking-layer.tmx").level), [[[4.0, 3.0], [6.0, 4.0]]]);
}

#[test]
fn a_capsule_has_round_ends_and_straight_sides() {
    let level = case("capsule.tmx").level;
    assert_eq!(obstacles(&level), [[[4.0, 2.0], [8.0, 5.0]]]);
    assert!(is_floor(&level, [4.2, 2.2]) && is_floor(&level, [7.8, 4.8]));
    // An ellipse would not reach this.
    assert!(!is_floor(&level, [5.5, 2.01]));
}

#[test]
fn an_empty_coarse_layer_does_not_set_the_scale() {
    assert_eq!(case("ldtk-coarse-intgrid.ldtk").size, [16.0, 16.0]);
}

#[test]
fn a_patrol_is_the_route_and_a_point_to_look_at_is_the_facing() {
    let level = case("ldtk-point-before-patrol.ldtk").level;
    assert_eq!(level.routes[0].points, [[3.5, 4.5], [8.5, 4.5], [8.5, 2.5], [5.5, 2.5]]);
    assert_eq!((level.routes.len(), level.machines[0].facing), (1, 270.0));
}

#[test]
fn each_guard_walks_the_waypoints_that_it_refers_to() {
    let level = case("ldtk-entity-ref-patrols.ldtk").level;
    assert_eq!(level.routes.len(), 2);
    for (guard, y) in level.machines.iter().zip([1.5, 5.5]) {
        let route = level.routes.iter().find(|it| Some(&it.id) == guard.route.as_ref()).unwrap();
        assert_eq!(route.points, [[2.5, y], [8.5, y]]);
    }
}

#[test]
fn a_value_in_the_group_of_walls_is_one() {
    let level = case("ldtk-value-groups.ldtk").level;
    assert!(!is_floor(&level, [4.5, 1.5]) && is_floor(&level, [4.5, 3.5]));
}

#[test]
fn a_hidden_storey_is_set_aside_and_can_be_chosen() {
    let Import { level, report, .. } = case("hidden-second-storey.tmx");
    assert!(is_floor(&level, [2.5, 3.5]) && !is_floor(&level, [4.5, 1.5]));
    assert_says(&report.left_out, "another storey or a draft: `Storey 2/Walls`");
    let map = read(&text("hidden-second-storey.tmx"), &[]);
    assert_eq!(import(&map, &walls(&["Walls"])).level, level);
    let upstairs = import(&map, &walls(&["Storey 2/Walls"])).level;
    assert!(!is_floor(&upstairs, [2.5, 3.5]) && is_floor(&upstairs, [4.5, 1.5]));
}

#[test]
fn nested_and_list_properties_are_read() {
    assert_eq!(case("class-property-locked.tmx").level.openings[0].state, DoorState::Locked);
    for file in ["list-property-tags.tmx", "ldtk-array-tags.ldtk"] {
        assert_eq!(case(file).level.markers[0].tags, ["dark", "no_relocate"], "{file}");
    }
}

#[test]
fn a_world_is_named_as_one() {
    let said = refusal(&text("two-maps.world"), &Options::default());
    assert!(said.ends_with("this is a Tiled world; import one of its maps"), "{said}");
}

#[test]
fn an_open_portal_between_two_rooms_is_a_way_through() {
    let level = case("open-door-between-rooms.dd2vtt").level;
    let doors = Vec::from_iter(level.openings.iter().map(|it| (it.kind, it.state)));
    assert_eq!(
        doors,
        [(OpeningKind::Door, DoorState::Closed), (OpeningKind::Door, DoorState::Open)]
    );
}
