//! What cannot be read is refused, with its cause.

use super::scene::{Scene, block, split, two_rooms};
use crate::support::walls;
use custodian_import::{Map, Options, Refusal};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde_json::{Value, json};

fn attempt(bytes: &[u8], options: &Options) -> Result<(), String> {
    let map = Map::read("test", bytes, None, &Vec::new()).map_err(|it| it.problem.to_string())?;
    let (Refusal::Because(cause) | Refusal::WhichWalls(cause)) = match map.import(options) {
        Ok(_) => return Ok(()),
        Err(refusal) => refusal,
    };
    Err(cause)
}

#[track_caller]
fn assert_refused(bytes: &[u8], cause: &str) {
    let said = attempt(bytes, &Options::default()).expect_err(cause);
    assert!(said.contains(cause), "no `{cause}` in: {said}");
}

#[test]
fn each_fault_is_named() {
    let faults: [(&str, Value, &str); 14] = [
        ("/asset/version", json!("1.0"), "this is glTF 1.0"),
        ("/scenes/0/nodes/0", json!(99), "names node 99, but has 8"),
        ("/scenes/0/nodes/0", json!(1), "node 1 lies within itself, or has two parents"),
        ("/nodes/0", json!({ "children": [0] }), "node 0 lies within itself"),
        ("/nodes/0/mesh", json!(7), "names mesh 7"),
        ("/nodes/0/scale/0", json!(1e300), "lies too far out"),
        (
            "/accessors/0/count",
            json!(9),
            "at accessor 0, the data runs past the end of its buffer view",
        ),
        ("/accessors/0/count", json!(7), "names vertex 7, but has 7"),
        ("/accessors/0/count", json!(4_000_000_000_u32), "more than 10000000 vertices"),
        ("/accessors/0/type", json!("VEC2"), "should be VEC3"),
        ("/accessors/0/componentType", json!(1), "1 is no type of number"),
        ("/accessors/1/bufferView", json!(5), "names buffer view 5"),
        ("/bufferViews/0/byteOffset", json!(4_000_000_000_u32), "past the end of its buffer"),
        ("/scenes/0/nodes", json!([]), "no meshes"),
    ];
    for (pointer, value, cause) in faults {
        let mut scene = Scene::of(two_rooms(0.0));
        *scene.json.pointer_mut(pointer).unwrap() = value;
        assert_refused(&scene.glb(), cause);
    }
    let mut scene = Scene::of(two_rooms(0.0));
    scene.buffer[..4].copy_from_slice(&f32::NAN.to_le_bytes());
    assert_refused(&scene.glb(), "a number is not finite");
}

#[test]
fn compressed_meshes_and_missing_buffers_are_named() {
    let mut scene = Scene::of(two_rooms(0.0));
    let text = scene.text(Some("rooms.bin"));
    assert_refused(text.as_bytes(), "its geometry is in a file that is missing: `rooms.bin`");
    assert_eq!(
        Map::read("a", text.as_bytes(), None, &Vec::new()).unwrap_err().missing,
        ["rooms.bin"]
    );
    for (extension, method) in
        [("KHR_draco_mesh_compression", "Draco"), ("EXT_meshopt_compression", "meshopt")]
    {
        scene.json["extensionsRequired"] = json!([extension]);
        assert_refused(&scene.glb(), &format!("compressed with {method}"));
    }
}

#[test]
fn terrain_and_a_scene_with_no_floor_are_refused() {
    let mut scene = Scene::of([]);
    let point =
        |x: i16, z: i16| [f32::from(x), f32::from((x * 7 + z * 3) % 5) / 10.0, f32::from(z)];
    let squares = (0..900).map(|it| (it % 30, it / 30));
    let corners = squares.flat_map(|(x, z)| {
        [(0, 0), (0, 1), (1, 1), (0, 0), (1, 1), (1, 0)].map(|(i, j)| point(x + i, z + j))
    });
    let mesh = scene.mesh(4, &Vec::from_iter(corners));
    scene.add(json!({ "mesh": mesh }));
    assert_refused(&scene.glb(), "it is open terrain");
    assert_refused(&Scene::of(two_rooms(0.0).split_off(1)).glb(), "it has no floor");
    let chosen = attempt(&Scene::of(two_rooms(0.0)).glb(), &walls(&["Walls"]));
    assert!(chosen.unwrap_err().contains("cannot be chosen"));
}

#[test]
fn too_much_is_refused() {
    let mut scene = Scene::of([]);
    let places = scene.floats(&vec![[0.0; 3]; 90_000]);
    let instancing = json!({ "attributes": { "TRANSLATION": places } });
    scene.add(json!({ "mesh": 0, "extensions": { "EXT_mesh_gpu_instancing": instancing } }));
    assert_refused(&scene.glb(), "more than 1000000 triangles");
    let tower = (0..17).flat_map(|storey| two_rooms(3.0 * f64::from(storey)));
    assert_refused(&Scene::of(tower).glb(), "it has 17 storeys");
    assert_refused(
        &Scene::of([block([-700.0, -1.0, 0.0], [700.0, 0.0, 9.0])]).glb(),
        "1400 m across",
    );
}

#[test]
fn no_cut_or_changed_file_panics() {
    let whole = include_bytes!("../../blender/carved.glb");
    for length in (4..whole.len()).step_by(97) {
        assert_refused(&whole[..length], "cut off");
    }
    let mut dice = Pcg32::new(1, 1);
    let mut refused = 0;
    // A change to anything but a number would only spoil the JSON.
    let buffer = whole.len() - split(whole).1.len();
    let numbers =
        Vec::from_iter((20..whole.len()).filter(|it| *it >= buffer || whole[*it].is_ascii_digit()));
    for _ in 0..150 {
        let mut bytes = whole.to_vec();
        for _ in 0..2 {
            let place = numbers[dice.next_u32() as usize % numbers.len()];
            let byte = dice.next_u32() as u8;
            bytes[place] = if place < buffer { b'0' + byte % 10 } else { byte };
        }
        refused += usize::from(attempt(&bytes, &Options::default()).is_err());
    }
    assert!((10..140).contains(&refused), "{refused} were refused, so few reached the geometry");
}
