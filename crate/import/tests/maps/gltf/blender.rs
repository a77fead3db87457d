//! The grey boxes that `tests/blender/build.py` made.

use super::{Baked, assert_near, elevations, imported};
use crate::support::{assert_says, warnings};
use custodian_import::Import;
use custodian_model::plane::direction;
use custodian_model::{
    DoorState, Level, MarkerKind, Material, NoFiles, OpeningKind, Point, Source,
};
use glam::DVec2;
use serde_json::json;

fn built(name: &str) -> Import {
    let path = format!("{}/tests/blender/{name}.glb", env!("CARGO_MANIFEST_DIR"));
    imported(&std::fs::read(path).unwrap())
}

/// A script walks the player to a place on the top storey, and no rule is broken on the way.
#[track_caller]
fn assert_walks_to_the_top(level: &Level, to: Point) {
    let mut level = level.clone();
    level.machines.clear();
    let top = &level.storeys.last().unwrap().id;
    let scenario = json!({
        "format": "custodian-scenario", "version": 1, "level": level, "seconds": 30,
        "script": [{ "t": 0, "do": "walk", "to": to, "storey": top }],
        "expect": [{ "sequence": [
            { "event": "frame", "player": { "storey": level.player.storey } },
            { "event": "frame", "player": { "storey": top, "at": { "near": to, "within": 0.3 } } },
        ] }],
    });
    assert_ne!(level.player.storey.as_ref(), Some(top));
    let setup =
        custodian_play::open(Source::new("walk", &scenario.to_string()), &NoFiles).unwrap().setup;
    assert_eq!(custodian_play::run(setup, None, |_| {}).unwrap().complaints(), [""; 0]);
}

fn count(level: &Level, kind: OpeningKind) -> usize {
    level.openings.iter().filter(|opening| opening.kind == kind).count()
}

#[test]
fn a_house_of_boxes_imports_and_the_player_walks_upstairs() {
    let Import { level, report, .. } = built("house");
    assert_eq!((elevations(&level), level.rooms.len()), (vec![0.0, 3.2], 4));
    assert_says(&report.left_out, "such as a roof: 108 m² at 6.4 m");
    let [stairs] = &level.connectors[..] else { panic!("{:?}", level.connectors) };
    assert_near(stairs.from, [1.0, 0.75], 0.2);
    assert_near(stairs.to, [6.2, 0.75], 0.3);
    assert!(
        level.obstacles.iter().all(|it| it.material == Material::Low) && level.obstacles.len() == 2
    );

    let door = level.openings.iter().find(|it| it.id == "study").unwrap();
    assert_eq!((door.state, door.key.as_deref()), (DoorState::Locked, Some("card")));
    assert_eq!((door.from[0], door.storey.as_deref()), (7.65, Some("upper")));
    assert_eq!(level.player.at, [1.0, 6.5]);
    let markers =
        Vec::from_iter(level.markers.iter().map(|it| (it.at, it.storey.as_deref(), it.kind)));
    assert_eq!(
        markers,
        [
            ([9.0, 1.0], Some("ground"), MarkerKind::Corner),
            ([1.0, 7.0], Some("upper"), MarkerKind::Alcove)
        ]
    );
    assert_eq!(
        (level.machines[0].facing, level.machines[0].route.as_deref()),
        (90.0, Some("rounds"))
    );
    assert_eq!(level.routes[0].storeys, ["ground", "ground", "upper"]);
    assert!(!warnings(&level).contains("reach"), "{}", warnings(&level));
    assert_walks_to_the_top(&level, [3.0, 6.0]);
}

#[test]
fn one_turned_mesh_under_a_roof_is_the_same_house() {
    let level = built("joined").level;
    let turned = |at: Point| direction(30.0).rotate(DVec2::from(at)).to_array();
    assert_eq!((elevations(&level), level.rooms.len()), (vec![0.0, 3.2], 4));
    assert_eq!(
        (count(&level, OpeningKind::Archway), level.openings.len(), level.obstacles.len()),
        (2, 2, 1)
    );
    assert!(level.rooms.iter().all(|room| room.polygon.len() <= 16), "{:?}", level.rooms);
    assert_near(level.connectors[0].from, turned([1.0, 0.75]), 0.3);
    assert_walks_to_the_top(&level, turned([10.0, 2.0]));
}

#[test]
fn rooms_that_are_carved_from_a_block_have_doorways_a_window_and_a_ramp() {
    let level = built("carved").level;
    assert_eq!((elevations(&level), level.rooms.len()), (vec![0.0, 3.5], 4));
    assert_eq!([OpeningKind::Archway, OpeningKind::Window].map(|it| count(&level, it)), [2, 1]);
    assert_eq!((level.connectors.len(), level.obstacles.len()), (1, 0));
    assert_walks_to_the_top(&level, [12.0, 2.0]);
}

#[test]
fn planes_in_centimetres_are_floors_and_walls() {
    let Import { level, scale, size, .. } = built("planes");
    assert_eq!((elevations(&level), level.rooms.len()), (vec![0.0, 3.2], 4));
    assert_eq!((scale, size), (0.01, [12.0, 8.0]));
    assert_walks_to_the_top(&level, [10.0, 6.0]);
}

#[test]
fn a_u_shaped_stair_is_one_connector_to_each_storey() {
    let level = built("tower").level;
    assert_eq!((elevations(&level), level.rooms.len()), (vec![-3.2, 0.0, 3.2], 6));
    assert_eq!(level.connectors.len(), 2);
    for stairs in &level.connectors {
        assert_near(stairs.from, [-5.0, 0.75], 0.3);
        assert_near(stairs.to, [-4.8, 2.35], 0.3);
    }
    assert!(!Baked::new(&level).stands([-11.0, 1.0], 1), "a cupboard stands there");
    assert_walks_to_the_top(&level, [-10.0, 6.0]);
}

#[test]
fn a_stage_is_part_of_its_storey_and_a_gallery_is_another() {
    let level = built("theatre").level;
    assert_eq!((elevations(&level), level.connectors.len()), (vec![0.0, 3.6], 1));
    let baked = Baked::new(&level);
    let on_to_the_stage = baked.walk(([11.0, 1.0], 0), ([13.0, 1.0], 0)).unwrap();
    assert!(
        (8.0..14.0).contains(&on_to_the_stage),
        "only by its steps, and not {on_to_the_stage} m"
    );
    assert!(
        !baked.stands([9.0, 6.0], 1)
            && level.obstacles.iter().any(|it| it.material == Material::Glass)
    );
    assert_walks_to_the_top(&level, [15.0, 6.0]);
}
