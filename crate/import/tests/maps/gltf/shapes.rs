//! The ways in which a file can hold the same triangles, and what is made of odd geometry.

use super::scene::{Scene, block, empty, two_rooms};
use super::{Baked, elevations, imported};
use crate::support::{assert_says, floor_extent, import, is_floor, read, refusal, spans};
use custodian_import::{Import, Map, Options, is_for_import, is_map};
use custodian_model::{Level, Material, OpeningKind};
use serde_json::{Value, json};

fn level(nodes: impl IntoIterator<Item = Value>) -> Level {
    imported(&Scene::of(nodes).glb()).level
}

#[test]
fn walls_keep_their_thickness_and_their_place() {
    let level = level(two_rooms(0.0));
    assert_eq!((level.rooms.len(), level.storeys.len()), (2, 0));
    assert_eq!(floor_extent(&level), [[0.0, 0.0], [10.2, 6.0]]);
    assert_eq!(spans(&level, OpeningKind::Archway), [[[5.1, 2.0], [5.1, 3.2]]]);
    assert!(is_floor(&level, [4.99, 1.0]) && !is_floor(&level, [5.01, 1.0]));
}

#[test]
fn the_buffer_may_be_in_the_file_or_beside_it() {
    let scene = Scene::of(two_rooms(0.0));
    let wanted = imported(&scene.glb()).level;
    assert_eq!(import(&read(&scene.text(None), &[]), &Options::default()).level, wanted);
    let text = scene.text(Some("my%20rooms.bin"));
    let files = vec![("my rooms.bin".to_owned(), scene.buffer.clone())];
    let map = Map::read("test.gltf", text.as_bytes(), None, &files).unwrap();
    assert_eq!(import(&map, &Options::default()).level, wanted);
    assert!([scene.glb(), text.into_bytes()].iter().all(|it| is_map(it) && is_for_import(it)));
    assert!(!is_map(&scene.buffer));
}

#[test]
fn nested_and_mirrored_transforms_apply() {
    let mirror = [-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
    let quarter = [0.0, 0.5_f64.sqrt(), 0.0, 0.5_f64.sqrt()];
    let inner = json!({ "matrix": mirror, "children": two_rooms(0.0) });
    let level =
        level([json!({ "translation": [20, 4, -30], "rotation": quarter, "children": [inner] })]);
    assert_eq!(floor_extent(&level), [[20.0, -30.0], [26.0, -19.8]]);
    assert_eq!((elevations(&level), level.rooms.len()), (vec![4.0], 2));
}

#[test]
fn each_instance_is_placed() {
    let mut scene = Scene::of(two_rooms(0.0));
    let places = scene.floats(&[[1.0, 0.0, 1.0], [7.0, 0.0, 3.0]]);
    let scales = scene.floats(&[[1.0, 1.0, 1.0], [1.0, 2.5, 1.0]]);
    let instancing = json!({ "attributes": { "TRANSLATION": places, "SCALE": scales } });
    scene.add(json!({ "mesh": 0, "translation": [1, 0, 0], "extensions": { "EXT_mesh_gpu_instancing": instancing } }));
    let level = imported(&scene.glb()).level;
    let mut found = Vec::from_iter(
        level.obstacles.iter().map(|it| (it.material, crate::support::extent(&it.polygon)[0])),
    );
    found.sort_by(|a, b| a.1[0].total_cmp(&b.1[0]));
    assert_eq!(found, [(Material::Low, [2.0, 1.0]), (Material::Solid, [8.0, 3.0])]);
}

#[test]
fn a_floor_may_be_a_strip_or_a_fan() {
    let wanted = level(two_rooms(0.0));
    let [a, b, c, d] = [[-1.0, 0.0, -1.0], [-1.0, 0.0, 7.0], [11.0, 0.0, 7.0], [11.0, 0.0, -1.0]];
    for (mode, points) in [(5, [a, b, d, c]), (6, [a, b, c, d])] {
        let mut scene = Scene::of(two_rooms(0.0).split_off(1));
        let mesh = scene.mesh(mode, &points);
        scene.add(json!({ "mesh": mesh }));
        assert_eq!(imported(&scene.glb()).level, wanted, "mode {mode}");
    }
}

#[test]
fn positions_may_be_quantised_interleaved_or_sparse() {
    let wanted = level(two_rooms(0.0));
    let mut scene = Scene::of(two_rooms(0.0));
    // The last corner is left at the origin, and then patched.
    let corners = (0..8).flat_map(|corner| {
        [1, 2, 4, 0].map(|bit| if corner & bit != 0 && corner < 7 { 255 } else { 0 })
    });
    let positions = scene.accessor(&Vec::from_iter(corners), 5121, "VEC3", 8);
    let patch = scene.accessor(&[7, 255, 255, 255], 5121, "SCALAR", 4);
    scene.json["bufferViews"][positions]["byteStride"] = 4.into();
    scene.json["accessors"][positions]["normalized"] = true.into();
    scene.json["accessors"][positions]["sparse"] = json!({
        "count": 1,
        "indices": { "bufferView": patch, "componentType": 5121 },
        "values": { "bufferView": patch, "byteOffset": 1 },
    });
    scene.json["meshes"][0]["primitives"][0]["attributes"]["POSITION"] = positions.into();
    assert_eq!(imported(&scene.glb()).level, wanted);
}

#[test]
fn centimetres_are_guessed_and_a_scale_overrules_the_guess() {
    let scene = Scene::of([json!({ "scale": [100, 100, 100], "children": two_rooms(0.0) })]);
    let Import { level: guessed, report, .. } = imported(&scene.glb());
    assert_eq!(guessed, level(two_rooms(0.0)));
    assert_says(&report.assumed, "280.00 units high, so a unit is a centimetre");
    let options = Options { scale: Some(0.02), ..Options::default() };
    assert_eq!(import(&read(&scene.text(None), &[]), &options).size, [20.4, 12.0]);
}

#[test]
fn doorways_tell_inches_from_centimetres_and_feet_from_metres() {
    let scaled = |nodes: &[Value], metres: f64| {
        Scene::of([json!({ "scale": ([1.0 / metres; 3]), "children": nodes })])
    };
    let nodes = two_rooms(0.0);
    for (metres, name) in [(0.0254, "an inch"), (0.3048, "a foot")] {
        let Import { level: guessed, report, .. } = imported(&scaled(&nodes, metres).glb());
        assert_eq!(guessed, level(nodes.clone()));
        assert_says(&report.assumed, &format!("so a unit is {name}"));
    }
    let with_no_lintel = scaled(&nodes[..7], 0.0254).text(None);
    assert!(refusal(&with_no_lintel, &Options::default()).contains("(--scale): 0.0254 for inches"));
}

#[test]
fn roofs_and_the_tops_of_furniture_are_no_floor() {
    let roof = block([-0.2, 2.8, -0.2], [10.4, 3.0, 6.2]);
    let parapet = block([-0.2, 3.0, -0.2], [10.4, 4.0, 0.0]);
    let table = block([1.0, 0.0, 1.0], [3.2, 0.8, 3.2]);
    let bench = block([1.0, 0.0, 3.2], [3.2, 0.45, 3.7]);
    let level = level(two_rooms(0.0).into_iter().chain([roof, parapet, table, bench]));
    assert_eq!((level.storeys.len(), level.rooms.len()), (0, 2));
    assert!(!is_floor(&level, [2.0, 2.0]) && !is_floor(&level, [2.0, 3.5]));
}

#[test]
fn stairs_that_end_under_a_slab_are_reported_and_the_storey_is_kept() {
    let steps = (0..15)
        .map(f64::from)
        .map(|it| block([1.0 + 0.25 * it, 0.0, 4.5], [4.75, 0.2 * (it + 1.0), 6.0]));
    let upstairs = two_rooms(3.0).into_iter().chain([empty("Custodian", [8.0, 3.0, 3.0])]);
    let Import { level, report, .. } =
        imported(&Scene::of(two_rooms(0.0).into_iter().chain(upstairs).chain(steps)).glb());
    assert_eq!((elevations(&level), level.connectors.len()), (vec![0.0, 3.0], 0));
    assert_eq!(level.machines[0].storey.as_deref(), Some("upper"));
    assert_says(
        &report.left_out,
        "1 flight that ends at no floor, or under a ceiling with no stairwell",
    );
    assert_says(&report.found, "No stairs or ladder lead from the player's storey to `upper`");
}

#[test]
fn a_ground_plane_is_floor_only_near_a_building_with_a_way_out() {
    let ground = block([-3000.0, -1.0, -3000.0], [3000.0, -0.1, 3000.0]);
    let mut nodes = two_rooms(0.0);
    nodes.push(ground);
    assert_eq!(floor_extent(&level(nodes.clone())), [[0.0, 0.0], [10.2, 6.0]]);
    nodes[3] = block([-0.2, 0.0, 1.5], [0.0, 2.8, 6.0]);
    let Import { level, report, .. } = imported(&Scene::of(nodes).glb());
    assert!(Baked::new(&level).walk(([8.0, 3.0], 0), ([-5.0, 3.0], 0)).is_some());
    assert_says(&report.left_out, "Ground more than 10 m beyond");
}

#[test]
fn rooms_with_slabs_of_their_own_are_joined_under_the_lintel() {
    let slabs =
        [block([0.0, -0.2, 0.0], [5.0, 0.0, 6.0]), block([5.2, -0.2, 0.0], [10.2, 0.0, 6.0])];
    let apart = level(two_rooms(0.0).into_iter().skip(1).chain(slabs));
    assert_eq!(apart, level(two_rooms(0.0)));
}

#[test]
fn steps_lead_from_the_ground_to_a_raised_doorway() {
    let mut nodes = two_rooms(0.6);
    nodes[3] = block([-0.2, 0.6, 1.2], [0.0, 3.4, 6.0]);
    nodes.extend([
        block([-0.2, 2.7, 0.0], [0.0, 3.4, 1.2]),
        block([-8.0, -0.2, -8.0], [18.0, 0.0, 14.0]),
        block([-0.8, 0.0, -0.2], [-0.2, 0.2, 1.4]),
        block([-0.5, 0.0, -0.2], [-0.2, 0.4, 1.4]),
    ]);
    let level = level(nodes);
    assert_eq!((elevations(&level), spans(&level, OpeningKind::Window).len()), (vec![0.6], 0));
    assert!(Baked::new(&level).walk(([8.0, 3.0], 0), ([-5.0, 3.0], 0)).is_some());
}

#[test]
fn a_building_on_its_side_is_noted() {
    let on_its_side = [0.5_f64.sqrt(), 0.0, 0.0, 0.5_f64.sqrt()];
    let nodes = [two_rooms(0.0), two_rooms(3.0), vec![block([0.0, 5.8, 0.0], [10.2, 6.0, 6.0])]];
    let notes = |rotation: [f64; 4]| {
        let scene = Scene::of([json!({ "rotation": rotation, "children": nodes.concat() })]);
        imported(&scene.glb()).report.assumed.concat()
    };
    assert!(notes(on_its_side).contains("export it with Y up"));
    assert!(!notes([0.0, 0.0, 0.0, 1.0]).contains("Y up"));
}

#[test]
fn a_finely_divided_floor_is_one_floor() {
    let mut scene = Scene::of(two_rooms(0.0).split_off(1));
    let point = |x: i16, z: i16| [f32::from(x) / 10.0 - 0.5, 0.0, f32::from(z) / 10.0 - 0.5];
    let square = [(0, 0), (0, 1), (1, 1), (0, 0), (1, 1), (1, 0)];
    let squares = (0..120 * 70).map(|it| square.map(|(i, j)| point(it % 120 + i, it / 120 + j)));
    let mesh = scene.mesh(4, &Vec::from_iter(squares.flatten()));
    scene.add(json!({ "mesh": mesh }));
    assert_eq!(imported(&scene.glb()).level, level(two_rooms(0.0)));
}
